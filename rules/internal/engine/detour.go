package engine

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/betza"
)

// QuietCells returns where a man that moves as p could go from a cell by its own rays, without capturing.
func (s *State) QuietCells(p Piece, from Cell) (cells Set) {
	man := s.Rules.Man(p)
	rays := man.RaysFrom(from)
	for i := range rays {
		ray := &rays[i]
		if ray.Use&(Quiet|FirstOnly) != Quiet {
			continue
		}
		next, end := 0, int(ray.Len)
		if ray.Hop != betza.NoHop {
			next, end = s.beyondHurdle(man, ray)
		}
		for ; next < end && s.Board[ray.Cells[next]] == Empty; next++ {
			if ray.EndsAt(next) {
				cells.Add(ray.Cells[next])
			}
		}
		if ray.Hop.IsOdd() {
			var space [2]Cell
			targets, _ := s.oddHop(&space, p, from, ray, nowhere, unchanged)
			for _, to := range targets {
				if s.Board[to] == Empty {
					cells.Add(to)
				}
			}
		}
	}
	return cells
}

// Detour returns the cells from which the man on a cell may start to capture an enemy. They are empty, or its own.
type Detour func(s *State, from Cell, enemy Piece) Set

// CaptureBy makes every capture, and so every check, go by a detour.
func (c Compiler) CaptureBy(d Detour) {
	c.Aims = d.aim
	c.Steps.Add(d.replaceCaptures)
}

func (d Detour) aim(s *State, from Cell, p Piece, target Cell, use Use) (Move, bool) {
	enemy := p.Side().Other()
	victim := s.Board[target]
	if i := slices.IndexFunc(s.EnPassantTargets(), func(t EnPassantTarget) bool { return t.Skipped == target }); i >= 0 && use == CapturingEnPassant {
		victim = s.Board[s.enPassant[i].Victim]
	} else if victim == Empty && s.Royals[enemy] > 0 {
		victim = s.Board[s.King[enemy]] // the cell is asked about as a flight
	}
	if !victim.IsMan() {
		return 0, false
	}
	starts := Intersection(d(s, from, PieceOf(enemy, victim.Kind())), s.Rules.Man(p).Origins[target])
	for via := range starts.All() {
		if m, open := s.captureVia(p, from, via, target, use); open {
			return m, true
		}
	}
	return 0, false
}

func (s *State) captureVia(p Piece, from, via, target Cell, use Use) (Move, bool) {
	ray := s.rayAs(p, via, target, use, change{int(from), nowhere})
	m := NewMove(Step, s.Board[from].Kind(), from, target) | Captures
	if ray != nil && ray.Hop == betza.Locust {
		m = m.EndingOn(ray.Cells[slices.Index(ray.Path(), target)+1]).TakingOn(target)
	}
	return m, ray != nil
}

// replaceCaptures follows the man's own steps, which end the list.
func (d Detour) replaceCaptures(s *State, moves []Move, from Cell) []Move {
	start := len(moves)
	for start > 0 && moves[start-1].From() == from {
		start--
	}
	moves = Keep(moves, start, func(m Move) bool { return !m.Is(Captures) })
	p := s.Board[from]
	man, enemy := s.Rules.Man(p), p.Side().Other()
	victims := s.MenOf(enemy)
	victims.Remove(from)
	for target := range victims.All() {
		if !man.CanTake(s.Board[target]) {
			continue
		}
		starts := Intersection(d(s, from, PieceOf(enemy, s.Board[target].Kind())), man.Origins[target])
		for via := range starts.All() {
			if m, open := s.captureVia(p, from, via, target, Capturing); open {
				moves = s.appendArrival(moves, man, m)
			}
		}
	}
	return moves
}
