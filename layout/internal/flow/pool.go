package flow

import (
	"math"
	"slices"
)

// anySize is the size of a spread that has no diagram yet.
const anySize = -1

// A state is all that the rest of the layout depends on.
type state struct {
	section                  int32
	text, figure, span, note int32 // the first of each that is not placed
	top                      int16 // the row at which the section's columns start on this page
	covered, cover           int16 // a span takes cover rows from so many columns more
	size                     int8  // of the diagrams on this spread
}

type spanKind uint8

const (
	noSpan spanKind = iota
	pictureSpan
	figureSpan
)

// A step is the end of a way of laying out the issue so far.
type step struct {
	before *step
	band   *step // the last column of a whole section, which was laid out apart to stand here
	cost   Penalty
	at     state
	// area is the room that this page has used and the rest will need, in rows of one column.
	area int32
	page int32

	isColumn      bool // it fills a column, of which the rest tells
	naming        bool // see cut
	closes        bool // the page
	span          spanKind
	size          int8
	index, height int16
	cover         int16 // rows under a span
	give          int16 // rows gained by stretching, or below 0 lost
}

// atTop reports whether a step only starts a page.
func (s *step) atTop() bool { return !s.isColumn && s.at.top == 0 }

// A pool gathers steps that can be compared, the cheapest for each state.
type pool struct {
	*search
	steps []step
	index map[state]int32
	least Penalty
}

func (s *search) newPool() *pool {
	if n := len(s.idle); n > 0 {
		p := s.idle[n-1]
		s.idle = s.idle[:n-1]
		return p
	}
	return &pool{search: s, index: map[state]int32{}, least: math.MaxInt64 / 2}
}

func (p *pool) release() {
	clear(p.index)
	clear(p.steps)
	p.steps, p.least = p.steps[:0], math.MaxInt64/2
	p.idle = append(p.idle, p)
}

func (p *pool) add(s *step) {
	rank := s.cost + p.rowPrice*Penalty(s.area)
	if rank > p.least+p.margin {
		return
	}
	p.least = min(p.least, rank)
	if i, known := p.index[s.at]; !known {
		p.index[s.at] = int32(len(p.steps))
		p.steps = append(p.steps, *s)
	} else if s.cost < p.steps[i].cost {
		p.steps[i] = *s
	}
}

// biases vary the price of room. What lies ahead may want a way that is further
// on than the cheapest, or less far, so some of each are carried on.
var biases = [...]Penalty{0, 120, -90}

// best releases the pool, and returns the steps worth carrying on: up to width for
// each size of diagram, and half as many for each other bias.
func (p *pool) best(width int) []*step {
	type ranked struct {
		rank  Penalty
		index int
	}
	var kept []*step
	taken := make([]bool, len(p.steps))
	leaders := make([]ranked, 0, width+1)
	for size := int8(anySize); int(size) < p.sizes; size++ {
		for b, bias := range biases {
			room := width / min(b+1, 2)
			leaders = leaders[:0]
			for i := range p.steps {
				s := &p.steps[i]
				rank := s.cost + p.rowPrice*Penalty(s.area)
				if s.at.size != size || taken[i] || rank > p.least+p.margin {
					continue
				}
				rank += bias * Penalty(s.area)
				at := len(leaders)
				for at > 0 && rank < leaders[at-1].rank {
					at--
				}
				if at < room {
					leaders = slices.Insert(leaders, at, ranked{rank, i})
					leaders = leaders[:min(len(leaders), room)]
				}
			}
			for _, leader := range leaders {
				s := p.steps[leader.index]
				kept, taken[leader.index] = append(kept, &s), true
			}
		}
	}
	p.release()
	return kept
}
