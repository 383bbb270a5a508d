package mechanism

import (
	"fmt"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// explosion makes a capture destroy the men round it, as in Atomic chess.
type explosion struct {
	On       bool
	Pawns    bool         // pawns beside the capture are destroyed too
	Spares   spec.Letters // these survive beside it
	Immune   spec.Letters // and these even when they make it
	Captives bool         // each man destroyed is a captive of its enemy
	Rubble   bool         // each man destroyed beside the capture leaves a wall
}

func (x *explosion) Keys(k spec.Keys) {
	k.Switch("effects.explode", &x.On)
	k.Flag("effects.explode.pawns", &x.Pawns)
	k.Letters("effects.explode.spares", &x.Spares)
	k.Letters("effects.explode.immune", &x.Immune)
	k.Flag("effects.explode.captives", &x.Captives)
	k.Flag("effects.explode.rubble", &x.Rubble)
}

func (x *explosion) Settle(def *spec.Definition) bool {
	def.Traits.LosesKings = def.Traits.LosesKings || x.On
	if x.On && x.Rubble {
		leavesWalls(def)
	}
	return x.On
}

func (x *explosion) audit(a Audit) {
	const keys = captureKeys + "effects.explode"
	a.Refuse(x.On && a.Capture.By == spec.NoCapture, keys, "explosions follow captures, and nothing is captured")
	a.Refuse(x.On && a.Capture.By == spec.Custody, keys, "an explosion needs one square of capture, and custody may have several")
}

func (x *explosion) Describe(d *explain.Description) {
	king, which := explain.KingName(d.Definition), "all but pawns"
	if x.Pawns {
		which = "all"
	}
	d.Add(explain.Effects, true, "A capture destroys every man on its square, and %s on the eight squares round it.", which)
	d.Add(explain.Effects, x.Spares != nil, "It spares %s on those eight.", d.AnyOf(x.Spares))
	d.Add(explain.Effects, x.Immune != nil, "It never destroys %s, which must itself be captured.", d.AnyOf(x.Immune))
	d.Add(explain.Effects, x.Captives, "Each man destroyed counts as captured by its enemy.")
	d.Add(explain.Effects, x.Rubble, "Each man destroyed on those eight leaves a wall.")
	d.Add(explain.Effects, king != "", "A move may not destroy the mover's %s, so one that touches the enemy's cannot be in check.", king)
}

// blast is an explosion's kinds of man.
type blast struct {
	*explosion
	immune, spared engine.Kinds
	rubble         int // the index in Memory of the directions in which the last move destroyed men
}

func (x *explosion) Install(c engine.Compiler) engine.Promises {
	b := &blast{explosion: x, immune: countedAs(c, x.Immune...), spared: countedAs(c, x.Spares...)}
	if b.spared |= b.immune; !x.Pawns {
		b.spared |= c.Pawns
	}
	c.Effects.Add(func(s *state, act engine.Act) engine.Act {
		if act.Move.Is(engine.Captures) {
			b.explode(s, act.Move.To())
			act.Over = s.Board[act.Actor] == engine.Empty
		}
		return act
	})
	c.Takes.Add(b.victims)
	c.Shelters.Add(b.shelters)
	c.Spoils.Add(engine.Spoiler{
		Applies: func(s, next *state) bool { return next.Royals[s.Turn] < s.Royals[s.Turn] },
		Ban: engine.Ban{Why: func(s *state, m move) string {
			e := explain.In(s)
			return fmt.Sprintf("the explosion on %s would destroy %s's own %s", e.Square(m.To()), e.Mover(), explain.KingName(s.Rules.Spec))
		}},
	})
	if x.Rubble {
		b.rubble = c.Reserve(1)
		c.Sequels.Add(b.leaveRubble)
		return engine.KeepsArmy | engine.KeepsPlaces
	}
	return engine.PlacesOneMan | engine.WonByChecks | engine.KeepsArmy | engine.KeepsPlaces
}

func (b *blast) victims(moved *state, m move) (victims engine.Set) {
	enemies := moved.Occupied[moved.Turn.Other()]
	b.explode(moved, m.To())
	for c := range enemies.All() {
		if moved.Board[c] == engine.Empty {
			victims.Add(c)
		}
	}
	return victims
}

func (b *blast) explode(s *state, centre cell) {
	b.destroy(s, centre, b.immune)
	for i, d := range engine.Directions {
		if c, ok := s.Rules.Shift(centre, d.Files, d.Ranks); ok && b.destroy(s, c, b.spared) && b.Rubble {
			s.Memory[b.rubble] |= 1 << i
		}
	}
}

func (b *blast) destroy(s *state, c cell, unless engine.Kinds) bool {
	switch {
	case !s.Board[c].IsMan() || unless.Has(s.Board[c].Kind()):
		return false
	case b.Captives:
		s.Capture(c)
	default:
		s.Remove(c)
	}
	return true
}

// leaveRubble follows the move, so that the walls do not shield the mover's king from a check that it opens.
func (b *blast) leaveRubble(s *state, m move) {
	for i, d := range engine.Directions {
		if c, _ := s.Rules.Shift(m.To(), d.Files, d.Ranks); s.Memory[b.rubble]>>i&1 != 0 && s.Board[c] == engine.Empty {
			s.Put(c, engine.Hole)
		}
	}
	s.Memory[b.rubble] = 0
}

// shelters reports whether a king on the cell cannot be taken, because the blast would destroy the captor's own.
func (b *blast) shelters(s *state, king cell, by side) bool {
	r := s.Rules
	for _, d := range engine.Directions {
		if c, ok := r.Shift(king, d.Files, d.Ranks); ok && s.Board[c].IsOf(by) && (r.Royal &^ b.spared).Has(s.Board[c].Kind()) {
			return true
		}
	}
	return false
}
