package bound

import (
	"math/bits"

	"github.com/boardpress/boardpress/rules/internal/engine"
)

// mostMen is how many men a position may have for its pictures to be drawn.
const mostMen = 32

// crew is a set of men, each told by its place among those of the first position.
type crew uint32

func (c crew) first() int { return bits.TrailingZeros32(uint32(c)) & (mostMen - 1) }
func (c crew) count() int { return bits.OnesCount32(uint32(c)) }

// troop is where the men of the first position now stand.
type troop struct {
	at      [mostMen]node
	alive   crew
	unmoved crew // they stand as they did then
}

// cast is the men of the first position.
type cast struct {
	start troop
	sides [2]crew
	size  int
}

func newCast(g *moveGraph, root *engine.State) *cast {
	c := &cast{}
	for side := range engine.Side(2) {
		for cell := range root.Occupied[side].All() {
			c.start.at[c.size] = g.node(root.Board[cell], cell)
			c.sides[side] |= 1 << c.size
			c.size++
		}
	}
	c.start.alive = c.sides[0] | c.sides[1]
	c.start.unmoved = c.start.alive
	return c
}

// picture is a way for the play to end. It gives each man a fate, and these sum them up.
type picture struct {
	placed, evicted, doomed crew
	hunters                 crew // they cannot reach their nodes without capturing
}

// Pictures holds a picture of every final position that can be reached, and of
// some that cannot. It is not changed once it is drawn, so searches may share it.
type Pictures struct {
	*cast
	pictures []picture
	fates    []fate     // by picture and man
	all      []prospect // at the first position
}

// prospect is a picture, and the moves that each side needs to bring its placed men there.
type prospect struct {
	picture uint32
	needs   [2]int16
}

func (p *Pictures) fatesOf(picture uint32) []fate { return p.fates[int(picture)*p.size:][:p.size] }

// affords reports whether the moves that the placed men leave spare might also get rid of
// the men that are not wanted, and feed the hunters.
func (t *travel) affords(c *cast, men *troop, p *picture, fates []fate, left, spare Moves) bool {
	unwanted := (p.doomed | p.evicted&men.unmoved) & men.alive
	for side := range engine.Side(2) {
		enemy := side.Other()
		own, hunters := c.sides[side]&men.alive, c.sides[enemy]&p.hunters
		if own&unwanted|hunters == 0 {
			continue
		}
		if (own & p.doomed).count() > left[enemy] {
			return false
		}
		var danger mask
		if own&unwanted != 0 {
			danger = t.huntingGround(men, c.sides[enemy]&men.alive, fates, spare[enemy])
		}
		var costs [mostMen]int8
		moves := spare[side]
		for rest := own & unwanted; rest != 0; rest &= rest - 1 {
			man := rest.first()
			if fates[man] == doomed {
				costs[man] = int8(min(t.movesTo(men.at[man], danger, moves), 127))
			} else if !danger.has(t.men[men.at[man]].cell) && !t.ridesFree(men.at[man]) {
				costs[man] = 1
			}
			if moves -= int(costs[man]); moves < 0 {
				return false
			}
		}
		if hunters != 0 && !t.feeds(men, hunters, own&^p.placed, fates, &costs, spare[enemy], moves) {
			return false
		}
	}
	return true
}

// huntingGround returns where some men might capture, if each had the spare moves to itself.
func (t *travel) huntingGround(men *troop, hunters crew, fates []fate, spare int) (ground mask) {
	for ; hunters != 0; hunters &= hunters - 1 {
		man := hunters.first()
		at := men.at[man]
		ground |= t.hunting(at, fates[man], int(t.costsFrom(at)[fates[man]].moves)+spare)
	}
	return ground
}

// feeds reports whether enough prey can come to be captured, with that many moves beyond those paid for.
func (t *travel) feeds(men *troop, hunters, prey crew, fates []fate, paid *[mostMen]int8, huntersSpare, moves int) bool {
	captures := 0
	for rest := hunters; rest != 0; rest &= rest - 1 {
		man := rest.first()
		if needed := int(t.costsFrom(men.at[man])[fates[man]].captures); needed > 0 {
			captures += needed
		} else {
			hunters &^= 1 << man
		}
	}
	if captures == 0 || captures > prey.count() {
		return captures == 0
	}
	ground := t.huntingGround(men, hunters, fates, huntersSpare)
	for cost := 0; cost <= moves; cost++ {
		for rest := prey; rest != 0; rest &= rest - 1 {
			if man := rest.first(); t.reach(men.at[man], cost+int(paid[man]))&ground != 0 {
				prey &^= 1 << man
				moves -= cost
				if captures--; captures == 0 {
					return moves >= 0
				}
			}
		}
	}
	return false
}
