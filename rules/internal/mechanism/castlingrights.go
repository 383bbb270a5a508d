package mechanism

import (
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// castlingRights takes a right to castle away, or gives it back, by another move than that of the men themselves.
type castlingRights struct{ Opposite, Regained bool }

func (g *castlingRights) Keys(k spec.Keys) {
	k.Flag("castling.opposite", &g.Opposite)
	k.Flag("castling.regained", &g.Regained)
}

func (g *castlingRights) Settle(def *spec.Definition) bool {
	return def.Castling.Allowed && (g.Opposite || g.Regained)
}

func (g *castlingRights) audit(a Audit) {
	marksMatter := a.Traits.Gates || slices.ContainsFunc(a.Men, func(m spec.Man) bool { return m.HasFirstMove() })
	a.Refuse((g.Opposite || g.Regained) && a.Castling.Allowed && marksMatter, "castling gating men",
		"FEN cannot record such a right to castle apart from gates and first moves")
}

func (g *castlingRights) Describe(d *explain.Description) {
	d.Add(explain.Castling, g.Opposite, "A player may not castle on the wing on which his opponent has.")
	d.Add(explain.Castling, g.Regained, "Dropping either man on its home square gives the right with a partner that stands on its own, moved or not.")
}

func (g *castlingRights) Install(c engine.Compiler) engine.Promises {
	c.Sequels.Add(func(s *state, m move) {
		switch {
		case g.Opposite && m.IsCastling():
			s.EndCastling(s.Turn.Other(), m.Type())
		case g.Regained && m.IsDrop() && s.Board[m.To()].IsOf(s.Turn) && s.Rules.IsHome(m.To(), s.Board[m.To()]):
			regainCastling(s, m.To())
		}
	})
	c.WhyNots.Add(func(s *state, q engine.Query) string {
		if !g.Opposite || q.Type != engine.CastleShort && q.Type != engine.CastleLong || s.MayCastle(s.Turn, q.Type) {
			return ""
		}
		e := explain.In(s)
		return fmt.Sprintf("%s has no right to castle on that side: one of the two men has moved, or %s has castled there", e.Mover(), e.Opponent())
	})
	return engine.OnlyForbids
}

func regainCastling(s *state, dropped cell) {
	isKing := func(c cell) bool { return s.Board[c].Kind() == s.Rules.Castling.King }
	for c := range s.Occupied[s.Turn].All() {
		if s.Rules.IsHome(c, s.Board[c]) && isKing(c) != isKing(dropped) {
			s.Board[c] |= engine.Unmoved
			s.Board[dropped] |= engine.Unmoved
		}
	}
}
