package engine

import "sync/atomic"

// Watched returns the same position, and a flag that is set once the play from it meets a move that cannot be judged.
func (s *State) Watched() (*State, *atomic.Bool) {
	undecided := new(atomic.Bool)
	if !s.Rules.MayBeUndecided {
		return s, undecided
	}
	watched, own := *s, *s.Rules
	watched.Rules, own.undecided = &own, undecided
	return &watched, undecided
}

// NoteUndecided tells whoever watches that a move has been taken for illegal without proof.
func (s *State) NoteUndecided() {
	if s.Rules.undecided != nil {
		s.Rules.undecided.Store(true)
	}
}
