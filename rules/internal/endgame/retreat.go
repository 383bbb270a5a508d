package endgame

import (
	"context"
	"math/bits"

	"github.com/boardpress/boardpress/rules/internal/engine"
)

// retreat works back from the ends and exits of a table, by one metric and one move at a time.
// Until a position is settled, its score is that of its best exit.
type retreat struct {
	*build
	scores []score
	left   []uint8
	state  engine.State
	// By distance: the positions that an exit wins, unless a quicker way shows; and those that are lost.
	exits, losses [][]int32
	earlier       []int32
}

func file(lists *[][]int32, distance int, index int32) {
	for len(*lists) <= distance {
		*lists = append(*lists, nil)
	}
	(*lists)[distance] = append((*lists)[distance], index)
}

func take(lists [][]int32, distance int) (list []int32) {
	if distance < len(lists) {
		list, lists[distance] = lists[distance], nil
	}
	return list
}

// run tells done of the positions that it has settled.
func (r *retreat) run(ctx context.Context, done func(positions int)) {
	for i, s := range r.scores {
		if s > drawn {
			file(&r.exits, s.moves(), int32(i))
		} else if s < drawn && r.left[i] == settled {
			file(&r.losses, s.moves(), int32(i))
		}
	}
	var wins []int32
	for n := 0; ctx.Err() == nil && (len(wins) > 0 || n < max(len(r.exits), len(r.losses))); n++ {
		for _, i := range take(r.exits, n) {
			if r.left[i] != settled {
				r.left[i], wins = settled, append(wins, i)
			}
		}
		r.spreadLosses(wins, n)
		losses := take(r.losses, n)
		done(len(wins) + len(losses))
		wins = r.spreadWins(wins[:0], losses, n+1)
	}
	for i, left := range r.left {
		if left != settled {
			r.scores[i] = drawn
		}
	}
}

// spreadLosses takes a move from each position that leads to a win in n.
func (r *retreat) spreadLosses(wins []int32, n int) {
	for _, win := range wins {
		for _, i := range r.unmoves(win, neverLost) {
			if r.left[i]--; r.left[i] == settled {
				r.scores[i] = max(r.scores[i], lossIn(n))
				file(&r.losses, r.scores[i].moves(), i)
			}
		}
	}
}

// spreadWins appends the positions that lead to a loss, and so win in n.
func (r *retreat) spreadWins(wins, losses []int32, n int) []int32 {
	for _, loss := range losses {
		for _, i := range r.unmoves(loss, settled) {
			if r.left[i] != settled {
				r.scores[i], r.left[i], wins = winIn(n), settled, append(wins, i)
			}
		}
	}
	return wins
}

// unmoves returns a position for each move that leads to this one, unless it is settled or has the count to skip.
// The leader's moves also lead to the images of this one, so each move that was counted is found just once.
func (r *retreat) unmoves(index int32, skip uint8) []int32 {
	r.earlier = r.earlier[:0]
	at, turn := r.placing(index)
	mover := turn.Other()
	for slot, man := range r.men[:r.count] {
		if man.piece.Side() != mover {
			continue
		}
		origins, images := r.gaits[slot].cameFrom(at[:r.count], slot, r.game.holes), r.unfolds[at[r.leader]]
		if slot != r.leader {
			images = images[:1]
		}
		for _, y := range images {
			r.unmoveMan(&at, slot, &origins, y, skip)
		}
	}
	return r.earlier
}

func (r *retreat) unmoveMan(at *placing, slot int, origins *engine.Set, y *symmetry, skip uint8) {
	offset, left, exact := &r.offset[slot], r.left, r.gaits[slot].exact
	others := r.index(at, y, r.men[slot].piece.Side()) - offset[y.cell[at[slot]]]
	for w, word := range origins {
		for ; word != 0; word &= word - 1 {
			from := engine.Cell(w<<6 | bits.TrailingZeros64(word))
			image := y.cell[from]
			if slot == r.leader && r.unfolds[image] == nil {
				continue
			}
			if i := others + offset[image]; left[i] != settled && left[i] != skip && (exact || r.isLegal(*at, slot, from)) {
				r.earlier = append(r.earlier, i)
			}
		}
	}
}

// isLegal asks the engine whether a man can have come from a cell.
func (r *retreat) isLegal(at placing, slot int, from engine.Cell) bool {
	s, to, mover := &r.state, at[slot], r.men[slot].piece.Side()
	at[slot] = from
	r.setUp(s, &at)
	s.GiveTurn(mover, s.KingAttacked(mover))
	legal := s.AllowsStep(from, to)
	r.clear(s, &at)
	return legal
}
