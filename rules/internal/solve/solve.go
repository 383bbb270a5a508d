// Package solve searches the play from a position for a goal, in any game.
//
// The first moves of each line make a task, and workers take the tasks in order
// (solve.go). A task is searched for a forced goal (force.go) or for every
// helpful line (help.go), leaving out what package bound shows to be hopeless.
// Meanwhile the possible final positions are drawn, which shows much more (pictures.go).
package solve

import (
	"context"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/solve/bound"
)

// Options are as rules.SolveOptions.
type Options struct {
	Max       int
	Positions int64
	Progress  func(done, total int)
}

// Result is as rules.Solutions.
type Result struct {
	Lines     [][]engine.Move
	Complete  bool
	Positions int64
}

// search is what the workers share.
type search struct {
	Problem
	Options
	ctx    context.Context
	root   *engine.State
	aim    bound.Aim
	table  *table
	studio studio

	tasks                          []task
	nextTask                       atomic.Int64
	visited, storedByAll, finished atomic.Int64

	mu             sync.Mutex // guards what follows, and the tasks' lines
	tasksWithLines []int
}

// task is the solutions that start with some moves.
type task struct {
	start []engine.Move
	lines [][]engine.Move
}

// Solve searches until it has finished, or an option or ctx stops it.
func Solve(ctx context.Context, root *engine.State, problem Problem, options Options) Result {
	s := newSearch(ctx, root, problem, options)
	defer s.openStudio()()
	return s.run()
}

func newSearch(ctx context.Context, root *engine.State, problem Problem, options Options) *search {
	s := &search{Problem: problem, Options: options, ctx: ctx, root: root, table: newTable()}
	s.aim = s.Goal.aim(root, s.finisher(root))
	if s.Max <= 0 {
		s.Max = math.MaxInt
	}
	return s
}

func (s *search) run() Result {
	first := s.newWorker()
	first.makeTasks()

	var others sync.WaitGroup
	for range s.workers() - 1 {
		others.Go(func() { s.newWorker().work() })
	}
	first.work()
	others.Wait()
	return s.result()
}

func (s *search) workers() int {
	if s.Positions > 0 {
		return 1
	}
	return min(runtime.GOMAXPROCS(0), max(len(s.tasks), 1))
}

// makeTasks makes a task of each key, or of each pair of helpful moves.
func (w *worker) makeTasks() {
	if w.mustReachGoal(w.root, 0) {
		return
	}
	var next engine.State
	for _, first := range w.root.Legal(nil) {
		turns, result := 0, solved
		if !w.hasKey() {
			turns, result = w.advance(&next, w.root, first, w.Turns, 0)
		}
		switch result {
		case solved:
			w.tasks = append(w.tasks, task{start: []engine.Move{first}})
		case goesOn:
			if w.mustReachGoal(&next, 1) {
				continue
			}
			focus := w.focus(&next, w.movesLeft(&next, turns), 0)
			for _, second := range next.Legal(nil) {
				if focus.Has(second) {
					w.tasks = append(w.tasks, task{start: []engine.Move{first, second}})
				}
			}
		}
	}
}

func (w *worker) work() {
	for !w.stopped {
		w.task = int(w.nextTask.Add(1)) - 1
		if w.task >= len(w.tasks) || w.solutionsWanted(w.task) <= 0 || w.ctx.Err() != nil {
			break
		}
		w.runTask(w.tasks[w.task].start)
		if !w.stopped {
			w.finishTask()
		}
	}
	w.visited.Add(reportInterval - w.untilReport)
}

func (w *worker) runTask(start []engine.Move) {
	if w.hasKey() {
		w.line = append(w.line[:0], start...)
		if w.succeeds(w.root, start[0], w.Turns, 0) && !w.stopped {
			w.record()
		}
		return
	}
	last := len(start) - 1
	s, turns := w.root, w.Turns
	for i, m := range start[:last] {
		next := &w.frame(i).next
		turns, _ = w.advance(next, s, m, turns, i)
		s = next
	}
	w.line = append(w.line[:0], start[:last]...)
	w.follow(&w.frame(last).next, s, start[last], turns)
}

// record adds the worker's line to its task.
func (w *worker) record() {
	w.mu.Lock()
	t := &w.tasks[w.task]
	t.lines = append(t.lines, slices.Clone(w.line))
	if len(t.lines) == 1 {
		w.tasksWithLines = append(w.tasksWithLines, w.task)
	}
	w.mu.Unlock()
	w.stopped = w.stopped || w.solutionsWanted(w.task) <= 0
}

// solutionsWanted returns how many more solutions a task could add to the first Max. Only
// the tasks before it count, so the result does not depend on which worker is quicker.
func (s *search) solutionsWanted(task int) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	wanted := s.Max
	for _, i := range s.tasksWithLines {
		if i <= task {
			wanted -= len(s.tasks[i].lines)
		}
	}
	return wanted
}

func (s *search) finishTask() {
	s.mu.Lock()
	defer s.mu.Unlock()
	finished := s.finished.Add(1)
	if s.Progress != nil {
		s.Progress(int(finished), len(s.tasks))
	}
}

func (s *search) result() Result {
	r := Result{Positions: s.visited.Load()}
	for _, t := range s.tasks {
		r.Lines = append(r.Lines, t.lines...)
	}
	r.Complete = int(s.finished.Load()) == len(s.tasks) && len(r.Lines) < s.Max
	r.Lines = r.Lines[:min(len(r.Lines), s.Max)]
	return r
}
