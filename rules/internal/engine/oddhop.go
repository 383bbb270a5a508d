package engine

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/betza"
)

// oddTargets returns the cells on which an odd hop acts if its hurdle is cell i of the ray:
// for a locust the hurdle itself, and for the others where they land.
func (g *Geometry) oddTargets(space *[2]Cell, ray *Ray, from Cell, i int) []Cell {
	targets := space[:0]
	switch {
	case ray.Hop == betza.Locust && i+1 < int(ray.Len):
		return append(targets, ray.Cells[i])
	case ray.Hop == betza.Equihopper && 2*i+1 < int(ray.Len):
		return append(targets, ray.Cells[2*i+1])
	case ray.Hop >= betza.Moose:
		heading := slices.Index(compass[:], Direction{g.FileOf(ray.Cells[0]) - g.FileOf(from), g.RankOf(ray.Cells[0]) - g.RankOf(from)})
		eighths := int(ray.Hop-betza.Moose) + 1
		for _, turn := range [2]int{eighths, 8 - eighths} {
			d := compass[(heading+turn)%8]
			if to, ok := g.Shift(ray.Cells[i], d.Files, d.Ranks); ok {
				targets = append(targets, to)
			}
		}
	}
	return targets
}

// compass holds the directions in clockwise order.
var compass = [8]Direction{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}

// indexOddHop is indexRay for an odd hop, on which any cell of its line may bear.
func (c Compiler) indexOddHop(ray *Ray, number int, from Cell, p Piece) {
	man := c.Man(p)
	var space [2]Cell
	var line Set
	for _, cell := range ray.Path() {
		line.Add(cell)
	}
	for i := range ray.Path() {
		for _, to := range c.oddTargets(&space, ray, from, i) {
			man.Origins[to].Add(from)
			man.raysByDisplacement[c.displacement(from, to)] |= 1 << number
			if ray.Use&Checking != 0 {
				c.checkOrigins[p.Side()][to].Add(from)
				c.checkPaths[p.Side()][to].include(&line)
			}
		}
	}
}

// oddHop returns the cells on which the hop acts as the men stand, and the index of its hurdle.
// A locust treats the cell aimedAt as filled, so that it guards a king's flights.
func (s *State) oddHop(space *[2]Cell, p Piece, from Cell, ray *Ray, aimedAt int, ch change) (targets []Cell, hurdle int) {
	isFilled := func(c Cell) bool { return s.Board[c] != Empty && int(c) != ch.vacated || int(c) == ch.filled }
	isLocust := ray.Hop == betza.Locust
	hurdle = slices.IndexFunc(ray.Path(), func(c Cell) bool { return isFilled(c) || isLocust && int(c) == aimedAt })
	if hurdle < 0 {
		return nil, 0
	}
	if over := s.Board[ray.Cells[hurdle]]; over != Empty && !s.Rules.Man(p).CanHop(over) {
		return nil, 0
	}
	targets = s.Rules.oddTargets(space, ray, from, hurdle)
	switch {
	case len(targets) == 0:
	case isLocust && isFilled(ray.Cells[hurdle+1]):
		return nil, 0
	case ray.Hop == betza.Equihopper && slices.ContainsFunc(ray.Cells[hurdle+1:2*hurdle+1], isFilled):
		return nil, 0
	}
	return targets, hurdle
}

func (s *State) hopsOddlyTo(p Piece, from Cell, ray *Ray, to Cell, ch change) bool {
	var space [2]Cell
	targets, _ := s.oddHop(&space, p, from, ray, int(to), ch)
	return slices.Contains(targets, to)
}

func (s *State) appendOddHops(moves []Move, p Piece, from Cell) []Move {
	man := s.Rules.Man(s.Board[from])
	rays := s.Rules.Man(p).RaysFrom(from)
	var space [2]Cell
	for i := range rays {
		ray := &rays[i]
		if !ray.Hop.IsOdd() {
			continue
		}
		targets, hurdle := s.oddHop(&space, p, from, ray, nowhere, unchanged)
		for _, to := range targets {
			m := NewMove(Step, s.Board[from].Kind(), from, to) | Jumps
			switch captures := ray.Use&Capturing != 0 && man.CanTake(s.Board[to]); {
			case captures && ray.Hop == betza.Locust:
				moves = s.appendArrival(moves, man, m.EndingOn(ray.Cells[hurdle+1]).TakingOn(to))
			case captures:
				moves = s.appendArrival(moves, man, m|Captures)
			case s.Board[to] == Empty && ray.Use&Quiet != 0:
				moves = s.appendArrival(moves, man, m)
			}
		}
	}
	return moves
}
