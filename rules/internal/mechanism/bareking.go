package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// bareKing ends the game when a side has only its king, as in Shatranj.
type bareKing struct {
	Fate  spec.Fate
	Reply bool // a bared king may bare in return, which draws
}

func (b *bareKing) Keys(k spec.Keys) {
	k.Fate("ends.bare-king", &b.Fate)
	k.Flag("ends.bare-reply", &b.Reply)
}

func (b *bareKing) Settle(*spec.Definition) bool { return b.Fate != spec.PlayOn || b.Reply }

func (b *bareKing) audit(a Audit) {
	a.needsRoyal(b.Fate)
	a.Refuse(b.Reply && b.Fate == spec.PlayOn && a.Has("ends.bare-reply"), "ends.bare-reply", `bare-reply needs "bare-king"`)
}

func (b *bareKing) Describe(d *explain.Description) {
	d.AddEnd(explain.Ends, "has only the "+explain.KingName(d.Definition)+" left", b.Fate)
	d.Add(explain.Ends, b.Fate != spec.PlayOn && b.Reply, "If he can bare the other at once, it is a draw.")
}

func (b *bareKing) Install(c engine.Compiler) engine.Promises {
	king := explain.KingName(c.Spec)
	if b.Reply {
		c.Claims.Add(engine.End{
			Fate: fateIf(func(s *state, who side) bool { return isBare(s, who) && isBare(s, who.Other()) }, spec.Draw),
			Why:  func(*state, side) string { return "both " + explain.Plural(king) + " are bare" },
		})
	}
	if b.Fate == spec.PlayOn { // the reply alone is inherited
		return engine.Everything
	}
	c.Ends.Add(end(func(s *state, who side) bool { return isBare(s, who) && (!b.Reply || !mayBareInReturn(s, who)) }, b.Fate, " has only the "+king+" left"))
	return engine.OnlyEnds | engine.Placeless
}

func isBare(s *state, who side) bool { return s.Royals[who] == 1 && s.MenLeft(who) == 1 }

// mayBareInReturn reports whether the other king is bare too, or has one man left that this move might take.
func mayBareInReturn(s *state, who side) bool {
	enemies := s.MenLeft(who.Other())
	return enemies == 1 || enemies == 2 && s.Turn == who
}
