package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// push makes a player go on to push an enemy pawn, as in Avalanche chess.
type push struct{ Form int }

// The values of Form.
const (
	noPush = iota
	alwaysPush
	balancedPush // not on the first move of the game
)

func (p *push) Keys(k spec.Keys) { k.Choice("turns.push", &p.Form, "none", "always", "balanced") }

func (p *push) Settle(def *spec.Definition) bool {
	on := p.Form != noPush
	def.Traits.Pushes, def.Traits.SelfCheck = on, def.Traits.SelfCheck || on
	return on
}

func (p *push) Describe(d *explain.Description) {
	d.Add(explain.Turns, true, "After his move a player must push an enemy pawn one square forward, if any can go; its owner chooses any promotion. "+
		"A push that leaves the pusher in check loses.")
	d.Add(explain.Turns, p.Form == balancedPush, "The first move of the game has no push.")
}

func (p *push) Install(c engine.Compiler) engine.Promises {
	c.Sifts.Add(engine.Each(p.appendPushes))
	c.Sequels.Add(pushPawn)
	c.Numbered.Add(p.isSkipped)
	c.Fouls.Add(end(func(s *state, who side) bool { return s.OpponentInCheck() && !s.HasLostKing(who.Other()) },
		spec.Loss, "'s pawn push has left the "+explain.KingName(c.Spec)+" in check"))
	return engine.WonByChecks | engine.KeepsArmy | engine.KeepsPlaces
}

func (p *push) isSkipped(s *state) bool {
	return p.Form == balancedPush && s.Number == 1 && s.Turn == s.Rules.First
}

// appendPushes appends a move once for each enemy pawn that can then be pushed, or else as it is.
func (p *push) appendPushes(s *state, moves []move, m move) []move {
	if p.isSkipped(s) {
		return append(moves, m)
	}
	r, enemy, next, start := s.Rules, s.Turn.Other(), s.Preview(m), len(moves)
	for from := range next.Occupied[enemy].All() {
		pawn := next.Board[from]
		to, ok := r.Shift(from, 0, engine.Forward(enemy))
		if !ok || !r.Pawns.Has(pawn.Kind()) || next.Board[to] != engine.Empty || !r.Man(pawn).StopsOn.Has(to) {
			continue
		}
		kinds, must := next.PromotionsFor(pawn, from, to)
		if !must {
			moves = append(moves, m.WithSecond(engine.Pushes, to, 0))
		}
		for k := range kinds.All() {
			moves = append(moves, m.WithSecond(engine.Pushes, to, k))
		}
	}
	if len(moves) == start {
		return append(moves, m)
	}
	return moves
}

func pushPawn(s *state, m move) {
	if !m.Is(engine.Pushes) {
		return
	}
	from, _ := s.Rules.Shift(m.SecondTo(), 0, engine.Forward(s.Turn))
	pawn := s.Remove(from)
	if m.SecondKind() != 0 {
		pawn = s.Promote(pawn, m.SecondKind())
	}
	s.Put(m.SecondTo(), pawn)
	s.Clock = 0
}
