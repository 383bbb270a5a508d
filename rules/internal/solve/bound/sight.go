package bound

import (
	"math/bits"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// mask is a set of the cells of a small board.
type mask uint64

const (
	smallBoard = 64
	allCells   = ^mask(0)
)

func bit(c engine.Cell) mask { return 1 << (c & 63) }

func (m mask) has(c engine.Cell) bool { return m&bit(c) != 0 }
func (m mask) first() engine.Cell     { return engine.Cell(bits.TrailingZeros64(uint64(m)) & 63) }
func (m mask) count() int             { return bits.OnesCount64(uint64(m)) }

// sight knows exactly what leapers and riders attack on a small board, where
// the way between two cells is the same whoever travels it.
type sight struct {
	between  [smallBoard][smallBoard]mask // by origin and target
	shadow   [smallBoard][smallBoard]mask // by origin and obstacle: the targets that it hides
	screened [smallBoard][smallBoard]mask // by target and obstacle: the origins that it hides

	men        [64]*manSight       // by unmarked piece
	anyChecker [2][smallBoard]mask // by side and target
}

// manSight is one kind of man on an empty board.
type manSight struct {
	quiet, capturing [smallBoard]mask // by origin
	passes           [smallBoard]mask // by origin: where an obstacle may matter
	checkers         [smallBoard]mask // by target
}

// newSight returns nil unless a check is just an open way to the king, and any man may take any other.
func newSight(g *moveGraph) *sight {
	r := g.rules
	choosy := func(man spec.Man) bool { return !man.Takes.IsAll() || man.Uncapturable }
	if r.Cells > smallBoard || !r.Promised(engine.LocalChecks) || r.Spec.Traits.SelfCheck || slices.ContainsFunc(r.Spec.Men, choosy) {
		return nil
	}
	v := &sight{}
	var known [smallBoard]mask
	fits := true
	for n, man := range g.men {
		if v.men[man.piece] == nil {
			v.men[man.piece] = &manSight{}
		}
		g.walkRays(node(n), engine.Quiet|engine.Capturing|engine.Checking, func(step edge) {
			way := mask(step.between.low)
			if !known[man.cell].has(step.cell) {
				known[man.cell] |= bit(step.cell)
				v.addWay(man.cell, step.cell, way)
			}
			fits = fits && !step.hops && step.use&engine.FirstOnly == 0 && v.between[man.cell][step.cell] == way
			v.addStep(man, step)
		})
	}
	if !fits {
		return nil
	}
	return v
}

func (v *sight) addWay(from, to engine.Cell, way mask) {
	v.between[from][to] = way
	for ; way != 0; way &= way - 1 {
		v.shadow[from][way.first()] |= bit(to)
		v.screened[to][way.first()] |= bit(from)
	}
}

func (v *sight) addStep(man placedPiece, step edge) {
	m := v.men[man.piece]
	m.passes[man.cell] |= mask(step.between.low)
	if step.use&engine.Quiet != 0 {
		m.quiet[man.cell] |= bit(step.cell)
	}
	if step.use&engine.Capturing != 0 {
		m.capturing[man.cell] |= bit(step.cell)
	}
	if step.use&engine.Checking != 0 {
		m.checkers[step.cell] |= bit(man.cell)
		v.anyChecker[man.piece.Side()][step.cell] |= bit(man.cell)
	}
}

// hiddenBy joins the rows of a table for some obstacles.
func hiddenBy(obstacles mask, table *[smallBoard]mask) (hidden mask) {
	for ; obstacles != 0; obstacles &= obstacles - 1 {
		hidden |= table[obstacles.first()]
	}
	return hidden
}

// destinations returns where a man may go, with its king's safety left aside.
func (v *sight) destinations(p engine.Piece, from engine.Cell, occupied, prey mask) mask {
	m := v.men[p&63]
	from &= 63
	return (m.quiet[from]&^occupied | m.capturing[from]&prey) &^ hiddenBy(occupied&m.passes[from], &v.shadow[from])
}

// flightsOf returns the cells that a king leaps to, whether or not it captures there.
func (v *sight) flightsOf(king engine.Piece, from engine.Cell) mask {
	m := v.men[king&63]
	from &= 63
	return m.quiet[from] & m.capturing[from] &^ hiddenBy(m.passes[from], &v.shadow[from])
}

// attacks reports whether a man on one cell would check a king on another.
func (v *sight) attacks(p engine.Piece, from, target engine.Cell, occupied mask) bool {
	return v.men[p&63].checkers[target&63].has(from) && v.between[from&63][target&63]&occupied == 0
}

// attacker returns one of some men that would check a king on a cell.
func (v *sight) attacker(board *[256]engine.Piece, men mask, target engine.Cell, occupied mask) (engine.Cell, bool) {
	for ; men != 0; men &= men - 1 {
		if from := men.first(); v.attacks(board[from], from, target, occupied) {
			return from, true
		}
	}
	return 0, false
}

// isAttacked is attacker for the men of a side.
func (v *sight) isAttacked(board *[256]engine.Piece, side engine.Side, men mask, target engine.Cell, occupied mask) bool {
	_, found := v.attacker(board, men&v.anyChecker[side&1][target&63], target, occupied)
	return found
}
