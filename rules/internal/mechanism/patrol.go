package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// patrol lets a man capture only while a friend guards it.
type patrol struct{ On bool }

func (p *patrol) Keys(k spec.Keys) { k.Flag(conditions+"patrol", &p.On) }

func (p *patrol) Settle(*spec.Definition) bool { return p.On }

func (p *patrol) audit(a Audit) { a.needsPlainBoard(p.On, "patrol") }

func (*patrol) Describe(d *explain.Description) {
	d.Add(explain.Conditions, true, "Patrol chess: a man may capture or give check only while a friend guards it.")
}

func (*patrol) Install(c engine.Compiler) engine.Promises {
	c.Limits.Add(limit(engine.Lawful, isUnguardedCapture, func(e explain.Explainer, m move) string {
		return e.ManOn(m.From()) + " may not capture, because no friend guards it"
	}))
	return mayWakeChecks
}

func isUnguardedCapture(s *state, by side, m move) bool {
	if !m.Is(engine.Captures) || !startsOnBoard(m) {
		return false
	}
	friends := s.MenOf(by)
	for from := range friends.All() {
		if s.Attacks(from, m.From(), by, engine.Unparalysed) {
			return false
		}
	}
	return true
}
