package solve

import (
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
	// A killer mostly settles the last defence sooner than the table could.
	if moves := left[0] + left[1]; moves == 1 || moves == 2 && s.Turn != w.root.Turn && w.lastMoveIsCheap {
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

// searchMoves is forces without the table.
func (w *worker) searchMoves(s *engine.State, turns, depth int, left bound.Moves) bool {
	if w.mustReachGoal(s, depth) {
		return s.Turn == w.aim.Finisher && (!w.Exact || turns == 1)
	}
	if w.Reflex != NoReflex && turns == 1 {
		return false
	}
	if s.Turn == w.root.Turn {
		return w.attack(s, turns, depth, left)
	}
	return !w.escapes(s, turns, depth, left[0]+left[1] > 2)
}

// attack looks for a move that succeeds.
func (w *worker) attack(s *engine.State, turns, depth int, left bound.Moves) bool {
	focus := &everyMove
	if w.Play == Direct && left[s.Turn.Other()] == 0 {
		if focus = w.focus(s, left, depth); focus.IsEmpty() {
			return false
		}
	}
	moves := w.candidates(w.frame(depth), s, focus)
	w.killersOf(s, turns).putFirst(moves)
	for _, m := range moves {
		if !w.stopped && w.mayReachGoal(s, m, left) && w.isLegal(s, m) && w.succeeds(s, m, turns, depth) {
			w.reward(s, m, turns)
			return true
		}
	}
	return false
}

// escapes looks for a defence. A defender with no move needs none.
func (w *worker) escapes(s *engine.State, turns, depth int, deep bool) bool {
	f, canMove := w.frame(depth), false
	refutes := func(m engine.Move) bool {
		if w.stopped || !w.isLegal(s, m) {
			return false
		}
		if canMove = true; (turns > 1 || s.Rules.Spec.Traits.Series || w.mayBeLast(s, m)) && w.succeeds(s, m, turns, depth) {
			return false
		}
		w.reward(s, m, turns)
		return true
	}
	var tried killers
	for i, m := range w.killersOf(s, turns) {
		if !deep && w.isCandidate(f, s, m) {
			if tried[i] = m; refutes(m) {
				return true
			}
		}
	}
	moves := w.candidates(f, s, &everyMove)
	w.rankDefences(f, s, moves, turns, deep)
	for i := range moves {
		if f.bringBestTo(moves, i); moves[i] != tried[0] && moves[i] != tried[1] && refutes(moves[i]) {
			return true
		}
	}
	return !canMove
}
