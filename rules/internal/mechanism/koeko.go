package mechanism

import (
	"fmt"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// koeKo makes every move end beside another man, as in Cologne contact chess.
type koeKo struct{ On bool }

func (o *koeKo) Keys(k spec.Keys) { k.Flag(conditions+"koeko", &o.On) }

func (o *koeKo) Settle(*spec.Definition) bool { return o.On }

func (o *koeKo) audit(a Audit) { a.needsPlainBoard(o.On, "koeko") }

func (*koeKo) Describe(d *explain.Description) {
	d.Add(explain.Conditions, true, "KoeKo: every move must end beside another man, of either side. An attack is no check unless the capture would.")
}

func (*koeKo) Install(c engine.Compiler) engine.Promises {
	around := make([]engine.Set, c.Cells)
	for i := range around {
		for _, d := range engine.Directions {
			if next, ok := c.Shift(cell(i), d.Files, d.Ranks); ok {
				around[i].Add(next)
			}
		}
	}
	neighbours := func(s *state, c cell) engine.Set {
		return engine.Intersection(around[c], engine.Union(s.Occupied[engine.White], s.Occupied[engine.Black]))
	}
	endsInContact := func(next *state, actor cell) bool { return neighbours(next, actor) != engine.Set{} }
	c.Limits.Add(limit(engine.Lawful, func(s *state, by side, m move) bool {
		if m.Type() != engine.Step || m.Is(engine.Swaps) || s.Rules.Effects != nil || s.Rules.Captives != nil {
			return m.Type() != engine.Pass && !s.Leads(by, m, endsInContact)
		}
		men := neighbours(s, m.To())
		men.Remove(m.From())
		men.Remove(m.Victim())
		return men == engine.Set{}
	}, func(e explain.Explainer, m move) string {
		return fmt.Sprintf("the %s would not end its move beside another man", e.Name(m.Man()))
	}))
	return mayWakeChecks
}
