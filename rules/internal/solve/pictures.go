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
	spent   int64
	thrift  int64 // how many times as long as the drawing the search must be expected to take
	// finished is how many tasks were last seen to be, and searchedThen the search's own positions at that time.
	finished     int
	searchedThen int64
}

// fewestTurnsToDraw is the length from which pictures may be worth their cost.
const fewestTurnsToDraw = 5

func (s *search) openStudio() (closeStudio func()) {
	if s.hasKey() || s.Turns < fewestTurnsToDraw && !s.root.Rules.Spec.Traits.Series {
		return func() {}
	}
	// Pictures take no account of men in the way, so on a crowded board there are mostly too many.
	const crowd, thrift, crowdedThrift = 24, 3, 16
	if s.studio.thrift = thrift; s.root.Occupied[0].Count()+s.root.Occupied[1].Count() > crowd && s.Goal.Board == nil {
		s.studio.thrift = crowdedThrift
	}
	s.studio.advance, closeStudio = iter.Pull(func(pause func(steps int) bool) { s.studio.pictures.Store(s.draw(pause)) })
	return closeStudio
}

func (s *search) draw(pause func(steps int) bool) *bound.Pictures {
	return bound.Draw(s.root, s.aim, s.movesLeft(s.root, s.Turns), pause)
}

// takeTurn draws for a while, unless another worker is doing so, and returns its steps. It
// is told all the positions that have been counted, and how many of the tasks are finished.
func (s *studio) takeTurn(visited int64, finished, tasks int) (steps int64) {
	// Drawing has most of the time, until the search is seen to be worth only a few times as much.
	const turnsAtOnce = 2
	if !s.mu.TryLock() {
		return 0
	}
	defer s.mu.Unlock()
	searched := visited - s.spent
	if finished > s.finished {
		s.finished, s.searchedThen = finished, searched
	}
	if searched < 2*s.searchedThen && s.spent*s.thrift*int64(finished) > searched*int64(tasks) {
		return 0
	}
	for i := 0; i < turnsAtOnce && s.advance != nil; i++ {
		more, goesOn := s.advance()
		if steps += int64(more); !goesOn {
			s.advance = nil
		}
	}
	s.spent += steps
	return steps
}
