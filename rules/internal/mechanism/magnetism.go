package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// magnetism makes the moved man attract the nearest enemy and repel the nearest friend, in each rook direction.
type magnetism struct{ On bool }

func (g *magnetism) Keys(k spec.Keys) { k.Flag("effects.magnetism", &g.On) }

func (g *magnetism) Settle(*spec.Definition) bool { return g.On }

func (*magnetism) Describe(d *explain.Description) {
	d.Add(explain.Effects, true, "Along its rank and file, the moved man draws the nearest enemy next to it, and drives the nearest friend away. "+
		"Royal men neither act nor react, and in castling the rook acts. A pawn driven to its last rank promotes.")
}

func (*magnetism) Install(c engine.Compiler) engine.Promises {
	c.Effects.Add(magnetise)
	c.Completes.Add(engine.Each(appendRepelledPromotions))
	return engine.KeepsArmy
}

// magnetise notes in the act what a displaced man had to choose from for its promotion.
func magnetise(s *state, act engine.Act) engine.Act {
	r, m, magnet := s.Rules, act.Move, s.Board[act.Partner]
	if r.Royal.Has(magnet.Kind()) {
		return act
	}
	for _, d := range engine.Directions[:4] {
		from, ok := r.Shift(slide(s, act.Partner, d), d.Files, d.Ranks)
		if !ok || !s.Board[from].IsMan() || r.Royal.Has(s.Board[from].Kind()) {
			continue
		}
		if s.Board[from].Side() != magnet.Side() {
			d = engine.Direction{Files: -d.Files, Ranks: -d.Ranks}
		}
		to := slide(s, from, d)
		if to == from || !r.Man(s.Board[from]).StopsOn.Has(to) {
			continue
		}
		p := s.Remove(from)
		if kinds, must := s.PromotionsFor(p, from, to); must && kinds != 0 {
			act.Choices |= kinds
			choice := kinds.First()
			if kinds.Has(m.Promotion()) {
				choice = m.Promotion()
			}
			p = s.Promote(p, choice)
		}
		s.Put(to, p)
	}
	return act
}

// slide returns the last empty cell in a direction, or else the cell itself.
func slide(s *state, c cell, d engine.Direction) cell {
	for {
		next, ok := s.Rules.Shift(c, d.Files, d.Ranks)
		if !ok || s.Board[next] != engine.Empty {
			return c
		}
		c = next
	}
}

// appendRepelledPromotions appends a move once for each promotion of a pawn that it displaces.
func appendRepelledPromotions(s *state, moves []move, m move) []move {
	next := *s
	choices := next.RunEffects(next.MoveMen(m)).Choices
	if choices == 0 || m.Promotion() != 0 {
		return append(moves, m)
	}
	for k := range choices.All() {
		moves = append(moves, m.Promoting(k)|engine.PromotesOther)
	}
	return moves
}
