package engine

import "github.com/boardpress/boardpress/rules/internal/spec"

// Capture takes a man off the board and sends it where the game's captives go.
func (s *State) Capture(c Cell) {
	r := s.Rules
	p := s.Remove(c)
	if r.Spec.Captives.To == spec.Hand {
		s.Hands[p.Side().Other()][r.demoted(p)]++
	}
	for _, keep := range r.Captives {
		keep(lend(s), p)
	}
}

// demoted returns the kind that a captive is held as.
func (r *Rules) demoted(p Piece) Kind {
	switch man := r.Man(p); {
	case r.demotes && man.capturedAs != 0:
		return man.capturedAs
	case p&Promoted != 0:
		return r.Pawns.First()
	}
	return p.Kind()
}

// MarksPromoted reports whether a man of this kind carries the mark Promoted
// when it was once a pawn.
func (r *Rules) MarksPromoted(p Piece) bool {
	return r.demotes && r.Pawns != 0 && r.Man(p).capturedAs == 0
}

// Captured returns the cells of the enemy men that a legal move takes.
func (s *State) Captured(m Move) (cells Set) {
	if !m.Is(Captures) {
		return cells
	}
	if s.Board[m.Victim()].IsMan() {
		cells.Add(m.Victim())
	}
	for _, takes := range s.Rules.Takes {
		moved := *s
		moved.MoveMen(m)
		cells = Union(cells, takes(lend(&moved), m))
	}
	return cells
}
