package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// hands is a game with drops. The engine holds the men and drops them, since castling
// and the ends must know of them.
type hands struct{ keyless }

func (*hands) Settle(def *spec.Definition) bool { return def.HasHands() }

func (*hands) audit(a Audit) {
	a.Refuse(a.Has("drops") && !a.HasHands(), "drops", `no man is ever in hand: add "captives: hand", or put men in brackets in "start"`)
}

func (*hands) Describe(d *explain.Description) {
	toHand, keepRank := d.Captives.To == spec.Hand, d.Captives.KeepRank
	d.Add(explain.Drops, toHand, "A captured man joins the captor's hand.")
	d.Add(explain.Drops, toHand && !keepRank, "A promoted one returns to what it was.")
	d.Add(explain.Drops, toHand && keepRank, "A promoted one keeps its rank.")
	d.Add(explain.Drops, !d.Drops.Compulsory && !d.Traits.NoDrops, "A man in hand may be dropped on an empty square instead of a move.")
	d.Add(explain.Drops, d.Drops.Compulsory, "A player who has men in hand must place one on an empty square instead of moving.")
	d.Add(explain.Drops, d.Drops.On != nil, "Men are dropped only on %s.", d.Squares(d.Drops.On))
}

func (*hands) Install(c engine.Compiler) engine.Promises {
	if c.Spec.Drops.Compulsory {
		c.Bans.Add(engine.Ban{
			Applies: func(s *state, m move) bool { return !m.IsDrop() && s.IsPlacing(s.Turn) },
			Why: func(s *state, _ move) string {
				return explain.In(s).Mover() + " must place every man in hand before moving"
			},
		})
	}
	promises := engine.LocalChecks | engine.PlacesOneMan | engine.WonByChecks | engine.KeepsPlaces
	if c.Spec.Captives.To == spec.OutOfPlay {
		promises |= engine.KeepsArmy
	}
	return promises
}
