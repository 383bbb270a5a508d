package mechanism

import (
	"slices"

	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// firstMoveLimits restricts the leap that a king may make as its first move, as in Cambodian chess.
type firstMoveLimits struct {
	NotInCheck bool
	LostTo     spec.Letters
}

func (l *firstMoveLimits) Keys(k spec.Keys) {
	k.Group("first-move", func() { *l = firstMoveLimits{} }, func() string { return "" })
	k.NegatedFlag("first-move.in-check", &l.NotInCheck)
	k.Letters("first-move.lost-to", &l.LostTo)
}

func (l *firstMoveLimits) Settle(def *spec.Definition) bool {
	l.LostTo = def.Existing(l.LostTo)
	return l.NotInCheck || len(l.LostTo) > 0
}

func (l *firstMoveLimits) audit(a Audit) {
	a.Refuse(len(l.LostTo) > 0 && (a.Castling.Allowed || a.Traits.Gates), "first-move.lost-to castling gating",
		"FEN cannot record that a king has lost its first move but may still castle, or open a gate")
}

func (l *firstMoveLimits) Describe(d *explain.Description) {
	king := explain.KingName(d.Definition)
	d.Add(explain.Check, l.NotInCheck, "In check, the %s may not make a move that it has only as its first.", king)
	d.Add(explain.Check, len(l.LostTo) > 0, "The %s loses such moves for good once an enemy %s moves into line with it, whatever stands between.",
		king, naming.List(d.Names(l.LostTo), "or"))
}

func (l *firstMoveLimits) Install(c engine.Compiler) engine.Promises {
	if l.NotInCheck {
		c.Bans.Add(ban(leapsFromCheck, "the "+explain.KingName(c.Spec)+" may not leap out of check"))
	}
	if aimers := c.KindsOf(l.LostTo); aimers != 0 {
		c.Sequels.Add(func(s *state, m move) {
			if aimers.Has(m.Man()) {
				spoilFirstMoves(s, m)
			}
		})
	}
	return engine.OnlyForbids
}

func leapsFromCheck(s *state, m move) bool {
	p := s.Board[m.From()]
	if !s.InCheck() || m.Type() != engine.Step || p&engine.Unmoved == 0 || !s.Rules.Royal.Has(m.Man()) {
		return false
	}
	moved := *s
	moved.Board[m.From()] &^= engine.Unmoved
	var space [32]move
	return !slices.ContainsFunc(moved.AppendFrom(space[:0], m.From()), func(other move) bool { return other.To() == m.To() })
}

func spoilFirstMoves(s *state, m move) {
	aimer := s.Rules.Man(engine.PieceOf(s.Turn, m.Man()))
	for c := range s.Occupied[s.Turn.Other()].All() {
		if s.Rules.Royal.Has(s.Board[c].Kind()) && aimer.Origins[c].Has(m.To()) {
			s.Board[c] &^= engine.Unmoved
		}
	}
}
