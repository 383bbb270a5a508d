package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// lastKing lets a side that has several royal men lose all but one, as in Spartan chess.
type lastKing struct{ Spare int }

// The values of Spare.
const (
	noSpareKings = iota
	spareKings
	dupleCheck // but an attack on all at once is check
)

func (l *lastKing) Keys(k spec.Keys) {
	k.Choice("check.spare-kings", &l.Spare, "none", "free", "duple")
}

func (l *lastKing) Settle(def *spec.Definition) bool {
	if !def.Check.Binding {
		l.Spare = noSpareKings
	}
	def.Traits.SpareKings = l.Spare != noSpareKings
	return l.Spare != noSpareKings
}

func (l *lastKing) audit(a Audit) {
	const key = "check.spare-kings "
	on := l.Spare != noSpareKings
	a.Refuse(on && !a.HasRoyal(), key+"men", `spare kings need a man with "royal: true"`)
	a.Refuse(on && a.Captives.To != spec.OutOfPlay, key+"captives", "spare kings cannot be combined with captives: it is unclear whether a king in hand counts")
	a.Refuse(on && a.Traits.LosesKings, key+"effects", "spare kings cannot be combined with an effect that removes kings: it is unclear which it may remove")
	a.Refuse(on && a.Check.NoFacing, key+"check.facing", "spare kings cannot be combined with a ban on facing: it is unclear which of them it binds")
}

func (l *lastKing) Describe(d *explain.Description) {
	d.Add(explain.Check, true, "That holds only for a side's last %s: while it has more, they may be attacked and captured like other men.", explain.KingName(d.Definition))
	d.Add(explain.Check, l.Spare == dupleCheck, "But an attack on all of them at once is check.")
}

func (l *lastKing) Install(c engine.Compiler) engine.Promises {
	c.Shelters.Add(func(s *state, _ cell, by side) bool {
		return s.Royals[by.Other()] > 1 && (l.Spare != dupleCheck || !allKingsAttacked(s, by))
	})
	return engine.KeepsArmy | engine.KeepsPlaces
}

func allKingsAttacked(s *state, by side) bool {
	for c := range s.Occupied[by.Other()].All() {
		if s.Rules.Royal.Has(s.Board[c].Kind()) {
			if _, attacked := s.Attacker(c, by); !attacked {
				return false
			}
		}
	}
	return true
}
