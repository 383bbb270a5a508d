package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// noFleeing roots a king that is in check, unless it takes its only checker, as in Makpong.
type noFleeing struct{ On bool }

func (n *noFleeing) Keys(k spec.Keys) { k.NegatedFlag("check.fleeing", &n.On) }

func (n *noFleeing) Settle(def *spec.Definition) bool {
	n.On = n.On && def.Check.Binding
	return n.On
}

func (*noFleeing) Describe(d *explain.Description) {
	d.Add(explain.Check, d.HasRoyal(), "In check, the %s may move only to capture a single checking man.", explain.KingName(d.Definition))
}

func (*noFleeing) Install(c engine.Compiler) engine.Promises {
	c.Bans.Add(ban(flees, "the "+explain.KingName(c.Spec)+" may not move out of check, except to capture a single checking man"))
	return engine.OnlyForbids &^ engine.WonByMate
}

func flees(s *state, m move) bool {
	if !s.InCheck() || m.Type() != engine.Step || !s.Rules.Royal.Has(m.Man()) {
		return false
	}
	checker, checked := s.Checker(m.From(), s.Turn.Other())
	return checked && (checker != m.To() || s.CountCheckers(m.From(), s.Turn.Other()) > 1)
}
