package solve

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/solve/bound"
)

// reportInterval is how many positions a worker visits between two looks at the others.
const reportInterval = 512

var everyMove = bound.Focus{All: true}

// worker searches one task at a time.
type worker struct {
	*search
	pruner *bound.Pruner
	// lazyLegality is set if a candidate can be judged alone, when its turn comes.
	lazyLegality bool
	// lastMoveIsCheap is set if the pruner finds a last move without playing others.
	lastMoveIsCheap bool
	experience

	frames      []*frame // by depth
	line        []engine.Move
	task        int
	untilReport int64 // positions until the next look
	stored      int64
	stopped     bool // the task is abandoned, so results mean nothing
}

// frame is the working space of one depth.
type frame struct {
	moves []engine.Move
	next  engine.State
	ranks []int
	focus bound.Focus
}

func (s *search) newWorker() *worker {
	w := &worker{
		search: s, pruner: bound.New(s.root, s.aim, s.movesLeft(s.root, s.Turns)), untilReport: reportInterval,
		lazyLegality: s.root.Rules.Sifts == nil,
	}
	w.lastMoveIsCheap = w.pruner.KnowsLastMoves()
	return w
}

// focus asks the pruner. Its work counts as positions, so that a budget bounds the time.
func (w *worker) focus(s *engine.State, left bound.Moves, depth int) *bound.Focus {
	const stepsToAPosition = 8
	focus := &w.frame(depth).focus
	w.pruner.Focus(s, left, focus)
	w.countPositions(int64(w.pruner.Steps() / stepsToAPosition))
	return focus
}

func (w *worker) countPositions(positions int64) {
	w.untilReport -= positions
	if w.untilReport <= 0 {
		w.report()
	}
}

func (w *worker) frame(depth int) *frame {
	for len(w.frames) <= depth {
		w.frames = append(w.frames, &frame{})
	}
	return w.frames[depth]
}

// candidates fills the frame with the moves in focus. Each must still pass isLegal.
func (w *worker) candidates(f *frame, s *engine.State, focus *bound.Focus) []engine.Move {
	moves := f.moves[:0]
	switch {
	case !w.lazyLegality:
		moves = s.Legal(moves)
	case s.IsVariantEnd():
	case focus.All || focus.Special:
		moves = s.PseudoLegal(moves)
	default:
		men := focus.Men(s.Occupied[s.Turn])
		for from := range men.All() {
			moves = s.AppendFrom(moves, from)
		}
	}
	f.moves = moves
	if focus.All {
		return moves
	}
	return engine.Keep(moves, 0, func(m engine.Move) bool { return focus.Has(m) })
}

// isCandidate reports whether a move from another position is one here, without finding them all.
func (w *worker) isCandidate(f *frame, s *engine.State, m engine.Move) bool {
	if man := s.Board[m.From()]; !w.lazyLegality || man.Kind() != m.Man() || !man.IsOf(s.Turn) || s.IsVariantEnd() {
		return false
	}
	f.moves = s.AppendFrom(f.moves[:0], m.From())
	return slices.Contains(f.moves, m)
}

func (w *worker) isLegal(s *engine.State, m engine.Move) bool {
	return !w.lazyLegality || s.Judge(m) == nil
}

// play makes a legal move into next, and returns the turns then left.
func (w *worker) play(next, s *engine.State, m engine.Move, turns int) int {
	w.countPositions(1)
	next.CopyFrom(s)
	next.Play(m)
	if next.Turn == s.Turn {
		return turns
	}
	return turns - 1
}

// report adds the worker's count to the whole, and learns whether to go on.
func (w *worker) report() {
	visited := w.visited.Add(reportInterval - w.untilReport)
	visited = w.visited.Add(w.studio.takeTurn(visited, int(w.finished.Load()), len(w.tasks)))
	w.table.reserve(w.storedByAll.Add(w.stored))
	w.untilReport, w.stored = reportInterval, 0
	if w.Positions > 0 && visited >= w.Positions || w.ctx.Err() != nil || w.solutionsWanted(w.task) <= 0 {
		w.stopped = true
	}
}

func (w *worker) remember(hash uint64, success bool, left bound.Moves) {
	if !w.stopped {
		w.stored++
		w.table.store(hash, success, left[0]+left[1])
	}
}
