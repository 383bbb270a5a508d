package mechanism

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/spec"
)

// The conditions that follow a move share what is in this file.

// showsEffects is the Settle of such a condition: its scores say what it did.
func showsEffects(def *spec.Definition, on bool) bool {
	def.Notation.Effects = def.Notation.Effects || on
	return on
}

// refuseWith refuses a condition that is in play with any of the other rules, or outside a game of moving and taking on one board.
func (a Audit) refuseWith(condition namedRule, others ...namedRule) {
	if !condition.on {
		return
	}
	a.clash(condition, append(others,
		namedRule{a.Capture.By == spec.Shooting || a.Capture.By == spec.Custody, captureKeys, "this kind of capture"},
		namedRule{a.HasHands(), "captives start", "drops"},
		namedRule{a.Start.Boards > 1, "start", "a second board"},
		namedRule{settings[*explosion](a.Definition).On, "effects.explode", "explosions"},
		namedRule{settings[*magnetism](a.Definition).On, "effects.magnetism", "magnetism"},
		namedRule{settings[*conversion](a.Definition).On, "effects.convert", "conversion"},
		namedRule{a.Traits.Pushes, "turns.push", "pawn pushes"},
		namedRule{a.Traits.Walls || a.Traits.Wall != "", "walls effects.petrify", "walls"},
	)...)
}

// otherWalks are the rules under which a man does not simply follow its own rays, as a make or a detour must.
func (a Audit) otherWalks() []namedRule {
	def := a.Definition
	offRays := func(m spec.Man) bool { return m.HasChains() || m.HasStandingPromotion() }
	return []namedRule{
		{slices.ContainsFunc(a.Men, offRays), "men", "chains of hops or standing promotions"},
		{settings[*orphans](def).Settle(def), conditions + "orphans", "orphans"},
		{settings[*annan](def).On, conditions + "annan", "Annan chess"},
		{settings[*transmutedKings](def).On, conditions + "transmuted-kings", "transmuted kings"},
		{settings[*imitator](def).Men != nil, conditions + "imitator", "an imitator"},
	}
}

// swaps move two men, and have no effects.
func (a Audit) swaps() namedRule {
	return namedRule{settings[*messigny](a.Definition).Form != noMessigny, conditions + "messigny", "Messigny chess"}
}
