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
	countDown     [256]uint8 // what a count becomes, which spares a branch that cannot be foreseen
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
	for count := 1; count < neverLost; count++ {
		r.countDown[count] = uint8(count - 1)
	}
	r.countDown[neverLost] = neverLost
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
	left, countDown := r.left, &r.countDown
	for _, win := range wins {
		for _, i := range r.unmoves(win) {
			count := left[i]
			if left[i] = countDown[count]; count == 1 {
				r.scores[i] = max(r.scores[i], lossIn(n))
				file(&r.losses, r.scores[i].moves(), i)
			}
		}
	}
}

// spreadWins appends the positions that lead to a loss, and so win in n.
func (r *retreat) spreadWins(wins, losses []int32, n int) []int32 {
	for _, loss := range losses {
		for _, i := range r.unmoves(loss) {
			if r.left[i] != settled {
				r.scores[i], r.left[i], wins = winIn(n), settled, append(wins, i)
			}
		}
	}
	return wins
}

// unmoves returns a position for each move that leads to this one. Some may be settled.
// The leader's moves also lead to the images of this one, so each move that was counted is found just once.
func (r *retreat) unmoves(index int32) []int32 {
	earlier := r.earlier[:0]
	at, turn := r.placing(index)
	mover := turn.Other()
	index += (int32(mover) - int32(turn)) * int32(r.half)
	for slot, man := range r.men[:r.count] {
		if man.piece.Side() != mover {
			continue
		}
		var origins engine.Set
		r.gaits[slot].cameFrom(&origins, at[:r.count], slot, r.game.holes)
		if slot != r.leader {
			earlier = r.appendOrigins(earlier, &at, slot, &origins, r.game.symmetries[0], index)
			continue
		}
		for i := range r.unfolds[at[slot]] {
			u := &r.unfolds[at[slot]][i]
			if (origins[0]&u.kept[0])|(origins[1]&u.kept[1])|(origins[2]&u.kept[2])|(origins[3]&u.kept[3]) != 0 {
				kept := engine.Intersection(origins, u.kept)
				earlier = r.appendOrigins(earlier, &at, slot, &kept, u.symmetry, r.index(&at, u.symmetry, mover))
			}
		}
	}
	r.earlier = earlier
	return earlier
}

// appendOrigins takes one man back, in the image of a placing that has that index.
func (r *retreat) appendOrigins(earlier []int32, at *placing, slot int, origins *engine.Set, y *symmetry, index int32) []int32 {
	offset, exact := &r.offset[slot], r.gaits[slot].exact && r.barred == nil
	index -= offset[y.cell[at[slot]]]
	for w := range origins {
		for word := origins[w]; word != 0; word &= word - 1 {
			from := engine.Cell(w<<6 | bits.TrailingZeros64(word))
			if i := index + offset[y.cell[from]]; exact || r.left[i] != settled && r.isLegal(i, *at, slot, from) {
				earlier = append(earlier, i)
			}
		}
	}
	return earlier
}

// isLegal reports whether a man can have come from a cell, in the earlier position with that index.
func (r *retreat) isLegal(index int32, at placing, slot int, from engine.Cell) bool {
	if r.barred != nil && (r.barred[index] == allBarred || r.barred[index] == noneBarred && r.gaits[slot].exact) {
		return r.barred[index] == noneBarred
	}
	s, to, mover := &r.state, at[slot], r.men[slot].piece.Side()
	at[slot] = from
	r.setUp(s, &at)
	s.GiveTurn(mover, s.KingAttacked(mover))
	legal := s.AllowsStep(from, to)
	r.clear(s, &at)
	return legal
}
