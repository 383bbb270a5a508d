package engine

import "github.com/boardpress/boardpress/rules/internal/betza"

// InCheck reports whether the side to move is in check, as the last move worked out.
func (s *State) InCheck() bool { return s.inCheck }

// KingAttacked works out for either side what InCheck keeps for the side to move.
func (s *State) KingAttacked(side Side) bool {
	_, _, found := s.FindCheck(side)
	return found
}

// FindCheck returns a royal man of the side that is in check, and a man that gives it.
func (s *State) FindCheck(side Side) (king, attacker Cell, found bool) {
	r := s.Rules
	switch {
	case !r.Spec.Check.Binding || s.Royals[side] == 0:
		return 0, 0, false
	case r.Checks != nil && !s.plainChecks:
		return r.Checks(lend(s), side)
	case s.Royals[side] == 1:
		attacker, found = s.Checker(s.King[side], side.Other())
		return s.King[side], attacker, found
	}
	men := s.MenOf(side)
	for king := range men.All() {
		if r.Royal.Has(s.Board[king].Kind()) {
			attacker, found = s.Checker(king, side.Other())
			if found {
				return king, attacker, true
			}
		}
	}
	return 0, 0, false
}

// Checker returns a man of that side which would give check to a king on the cell.
func (s *State) Checker(king Cell, by Side) (Cell, bool) { return s.checkerAfter(king, by, unchanged) }

// Attacker is Checker for a king that nothing shelters.
func (s *State) Attacker(king Cell, by Side) (Cell, bool) {
	return s.attackerAfter(king, by, unchanged)
}

func (s *State) checkerAfter(king Cell, by Side, ch change) (Cell, bool) {
	r := s.Rules
	if r.bits != nil {
		return r.bits.checkerAfter(s, king, by, ch)
	}
	for _, shelters := range r.Shelters {
		if shelters(lend(s), king, by) {
			return 0, false
		}
	}
	return s.attackerAfter(king, by, ch)
}

func (s *State) isDisarmed(from, king Cell) bool {
	for _, disarms := range s.Rules.Disarms {
		if disarms(lend(s), from, king) {
			return true
		}
	}
	return false
}

func (s *State) attackerAfter(king Cell, by Side, ch change) (Cell, bool) {
	r := s.Rules
	if from, found := s.rayAttacker(king, by, ch); found {
		return from, true
	}
	for _, threat := range r.Threats {
		if from, found := threat(lend(s), king, by); found {
			return from, true
		}
	}
	if r.hasChains {
		return s.chainAttacker(king, by)
	}
	return 0, false
}

func (s *State) rayAttacker(king Cell, by Side, ch change) (Cell, bool) {
	r := s.Rules
	if r.hasPowers() {
		return s.poweredAttacker(king, by)
	}
	sources, enemies := &r.checkOrigins[by&1][king], &s.Occupied[by&1]
	for w := range r.words {
		for word := sources[w&3] & enemies[w&3]; word != 0; word &= word - 1 {
			from := lowest(w, word)
			if r.Man(s.Board[from]).Origins[king].Has(from) && int(from) != ch.filled &&
				s.rayTo(from, king, Checking, ch) != nil && !s.isDisarmed(from, king) {
				return from, true
			}
		}
	}
	return 0, false
}

// CountCheckers counts the men that attack a king along their rays.
func (s *State) CountCheckers(king Cell, by Side) int {
	n := 0
	for from := range s.Occupied[by].All() {
		if s.attacks(from, king, Checking) {
			n++
		}
	}
	return n
}

// attacks reports whether the man on from has an open ray of that use to a cell.
func (s *State) attacks(from, to Cell, use Use) bool {
	return s.Rules.Man(s.Board[from]).Origins[to].Has(from) && s.rayTo(from, to, use, unchanged) != nil
}

// AttackedEnemies returns the men that the one on a cell attacks.
func (s *State) AttackedEnemies(actor Cell) (victims Set) {
	p := s.Board[actor]
	enemies := &s.Occupied[p.Side().Other()]
	for c := range enemies.All() {
		if s.attacks(actor, c, Capturing) {
			victims.Add(c)
		}
	}
	if s.Rules.hasChains {
		return Union(victims, Intersection(s.mapChains(actor, Capturing).reached, *enemies))
	}
	return victims
}

func (s *State) changesOnlyItsCells(m Move) bool {
	return s.Rules.checksFollowRays && m.Type() <= Drop && !m.Is(s.Rules.farReaching|Swaps)
}

// opensLine reports whether a move that changes only its cells may alter another man's attack on a king.
func (r *Rules) opensLine(m Move, king Cell, by Side) bool {
	paths := &r.checkPaths[by&1][king]
	return paths.Has(m.From()) || r.hasHoppers && paths.Has(m.To())
}

// keepsKingSafe judges such a move without playing it. The mover must have one royal man.
func (s *State) keepsKingSafe(m Move) bool {
	king, enemy := s.King[s.Turn&1], s.Turn.Other()
	if m.From() == king {
		king = m.To()
	} else if !s.inCheck && !s.Rules.opensLine(m, king, enemy) {
		return true
	}
	_, attacked := s.checkerAfter(king, enemy, change{int(m.From()), int(m.To())})
	return !attacked
}

// MayCheck is false for most candidates that neither check nor win. It is quicker than judging and playing them.
func (s *State) MayCheck(m Move) bool {
	r, enemy := s.Rules, s.Turn.Other()
	if !s.changesOnlyItsCells(m) || m.Is(specialBits) || s.Royals[enemy] != 1 || s.opponentInCheck {
		return r.hasVariantEnds || r.Sequels != nil || s.WouldCheck(m)
	}
	king, after := s.King[enemy], PieceOf(s.Turn, r.KindAfter(m.Man(), m.Is(Captures)))
	return r.opensLine(m, king, s.Turn) || r.Man(after).Origins[king].Has(m.To())
}

// gaveCheck reports whether the move just applied checks the side that did not make it.
func (s *State) gaveCheck(m Move, side Side) bool {
	king := s.King[side&1]
	if !s.changesOnlyItsCells(m) || s.Royals[side&1] != 1 || s.opponentInCheck || s.Rules.opensLine(m, king, side.Other()) {
		return s.KingAttacked(side)
	}
	return s.attacks(m.To(), king, Checking)
}

// appendFacing makes royal men check each other along an open file.
func (c Compiler) appendFacing(all []rayPattern) []rayPattern {
	file := betza.Atom{Leg: betza.Leg{Range: betza.Unlimited}, Directions: []betza.Vector{{Y: 1}, {Y: -1}}}
	board := c.allowedCells(nil, White)
	for _, path := range file.Paths(1) {
		all = append(all, rayPattern{Path: path, use: Checking, from: board, to: board, over: board})
	}
	return all
}
