package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// truce bars a capture on the first move after the men have been placed.
type truce struct{ On bool }

func (t *truce) Keys(k spec.Keys) { k.Flag("drops.then-no-capture", &t.On) }

func (t *truce) Settle(def *spec.Definition) bool { return t.On && def.HasHands() }

func (t *truce) audit(a Audit) {
	a.Refuse(t.On && a.Traits.Series, "turns.series drops.then-no-capture", "then-no-capture counts single moves, so it cannot be combined with series")
}

func (*truce) Describe(d *explain.Description) {
	d.Add(explain.Drops, true, "The first move after the placing may not capture.")
}

func (*truce) Install(c engine.Compiler) engine.Promises {
	number := c.Spec.Start.Number
	for _, p := range c.Spec.Start.Hands {
		if p.Side == c.First {
			number++
		}
	}
	holds := func(s *state) bool { return s.Turn == s.Rules.First && int(s.Number) == number }
	c.Bans.Add(ban(func(s *state, m move) bool { return m.Is(engine.Captures) && !m.IsDrop() && holds(s) }, "the first move after the placing may not capture"))
	c.Numbered.Add(holds)
	return engine.OnlyForbids
}
