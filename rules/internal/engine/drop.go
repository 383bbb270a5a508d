package engine

func (c Compiler) compileDrops(p Piece) {
	if !c.HasHands {
		return
	}
	man, side := c.Man(p), p.Side()
	man.DropOn = Intersection(man.StopsOn, Intersection(c.allowedCells(c.Spec.Drops.On, side), c.allowedCells(man.Man.DropOn, side)))
	man.capturedAs = c.KindOf(man.CapturedAs)
	if man.capturedAs == 0 && man.Letter[0] == '+' {
		man.capturedAs = c.KindOf(man.Letter[1:])
	}
}

func (s *State) appendDrops(moves []Move, f Filter) []Move {
	if !s.Rules.HasHands || s.Rules.Spec.Traits.NoDrops {
		return moves
	}
	for k := Kind(1); k <= s.Rules.NumKinds; k++ {
		if s.Hands[s.Turn][k] > 0 && f.WantsMan(k) {
			moves = s.AppendPlacings(moves, NewMove(Drop, k, 0, 0), f)
		}
	}
	f.Type = Drop
	return s.appendHooked(moves, f)
}

// AppendPlacings completes a drop with each cell that is open to it.
func (s *State) AppendPlacings(moves []Move, drop Move, f Filter) []Move {
	cells := s.Rules.Man(PieceOf(s.Turn, drop.Man())).DropOn
	if f.HasTo {
		var only Set
		only.Add(f.To)
		cells = Intersection(cells, only)
	}
	for c := range cells.All() {
		if s.Board[c] == Empty {
			moves = s.appendCompleted(moves, drop|NewMove(Step, 0, c, c))
		}
	}
	return moves
}

func (s *State) drop(m Move) {
	p := PieceOf(s.Turn, m.Man())
	givesRights := s.Rules.Spec.Castling.AfterDrop
	if givesRights && s.Rules.IsHome(m.To(), p) {
		p |= Unmoved
	}
	s.Put(m.To(), p)
	if givesRights || s.Rules.Spec.Traits.Gates {
		s.normaliseRights(s.Turn)
	}
}

// Enter brings a man of the side to move from its hand to an empty cell, in place, as part of another move.
func (s *State) Enter(c Cell, k Kind) {
	s.Hands[s.Turn][k]--
	s.Put(c, PieceOf(s.Turn, k))
	s.normaliseRights(s.Turn)
}

// HeldAs returns the kind that a man is when it lies in hand.
func (r *Rules) HeldAs(p Piece) Kind { return r.demoted(p) }

// IsPlacing reports whether the side must still place men before it moves.
func (s *State) IsPlacing(side Side) bool {
	return s.Rules.Spec.Drops.Compulsory && s.Held(side, AnyKind) > 0
}
