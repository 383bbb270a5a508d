package engine

import (
	"math"
	"slices"
)

// Weigh binds a side to play one of its weightiest legal moves.
func (c Compiler) Weigh(side Side, weigh func(s *State, m Move) int) {
	if !c.weighs() {
		c.Sifts = slices.Insert(c.Sifts, 0, keepWeightiest)
	}
	c.weigh[side] = weigh
}

func (r *Rules) weighs() bool { return r.weigh[White] != nil || r.weigh[Black] != nil }

// keepWeightiest is the first of the Sifts, which Legal has a quicker way to apply.
func keepWeightiest(s *State, moves []Move, start int) []Move {
	if len(moves) == start || s.Rules.weigh[s.Turn&1] == nil {
		return moves
	}
	var space [128]Move
	best := s.appendWeightiest(space[:0])
	return Keep(moves, start, func(m Move) bool { return slices.Contains(best, m) })
}

// appendWeightiest judges the candidates from the weightiest down, until some are legal.
func (s *State) appendWeightiest(moves []Move) []Move {
	weigh, start := s.Rules.weigh[s.Turn&1], len(moves)
	moves = s.PseudoLegal(moves)
	var space [128]int
	weights := space[:0]
	for _, m := range moves[start:] {
		weights = append(weights, weigh(lend(s), m))
	}
	const refused = math.MinInt
	end := start
	for len(weights) > 0 && end == start {
		most := slices.Max(weights)
		if most == refused {
			break
		}
		for i, m := range moves[start:] {
			if weights[i] != most {
				continue
			}
			if weights[i] = refused; s.Judge(m) == nil {
				moves[end] = m
				end++
			}
		}
	}
	return moves[:end]
}
