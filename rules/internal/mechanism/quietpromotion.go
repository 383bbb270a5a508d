package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// quietPromotion bars a standing promotion that attacks or checks, as in Sittuyin.
// Like every key of a man, its words are in the man's own paragraph.
type quietPromotion struct{ keyless }

func mustBeQuiet(p spec.Promotion) bool { return p.Quiet }

func (*quietPromotion) Settle(def *spec.Definition) bool { return def.HasPromotion(mustBeQuiet) }

func (*quietPromotion) Describe(*explain.Description) {}

func (*quietPromotion) Install(c engine.Compiler) engine.Promises {
	c.Bans.Add(ban(promotionAttacks, "that promotion may not attack a man or give check"))
	return engine.OnlyForbids
}

func promotionAttacks(s *state, m move) bool {
	if !m.Is(engine.Standing) || !s.Rules.Man(s.Board[m.From()]).HasPromotion(mustBeQuiet) {
		return false
	}
	next := *s
	next.MoveMen(m)
	return next.AttackedEnemies(m.To()) != engine.Set{} || next.KingAttacked(s.Turn.Other())
}
