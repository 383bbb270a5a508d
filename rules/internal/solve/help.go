package solve

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/solve/bound"
)

// outcome is where a move leaves a line of help play or series play.
type outcome uint8

const (
	deadEnd outcome = iota
	goesOn
	solved
)

// advance plays a legal move into next, and returns the turns then left.
func (w *worker) advance(next, s *engine.State, m engine.Move, turns, depth int) (int, outcome) {
	after := w.play(next, s, m, turns)
	switch {
	case turns == 1 && w.Goal.Reached(m, next):
		return after, solved
	case after == 1 && w.endsForced():
		if w.isBoundToReachGoal(next, depth+1) {
			return after, solved
		}
		return after, deadEnd
	case after == 0, w.movesAgain(after) && next.InCheck():
		return after, deadEnd
	case w.movesAgain(after):
		next.Pass()
	}
	return after, goesOn
}

// isBoundToReachGoal reports whether the side to move cannot avoid reaching the goal at once.
func (w *worker) isBoundToReachGoal(s *engine.State, depth int) bool {
	if w.Reflex != NoReflex {
		return w.canReachGoal(s, depth)
	}
	return !w.escapes(s, 1, depth, false)
}

// explore records every solution that continues the worker's line, and reports
// whether there is one. Only dead ends are remembered: each way into a position
// that leads to the goal is a solution of its own.
func (w *worker) explore(s *engine.State, turns int) (found bool) {
	left := w.movesLeft(s, turns)
	isLast := left[0]+left[1] == 1
	var hash uint64
	if !isLast {
		hash = hashOf(s.Key(), turns)
		if _, dead := w.table.lookUp(hash); dead {
			return false
		}
	}
	var shortlist *bound.Shortlist
	if pictures := w.studio.pictures.Load(); pictures != nil && !isLast {
		if shortlist = w.pruner.Shortlist(pictures, w.line); shortlist.IsEmpty() {
			w.remember(hash, false, left)
			return false
		}
	}
	if w.mustReachGoal(s, len(w.line)) {
		return false
	}
	if focus := w.focus(s, left, len(w.line)); !focus.IsEmpty() {
		f := w.frame(len(w.line))
		for _, m := range w.candidates(f, s, focus) {
			if w.stopped {
				break
			}
			if w.mayReachGoal(s, m, left) && (shortlist == nil || shortlist.Allows(m)) && w.isLegal(s, m) {
				found = w.follow(&f.next, s, m, turns) || found
			}
		}
	}
	if !isLast && !found {
		w.remember(hash, false, left)
	}
	return found
}

// mayReachGoal rules out, without playing it, a move that is too late to lead to the goal.
func (w *worker) mayReachGoal(s *engine.State, m engine.Move, left bound.Moves) bool {
	switch {
	case left[0]+left[1] == 1:
		return w.mayBeLast(s, m)
	case left == bound.Moves{1, 1} && w.Goal.EnPassant && s.Played == 0 && !w.hasKey():
		return m.Is(engine.LongStep)
	}
	return true
}

// follow is explore for the solutions that go on with one move.
func (w *worker) follow(next, s *engine.State, m engine.Move, turns int) bool {
	w.line = append(w.line, m)
	after, result := w.advance(next, s, m, turns, len(w.line)-1)
	if result == solved {
		w.record()
	}
	found := result == solved || result == goesOn && w.explore(next, after)
	w.line = w.line[:len(w.line)-1]
	return found
}
