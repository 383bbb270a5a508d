package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
)

// installChecks makes check a threat to be rid of the king for good: a king that
// would be reborn is not in check, and one that a rebirth would remove is.
func (c *circeRules) installChecks(compiler engine.Compiler) {
	compiler.Limits.Add(barredBirths())
	if c.Kings {
		compiler.Disarms.Add(func(s *state, from, king cell) bool {
			p := s.Board[king]
			return s.Rules.Royal.Has(p.Kind()) && !removesKing(s, from, king, p.Side())
		})
	}
	if c.occupied == occupantIsLost {
		compiler.Threats.Add(c.assassin)
	}
	if compiler.Spec.Check.Binding {
		compiler.Spoils.Add(engine.Spoiler{
			Applies: func(s, next *state) bool { return next.Royals[s.Turn.Other()] < min(s.Royals[s.Turn.Other()], 1) },
			Ban:     ban(nil, "the "+explain.KingName(compiler.Spec)+" would be lost for good"),
		})
	}
}

// removesKing reports whether the man on from can capture on a cell so that a side loses a royal man.
func removesKing(s *state, from, victim cell, loser side) bool {
	turned := *s
	turned.SetTurn(loser.Other())
	var space [32]move
	for _, m := range turned.AppendFrom(space[:0], from) {
		if !m.Is(engine.Captures) || m.Victim() != victim {
			continue
		}
		next := turned
		if !next.RunEffects(next.MoveMen(m)).Barred && next.Royals[loser] < s.Royals[loser] {
			return true
		}
	}
	return false
}

// assassin returns a man that can take one which would be reborn on the king's cell.
func (c *circeRules) assassin(s *state, king cell, by side) (cell, bool) {
	r, loser := s.Rules, by.Other()
	victims, captors := s.MenOf(loser), s.MenOf(by)
	for victim := range victims.All() {
		for from := range captors.All() {
			m := engine.NewMove(engine.Step, s.Board[from].Kind(), from, victim)
			man := engine.PieceOf(loser, c.becomes[m.Man()][s.Board[victim].Kind()])
			// A locust's move is longer than m, so going onward is left to the full test.
			if to, _ := c.cellFor(r, m, man, victim); to != king && c.Square != onward {
				continue
			}
			if from != victim && s.Attacks(from, victim, by, engine.Lawful) && removesKing(s, from, victim, loser) {
				return from, true
			}
		}
	}
	return 0, false
}
