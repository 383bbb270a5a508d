package engine

// A neutral man is kept as a man of the side to move, so that it moves, and a pawn
// advances, as that side's own do. Only check and capture need to know better.

// compileNeutrals lets a man take a neutral of either colour.
func (c Compiler) compileNeutrals() {
	for k := range c.Neutral.All() {
		either := uint64(1)<<PieceOf(White, k) | 1<<PieceOf(Black, k)
		for i := range c.Men {
			if man := &c.Men[i]; man.takes&either != 0 {
				man.takes |= either
			}
		}
	}
}

// MenOf returns the cells of the men that a side may move: its own and the neutral ones.
func (s *State) MenOf(side Side) Set {
	if s.Rules.Neutral == 0 {
		return s.Occupied[side&1]
	}
	return Union(s.Occupied[side&1], s.neutralsAmong(side.Other()))
}

func (s *State) neutralsAmong(side Side) (cells Set) {
	for c := range s.Occupied[side&1].All() {
		if s.Rules.Neutral.Has(s.Board[c].Kind()) {
			cells.Add(c)
		}
	}
	return cells
}

// lendNeutrals hands the neutral men to the side to move.
func (s *State) lendNeutrals() {
	own, other := &s.Occupied[s.Turn&1], &s.Occupied[s.Turn.Other()]
	cells := s.neutralsAmong(s.Turn.Other())
	for c := range cells.All() {
		s.Board[c] ^= PieceOf(Black, 0)
		other.Remove(c)
		own.Add(c)
		if s.Board[c]&Unmoved != 0 { // it may have been reborn beside either side's king
			s.normaliseRights(White)
			s.normaliseRights(Black)
		}
	}
}

// SetTurn gives the move to a side in a copy that is only looked at: InCheck is not kept up.
func (s *State) SetTurn(side Side) {
	if s.Turn = side; s.Rules.Neutral != 0 {
		s.lendNeutrals()
	}
}

// NeutralForm returns the neutral kind that FEN means by ! before a man's letter, or else that man.
func (r *Rules) NeutralForm(k Kind) Kind {
	for form := range r.Neutral.All() {
		if a, b := r.Man(Piece(form)), r.Man(Piece(k)); !r.Neutral.Has(k) && r.Plain(form) == k && a.Royal == b.Royal && !a.Chameleon {
			return form
		}
	}
	return k
}
