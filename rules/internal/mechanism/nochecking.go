package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// noChecking bars every move that gives check, as in Racing Kings.
type noChecking struct{ On bool }

func (n *noChecking) Keys(k spec.Keys) { k.NegatedFlag("check.giving", &n.On) }

func (n *noChecking) Settle(def *spec.Definition) bool {
	n.On = n.On && def.Check.Binding
	return n.On
}

func (*noChecking) Describe(d *explain.Description) {
	d.Add(explain.Check, d.HasRoyal(), "No move may give check.")
}

func (*noChecking) Install(c engine.Compiler) engine.Promises {
	c.Bans.Add(ban((*state).WouldCheck, "no move may give check"))
	return engine.OnlyForbids | engine.BarsOnlyChecks
}
