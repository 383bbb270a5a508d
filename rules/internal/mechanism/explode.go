package mechanism

import (
	"fmt"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// explosion makes a capture destroy the men round it, as in Atomic chess.
type explosion struct{ On bool }

func (x *explosion) Keys(k spec.Keys) { k.Flag("effects.explode", &x.On) }

func (x *explosion) Settle(def *spec.Definition) bool {
	def.Traits.LosesKings = def.Traits.LosesKings || x.On
	return x.On
}

func (x *explosion) audit(a Audit) {
	const keys = captureKeys + "effects.explode"
	a.Refuse(x.On && a.Capture.By == spec.NoCapture, keys, "explosions follow captures, and nothing is captured")
	a.Refuse(x.On && a.Capture.By == spec.Custody, keys, "an explosion needs one square of capture, and custody may have several")
}

func (*explosion) Describe(d *explain.Description) {
	king := explain.KingName(d.Definition)
	d.Add(explain.Effects, true, "A capture destroys every man on its square, and all but pawns on the eight squares round it.")
	d.Add(explain.Effects, king != "", "A move may not destroy the mover's %s, so one that touches the enemy's cannot be in check.", king)
}

func (*explosion) Install(c engine.Compiler) engine.Promises {
	c.Effects.Add(func(s *state, act engine.Act) engine.Act {
		if act.Move.Is(engine.Captures) {
			explode(s, act.Move.To())
			act.Over = s.Board[act.Actor] == engine.Empty
		}
		return act
	})
	c.Takes.Add(blownUp)
	c.Shelters.Add(shelteredFromBlast)
	c.Spoils.Add(engine.Spoiler{
		Applies: func(s, next *state) bool { return next.Royals[s.Turn] < s.Royals[s.Turn] },
		Ban: engine.Ban{Why: func(s *state, m move) string {
			e := explain.In(s)
			return fmt.Sprintf("the explosion on %s would destroy %s's own %s", e.Square(m.To()), e.Mover(), explain.KingName(s.Rules.Spec))
		}},
	})
	return engine.PlacesOneMan | engine.WonByChecks | engine.KeepsArmy | engine.KeepsPlaces
}

func blownUp(moved *state, m move) (victims engine.Set) {
	enemies := moved.Occupied[moved.Turn.Other()]
	explode(moved, m.To())
	for c := range enemies.All() {
		if moved.Board[c] == engine.Empty {
			victims.Add(c)
		}
	}
	return victims
}

// explode removes whatever stands on a cell, and every man beside it but the pawns.
func explode(s *state, centre cell) {
	if s.Board[centre].IsMan() {
		s.Remove(centre)
	}
	for _, d := range engine.Directions {
		c, ok := s.Rules.Shift(centre, d.Files, d.Ranks)
		if ok && s.Board[c].IsMan() && !s.Rules.Pawns.Has(s.Board[c].Kind()) {
			s.Remove(c)
		}
	}
}

// shelteredFromBlast reports whether a king on the cell cannot be taken, because
// the blast would destroy the captor's own.
func shelteredFromBlast(s *state, king cell, by side) bool {
	r := s.Rules
	for _, d := range engine.Directions {
		if c, ok := r.Shift(king, d.Files, d.Ranks); ok && s.Board[c].IsOf(by) && r.Royal.Has(s.Board[c].Kind()) {
			return true
		}
	}
	return false
}
