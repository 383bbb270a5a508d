package engine

import (
	"math/bits"

	"github.com/boardpress/boardpress/rules/internal/betza"
)

// bitboards is the fast path for a game of at most 64 cells whose checks follow rays, where
// the way between two cells is the same whoever travels it. It answers just as
// the rays do; a property test holds it to them.
type bitboards struct {
	between      [64][64]uint64   // by target and origin
	origins      [64]*[64]origins // by unmarked piece and target
	checkOrigins [2][64]uint64    // as in Rules
	checkPaths   [2][64]uint64
}

// origins holds the cells from which a man may come in each way.
type origins struct{ quiet, capturing, checking, long uint64 }

// compileBitboards returns nil if the game does not fit.
func (r *Rules) compileBitboards() *bitboards {
	if !r.checksFollowRays || r.Cells > 64 {
		return nil
	}
	b := &bitboards{}
	var known [64]uint64
	for side := range Side(2) {
		for k := Kind(1); k <= r.NumKinds; k++ {
			p := PieceOf(side, k)
			b.origins[p] = new([64]origins)
			for i := range r.Man(p).rays {
				if !b.addRay(&r.Man(p).rays[i], Cell(i/r.Man(p).raysPerCell), b.origins[p], &known) {
					return nil
				}
			}
		}
		for c := range r.Cells {
			b.checkOrigins[side][c], b.checkPaths[side][c] = r.checkOrigins[side][c][0], r.checkPaths[side][c][0]
		}
	}
	return b
}

// addRay adds a ray to a man's table, or reports false if bitboards cannot describe it.
// known says, by target and origin, which entries of between are filled in.
func (b *bitboards) addRay(ray *Ray, from Cell, table *[64]origins, known *[64]uint64) bool {
	if ray.Hop != betza.NoHop || ray.Use&FirstOnly != 0 {
		return false
	}
	origin := uint64(1) << from
	ifUsed := func(use Use) uint64 {
		if ray.Use&use == 0 {
			return 0
		}
		return origin
	}
	add := origins{ifUsed(Quiet), ifUsed(Capturing), ifUsed(Checking), ifUsed(Long)}
	var passed uint64
	for i, to := range ray.Path() {
		if o := &table[to]; ray.EndsAt(i) {
			if known[to]&origin != 0 && b.between[to][from] != passed {
				return false
			}
			known[to] |= origin
			b.between[to][from] = passed
			*o = origins{o.quiet | add.quiet, o.capturing | add.capturing, o.checking | add.checking, o.long | add.long&^o.quiet}
		}
		passed |= 1 << to
	}
	return true
}

// occupancy returns the cells that stop a man.
func (s *State) occupancy() uint64 { return s.Occupied[White][0] | s.Occupied[Black][0] | s.holes }

// firstChecker returns the first of some men that checks a king, or 64.
func (b *bitboards) firstChecker(s *State, king Cell, men, occupied uint64) Cell {
	between := &b.between[king&63]
	for ; men != 0; men &= men - 1 {
		from := bits.TrailingZeros64(men) & 63
		if between[from]&occupied == 0 && b.origins[s.Board[from]&63][king&63].checking>>from&1 != 0 {
			return Cell(from)
		}
	}
	return 64
}

// mayCheck returns the men that a step can have made attack a king.
func (b *bitboards) mayCheck(s *State, by Side, king, from, to Cell) uint64 {
	men := uint64(1) << to
	if b.checkPaths[by][king]>>from&1 != 0 {
		men = s.Occupied[by][0]
	}
	return men & b.checkOrigins[by][king]
}

func (b *bitboards) checkerAfter(s *State, king Cell, by Side, ch change) (Cell, bool) {
	vacated, filled := uint64(1)<<uint(ch.vacated), uint64(1)<<uint(ch.filled)
	from := b.firstChecker(s, king, b.checkOrigins[by&1][king&63]&s.Occupied[by&1][0]&^filled, s.occupancy()&^vacated|filled)
	return from, from < 64
}

// kingAndPinned returns the cells from which a step may be illegal: all, without the fast path.
func (s *State) kingAndPinned() uint64 {
	r, side := s.Rules, s.Turn&1
	if r.bits == nil || !r.PlainMoves || s.inCheck || s.Royals[side] != 1 {
		return ^uint64(0)
	}
	king, enemy := s.King[side]&63, side^1
	needTest := uint64(1) << king
	occupied := s.occupancy()
	for men := r.bits.checkOrigins[enemy][king] & s.Occupied[enemy][0]; men != 0; men &= men - 1 {
		from := bits.TrailingZeros64(men) & 63
		if blockers := r.bits.between[king][from] & occupied; blockers&(blockers-1) == 0 &&
			r.bits.origins[s.Board[from]&63][king].checking>>from&1 != 0 {
			needTest |= blockers
		}
	}
	return needTest
}

// StepsTo answers the commonest query in one pass: it returns the origins from
// which such a man can legally step to a cell, and each of those moves but for its
// origin. It reports false if the query needs the general way.
func (s *State) StepsTo(k Kind, file, rank int) (m Move, from uint64, ok bool) {
	r, side := s.Rules, s.Turn&1
	b := r.plainSteps
	if b == nil || k-1 >= r.NumKinds || file >= r.Files || rank >= r.Ranks || s.Royals[side] != 1 {
		return 0, 0, false
	}
	p := PieceOf(side, k)
	to := r.CellAt(file, rank, 0) & 63
	man, ways := r.Man(p), &b.origins[p&63][to]
	if man.specialTargets[0]>>to&1 != 0 || s.numEnPassant > 0 && man.EnPassant != nil {
		return 0, 0, false
	}
	m, men := NewMove(Step, k, 0, to), ways.quiet
	if target := s.Board[to]; target != Empty {
		m, men = m|Captures, ways.capturing
		if !man.CanTake(target) {
			return 0, 0, true
		}
	}
	occupied := s.occupancy()
	king := s.King[side] & 63
	for men &= s.Occupied[side][0]; men != 0; men &= men - 1 {
		c := Cell(bits.TrailingZeros64(men)) & 63
		if s.Board[c].Unmarked() != p || b.between[to][c]&occupied != 0 {
			continue
		}
		if c != king && !s.inCheck && b.checkPaths[side^1][king]>>c&1 == 0 || s.keepsKingSafe(m|Move(c)) {
			from |= 1 << c
		}
	}
	if !m.Is(Captures) && from&ways.long != 0 {
		return m | LongStep, from, from&^ways.long == 0
	}
	return m, from, true
}

// allowsEnPassant reports whether an enemy that takes en passant bears on a cell that a long step skipped.
func (b *bitboards) allowsEnPassant(s *State, m Move) bool {
	enemy := s.Turn.Other()
	for skipped := b.between[m.To()&63][m.From()&63]; skipped != 0; skipped &= skipped - 1 {
		for kinds := s.Rules.enPassantKinds; kinds != 0; kinds &= kinds - 1 {
			p := PieceOf(enemy, kinds.First())
			if b.origins[p&63][bits.TrailingZeros64(skipped)&63].capturing&s.Occupied[enemy][0] != 0 {
				return true
			}
		}
	}
	return false
}
