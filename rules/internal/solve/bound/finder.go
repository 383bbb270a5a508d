package bound

import "slices"

// routeFinder leads men to the nodes from which they have an exit: a line to the
// king, or a move that could be the last.
type routeFinder struct {
	graph   *moveGraph
	find    func(node) []edge
	entries []routeEntry
	// known and reachable are by node. Bit n: whether an exit is within n moves.
	known, reachable []uint8
}

type routeEntry struct {
	exits []edge
	steps [][]*edge // by the moves to spare
}

func newRouteFinder(graph *moveGraph, find func(node) []edge) *routeFinder {
	return &routeFinder{graph, find, make([]routeEntry, len(graph.men)), make([]uint8, len(graph.men)), make([]uint8, len(graph.men))}
}

// within reports whether a man needs no more moves than that, at most 7, to have an exit.
func (f *routeFinder) within(p node, moves int) bool {
	if f.known[p]>>(moves&7)&1 == 0 {
		f.explore(p, moves)
	}
	return f.reachable[p]>>(moves&7)&1 != 0
}

func (f *routeFinder) explore(p node, moves int) {
	entry := &f.entries[p]
	if moves == 0 {
		entry.exits = f.find(p)
	}
	reachable := len(entry.exits) > 0
	if moves > 0 {
		leadsOn := func(step edge) bool { return f.within(step.to, moves-1) }
		reachable = f.within(p, moves-1) || slices.ContainsFunc(f.graph.moves(p), leadsOn)
	}
	f.known[p] |= 1 << moves
	if reachable {
		f.reachable[p] |= 1 << moves
	}
}

func (f *routeFinder) exits(p node) []edge {
	if !f.within(p, 0) {
		return nil
	}
	return f.entries[p].exits
}

// steps returns the moves from p that lead to an exit within that many, themselves included.
func (f *routeFinder) steps(p node, moves int) []*edge {
	entry := &f.entries[p]
	for len(entry.steps) < moves {
		var steps []*edge
		edges := f.graph.moves(p)
		for i := range edges {
			if f.within(edges[i].to, len(entry.steps)) {
				steps = append(steps, &edges[i])
			}
		}
		entry.steps = append(entry.steps, steps)
	}
	return entry.steps[moves-1]
}
