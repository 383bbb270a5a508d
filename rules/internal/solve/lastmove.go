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
	f, focus := w.frame(depth), &everyMove
	if s.Turn == w.aim.Finisher {
		var left bound.Moves
		left[s.Turn&1] = 1
		if focus = w.focus(s, left, depth); focus.IsEmpty() {
			return false
		}
	}
	for _, m := range w.candidates(f, s, focus) {
		if w.mayBeLast(s, m) && w.isLegal(s, m) && w.reachesGoal(f, s, m) {
			return true
		}
	}
	return false
}

func (w *worker) reachesGoal(f *frame, s *engine.State, m engine.Move) bool {
	w.play(&f.next, s, m, 1)
	return w.Goal.Reached(m, &f.next)
}

// mayBeLast rules out, without playing it, a move that cannot reach the goal.
func (w *worker) mayBeLast(s *engine.State, m engine.Move) bool {
	return w.Goal.allowsMove(s.Rules, m) && (!w.aim.Check || !s.Rules.Spec.Check.Binding || s.MayCheck(m))
}
