package engine

import (
	"cmp"

	"github.com/boardpress/boardpress/rules/internal/spec"
)

// Castling is the rule of castling on one size of board. A right is the mark
// Unmoved on both men, so whatever moves, takes or turns either one ends it.
type Castling struct {
	Allowed    bool
	King, Rook Kind
	Rank       [2]int // each side's back rank

	// A mechanism may set these. Homes that it leaves empty are those of the start.

	Rooks                Kinds // Rook, and any other kind that does as well
	KingHomes, RookHomes [2]Set
	NewKings, NewRooks   bool // such a man may yet appear unmoved, so its partner keeps its mark meanwhile
}

func (c Compiler) compileCastling() {
	def, rule := &c.Spec.Castling, &c.Castling
	rule.Rank = [2]int{0, c.Ranks - 1}
	if c.Resized {
		return
	}
	rule.Allowed, rule.King, rule.Rook = def.Allowed, c.KindOf(def.King), c.KindOf(def.Rook)
	rule.Rooks = (rule.Rooks | 1<<rule.Rook) &^ 1
	c.findHomes(White)
	c.findHomes(Black)
}

func (c Compiler) findHomes(side Side) {
	rule := &c.Castling
	kingFile, rooks := c.Files/2, Set{}
	kings := cmp.Or(rule.KingHomes[side], c.startingCells(PieceOf(side, cmp.Or(rule.King, c.Royal.First()))))
	for king := range kings.All() {
		kingFile, rule.Rank[side] = c.FileOf(king), c.RankOf(king)
	}
	for k := range rule.Rooks.All() {
		if kings != (Set{}) {
			rooks = Union(rooks, c.startingCells(PieceOf(side, k)))
		}
	}
	if c.Spec.Castling.MirroredKing {
		kingFile = c.Files - 1 - kingFile
	}
	var kingHomes, corners Set
	for board := range c.Boards {
		first := c.CellAt(0, rule.Rank[side], board)
		kingHomes.Add(first + Cell(kingFile))
		corners.Add(first)
		corners.Add(first + Cell(c.Files-1))
	}
	rule.KingHomes[side] = cmp.Or(rule.KingHomes[side], kingHomes)
	rule.RookHomes[side] = cmp.Or(rule.RookHomes[side], rooks, corners)
}

// IsHome reports whether a king or rook castles from that cell in the game's own array.
func (r *Rules) IsHome(c Cell, p Piece) bool {
	rule, side := &r.Castling, p.Side()
	if r.Neutral.Has(p.Kind()) && r.RankOf(c) != rule.Rank[side] {
		side = side.Other()
	}
	switch {
	case !rule.Allowed || r.RankOf(c) != rule.Rank[side]:
		return false
	case p.Kind() == rule.King:
		return rule.KingHomes[side].Has(c)
	}
	return rule.Rooks.Has(p.Kind()) && rule.RookHomes[side].Has(c)
}

// Castlers is a side's unmoved king and rooks.
type Castlers struct {
	King    Cell
	HasKing bool
	Rooks   Set
}

// Castlers looks along the side's back rank, on every board.
func (s *State) Castlers(side Side) (found Castlers) {
	r := s.Rules
	for board := range r.Boards {
		first := int(r.CellAt(0, r.Castling.Rank[side], board))
		for file, p := range s.Board[first : first+r.Files] {
			switch {
			case p&Unmoved == 0 || p.Side() != side && !r.Neutral.Has(p.Kind()):
			case p.Kind() == r.Castling.King:
				found.King, found.HasKing = Cell(first+file), true
			case r.Castling.Rooks.Has(p.Kind()) && !r.isOnlyGate(Cell(first+file), p):
				found.Rooks.Add(Cell(first + file))
			}
		}
	}
	return found
}

// isOnlyGate reports whether a rook's mark cannot be a right to castle, since it has none on that cell.
func (r *Rules) isOnlyGate(c Cell, rook Piece) bool {
	return r.Spec.Traits.Gates && r.Spec.Shuffle == spec.FixedArray && !r.IsHome(c, rook)
}

// MayGainRights reports whether a drop could yet give the side a right to castle.
func (s *State) MayGainRights(side Side) bool {
	def := s.Rules.Spec
	return def.Castling.AfterDrop && (s.IsPlacing(side) || !def.Drops.Compulsory)
}

// normaliseRights unmarks men whose mark no longer matters, so that equal positions are equal.
func (s *State) normaliseRights(side Side) {
	r := s.Rules
	if r.Spec.Traits.Gates {
		if s.HasGates(side) {
			return
		}
		s.closeGates(side)
	}
	if !r.Castling.Allowed {
		return
	}
	found := s.Castlers(side)
	mayGain := s.MayGainRights(side)
	switch {
	case !found.HasKing && !r.Castling.NewKings && (!mayGain || s.Hands[side][r.Castling.King] == 0):
		for rook := range found.Rooks.All() {
			s.unmark(rook)
		}
	case found.HasKing && found.Rooks == Set{} && !mayGain && !r.Castling.NewRooks:
		s.unmark(found.King)
	}
}

// HasGates reports whether the side has, or may yet have, a man to bring in behind an unmoved one.
func (s *State) HasGates(side Side) bool {
	def := s.Rules.Spec
	return def.Traits.Gates && (def.Captives.To == spec.Hand || s.Held(side, AnyKind) > 0)
}

func (s *State) closeGates(side Side) {
	found := s.Castlers(side)
	for c := range s.Occupied[side].All() {
		if !s.Rules.Castling.Allowed || !found.Rooks.Has(c) && (!found.HasKing || c != found.King) {
			s.unmark(c)
		}
	}
}

// EndCastling takes away the side's right to castle on one wing, in place.
func (s *State) EndCastling(side Side, wing MoveType) {
	found := s.Castlers(side)
	for rook := range found.Rooks.All() {
		if found.HasKing && rook > found.King == (wing == CastleShort) {
			s.unmark(rook)
		}
	}
	s.normaliseRights(side)
}

// MayCastle reports whether the side has the right to castle on that wing.
func (s *State) MayCastle(side Side, wing MoveType) bool {
	_, found := s.castlingMove(side, wing)
	return found
}

func (s *State) unmark(c Cell) {
	if !s.Rules.Man(s.Board[c]).hasFirstMove {
		s.Board[c] &^= Unmoved
	}
}

// CastlingMove returns the castling on that wing that the side to move has the
// right to, whatever is in the way.
func (s *State) CastlingMove(wing MoveType) (Move, bool) { return s.castlingMove(s.Turn, wing) }

func (s *State) castlingMove(side Side, wing MoveType) (Move, bool) {
	r := s.Rules
	if !r.Castling.Allowed {
		return 0, false
	}
	found := s.Castlers(side)
	for rook := range found.Rooks.All() {
		if found.HasKing && r.BoardOf(rook) == r.BoardOf(found.King) && rook > found.King == (wing == CastleShort) {
			kingFile, rookFile := r.landing(wing, r.FileOf(found.King))
			to, ok := r.Shift(found.King, kingFile-r.FileOf(found.King), 0)
			m := NewMove(wing, r.Castling.King, found.King, to) | Move(r.FileOf(rook))<<detailShift
			return m, ok && uint(rookFile) < uint(r.Files)
		}
	}
	return 0, false
}

// landing returns the files on which the king and the rook end.
func (r *Rules) landing(wing MoveType, kingFile int) (king, rook int) {
	def := &r.Spec.Castling
	short, long := def.Landings(r.Files)
	towards, files := 1, short
	if wing == CastleLong {
		towards, files = -1, long
	}
	if def.Steps == 0 {
		return files.King - 1, files.Rook - 1
	}
	king = min(max(kingFile+towards*def.Steps, 0), r.Files-1)
	return king, king - towards
}

// RookMove returns where the rook of a castling move starts and ends.
func (r *Rules) RookMove(m Move) (from, to Cell) {
	first := m.From() - Cell(r.FileOf(m.From()))
	_, file := r.landing(m.Type(), r.FileOf(m.From()))
	return first + Cell(m.RookFile()), first + Cell(file)
}

// CastlingObstacle returns a cell that the king or the rook needs and is not free.
func (s *State) CastlingObstacle(m Move) (Cell, bool) {
	r := s.Rules
	rook, rookTo := r.RookMove(m)
	for _, span := range [2][2]Cell{{m.From(), m.To()}, {rook, rookTo}} {
		for c := int(min(span[0], span[1])); c <= int(max(span[0], span[1])); c++ {
			if s.Board[c] != Empty && Cell(c) != m.From() && Cell(c) != rook {
				return Cell(c), true
			}
		}
		if twin, taken := s.ArrivalObstacle(span[1]); taken {
			return twin, true
		}
	}
	return 0, false
}

func (s *State) appendCastling(moves []Move, wing MoveType) []Move {
	r := s.Rules
	if !r.Castling.Allowed || s.Royals[s.Turn] == 1 && r.Royal.Has(r.Castling.King) && s.Board[s.King[s.Turn]]&Unmoved == 0 {
		return moves // a quick test for the usual case: the king has moved
	}
	if m, ok := s.CastlingMove(wing); ok {
		if _, blocked := s.CastlingObstacle(m); !blocked {
			return s.appendCompleted(moves, m)
		}
	}
	return moves
}

// JudgeCastlingPath tests the cells that the king leaves and crosses, and returns a
// crossed one that is attacked. A wall that the move places shields them too.
func (s *State) JudgeCastlingPath(m Move) (ban *Ban, crossed, attacker Cell) {
	if m.Is(Places) && s.Rules.Spec.Traits.Walls {
		walled := *s
		walled.PlaceWall(m.SecondTo())
		walled.inCheck = walled.KingAttacked(s.Turn)
		return walled.judgeCastlingPath(m)
	}
	return s.judgeCastlingPath(m)
}

func (s *State) judgeCastlingPath(m Move) (ban *Ban, crossed, attacker Cell) {
	def := s.Rules.Spec
	switch {
	case !def.Check.Binding || def.Castling.ThroughCheck:
		return nil, 0, 0
	case s.inCheck:
		return CastlingFromCheck, 0, 0
	}
	ch := unchanged
	if s.Rules.Shelters != nil {
		// A sheltered king may stand on an open line, which goes on behind it.
		ch.vacated = int(m.From())
	}
	for c := int(min(m.From(), m.To())) + 1; c < int(max(m.From(), m.To())); c++ {
		if attacker, attacked := s.checkerAfter(Cell(c), s.Turn.Other(), ch); attacked {
			return CastlingThroughCheck, Cell(c), attacker
		}
	}
	return nil, 0, 0
}

func (s *State) castle(m Move) {
	from, to := s.Rules.RookMove(m)
	king, rook := s.Remove(m.From()), s.Remove(from)
	s.Put(m.To(), king)
	s.Put(to, rook)
}
