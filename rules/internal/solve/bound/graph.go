package bound

import (
	"bytes"

	"github.com/boardpress/boardpress/rules/internal/betza"
	"github.com/boardpress/boardpress/rules/internal/engine"
)

// node is a man of some side and kind on some cell, as an index into tables.
type node uint16

// edge is a move, or a line of attack, on an empty board.
type edge struct {
	between cells // must be empty, as far as it can hold them; nothing is asked of a hopper's path
	passes  bool  // some cell lies between
	to      node  // the man as it arrives
	cell    engine.Cell
	use     engine.Use
	hops    bool
}

const unreachable = 255

// distance is the fewest moves, and the fewest captures, that lead to a node.
type distance struct{ moves, captures uint8 }

// improve takes what is better in another way, with some further moves and captures.
func (d *distance) improve(way distance, moves, captures int) {
	if way.moves != unreachable {
		d.moves = min(d.moves, uint8(min(int(way.moves)+moves, unreachable-1)))
		d.captures = min(d.captures, uint8(min(int(way.captures)+captures, unreachable-1)))
	}
}

// captures is 1 for a move that must capture, and otherwise 0.
func (e *edge) captures() int {
	if e.use&engine.Quiet == 0 {
		return 1
	}
	return 0
}

// moveGraph knows where men can go on an empty board.
type moveGraph struct {
	rules        *engine.Rules
	holes        engine.Set
	captureCells [2]engine.Set // by captor: where it might ever capture
	men          []placedPiece // by node
	rights       [2][]*castling

	// These are filled as they are needed.
	edges        [][]edge
	distances    [][]distance
	arrivalTimes [][]uint8
	guards       [2][256][]node
	screened     map[[2]node]engine.Set
}

type placedPiece struct {
	piece engine.Piece
	cell  engine.Cell
}

func newMoveGraph(root *engine.State, left Moves) *moveGraph {
	r := root.Rules
	nodes := 2 * int(r.NumKinds) * r.Cells
	g := &moveGraph{
		rules: r, men: make([]placedPiece, nodes), edges: make([][]edge, nodes), distances: make([][]distance, nodes),
		arrivalTimes: make([][]uint8, nodes), screened: map[[2]node]engine.Set{},
	}
	for i := range r.Cells {
		c := engine.Cell(i)
		if root.Board[c] == engine.Hole {
			g.holes.Add(c)
		}
		for side := range engine.Side(2) {
			if left[side.Other()] > 0 || root.Board[c].IsOf(side.Other()) {
				g.captureCells[side].Add(c)
			}
			for k := range r.NumKinds {
				p := engine.PieceOf(side, k+1)
				g.men[g.node(p, c)] = placedPiece{p, c}
			}
		}
	}
	for _, passage := range root.EnPassantTargets() {
		g.captureCells[root.Turn].Add(passage.Skipped)
	}
	g.rights = [2][]*castling{g.findCastlings(root, engine.White), g.findCastlings(root, engine.Black)}
	return g
}

func (g *moveGraph) node(p engine.Piece, c engine.Cell) node {
	return node((2*int(p.Kind()-1)+int(p.Side()))*g.rules.Cells + int(c))
}

func (g *moveGraph) appendNodes(nodes []node, s *engine.State, side engine.Side) []node {
	for c := range s.Occupied[side].All() {
		nodes = append(nodes, g.node(s.Board[c], c))
	}
	return nodes
}

// walkRays visits each cell that a man's rays of some use end on.
func (g *moveGraph) walkRays(from node, use engine.Use, visit func(edge)) {
	man := g.men[from]
	rays := g.rules.Man(man.piece).RaysFrom(man.cell)
	if g.rules.Borrowers.Has(man.piece.Kind()) {
		rays = nil
		for k := range g.rules.NumKinds {
			rays = append(rays, g.rules.Man(engine.PieceOf(man.piece.Side(), k+1)).RaysFrom(man.cell)...)
		}
	}
	for i := range rays {
		ray := &rays[i]
		if ray.Use&use == 0 {
			continue
		}
		step := edge{use: ray.Use, hops: ray.Hop != betza.NoHop}
		for j, c := range ray.Path() {
			step.cell = c
			if g.holes.Has(c) && !step.hops {
				break
			}
			if ray.EndsAt(j) && !g.holes.Has(c) {
				visit(step)
			}
			if !step.hops {
				step.between, step.passes = step.between.or(cellSet(c)), true
			}
		}
	}
}

// moves returns a man's moves, once for each kind that it may arrive as.
func (g *moveGraph) moves(from node) []edge {
	if g.edges[from] != nil {
		return g.edges[from]
	}
	man, edges := g.men[from], []edge{}
	side := man.piece.Side()
	g.walkRays(from, engine.Quiet|engine.Capturing, func(step edge) {
		if !g.captureCells[side].Has(step.cell) {
			step.use &^= engine.Capturing
		}
		add := func(k engine.Kind, use engine.Use) {
			if use&(engine.Quiet|engine.Capturing) != 0 {
				edges = append(edges, edge{step.between, step.passes, g.node(engine.PieceOf(side, k), step.cell), step.cell, use, step.hops})
			}
		}
		for k := range g.promotions(man, step.cell).All() {
			if down, up := g.rules.KindAfter(k, false), g.rules.KindAfter(k, true); down != up {
				add(down, step.use&engine.Quiet)
				add(up, step.use&^engine.Quiet)
			} else {
				add(down, step.use)
			}
		}
	})
	g.edges[from] = edges
	return edges
}

// promotions returns what a man may be on arriving, itself included unless it must promote.
func (g *moveGraph) promotions(man placedPiece, to engine.Cell) engine.Kinds {
	var choices engine.Kinds
	itself := engine.Kinds(1) << man.piece.Kind()
	promotions := g.rules.Man(man.piece).Promotions
	for i := range promotions {
		rule := &promotions[i]
		if rule.May.Has(to) || rule.Leaving && rule.May.Has(man.cell) {
			choices |= rule.Choices
		}
		if rule.On.Has(to) {
			itself = 0
		}
	}
	return choices | itself
}

// attacks reports whether a man bears on a cell of an empty board.
func (g *moveGraph) attacks(from node, target engine.Cell) bool {
	man := g.men[from]
	return g.rules.Man(man.piece).Origins[target].Has(man.cell) && len(g.lines(from, target)) > 0
}

// lines returns the ways in which a man may check a king on a cell.
func (g *moveGraph) lines(from node, king engine.Cell) (lines []edge) {
	g.walkRays(from, engine.Checking, func(line edge) {
		if line.cell == king {
			lines = append(lines, line)
		}
	})
	return lines
}

func (g *moveGraph) distancesFrom(start node) []distance {
	if g.distances[start] == nil {
		g.distances[start] = g.shortestDistances(start)
	}
	return g.distances[start]
}

func (g *moveGraph) shortestDistances(start node) []distance {
	table := make([]distance, len(g.men))
	for i := range table {
		table[i] = distance{unreachable, unreachable}
	}
	table[start] = distance{}
	for queue := append(make([]node, 0, 2*g.rules.Cells), start); len(queue) > 0; queue = queue[1:] {
		here, edges := table[queue[0]], g.moves(queue[0])
		for i := range edges {
			there := &table[edges[i].to]
			was := *there
			if there.improve(here, 1, edges[i].captures()); *there != was {
				queue = append(queue, edges[i].to)
			}
		}
	}
	return table
}

// arrivals returns the fewest moves that bring a man to each cell, as whatever kind.
func (g *moveGraph) arrivals(start node) []uint8 {
	if g.arrivalTimes[start] == nil {
		table := bytes.Repeat([]byte{unreachable}, g.rules.Cells)
		for p, way := range g.distancesFrom(start) {
			c := g.men[p].cell
			table[c] = min(table[c], way.moves)
		}
		g.arrivalTimes[start] = table
	}
	return g.arrivalTimes[start]
}

// guardsOf returns the nodes from which a side's men bear on a cell.
func (g *moveGraph) guardsOf(c engine.Cell, side engine.Side) []node {
	if g.guards[side][c] == nil {
		guards := []node{}
		for k := range g.rules.NumKinds {
			p := engine.PieceOf(side, k+1)
			for from := range g.rules.Man(p).Origins[c].All() {
				if g.attacks(g.node(p, from), c) {
					guards = append(guards, g.node(p, from))
				}
			}
		}
		g.guards[side][c] = guards
	}
	return g.guards[side][c]
}

// screenedBy returns the cells on which a man's check may come to depend on the
// moves of a man now on screen: those behind it, and all that it attacks by hopping.
func (g *moveGraph) screenedBy(from node, screen engine.Cell) engine.Set {
	key := [2]node{from, node(screen)}
	behind, known := g.screened[key]
	if !known {
		g.walkRays(from, engine.Checking, func(line edge) {
			if line.hops || line.passes && (screen >= maxPlannedCells || line.between.and(cellSet(screen)) != cells{}) {
				behind.Add(line.cell)
			}
		})
		g.screened[key] = behind
	}
	return behind
}
