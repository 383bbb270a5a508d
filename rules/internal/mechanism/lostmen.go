package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// lostMen lets a man promote only to a kind that its side has lost, as in Grand chess.
// Like every key of a man, its words are in the man's own paragraph.
type lostMen struct{ keyless }

func (*lostMen) Settle(def *spec.Definition) bool {
	return def.HasPromotion(func(p spec.Promotion) bool { return p.Only == spec.LostMen })
}

func (*lostMen) Describe(*explain.Description) {}

func (*lostMen) Install(c engine.Compiler) engine.Promises {
	c.Offers.Add(func(s *state, rule *engine.Promotion, p engine.Piece) bool {
		return rule.Only != spec.LostMen || s.Count(p.Side(), 1<<p.Kind()) < int(s.Rules.Army[p.Side()][p.Kind()])
	})
	return engine.Everything
}
