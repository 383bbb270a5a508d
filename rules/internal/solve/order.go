package solve

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
)

// What makes a defence worth trying early, beside its history. A check leaves
// the attacker few moves, so a refutation by one is by far the cheapest to prove.
const (
	checkRank   = 1000
	killerRank  = 600
	elderRank   = 400 // the killer before
	mostHistory = 255
	captureRank = 100
)

// experience is what a worker has learnt of the moves that settle positions.
type experience struct {
	killers [2][32]killers // by side and turns left
	history [32][256]uint8 // by man and cell: how often such a defence became a killer
}

// killers are the latest two moves that settled a position.
type killers [2]engine.Move

func (e *experience) killersOf(s *engine.State, turns int) *killers {
	return &e.killers[s.Turn&1][min(turns, len(e.killers[0])-1)]
}

func (w *worker) reward(s *engine.State, m engine.Move, turns int) {
	k := w.killersOf(s, turns)
	if m == k[0] {
		return
	}
	*k = killers{m, k[0]}
	if s.Turn == w.root.Turn {
		return
	}
	if w.history[m.Man()][m.To()]++; w.history[m.Man()][m.To()] == mostHistory {
		for man := range s.Rules.NumKinds + 1 {
			for c := range s.Rules.Cells {
				w.history[man][c] /= 2
			}
		}
	}
}

func (k *killers) putFirst(moves []engine.Move) {
	for _, killer := range k {
		if i := slices.Index(moves, killer); i >= 0 {
			moves[0], moves[i] = killer, moves[0]
			moves = moves[1:]
		}
	}
}

// rankDefences fills the frame's ranks. It looks for checks only if there is a deep search to spare.
func (w *worker) rankDefences(f *frame, s *engine.State, moves []engine.Move, turns int, deep bool) {
	k := w.killersOf(s, turns)
	f.ranks = f.ranks[:0]
	for _, m := range moves {
		rank := int(w.history[m.Man()][m.To()])
		switch m {
		case k[0]:
			rank += killerRank
		case k[1]:
			rank += elderRank
		}
		if m.Is(engine.Captures) {
			rank += captureRank
		}
		if deep && len(moves) > 1 && w.isLegal(s, m) {
			if w.play(&f.next, s, m, turns); f.next.InCheck() {
				rank += checkRank
			}
		}
		f.ranks = append(f.ranks, rank)
	}
}

// bringBestTo puts in place i the best of the ranked moves from there on.
func (f *frame) bringBestTo(moves []engine.Move, i int) {
	best := i
	for j := i + 1; j < len(moves); j++ {
		if f.ranks[j] > f.ranks[best] {
			best = j
		}
	}
	moves[i], moves[best], f.ranks[best] = moves[best], moves[i], f.ranks[i]
}
