package mechanism

import (
	"fmt"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// edgeMover makes each move of a side end in a region, which for problemists is the edge.
type edgeMover struct{ EndsOn [2]*spec.Region }

var endsOnKeys = [2]string{"white-ends-on", "black-ends-on"}

func (g *edgeMover) Keys(k spec.Keys) {
	for who, key := range endsOnKeys {
		k.Region(conditions+key, &g.EndsOn[who])
	}
}

func (g *edgeMover) Settle(*spec.Definition) bool { return g.EndsOn != [2]*spec.Region{} }

func (g *edgeMover) audit(a Audit) {
	for who, key := range endsOnKeys {
		a.needsPlainBoard(g.EndsOn[who] != nil, key)
	}
}

func (g *edgeMover) Describe(d *explain.Description) {
	for who, region := range g.EndsOn {
		d.Add(explain.Conditions, region != nil, "Each of %s's moves must end on %s, and only there can %[1]s give check.", d.Sides[who], d.Squares(region))
	}
}

func (g *edgeMover) Install(c engine.Compiler) engine.Promises {
	allowed := [2]engine.Set{c.Region(g.EndsOn[engine.White], engine.White), c.Region(g.EndsOn[engine.Black], engine.Black)}
	c.Limits.Add(limit(engine.Geometric, func(_ *state, by side, m move) bool {
		return g.EndsOn[by] != nil && !allowed[by].Has(m.To()) && m.Type() != engine.Pass
	}, func(e explain.Explainer, _ move) string {
		d := explain.Description{Definition: e.Rules.Spec}
		return fmt.Sprintf("%s's moves must end on %s", e.Mover(), d.Squares(g.EndsOn[e.Turn]))
	}))
	return onlyLimits
}
