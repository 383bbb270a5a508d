package engine

// Play makes a legal move in place. The fast path, which is written out here to
// spare calls, only moves the man and finds the check.
func (s *State) Play(m Move) {
	r, mover := s.Rules, s.Turn&1
	s.Clock++
	if m.Is(Captures) || r.irreversible.Has(m.Man()) {
		s.Clock = 0
	}
	if b := r.plainSteps; b != nil && !m.Is(specialBits) && s.Royals == [2]uint16{1, 1} && !s.opponentInCheck {
		from, to := m.From()&63, m.To()&63
		if m.Is(Captures) {
			s.Remove(to)
		}
		p := s.Board[from]
		s.Board[from], s.Board[to] = Empty, p&^Unmoved
		s.Occupied[mover][0] ^= 1<<from | 1<<to
		if from == s.King[mover] {
			s.King[mover] = to
		}
		king := s.King[mover^1] & 63
		s.inCheck = b.firstChecker(s, king, b.mayCheck(s, mover, king, from, to), s.occupancy()) < 64
		if p&Unmoved != 0 {
			s.normaliseRights(mover)
		}
	} else {
		s.applyWithSequels(m)
	}
	if s.numEnPassant > 0 || m.Is(LongStep) {
		s.updateEnPassant(m)
	}
	if r.Turns == nil || !s.keepsTurn() {
		s.endTurn()
	}
}

func (s *State) applyWithSequels(m Move) {
	r := s.Rules
	if m.IsDrop() {
		s.Clock = 0
	}
	s.apply(m)
	for _, sequel := range r.Sequels {
		sequel(lend(s), m)
	}
	check := s.gaveCheck(m, s.Turn.Other())
	s.opponentInCheck = r.Spec.Traits.SelfCheck && s.KingAttacked(s.Turn)
	s.inCheck = check && !s.opponentInCheck // a move that loses the game checks nobody
}

func (s *State) keepsTurn() (goesOn bool) {
	for _, turn := range s.Rules.Turns {
		goesOn = turn(lend(s)) || goesOn
	}
	return goesOn
}

// Pass gives the turn to the opponent in place, whatever the rules.
func (s *State) Pass() {
	s.Clock++
	if s.Played == 0 {
		s.numEnPassant = 0
	}
	s.endTurn()
	s.Refresh()
}

func (s *State) endTurn() {
	r := s.Rules
	s.Turn = s.Turn.Other()
	if r.Neutral != 0 {
		s.lendNeutrals()
	}
	s.Played = 0
	if s.Turn == r.First || r.Spec.Traits.Series {
		s.Number++
	}
	if s.numEnPassant > 0 {
		// Most are attacked by no man, and forgetting them keeps later moves on the fast path.
		s.forgetEnPassant(func(p EnPassantTarget) bool { return s.enPassantCaptors(p.Skipped) == Set{} })
	}
}

// apply returns where the man that moved ends.
func (s *State) apply(m Move) (actor Cell) {
	captive := s.moveMen(m)
	actor = m.To()
	if r := s.Rules; r.Effects != nil && (len(r.Effects) > r.captureEffects || m.Is(Captures)) && m.Type() != Pass && !m.Is(Swaps) {
		actor = s.RunEffects(s.Rules.actOf(m, captive)).Actor
	}
	if s.Rules.Limits != nil {
		s.updateEnPassant(m) // an attack en passant may paralyse
	}
	return actor
}

// MoveMen is apply without the effects. It returns what they start from.
func (s *State) MoveMen(m Move) Act { return s.Rules.actOf(m, s.moveMen(m)) }

func (s *State) moveMen(m Move) (captive Piece) {
	for _, prepare := range s.Rules.Prepares {
		prepare(lend(s), m)
	}
	switch m.Type() {
	case Step:
		return s.step(m)
	case Drop:
		s.Hands[s.Turn][m.Man()]--
		s.drop(m)
	case Exchange:
		s.drop(m)
	case CastleShort, CastleLong:
		s.castle(m)
	}
	return Empty
}

func (s *State) step(m Move) (captive Piece) {
	if m.Is(Captures) && s.Board[m.Victim()].IsMan() {
		captive = s.Board[m.Victim()] &^ Unmoved
		s.Capture(m.Victim())
	}
	switch {
	case m.Is(Swaps):
		man, other := s.Remove(m.From()), s.Remove(m.To())
		s.Put(m.To(), man)
		s.Put(m.From(), other)
	case s.Rules.stays(m):
	case m.Promotion() != 0 && !m.Is(PromotesOther):
		s.Put(m.To(), s.Promote(s.Remove(m.From()), m.Promotion()))
	default:
		s.Put(m.To(), s.Remove(m.From()))
	}
	return captive
}

func (r *Rules) actOf(m Move, captive Piece) Act {
	act := Act{Move: m, Actor: m.To(), Partner: m.To(), Captive: captive}
	if r.stays(m) {
		act.Actor, act.Partner = m.From(), m.From()
	} else if m.IsCastling() {
		_, act.Partner = r.RookMove(m)
	}
	return act
}

// RunEffects follows MoveMen.
func (s *State) RunEffects(act Act) Act {
	for _, effect := range s.Rules.Effects {
		if act = effect(lend(s), act); act.Over || act.Barred {
			break
		}
	}
	return act
}

func (r *Rules) stays(m Move) bool { return r.Stays != nil && r.Stays(m) }

func (r *Rules) arrival(c Cell) Cell {
	if r.Arrival == nil {
		return c
	}
	return r.Arrival(c)
}

// ArrivalObstacle returns the other cell on which a move to c would end, if it is taken.
func (s *State) ArrivalObstacle(c Cell) (Cell, bool) {
	end := s.Rules.arrival(c)
	return end, end != c && s.Board[end] != Empty
}

// KindAfter returns what the effects make of a man that has moved, where Shifts is promised.
func (r *Rules) KindAfter(k Kind, captured bool) Kind {
	if r.Becomes == nil {
		return k
	}
	return r.Becomes(k, captured)
}
