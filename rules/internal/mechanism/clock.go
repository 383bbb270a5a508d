package mechanism

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// clock restarts FEN's halfmove clock on further moves than captures, drops and those of pawns. It has no bearing on play.
type clock struct {
	Men        spec.Letters
	Promotions bool
}

func (l *clock) Keys(k spec.Keys) {
	k.Group("clock", func() { *l = clock{} }, func() string { return "" })
	k.Letters("clock.men", &l.Men)
	k.Flag("clock.promotions", &l.Promotions)
}

func (l *clock) Settle(def *spec.Definition) bool {
	l.Men = def.Existing(l.Men)
	return len(l.Men) > 0 || l.Promotions
}

func (*clock) Describe(*explain.Description) {}

func (l *clock) Install(c engine.Compiler) engine.Promises {
	men := c.KindsOf(l.Men)
	c.Prepares.Add(func(s *state, m move) {
		if l.Promotions && m.Promotion() != 0 || men.Has(m.Man()) && !canStepBack(s, m) {
			s.Clock = 0
		}
	})
	return engine.Everything
}

func canStepBack(s *state, m move) bool {
	for _, ray := range s.Rules.Man(engine.PieceOf(s.Turn, m.Man())).RaysFrom(m.To()) {
		if i := slices.Index(ray.Path(), m.From()); i >= 0 && ray.EndsAt(i) && ray.Use&engine.Quiet != 0 {
			return true
		}
	}
	return false
}
