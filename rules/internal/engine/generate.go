package engine

import (
	"math/bits"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/betza"
)

// Filter chooses moves of one type. Other moves are not even generated.
type Filter struct {
	Type  MoveType
	Man   Kind // or 0 for any
	To    Cell
	HasTo bool
}

// WantsMan reports whether moves of that kind of man pass.
func (f Filter) WantsMan(k Kind) bool { return f.Man == 0 || f.Man == k }

func (f Filter) wantsCell(c Cell) bool { return !f.HasTo || f.To == c }

// CanTake reports whether the man may capture that piece by moving or shooting.
func (m *Man) CanTake(target Piece) bool { return m.takes>>target.Unmarked()&1 != 0 }

// PseudoLegal appends every pseudo-legal move, or candidate; Judge says which
// are legal. Hooks.Sifts have not yet added to them.
func (s *State) PseudoLegal(moves []Move) []Move {
	for from := range s.Occupied[s.Turn].All() {
		moves = s.AppendFrom(moves, from)
	}
	return s.appendSpecial(moves)
}

// appendSpecial appends the candidates that AppendFrom leaves out.
func (s *State) appendSpecial(moves []Move) []Move {
	r := s.Rules
	if s.numEnPassant > 0 {
		moves = s.appendEnPassant(moves, Filter{})
	}
	if r.Castling.Allowed {
		moves = s.appendCastling(s.appendCastling(moves, CastleShort), CastleLong)
	}
	if r.HasHands {
		moves = s.appendDrops(moves, Filter{})
	}
	if r.Moves != nil {
		for _, t := range [...]MoveType{Step, Exchange, Pass} {
			moves = s.appendHooked(moves, Filter{Type: t})
		}
	}
	return moves
}

func (s *State) appendHooked(moves []Move, f Filter) []Move {
	for _, more := range s.Rules.Moves {
		moves = more(lend(s), *lend(&moves), f)
	}
	return moves
}

// FilteredPseudoLegal is PseudoLegal for the moves that pass a filter.
func (s *State) FilteredPseudoLegal(moves []Move, f Filter) []Move {
	switch f.Type {
	case Step:
		moves = s.appendHooked(s.appendSteps(moves, f), f)
		if s.numEnPassant > 0 { // a mechanism may carry the captor on, so its cell is known only afterwards
			moves = keepTo(s.appendEnPassant(moves, Filter{Man: f.Man}), len(moves), f)
		}
	case Drop:
		moves = s.appendDrops(moves, f)
	case CastleShort, CastleLong:
		if f.WantsMan(s.Rules.Castling.King) {
			moves = keepTo(s.appendCastling(moves, f.Type), len(moves), f)
		}
	default:
		moves = s.appendHooked(moves, f)
	}
	return moves
}

func keepTo(moves []Move, start int, f Filter) []Move {
	return Keep(moves, start, func(m Move) bool { return f.wantsCell(m.To()) })
}

func (s *State) appendSteps(moves []Move, f Filter) []Move {
	first, last := f.Man, f.Man
	if f.Man == 0 {
		first, last = 1, s.Rules.NumKinds
	}
	for k := first; k <= last; k++ {
		p := PieceOf(s.Turn, k)
		if f.HasTo && !s.Rules.Man(p).hasOffRayMoves && s.Rules.CompletesCaptures == nil {
			moves = s.appendTo(moves, p, f.To)
			continue
		}
		for from := range s.Occupied[s.Turn].All() {
			if s.Board[from].Unmarked() == p {
				moves = keepTo(s.AppendFrom(moves, from), len(moves), f)
			}
		}
	}
	return moves
}

// appendTo works back from a cell to the men that can reach it.
func (s *State) appendTo(moves []Move, p Piece, to Cell) []Move {
	r := s.Rules
	man := r.Man(p)
	use, flags := Quiet, Move(0)
	if target := s.Board[to]; man.CanTake(target) {
		use, flags = Capturing, Captures
	} else if target != Empty {
		return moves
	}
	origins, own := &man.Origins[to], &s.Occupied[p.Side()]
	for w := range r.words {
		for word := origins[w&3] & own[w&3]; word != 0; word &= word - 1 {
			from := lowest(w, word)
			if s.Board[from].Unmarked() != p {
				continue
			}
			if ray := s.rayTo(from, to, use, unchanged); ray != nil {
				moves = s.appendArrival(moves, man, NewMove(Step, p.Kind(), from, to)|flags|ray.flags(flags))
			}
		}
	}
	return moves
}

// rayTo returns the first ray with that use by which the man on from reaches a cell of its board.
func (s *State) rayTo(from, to Cell, use Use, ch change) *Ray {
	return s.rayAs(s.Board[from], from, to, use, ch)
}

// rayAs is rayTo for a man that moves as p.
func (s *State) rayAs(p Piece, from, to Cell, use Use, ch change) *Ray {
	man := s.Rules.Man(p)
	for via := man.raysByDisplacement[s.Rules.displacement(from, to)]; via != 0; via &= via - 1 {
		ray := &man.rays[int(from)*man.raysPerCell+bits.TrailingZeros64(via)]
		if ray.Use&use != 0 && s.reaches(p, from, ray, to, ch) {
			return ray
		}
	}
	return nil
}

// flags returns what the ray adds to the flags of a move along it.
func (r *Ray) flags(m Move) Move {
	switch {
	case r.Hop != betza.NoHop:
		return Jumps
	case r.Use&Long != 0 && !m.Is(Captures):
		return LongStep
	}
	return 0
}

// AppendFrom appends the candidates of the man on a cell, but for castling and en passant.
func (s *State) AppendFrom(moves []Move, from Cell) []Move { return s.appendAs(moves, from, Empty) }

// appendAs is AppendFrom or, for a p that is not Empty, just the moves that the man has as p.
func (s *State) appendAs(moves []Move, from Cell, p Piece) []Move {
	own, start, isLent := s.Board[from], len(moves), p != Empty
	man := s.Rules.Man(own)
	if isLent || !s.Rules.Borrowers.Has(own.Kind()) {
		if !isLent {
			p = own
		}
		base := NewMove(Step, own.Kind(), from, 0)
		rays := s.Rules.Man(p).RaysFrom(from)
		for i := range rays {
			if ray := &rays[i]; ray.Len > 0 && (ray.Use&FirstOnly == 0 || p&Unmoved != 0) {
				moves = s.appendAlongRay(moves, man, ray, base)
			}
		}
	}
	if man.hasOffRayMoves {
		if s.Rules.Man(p).hasOddHops {
			moves = s.appendOddHops(moves, p, from)
		}
		if !isLent {
			moves = s.appendOffRay(moves, from)
		}
	}
	if man.mayRepeatMoves {
		moves = removeDuplicates(moves, start)
	}
	return moves
}

func (s *State) appendOffRay(moves []Move, from Cell) []Move {
	moves = s.appendStandingPromotions(moves, from)
	if s.Rules.hasChains {
		moves = s.appendChains(moves, from)
	}
	for _, steps := range s.Rules.Steps {
		moves = steps(lend(s), *lend(&moves), from)
	}
	return moves
}

func (s *State) appendAlongRay(moves []Move, man *Man, ray *Ray, base Move) []Move {
	i, end := 0, int(ray.Len)
	if ray.Hop != betza.NoHop {
		i, end = s.beyondHurdle(man, ray)
	}
	for ; i < end; i++ {
		to := ray.Cells[i]
		m := base | Move(to)<<toShift
		target := s.Board[to]
		if target != Empty {
			if ray.Use&Capturing != 0 && man.CanTake(target) && ray.EndsAt(i) {
				moves = s.appendArrival(moves, man, m|Captures|ray.flags(Captures))
			}
			break
		}
		if ray.Use&Quiet == 0 || !ray.EndsAt(i) {
			continue
		}
		m |= ray.flags(0)
		if man.specialTargets.Has(to) {
			moves = s.appendArrival(moves, man, m)
		} else {
			moves = append(moves, m)
		}
	}
	return moves
}

// removeDuplicates keeps the first of the moves that differ only in their route.
func removeDuplicates(moves []Move, start int) []Move {
	const route = Jumps | LongStep | Standing
	kept := moves[:start]
	for _, m := range moves[start:] {
		if !slices.ContainsFunc(kept[start:], func(other Move) bool { return other&^route == m&^route }) {
			kept = append(kept, m)
		}
	}
	return kept
}

// appendArrival appends a step once for each choice that its arrival allows.
func (s *State) appendArrival(moves []Move, man *Man, m Move) []Move {
	if !man.specialTargets.Has(m.To()) && s.Rules.CompletesCaptures == nil {
		return append(moves, m)
	}
	if arrival := s.Rules.Arrival; arrival != nil && s.Board[arrival(m.To())] != Empty {
		return moves
	}
	return s.appendPromotions(moves, man, m)
}

// appendCompleted appends a move whose own choices are made, with what the mechanisms add to it.
func (s *State) appendCompleted(moves []Move, m Move) []Move {
	start := len(moves)
	if moves = append(moves, m); m.Is(Captures) {
		moves = s.revise(s.Rules.CompletesCaptures, moves, start)
	}
	return s.revise(s.Rules.Completes, moves, start)
}
