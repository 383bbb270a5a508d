package mechanism

import (
	"cmp"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// promotionLimit bars promotion to a kind of which the side has enough, as in Spartan chess.
type promotionLimit struct{ Most map[string]int }

func (l *promotionLimit) Keys(k spec.Keys) {
	k.NumbersByLetter("promotion-limit", &l.Most, spec.MaxCells)
}

func (l *promotionLimit) Settle(*spec.Definition) bool { return len(l.Most) > 0 }

func (l *promotionLimit) Describe(d *explain.Description) {
	for _, man := range d.Men {
		most := l.Most[man.Letter]
		d.Add(explain.Promotion, most > 0, "No man becomes %s while its side has %d on the board.", explain.WithArticle(man.Name), most)
	}
}

func (l *promotionLimit) Install(c engine.Compiler) engine.Promises {
	var alike [32]engine.Kinds
	for i, man := range c.Spec.Men {
		alike[i+1] = countedAs(c, cmp.Or(man.CountsAs, man.Letter))
	}
	c.Offers.Add(func(s *state, _ *engine.Promotion, p engine.Piece) bool {
		most := l.Most[s.Rules.Man(p).Letter]
		return most == 0 || s.Count(p.Side(), alike[p.Kind()]) < most
	})
	return engine.Everything
}
