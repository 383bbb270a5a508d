package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// standoff lets a pass end the game, as in Janggi: after another pass, or while the kings face each other.
// Each fate is that of the side that passed last.
type standoff struct{ TwoPasses, Bikjang spec.Fate }

func (o *standoff) Keys(k spec.Keys) {
	k.Fate("ends.two-passes", &o.TwoPasses)
	k.Fate("ends.bikjang", &o.Bikjang)
}

func (o *standoff) Settle(*spec.Definition) bool {
	return o.TwoPasses != spec.PlayOn || o.Bikjang != spec.PlayOn
}

func (o *standoff) audit(a Audit) {
	a.needsRoyal(o.Bikjang)
	a.Refuse(o.Settle(nil) && !settings[*pass](a.Definition).On, "ends.two-passes ends.bikjang turns", `this ending is reached by a pass, so it needs "turns: {pass: true}"`)
	a.Refuse(o.Settle(nil) && a.Traits.Series, "ends.two-passes ends.bikjang turns.series", "an ending by passes cannot be combined with series")
	a.Refuse(o.Bikjang != spec.PlayOn && a.Check.NoFacing, "ends.bikjang check.facing", "bikjang needs kings that may face each other")
}

func (o *standoff) Describe(d *explain.Description) {
	d.AddEnd(explain.RareEnds, "answers a pass with a pass", o.TwoPasses)
	d.Add(explain.RareEnds, o.Bikjang != spec.PlayOn, "When the %s face each other on an open line (bikjang), the player to move must part them or pass, which he may do even in check.",
		explain.Plural(explain.KingName(d.Definition)))
	d.AddEnd(explain.RareEnds, "passes then", o.Bikjang)
}

func (o *standoff) Install(c engine.Compiler) engine.Promises {
	passes := c.Reserve(1) // in a row; FEN does not record them
	c.Prepares.Add(func(s *state, m move) {
		if s.Memory[passes] = min(s.Memory[passes]+1, 2); m.Type() != engine.Pass {
			s.Memory[passes] = 0
		}
	})
	promises := engine.OnlyEnds
	if o.Bikjang != spec.PlayOn {
		accepted := func(s *state, _ side) bool { return s.Memory[passes] > 0 && kingsFace(s) }
		kings := explain.Plural(explain.KingName(c.Spec))
		c.Fouls.Add(end(accepted, o.Bikjang, " has passed with the "+kings+" facing (bikjang)"))
		c.Shelters.Add(func(s *state, _ cell, by side) bool { return accepted(s, by) })
		c.Bans.Add(ban(keepsKingsFacing, "the "+kings+" face each other (bikjang), so the move must part them or be a pass"))
		promises &^= engine.LocalChecks | engine.NeverTraps
	}
	if o.TwoPasses != spec.PlayOn {
		c.Fouls.Add(engine.End{
			Fate: fateIf(func(s *state, _ side) bool { return s.Memory[passes] == 2 }, o.TwoPasses),
			Why:  func(*state, side) string { return "both sides have passed" },
		})
	}
	return promises
}

func keepsKingsFacing(s *state, m move) bool {
	if m.Type() == engine.Pass || !kingsFace(s) {
		return false
	}
	next := s.Preview(m)
	return kingsFace(&next)
}

func kingsFace(s *state) bool {
	if s.Royals != [2]uint16{1, 1} {
		return false
	}
	_, found := facingKing(s, s.King[engine.White], engine.Black, engine.Directions[:4])
	return found
}
