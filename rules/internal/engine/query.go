package engine

// Place is a file and a rank counted from 1, on any board. A zero part matches anything.
type Place struct{ File, Rank uint8 }

// Query describes a move as far as a score does. Apart from Type, a zero field matches anything.
type Query struct {
	Type                                      MoveType
	Man                                       Kind
	From, To, Push, Also, Victim              Place
	Promotion, Given, PushPromotion, AlsoKind Kind
}

// Men returns the kinds that the query allows to move.
func (q *Query) Men() Kinds {
	if q.Man == 0 {
		return AnyKind
	}
	return 1 << q.Man
}

// IsAt reports whether a cell matches the place.
func (g *Geometry) IsAt(c Cell, p Place) bool {
	return (p.File == 0 || p.File == g.file[c]+1) && (p.Rank == 0 || p.Rank == g.rank[c]+1)
}

// CellOf returns the cell of a place that has both its file and its rank.
func (g *Geometry) CellOf(p Place, board int) Cell {
	return g.CellAt(int(p.File)-1, int(p.Rank)-1, board)
}

// Contains reports whether the place is on the board.
func (g *Geometry) Contains(p Place) bool { return int(p.File) <= g.Files && int(p.Rank) <= g.Ranks }

// Select appends the legal moves that fit a query.
func (s *State) Select(moves []Move, q *Query) []Move {
	if s.IsVariantEnd() {
		return moves
	}
	start := len(moves)
	moves = s.SelectPseudoLegal(moves, q)
	if len(moves) == start {
		return moves
	}
	moves = s.keepLegal(moves, start)
	if q.Promotion|q.Given|q.PushPromotion|q.AlsoKind == 0 && [3]Place{q.Push, q.Also, q.Victim} == [3]Place{} {
		return moves
	}
	return Keep(moves, start, func(m Move) bool { return s.Rules.fitsChoices(m, q) })
}

// SelectPseudoLegal appends the candidates that fit a query's type, man and squares.
func (s *State) SelectPseudoLegal(moves []Move, q *Query) []Move {
	r, start := s.Rules, len(moves)
	f := Filter{Type: q.Type, Man: q.Man, HasTo: q.To.File != 0}
	switch {
	case q.Man > r.NumKinds || !r.Contains(q.To):
		return moves
	case !f.HasTo:
		moves = s.FilteredPseudoLegal(moves, f)
	default:
		for board := range r.Boards {
			f.To = r.CellOf(q.To, board)
			moves = s.FilteredPseudoLegal(moves, f)
		}
	}
	if q.From == (Place{}) {
		return moves
	}
	return Keep(moves, start, func(m Move) bool { return !m.IsDrop() && r.IsAt(m.From(), q.From) })
}

// Fits reports whether a move fits a query.
func (r *Rules) Fits(m Move, q *Query) bool {
	return m.Type() == q.Type && (q.Man == 0 || q.Man == m.Man()) && r.IsAt(m.To(), q.To) &&
		(q.From == Place{} || !m.IsDrop() && r.IsAt(m.From(), q.From)) && r.fitsChoices(m, q)
}

func (r *Rules) fitsChoices(m Move, q *Query) bool {
	return (q.Promotion == 0 || q.Promotion == m.Promotion()) &&
		(q.Given == 0 || m.Type() == Exchange && q.Given == m.Given()) &&
		(q.PushPromotion == 0 || q.PushPromotion == m.SecondKind()) &&
		(q.Push == Place{} || m.Is(Pushes) && r.IsAt(m.SecondTo(), q.Push)) &&
		(q.AlsoKind == 0 || m.Is(Places) && q.AlsoKind == m.SecondKind()) &&
		(q.Also == Place{} || m.Is(Places) && r.IsAt(m.SecondTo(), q.Also)) &&
		(q.Victim == Place{} || m.Is(Captures) && r.IsAt(m.Victim(), q.Victim))
}

// Keep filters the moves from start on. Unlike slices.DeleteFunc, it is inlined.
func Keep(moves []Move, start int, wanted func(Move) bool) []Move {
	kept := moves[:start]
	for _, m := range moves[start:] {
		if wanted(m) {
			kept = append(kept, m)
		}
	}
	return kept
}
