package solve

import (
	"iter"
	"sync"
	"sync/atomic"

	"github.com/boardpress/boardpress/rules/internal/solve/bound"
)

// studio draws the possible final positions a little at a time, by turns with the search.
// Nothing tells beforehand which will finish first, and neither can then hold up the other for long.
type studio struct {
	pictures atomic.Pointer[bound.Pictures]

	mu      sync.Mutex
	advance func() (steps int, goesOn bool) // nil once there is nothing to draw
}

// fewestTurnsToDraw is the length from which pictures may be worth their cost.
const fewestTurnsToDraw = 5

func (s *search) openStudio() (closeStudio func()) {
	if s.hasKey() || s.Turns < fewestTurnsToDraw && !s.root.Rules.Spec.Traits.Series {
		return func() {}
	}
	s.studio.advance, closeStudio = iter.Pull(func(pause func(steps int) bool) { s.studio.pictures.Store(s.draw(pause)) })
	return closeStudio
}

func (s *search) draw(pause func(steps int) bool) *bound.Pictures {
	return bound.Draw(s.root, s.aim, s.movesLeft(s.root, s.Turns), pause)
}

// takeTurn draws for a while, unless another worker is doing so, and returns its steps.
func (s *studio) takeTurn() (steps int) {
	if !s.mu.TryLock() {
		return 0
	}
	defer s.mu.Unlock()
	if s.advance == nil {
		return 0
	}
	steps, goesOn := s.advance()
	if !goesOn {
		s.advance = nil
	}
	return steps
}
