package engine

import "slices"

// The engine's own bans. Package explain has their words.
var (
	KingLeftAttacked     = &Ban{}
	CastlingFromCheck    = &Ban{}
	CastlingThroughCheck = &Ban{}
)

// Legal appends every legal move.
func (s *State) Legal(moves []Move) []Move {
	if s.IsVariantEnd() {
		return moves
	}
	if r := s.Rules; r.weigh[s.Turn&1] != nil {
		return s.revise(r.Sifts[1:], s.appendWeightiest(moves), len(moves))
	}
	return s.keepLegal(s.PseudoLegal(moves), len(moves))
}

func (s *State) keepLegal(moves []Move, start int) []Move {
	kept := moves[:start]
	needTest := s.kingAndPinned()
	for _, m := range moves[start:] {
		if needTest>>(m.From()&63)&1 == 0 && !m.Is(specialBits) || s.Judge(m) == nil {
			kept = append(kept, m)
		}
	}
	return s.revise(s.Rules.Sifts, kept, start)
}

// HasLegalMove stops at the first that it finds.
func (s *State) HasLegalMove() bool { return !s.IsVariantEnd() && s.HasMove(0) }

// HasMove looks for a move with those flags that Judge allows, the king's first.
func (s *State) HasMove(flags Move) bool {
	var space [32]Move
	men := s.Occupied[s.Turn]
	if s.Royals[s.Turn] == 1 {
		if s.anyAllowed(s.AppendFrom(space[:0], s.King[s.Turn]), flags) {
			return true
		}
		men.Remove(s.King[s.Turn])
	}
	for from := range men.All() {
		if s.anyAllowed(s.AppendFrom(space[:0], from), flags) {
			return true
		}
	}
	return s.anyAllowed(s.appendSpecial(space[:0]), flags)
}

func (s *State) anyAllowed(moves []Move, flags Move) bool {
	return slices.ContainsFunc(moves, func(m Move) bool { return m&flags == flags && s.Judge(m) == nil })
}

// Judge returns the ban that forbids a candidate, or nil. Hooks.Sifts may yet remove it.
func (s *State) Judge(m Move) *Ban {
	if ban := s.judgeSafety(m); ban != nil || s.Rules.Bans == nil {
		return ban
	}
	return s.firstBan(s.Rules.Bans, m)
}

// IsBanned applies one of Hooks.Bans alone.
func (s *State) IsBanned(i int, m Move) bool { return s.Rules.Bans[i].Applies(lend(s), m) }

// IsSafe reports whether a candidate leaves the mover's king safe, whatever else forbids it.
func (s *State) IsSafe(m Move) bool { return s.judgeSafety(m) == nil }

// judgeSafety applies just the Limits, and the rules that protect the mover's own king.
func (s *State) judgeSafety(m Move) *Ban {
	r := s.Rules
	if s.changesOnlyItsCells(m) && s.Royals[s.Turn&1] == 1 && m.Promotion() == 0 && (m.Type() == Step || !r.Royal.Has(m.Man())) {
		if s.keepsKingSafe(m) {
			return nil
		}
		return KingLeftAttacked
	}
	if ban := s.firstLimit(s.Turn, m, Lawful); ban != nil {
		return ban
	}
	if !r.Spec.Check.Binding && r.Dangers == nil && r.Spoils == nil {
		return nil
	}
	if m.IsCastling() {
		if ban, _, _ := s.JudgeCrossing(m); ban != nil {
			return ban
		}
	}
	if ban := s.firstBan(r.Dangers, m); ban != nil {
		return ban
	}
	next := s.Preview(m)
	for i := range r.Spoils {
		if r.Spoils[i].Applies(lend(s), lend(&next)) {
			return &r.Spoils[i].Ban
		}
	}
	if !next.HasLostKing(s.Turn.Other()) && next.KingAttacked(s.Turn) {
		return KingLeftAttacked
	}
	return nil
}

// JudgeCrossing is JudgeCastlingPath for any game: where checks depend on more than
// open rays, the king is put on each cell that it crosses.
func (s *State) JudgeCrossing(m Move) (ban *Ban, crossed, attacker Cell) {
	r := s.Rules
	if !r.hasPowers() && r.Checks == nil || s.inCheck || r.Spec.Castling.ThroughCheck {
		return s.JudgeCastlingPath(m)
	}
	for c := min(m.From(), m.To()) + 1; c < max(m.From(), m.To()); c++ {
		next := *s
		if next.Board[c] != Empty {
			next.Remove(c) // the rook, in a shuffled array
		}
		next.MoveMen(NewMove(Step, m.Man(), m.From(), c))
		if _, attacker, found := next.FindCheck(s.Turn); found {
			return CastlingThroughCheck, c, attacker
		}
	}
	return nil, 0, 0
}

// Preview returns the men after a candidate and its effects. The turn has not passed.
func (s *State) Preview(m Move) State {
	next := *s
	next.apply(m)
	return next
}

// WouldCheck reports whether a candidate gives check.
func (s *State) WouldCheck(m Move) bool {
	next := s.Preview(m)
	return next.KingAttacked(s.Turn.Other())
}
