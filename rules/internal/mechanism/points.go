package mechanism

import (
	"cmp"
	"fmt"

	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// points decides what would be a draw by the men on the board, as in Janggi, or simply for one side, as in Armageddon.
type points struct {
	Values map[string]int
	Bonus  int // Black's
	Ties   int // the side that has half a point more, plus 1
}

func (p *points) Keys(k spec.Keys) {
	k.Group("ends.points", func() { *p = points{} }, func() string {
		if !p.Settle(nil) {
			return `points needs "values" or "ties"`
		}
		return ""
	})
	k.NumbersByLetter("ends.points.values", &p.Values, 999)
	k.Number("ends.points.bonus", &p.Bonus, 999)
	k.Choice("ends.points.ties", &p.Ties, "none", "white", "black")
}

func (p *points) Settle(*spec.Definition) bool { return len(p.Values) > 0 || p.Ties != 0 }

// handicap returns the points that a side has without any men.
func (p *points) handicap(who side) float64 {
	total := float64(p.Bonus * int(who))
	if p.Ties == int(who)+1 {
		total += 0.5
	}
	return total
}

func (p *points) Describe(d *explain.Description) {
	if len(p.Values) == 0 {
		d.Add(explain.RareEnds, true, "%s wins in place of any draw.", d.Sides[p.Ties-1])
		return
	}
	var worth []string
	for _, man := range d.Men {
		if value := p.Values[man.Letter]; value > 0 {
			worth = append(worth, fmt.Sprintf("%s %d", explain.WithArticle(man.Name), value))
		}
	}
	d.Add(explain.RareEnds, true, "In place of any draw, more points on the board win, counting %s.", naming.List(worth, "and"))
	for who := range side(2) {
		d.Add(explain.RareEnds, p.handicap(who) > 0, "%s adds %g.", d.Sides[who], p.handicap(who))
	}
}

func (p *points) Install(c engine.Compiler) engine.Promises {
	total := func(s *state, who side) float64 {
		sum := p.handicap(who)
		for at := range s.Occupied[who].All() {
			man := s.Rules.Man(s.Board[at])
			sum += float64(cmp.Or(p.Values[man.Letter], p.Values[man.CountsAs]))
		}
		return sum
	}
	c.Tiebreak = &engine.End{
		Fate: func(s *state, who side) spec.Fate {
			return [...]spec.Fate{spec.Loss, spec.Draw, spec.Win}[1+cmp.Compare(total(s, who), total(s, who.Other()))]
		},
		Why: func(s *state, winner side) string {
			if len(p.Values) == 0 {
				return "a draw counts for " + s.Rules.Spec.Sides[winner]
			}
			return fmt.Sprintf("%s leads by %g points to %g", s.Rules.Spec.Sides[winner], total(s, winner), total(s, winner.Other()))
		},
	}
	return engine.Everything &^ (engine.WonByChecks | engine.WonByMate)
}
