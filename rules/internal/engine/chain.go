package engine

import "slices"

// chainMap records where a man can get by a chain of hops, and how. A chain never
// lands twice on a cell, and the cell that the man has left is empty.
type chainMap struct {
	reached  Set
	previous [256]Cell
}

// ChainLink returns the uses of the chained rays by which the man that started
// on origin can go from one cell to another.
func (s *State) ChainLink(origin, from, to Cell) (use Use) {
	p := s.Board[origin]
	rays := s.Rules.Man(p).RaysFrom(from)
	for i := range rays {
		if rays[i].Use&Chained != 0 && s.reaches(p, from, &rays[i], to, change{int(origin), nowhere}) {
			use |= rays[i].Use
		}
	}
	return use
}

// mapChains searches breadth first. It passes through empty cells, and ends on
// other men's where a ray has the use given.
func (s *State) mapChains(origin Cell, ending Use) (found chainMap) {
	p := s.Board[origin]
	var space [256]Cell
	for queue := append(space[:0], origin); len(queue) > 0; queue = queue[1:] {
		rays := s.Rules.Man(p).RaysFrom(queue[0])
		for i := range rays {
			ray := &rays[i]
			for _, to := range ray.Path() {
				need := ending
				if s.Board[to] == Empty {
					need = Quiet
				}
				if ray.Use&Chained == 0 || ray.Use&need == 0 || to == origin || found.reached.Has(to) ||
					!s.reaches(p, queue[0], ray, to, change{int(origin), nowhere}) {
					continue
				}
				found.reached.Add(to)
				found.previous[to] = queue[0]
				if need == Quiet {
					queue = append(queue, to)
				}
			}
		}
	}
	return found
}

func (s *State) appendChains(moves []Move, from Cell) []Move {
	p := s.Board[from]
	man := s.Rules.Man(p)
	found := s.mapChains(from, Capturing)
	for to := range found.reached.All() {
		m := NewMove(Step, p.Kind(), from, to) | Jumps
		if target := s.Board[to]; target == Empty {
			moves = s.appendArrival(moves, man, m)
		} else if man.CanTake(target) {
			moves = s.appendArrival(moves, man, m|Captures)
		}
	}
	return moves
}

// chainAttacker returns a man of that side whose chain can end on an occupied cell.
func (s *State) chainAttacker(target Cell, by Side) (Cell, bool) {
	for from := range s.Occupied[by].All() {
		if s.Rules.Man(s.Board[from]).hasOffRayMoves {
			if found := s.mapChains(from, Checking); found.reached.Has(target) && !s.isDisarmed(from, target) {
				return from, true
			}
		}
	}
	return 0, false
}

// Landings returns the cells on which a move lands: for a chain, by a shortest route.
func (s *State) Landings(m Move) []Cell {
	landings := []Cell{m.To()}
	if !s.Rules.hasChains || !m.Is(Jumps) {
		return landings
	}
	found := s.mapChains(m.From(), Capturing)
	for c := m.To(); found.reached.Has(c) && found.previous[c] != m.From(); c = found.previous[c] {
		landings = append(landings, found.previous[c])
	}
	slices.Reverse(landings)
	return landings
}
