package engine

import "slices"

// What retrograde analysis needs of the engine.

// CanRetract reports whether the men and the turn are all that there is to a position, rights
// apart, and whether a quiet move is undone by carrying its man back along one of its own rays.
func (r *Rules) CanRetract() bool {
	traits := r.Spec.Traits
	return r.Promised(Travels) && r.Boards == 1 && !r.HasHands && r.memory == 0 && r.Borrowers|r.Neutral == 0 && !r.hasChains &&
		r.Moves == nil && r.Steps == nil && r.Effects == nil && r.Turns == nil && r.Numbered == nil && !traits.Hidden && !traits.SelfCheck
}

// ForbidsOnlyChecks reports whether every candidate is legal that leaves its king out of check.
func (r *Rules) ForbidsOnlyChecks() bool {
	return r.Bans == nil && r.Sifts == nil && r.Limits == nil && r.Dangers == nil && r.Spoils == nil && r.Completes == nil
}

// HasPlainSteps reports whether, on at most 64 cells, a man's rays and its one king's safety alone say
// where it may go, two cells have one way between them, and no game ends while there is a move.
func (r *Rules) HasPlainSteps() bool {
	return r.plainSteps != nil && r.ForbidsOnlyChecks() && r.Claims == nil
}

// TreatsSidesAlike reports whether nothing but their men can tell the sides apart.
func (r *Rules) TreatsSidesAlike() bool {
	return r.Promised(PlainPlay) && r.Offers == nil && r.Tiebreak == nil && r.losesKing[White] == r.losesKing[Black]
}

// GiveTurn is a quicker Refresh, for a position without rights whose other side is not in check.
func (s *State) GiveTurn(side Side, inCheck bool) { s.Turn, s.inCheck = side, inCheck }

// AllowsStep reports whether the man on a cell may go to an empty one, without promoting.
func (s *State) AllowsStep(from, to Cell) bool {
	var space [64]Move
	isIt := func(m Move) bool { return m.From() == from && m.To() == to && m.Promotion() == 0 }
	if s.Rules.Sifts != nil {
		return slices.ContainsFunc(s.Legal(space[:0]), isIt)
	}
	steps := s.appendTo(space[:0], s.Board[from], to)
	return slices.ContainsFunc(steps, func(m Move) bool { return isIt(m) && s.Judge(m) == nil })
}
