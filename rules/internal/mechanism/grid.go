package mechanism

import (
	"fmt"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// grid cuts the board into blocks of four squares, one of which every move must leave.
type grid struct{ On bool }

func (g *grid) Keys(k spec.Keys) { k.Flag(conditions+"grid", &g.On) }

func (g *grid) Settle(*spec.Definition) bool { return g.On }

func (g *grid) audit(a Audit) { a.needsPlainBoard(g.On, "grid") }

func (*grid) Describe(d *explain.Description) {
	d.Add(explain.Conditions, true, "Grid chess: the board is cut into cells of two squares by two, from a1. Every move, and so every check, must cross into another cell.")
}

func (*grid) Install(c engine.Compiler) engine.Promises {
	c.Limits.Add(limit(engine.Geometric, func(s *state, _ side, m move) bool {
		r := s.Rules
		return r.FileOf(m.From())/2 == r.FileOf(m.To())/2 && r.RankOf(m.From())/2 == r.RankOf(m.To())/2 && startsOnBoard(m)
	}, func(e explain.Explainer, m move) string {
		return fmt.Sprintf("%s and %s are in the same cell of the grid", e.Square(m.From()), e.Square(m.To()))
	}))
	return onlyLimits
}
