package solve

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/solve/bound"
)

// succeeds reports whether the first player can force the goal after a legal move.
func (w *worker) succeeds(s *engine.State, m engine.Move, turns, depth int) bool {
	next := &w.frame(depth).next
	turns = w.play(next, s, m, turns)
	if s.Turn == w.aim.Finisher && (!w.Exact || turns == 0) && w.Goal.Reached(m, next) {
		return true
	}
	if next.Turn != w.root.Turn || w.Exact {
		return turns > 0 && w.forces(next, turns, depth+1)
	}
	// Most defences fail at once, and a short proof is far cheaper than a long one.
	for short := 2 - turns%2; short <= turns; short += 2 {
		if w.forces(next, short, depth+1) {
			return true
		}
	}
	return false
}

// forces reports whether the first player can force the goal, whoever is to move.
func (w *worker) forces(s *engine.State, turns, depth int) bool {
	left := w.movesLeft(s, turns)
	if left[0]+left[1] == 1 {
		return w.searchMoves(s, turns, depth, left)
	}
	hash := hashOf(s.Key(), turns)
	success, known := w.table.lookUp(hash)
	if !known {
		success = w.searchMoves(s, turns, depth, left)
		w.remember(hash, success, left)
	}
	return success
}

// searchMoves looks for one move that succeeds, or for one defence.
func (w *worker) searchMoves(s *engine.State, turns, depth int, left bound.Moves) bool {
	if w.mustReachGoal(s, depth) {
		return s.Turn == w.aim.Finisher && (!w.Exact || turns == 1)
	}
	if w.Reflex != NoReflex && turns == 1 {
		return false
	}
	attacking := s.Turn == w.root.Turn
	focus := bound.Focus{All: true}
	if attacking && w.Play == Direct && left[s.Turn.Other()] == 0 {
		focus = w.focus(s, left)
		if focus.IsEmpty() {
			return false
		}
	}
	f := w.frame(depth)
	moves := w.candidates(f, s, &focus)
	if !attacking {
		putLikelyDefencesFirst(s, moves)
	}
	putKillersFirst(moves, f.killers)
	canMove := false
	for _, m := range moves {
		if w.stopped {
			return false
		}
		if !w.isLegal(s, m) {
			continue
		}
		canMove = true
		if w.succeeds(s, m, turns, depth) == attacking {
			if m != f.killers[0] {
				f.killers = [2]engine.Move{m, f.killers[0]}
			}
			return attacking
		}
	}
	return canMove && !attacking
}

func putLikelyDefencesFirst(s *engine.State, moves []engine.Move) {
	strong := 0
	for i, m := range moves {
		if m.Is(engine.Captures) || s.Rules.Royal.Has(m.Man()) {
			moves[strong], moves[i] = m, moves[strong]
			strong++
		}
	}
}

func putKillersFirst(moves []engine.Move, killers [2]engine.Move) {
	for _, killer := range killers {
		if i := slices.Index(moves, killer); i >= 0 {
			moves[0], moves[i] = killer, moves[0]
			moves = moves[1:]
		}
	}
}
