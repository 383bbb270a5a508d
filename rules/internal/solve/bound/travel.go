package bound

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
)

// fate is what a picture asks of a man: a node to end on, the same plus the number
// of nodes if it must arrive there by the last move, or one of these.
type fate uint16

// The fates that name no node.
const (
	free    fate = iota // nothing is asked
	evicted             // it leaves the cell that it started on, or is captured
	doomed              // it is captured
	firstNodeFate
)

func endingOn(n node) fate { return firstNodeFate + fate(n) }

// mostSlack is how many spare moves are thought to let a man capture anywhere.
const mostSlack = 6

// travel knows what it costs a man to meet its fate on an empty board.
type travel struct {
	*moveGraph
	lastMoves func(node) []edge // or nil, if any move may be the last
	victims   []cells           // by cell: where a man may stand that is caught en passant there

	costs   [][]distance // by node and fate
	reaches [][]mask     // by node and moves; the last holds for any more
	hunts   [][]hunt     // by fate and slack, and then by node
}

// hunt is the cells of the men that might be captured on a journey.
type hunt struct {
	cells mask
	known bool
}

func newTravel(g *moveGraph, lastMoves func(node) []edge) *travel {
	t := &travel{moveGraph: g, lastMoves: lastMoves, costs: make([][]distance, len(g.men)), reaches: make([][]mask, len(g.men))}
	t.hunts = make([][]hunt, (int(firstNodeFate)+len(g.men))*mostSlack)
	t.victims = findVictims(g.rules, engine.White)
	for c, more := range findVictims(g.rules, engine.Black) {
		t.victims[c] = t.victims[c].or(more)
	}
	return t
}

func (t *travel) arrivingOn(n node) fate { return endingOn(n) + fate(len(t.men)) }

// shortCuts visits where castling takes a man. The king pays for the move, and the rook rides free.
func (t *travel) shortCuts(from node, visit func(to node, moves int)) {
	for _, c := range t.rights[t.men[from].piece.Side()] {
		switch from {
		case c.king:
			visit(c.kingAfter, 1)
		case c.rook:
			visit(c.rookAfter, 0)
		}
	}
}

func (t *travel) ridesFree(from node) bool {
	return slices.ContainsFunc(t.rights[t.men[from].piece.Side()], func(c *castling) bool { return c.rook == from })
}

func (t *travel) costsFrom(from node) []distance {
	if t.costs[from] == nil {
		t.costs[from] = t.findCosts(from)
	}
	return t.costs[from]
}

func (t *travel) findCosts(from node) []distance {
	costs := append(make([]distance, firstNodeFate), t.distancesFrom(from)...)
	t.shortCuts(from, func(to node, moves int) {
		for n, way := range t.distancesFrom(to) {
			costs[endingOn(node(n))].improve(way, moves, 0)
		}
	})
	if t.lastMoves == nil {
		return costs
	}
	costs = append(costs, slices.Repeat([]distance{{unreachable, unreachable}}, len(t.men))...)
	for n := range node(len(t.men)) {
		if way := costs[endingOn(n)]; way.moves != unreachable {
			for _, last := range t.lastMoves(n) {
				costs[t.arrivingOn(last.to)].improve(way, 1, last.captures())
			}
		}
	}
	return costs
}

// reach returns the cells that a man can stand on within some moves.
func (t *travel) reach(from node, moves int) mask {
	if t.reaches[from] == nil {
		t.reaches[from] = t.findReach(from, 0, node(len(t.men)))
	}
	return t.reaches[from][min(moves, len(t.reaches[from])-1)]
}

// findReach lists the cells of a run of nodes, by the moves within which a man can come to them.
func (t *travel) findReach(from, first, end node) []mask {
	within := []mask{0}
	for n := first; n < end; n++ {
		if moves := int(t.costsFrom(from)[endingOn(n)].moves); moves != unreachable {
			for len(within) <= moves {
				within = append(within, 0)
			}
			within[moves] |= bit(t.men[n].cell)
		}
	}
	for i := range within[1:] {
		within[i+1] |= within[i]
	}
	return within
}

// movesTo returns the fewest moves that bring a man to one of some cells, or one more than the limit.
func (t *travel) movesTo(from node, cells mask, limit int) (moves int) {
	for moves <= limit && t.reach(from, moves)&cells == 0 {
		moves++
	}
	return moves
}

// hunting returns where a man might capture on the way to its fate, within some moves.
func (t *travel) hunting(from node, to fate, moves int) mask {
	if to >= t.arrivingOn(0) {
		to -= fate(len(t.men))
	}
	way := t.costsFrom(from)[to].moves
	switch slack := moves - int(way); {
	case slack < 0 || way == unreachable || moves == 0:
		return 0
	case slack >= mostSlack:
		return allCells
	default:
		table := &t.hunts[int(to)*mostSlack+slack]
		if *table == nil {
			*table = make([]hunt, len(t.men))
		}
		if h := &(*table)[from]; !h.known {
			found := t.huntOnwards(from, to, moves)
			t.shortCuts(from, func(after node, cost int) { found |= t.huntOnwards(after, to, moves-cost) })
			*h = hunt{found, true}
		}
		return (*table)[from].cells
	}
}

func (t *travel) huntOnwards(from node, to fate, moves int) (found mask) {
	edges := t.moves(from)
	for i := range edges {
		step := &edges[i]
		if to >= firstNodeFate && int(t.costsFrom(step.to)[to].moves) >= moves || moves < 1 {
			continue
		}
		if step.use&engine.Capturing != 0 {
			found |= bit(step.cell)
		}
		if step.use&engine.CapturingEnPassant != 0 {
			found |= mask(t.victims[step.cell].low)
		}
		found |= t.hunting(step.to, to, moves-1)
	}
	return found
}
