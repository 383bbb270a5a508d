package engine

import "github.com/boardpress/boardpress/rules/internal/spec"

// Promotion is one side's rule of promotion.
type Promotion struct {
	*spec.Promotion
	Choices           Kinds
	On, May, Standing Set
}

func (c Compiler) compilePromotions(p Piece) {
	man, side := c.Man(p), p.Side()
	for i := range man.Man.Promotions {
		def := &man.Man.Promotions[i]
		promotion := Promotion{
			Promotion: def, Choices: c.KindsOf(def.To),
			On: c.Region(def.On, side), May: c.Region(def.May, side), Standing: c.Region(def.Standing, side),
		}
		promotion.May.include(&promotion.On)
		man.specialTargets.include(&promotion.May)
		if def.Leaving {
			man.specialTargets = c.allowedCells(nil, side)
		}
		man.hasOffRayMoves = man.hasOffRayMoves || def.Standing != nil
		man.Promotions = append(man.Promotions, promotion)
	}
}

// AvailablePromotions returns those of a rule's choices that no mechanism withholds.
func (s *State) AvailablePromotions(rule *Promotion, side Side) Kinds {
	kinds := rule.Choices
	for _, offers := range s.Rules.Offers {
		for k := range kinds.All() {
			if !offers(lend(s), rule, PieceOf(side, k)) {
				kinds &^= 1 << k
			}
		}
	}
	return kinds
}

// PromotionsFor returns what a man that moves between two cells may become, and
// whether it must.
func (s *State) PromotionsFor(p Piece, from, to Cell) (kinds Kinds, must bool) {
	promotions := s.Rules.Man(p).Promotions
	for i := range promotions {
		rule := &promotions[i]
		if rule.Capturing && (from == to || s.Board[to] == Empty) {
			continue
		}
		if rule.May.Has(to) || rule.Leaving && rule.May.Has(from) {
			available := s.AvailablePromotions(rule, p.Side())
			kinds |= available
			must = must || rule.On.Has(to) || rule.Forced && available != 0
		}
	}
	return kinds, must
}

func (s *State) appendPromotions(moves []Move, man *Man, m Move) []Move {
	if man.Promotions == nil || s.Rules.stays(m) || m.Is(EnPassant) && s.Rules.Spec.Traits.PlainEnPassant {
		return s.appendCompleted(moves, m)
	}
	kinds, must := s.PromotionsFor(s.Board[m.From()], m.From(), m.To())
	if !must {
		moves = s.appendCompleted(moves, m)
	}
	return s.appendEachPromotion(moves, m, kinds)
}

func (s *State) appendEachPromotion(moves []Move, m Move, kinds Kinds) []Move {
	for k := range kinds.All() {
		moves = s.appendCompleted(moves, m.Promoting(k))
	}
	return moves
}

// Promote returns what a man that has been taken off the board comes back as.
func (s *State) Promote(p Piece, to Kind) Piece {
	r := s.Rules
	promoted := PieceOf(p.Side(), to)
	for _, promotes := range r.Promotes {
		promotes(lend(s), p, to)
	}
	if (r.Pawns.Has(p.Kind()) || p&Promoted != 0) && r.MarksPromoted(promoted) {
		promoted |= Promoted
	}
	return promoted
}

// appendStandingPromotions appends the promotions that are moves of their own, as in Sittuyin.
func (s *State) appendStandingPromotions(moves []Move, from Cell) []Move {
	p := s.Board[from]
	man := s.Rules.Man(p)
	for i := range man.Promotions {
		rule := &man.Promotions[i]
		if !rule.Standing.Has(from) && (!rule.LastAnywhere || s.Count(s.Turn, 1<<p.Kind()) > 1) {
			continue
		}
		kinds := s.AvailablePromotions(rule, s.Turn)
		for cell, target := range s.Board[:s.Rules.Cells] {
			if to := Cell(cell); to == from || target == Empty && s.attacks(from, to, Promoting) {
				moves = s.appendEachPromotion(moves, NewMove(Step, p.Kind(), from, to)|Standing, kinds)
			}
		}
	}
	return moves
}
