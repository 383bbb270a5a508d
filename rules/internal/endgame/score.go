package endgame

import (
	"math"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// score is a result for the side to move, with its distance in the winner's moves. Greater is better.
type score int16

const (
	drawn score = 0
	won   score = math.MaxInt16
	unset score = math.MinInt16 // worse than any
)

func winIn(moves int) score  { return won - score(moves) }
func lossIn(moves int) score { return score(moves) - won }

func (s score) moves() int {
	if s == drawn {
		return 0
	}
	return int(won - max(s, -s))
}

func (s score) fate() spec.Fate {
	switch {
	case s > drawn:
		return spec.Win
	case s < drawn:
		return spec.Loss
	}
	return spec.Draw
}

// before returns the score of the move that leads to s.
func (s score) before() score {
	if s < drawn {
		return -s - 1
	}
	return -s
}

// The two ways to count a distance.
const (
	toMate = iota
	toConversion
	metrics
)

// value is a position's score by each metric.
type value [metrics]score

// before returns the value of the move m, which leads to v.
func (v value) before(m engine.Move) value {
	if m.Is(engine.Captures) || m.Promotion() != 0 {
		v[toConversion] = won * min(max(v[toMate], -1), 1)
	}
	return value{v[toMate].before(), v[toConversion].before()}
}

// or returns the value of a choice between two moves.
func (v value) or(other value) value {
	return value{max(v[toMate], other[toMate]), max(v[toConversion], other[toConversion])}
}
