package solve

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/solve/bound"
)

// mustReachGoal reports whether the duty of reflex play falls on the side to move.
func (w *worker) mustReachGoal(s *engine.State, depth int) bool {
	return (w.Reflex == FullReflex || w.Reflex == SemiReflex && s.Turn == w.aim.Finisher) && w.canReachGoal(s, depth)
}

// canReachGoal reports whether some legal move reaches the goal.
func (w *worker) canReachGoal(s *engine.State, depth int) bool {
	f := w.frame(depth)
	for _, m := range w.candidates(f, s, &bound.Focus{All: true}) {
		if w.Goal.allowsMove(s.Rules, m) && w.isLegal(s, m) && w.reachesGoal(f, s, m) {
			return true
		}
	}
	return false
}

// forcesLastMove reports whether there is a legal move, and all of them reach the goal.
func (w *worker) forcesLastMove(s *engine.State, depth int) (canMove bool) {
	f := w.frame(depth)
	for _, m := range w.candidates(f, s, &bound.Focus{All: true}) {
		if !w.isLegal(s, m) {
			continue
		}
		if !w.reachesGoal(f, s, m) {
			return false
		}
		canMove = true
	}
	return canMove
}

func (w *worker) reachesGoal(f *frame, s *engine.State, m engine.Move) bool {
	w.play(&f.next, s, m, 1)
	return w.Goal.Reached(m, &f.next)
}
