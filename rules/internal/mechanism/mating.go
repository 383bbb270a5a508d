package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// mating limits which mates win, as in Shatar.
type mating struct {
	NotBy spec.Letters // a mate by these alone loses
	After spec.Letters // a mate only draws unless one of these gave a check of the run that ends in it
}

func (g *mating) Keys(k spec.Keys) {
	k.Group("ends.mating", func() { *g = mating{} }, noFault)
	k.Letters("ends.mating.not-by", &g.NotBy)
	k.Letters("ends.mating.after-check-by", &g.After)
}

func (g *mating) Settle(*spec.Definition) bool { return g.NotBy != nil || g.After != nil }

func (g *mating) audit(a Audit) {
	a.Refuse(g.Settle(nil) && (!a.Check.Binding || a.Ends.Mate != spec.Loss || a.Traits.Series || a.Traits.SpareKings), "ends.mating ends.mate check turns.series",
		"limits on mating need a game of single moves in which the mate of one king loses")
}

func (g *mating) Describe(d *explain.Description) {
	d.Add(explain.Ends, g.NotBy != nil, "But a player who mates with %s alone loses.", d.AnyOf(g.NotBy))
	d.Add(explain.Ends, g.After != nil, "A mate only draws unless it ends an unbroken run of checks, of which one was given by %s.", d.AnyOf(g.After))
}

func (g *mating) Install(c engine.Compiler) engine.Promises {
	if barred := countedAs(c, g.NotBy...); barred != 0 {
		c.Mates.Add(end(func(s *state, who side) bool { return checkingKinds(s, who)&^barred == 0 }, spec.Win, " is mated by a man that may not mate"))
	}
	if strong := countedAs(c, g.After...); strong != 0 {
		earned := c.Reserve(2) // by the side in check; FEN does not record it
		isEarned := func(s *state, who side) bool {
			return s.InCheck() && (s.Memory[earned+int(who)] != 0 || checkingKinds(s, who)&strong != 0)
		}
		c.Prepares.Add(func(s *state, _ move) {
			was := isEarned(s, s.Turn)
			if s.Memory[earned+int(s.Turn)] = 0; was {
				s.Memory[earned+int(s.Turn)] = 1
			}
		})
		c.Mates.Add(end(func(s *state, who side) bool { return !isEarned(s, who) }, spec.Draw, " is mated without the check that a win needs, which is a draw"))
	}
	return engine.OnlyEnds | engine.WonByChecks
}

// checkingKinds returns the kinds of the men that check a side's king.
func checkingKinds(s *state, who side) (kinds engine.Kinds) {
	for c := range s.Occupied[who.Other()].All() {
		if attacked := s.AttackedEnemies(c); attacked.Has(s.King[who]) {
			kinds |= 1 << s.Board[c].Kind()
		}
	}
	return kinds
}
