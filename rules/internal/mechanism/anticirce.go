package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// antiCirce sends the captor away to be reborn.
type antiCirce struct {
	birthplace
	Cheylan bool // not on the square of capture
}

const antiCirceKey = "effects.anticirce"

func (n *antiCirce) Keys(k spec.Keys) {
	n.keys(k, antiCirceKey, onward)
	k.Flag(antiCirceKey+".cheylan", &n.Cheylan)
}

func (n *antiCirce) Settle(def *spec.Definition) bool { return showsEffects(def, n.On) }

func (n *antiCirce) audit(a Audit) {
	n.auditPlace(a, antiCirceKey)
	a.refuseWith(namedRule{n.On, antiCirceKey, "Anticirce"}, a.shuffledArrays(n.usesHomes()))
	a.refuseWith(namedRule{n.leavesChoices(), antiCirceKey, "this kind of Anticirce"},
		namedRule{settings[*circe](a.Definition).leavesChoices(), circeKey, "that kind of Circe"})
}

func (n *antiCirce) Describe(d *explain.Description) {
	who := "After any promotion, a man that captures"
	if !n.Kings {
		who += ", unless it is royal,"
	}
	n.describe(d, who)
	d.Add(explain.Effects, true, "If that square is taken it cannot capture, and gives no check.")
	d.Add(explain.Effects, n.Cheylan, "Nor can it capture on that very square.")
	if !settings[*circe](d.Definition).On {
		describeBirths(d)
	}
}

type antiCirceRules struct {
	births
	cheylan bool
}

func (n *antiCirce) Install(c engine.Compiler) engine.Promises {
	rules := &antiCirceRules{n.compile(c), n.Cheylan}
	if magic := settings[*magicSquares](c.Spec); magic.actsBeforeAntiCirce(c.Spec) {
		magic.addEffect(c)
	}
	c.AddCaptureEffect(rules.sendCaptor)
	c.Limits.Add(barredBirths())
	if n.leavesChoices() {
		c.CompletesCaptures.Add(engine.Each(rules.appendPromotions))
	}
	return engine.PlacesOneMan | engine.KeepsArmy
}

func (n *antiCirceRules) sendCaptor(s *state, act engine.Act) engine.Act {
	r, m, man := s.Rules, act.Move, s.Board[act.Actor]
	if !m.Is(engine.Captures) || man == engine.Empty || !n.Kings && r.Royal.Has(man.Kind()) {
		return act
	}
	to, ok := n.cellFor(r, m, man, m.Victim())
	switch {
	case !ok || n.cheylan && to == m.Victim() || !r.Man(man).StopsOn.Has(to):
		return barAt(act, m.Victim())
	case s.Board[to] != engine.Empty && to != act.Actor:
		return barAt(act, to)
	case n.promotions(s, man, to) == 0:
	case !m.Is(engine.Places):
		return awaitChoice(act)
	default:
		man = engine.PieceOf(man.Side(), m.SecondKind())
	}
	s.Remove(act.Actor)
	s.Appear(to, man)
	act.Actor, act.Partner = to, to
	return act
}

func (n *antiCirceRules) appendPromotions(s *state, moves []move, m move) []move {
	next := *s
	act := next.RunEffects(next.MoveMen(m))
	if !act.Over {
		return append(moves, m)
	}
	man := next.Board[act.Actor]
	to, _ := n.cellFor(s.Rules, m, man, m.Victim())
	return n.appendChoices(&next, moves, m, man, to)
}
