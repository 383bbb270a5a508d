package engine

import "slices"

// A gait is a plain kind of man, as a way of moving. A man that borrows one keeps
// its own kind in all else: what it may take, and whether it promotes.

// GaitQuery asks which of the wanted gaits the man on a cell has, when a side moves it.
type GaitQuery struct {
	From   Cell
	By     Side
	Wanted Kinds
	Grade  Grade // of the attacks that lend gaits
}

func (c Compiler) indexGaits() {
	for side := range Side(2) {
		c.gaitsBy[side] = make([]Kinds, 2*c.maxDisplacement+1)
		for k := range c.NumKinds {
			for d, rays := range c.Man(PieceOf(side, k+1)).raysByDisplacement {
				if rays != 0 {
					c.gaitsBy[side][d] |= 1 << c.Plain(k+1)
				}
			}
		}
	}
}

// GaitsOf answers a query.
func (s *State) GaitsOf(q GaitQuery) Kinds {
	r, kind := s.Rules, s.Board[q.From].Kind()
	gaits := Kinds(1) << r.Plain(kind)
	if r.Borrowers.Has(kind) {
		for _, change := range r.Gaits {
			gaits = change(lend(s), q, gaits)
		}
	}
	return gaits & q.Wanted
}

// movingAs returns the piece whose rays the man on a cell follows with a gait; 0 is its own.
func (s *State) movingAs(gait Kind, from Cell, by Side) Piece {
	if p := s.Board[from]; gait == 0 || gait == s.Rules.Plain(p.Kind()) {
		return PieceOf(by, p.Kind()) | p&Unmoved
	}
	return PieceOf(by, gait)
}

// Bearing returns those of the wanted gaits with which a man attacks a cell.
func (s *State) Bearing(q GaitQuery, target Cell) Kinds { return s.bearing(q, target, Capturing) }

func (s *State) bearing(q GaitQuery, target Cell, use Use) Kinds {
	r, kind := s.Rules, s.Board[q.From].Kind()
	possible := Kinds(1) << r.Plain(kind)
	if r.Borrowers.Has(kind) {
		possible = r.gaitsBy[q.By&1][r.displacement(q.From, target)]
	}
	var open Kinds
	for possible &= q.Wanted; possible != 0; possible &= possible - 1 {
		if m, isOpen := s.aim(possible.First(), q.From, target, q.By, use); isOpen && s.firstLimit(q.By, m, q.Grade) == nil {
			open |= possible & -possible
		}
	}
	if q.Wanted = open; open == 0 {
		return 0
	}
	return s.GaitsOf(q)
}

// appendBorrowed is one of the Steps, and gives all the moves of the Borrowers.
func appendBorrowed(s *State, moves []Move, from Cell) []Move {
	start, own := len(moves), s.Board[from]
	if !s.Rules.Borrowers.Has(own.Kind()) {
		return moves
	}
	gaits := s.GaitsOf(GaitQuery{from, own.Side(), AnyKind, Lawful})
	for rest := gaits; rest != 0; rest &= rest - 1 {
		p, first := s.movingAs(rest.First(), from, own.Side()), len(moves)
		if s.Rules.FreePawns && s.isFreePawn(p, from) {
			moves = s.appendFreePawn(moves, p, from)
		} else if moves = s.appendAs(moves, from, p); p.Kind() != own.Kind() {
			for i := first; i < len(moves); i++ {
				moves[i] &^= LongStep
			}
		}
	}
	if gaits&(gaits-1) == 0 {
		return moves
	}
	return removeDuplicates(moves, start)
}

func (s *State) isFreePawn(p Piece, from Cell) bool {
	r := s.Rules
	return r.Pawns.Has(p.Kind()) && !r.Pawns.Has(s.Board[from].Kind()) && r.RankOf(from) == int(p.Side())*(r.Ranks-1)
}

// freePawnSteps reports whether a pawn has that one step when it stands a rank farther on.
func (r *Rules) freePawnSteps(p Piece, from, to Cell, use Use) bool {
	from, _ = r.Shift(from, 0, Forward(p.Side()))
	to, ok := r.Shift(to, 0, Forward(p.Side()))
	return ok && slices.ContainsFunc(r.Man(p).RaysFrom(from), func(ray Ray) bool { return ray.Use&use != 0 && ray.EndsAt(0) && ray.Cells[0] == to })
}

func (s *State) appendFreePawn(moves []Move, p Piece, from Cell) []Move {
	r, man := s.Rules, s.Rules.Man(s.Board[from])
	for files := -1; files <= 1; files++ {
		to, ok := r.Shift(from, files, Forward(p.Side()))
		switch m := NewMove(Step, s.Board[from].Kind(), from, to); {
		case ok && s.Board[to] == Empty && r.freePawnSteps(p, from, to, Quiet):
			moves = s.appendArrival(moves, man, m)
		case ok && man.CanTake(s.Board[to]) && r.freePawnSteps(p, from, to, Capturing):
			moves = s.appendArrival(moves, man, m|Captures)
		}
	}
	return moves
}

// borrowedCaptors is enPassantCaptors in a game with Borrowers or Aims.
func (s *State) borrowedCaptors(skipped Cell) (men Set) {
	for from := range s.Occupied[s.Turn].All() {
		if s.bearing(GaitQuery{from, s.Turn, s.Rules.enPassantKinds, Lawful}, skipped, CapturingEnPassant) != 0 {
			men.Add(from)
		}
	}
	return men
}
