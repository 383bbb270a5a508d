package bound

import (
	"math/bits"

	"github.com/boardpress/boardpress/rules/internal/engine"
)

// plan is the routes of the few men that matter to the last move, and what they
// ask of the others. The order of the moves is left open.
type plan struct {
	moves    Moves // that the routes take
	arrivals int   // defenders that must come to be captured

	crossed         cells // occupied cells that must be emptied
	friendlyTargets cells // cells on which a route ends a move, though a friend stands there
	cleared         cells // cells that the routes themselves empty or capture on
	awaited         cells // where those defenders must come

	// firstOrigins and firstTargets are the cells of each route's first move, for the side to move.
	firstOrigins, firstTargets cells
}

// obstacles returns the cells that other men's moves must deal with.
func (p *plan) obstacles() cells { return p.crossed.or(p.friendlyTargets).without(p.cleared) }

// movesToClear returns the fewest moves that deal with them. One capture may do for
// two: it leaves one cell, and puts an enemy on a friendly target.
func (p *plan) movesToClear() int {
	return max(p.crossed.without(p.cleared).count(), (p.obstacles().count()+1)/2)
}

// fits reports whether the moves left are enough. It also holds for a part of a
// plan, since the routes still to come are among the spare moves.
func (p *plan) fits(s *engine.State, left Moves, defender engine.Side) bool {
	spare := Moves{left[0] - p.moves[0], left[1] - p.moves[1]}
	if spare[0] < 0 || spare[1] < 0 || p.arrivals > spare[defender] || p.movesToClear() > spare[0]+spare[1] {
		return false
	}
	// A man that cannot step aside must be captured, and its captor must then leave.
	inTheWay := p.crossed.without(p.cleared.or(p.friendlyTargets))
	for side := range spare {
		if inTheWay.and(cellsOf(s.Occupied[side])).count() > spare[side] && spare[1-side] < 2 {
			return false
		}
	}
	return true
}

// cross asks for the cells that an edge passes over to be empty.
func (p *plan) cross(occupied cells, step *edge) {
	p.crossed = p.crossed.or(step.between.and(occupied))
}

func (p *plan) noteFirstMove(s *engine.State, from engine.Cell, step *edge) {
	p.cleared = p.cleared.or(cellSet(from))
	if s.Board[from].Side() == s.Turn {
		p.firstOrigins = p.firstOrigins.or(cellSet(from))
		p.firstTargets = p.firstTargets.or(cellSet(step.cell))
	}
}

func (p *plan) addMove(s *engine.State, occupied cells, side engine.Side, step *edge) {
	p.moves[side]++
	p.cross(occupied, step)
	switch there := s.Board[step.cell]; {
	case there == engine.Empty:
	case there.Side() == side:
		p.friendlyTargets = p.friendlyTargets.or(cellSet(step.cell))
	case step.use&engine.Capturing != 0:
		p.cleared = p.cleared.or(cellSet(step.cell))
	default:
		p.crossed = p.crossed.or(cellSet(step.cell))
	}
}

// with returns the plan that follows both.
func (p *plan) with(q *plan) plan {
	return plan{
		moves: Moves{p.moves[0] + q.moves[0], p.moves[1] + q.moves[1]}, arrivals: p.arrivals + q.arrivals,
		crossed: p.crossed.or(q.crossed), friendlyTargets: p.friendlyTargets.or(q.friendlyTargets), cleared: p.cleared.or(q.cleared),
		awaited: p.awaited.or(q.awaited), firstOrigins: p.firstOrigins.or(q.firstOrigins), firstTargets: p.firstTargets.or(q.firstTargets),
	}
}

// cells is an engine.Set of half the size. As a struct it stays in registers,
// which an array does not.
type cells struct{ low, high uint64 }

// maxPlannedCells is the largest board that cells can hold.
const maxPlannedCells = 128

func cellsOf(s engine.Set) cells { return cells{s[0], s[1]} }

// cellSet holds one cell. A shift of 64 or more gives 0.
func cellSet(c engine.Cell) cells { return cells{1 << c, 1 << (c - 64)} }

func (a cells) or(b cells) cells      { return cells{a.low | b.low, a.high | b.high} }
func (a cells) and(b cells) cells     { return cells{a.low & b.low, a.high & b.high} }
func (a cells) without(b cells) cells { return cells{a.low &^ b.low, a.high &^ b.high} }
func (a cells) count() int            { return bits.OnesCount64(a.low) + bits.OnesCount64(a.high) }

func (a cells) addTo(s *engine.Set) { s[0], s[1] = s[0]|a.low, s[1]|a.high }
