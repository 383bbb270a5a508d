package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// noMen ends the game when a side has lost all its men.
type noMen struct{ Fate spec.Fate }

func (n *noMen) Keys(k spec.Keys) { k.Fate("ends.no-men", &n.Fate) }

func (n *noMen) Settle(*spec.Definition) bool { return n.Fate != spec.PlayOn }

func (n *noMen) Describe(d *explain.Description) { d.AddEnd(explain.Ends, "has no men left", n.Fate) }

func (n *noMen) Install(c engine.Compiler) engine.Promises {
	c.Ends.Add(end(func(s *state, who side) bool { return s.MenLeft(who) == 0 }, n.Fate, " has no men left"))
	return engine.OnlyEnds | engine.Placeless
}
