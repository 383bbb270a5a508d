package mechanism

import (
	"fmt"

	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// placement limits the order and the colours of drops, as where players set up their own arrays.
type placement struct{ First, UnlikeColours spec.Letters }

func (p *placement) Keys(k spec.Keys) {
	k.Letters("drops.first", &p.First)
	k.Letters("drops.unlike-colours", &p.UnlikeColours)
}

func (p *placement) Settle(def *spec.Definition) bool {
	return def.HasHands() && (p.First != nil || p.UnlikeColours != nil)
}

func (p *placement) Describe(d *explain.Description) {
	d.Add(explain.Drops, p.First != nil, "The %s comes first.", naming.List(d.Names(p.First), "or"))
	d.Add(explain.Drops, p.UnlikeColours != nil, "The %s go on unlike colours.", explain.Plural(naming.List(d.Names(p.UnlikeColours), "or")))
}

func (p *placement) Install(c engine.Compiler) engine.Promises {
	first, unlike := c.KindsOf(p.First), c.KindsOf(p.UnlikeColours)
	c.Bans.Add(engine.Ban{
		Applies: func(s *state, m move) bool { return m.IsDrop() && !first.Has(m.Man()) && s.Held(s.Turn, first) > 0 },
		Why: func(s *state, _ move) string {
			return "the " + naming.List(explain.In(s).Names(first), "and") + " must be placed first"
		},
	})
	for k := range unlike.All() {
		c.Bans.Add(engine.Ban{
			Applies: func(s *state, m move) bool { return m.IsDrop() && s.Hands[s.Turn][k] > 0 && spoilsColours(s, m, k) },
			Why: func(s *state, m move) string {
				e := explain.In(s)
				if m.Man() == k {
					return "the " + explain.Plural(e.Name(k)) + " must stand on unlike colours"
				}
				return fmt.Sprintf("%s is needed for %s, since they must stand on unlike colours",
					e.Square(m.To()), explain.WithArticle(naming.List(e.Names(unlike), "or")))
			},
		})
	}
	return engine.OnlyForbids
}

// spoilsColours reports whether a drop makes it impossible to share men of that kind equally between light and dark squares.
func spoilsColours(s *state, m move, k engine.Kind) bool {
	r, p := s.Rules, engine.PieceOf(s.Turn, k)
	var placed, free [2]int
	for i, other := range s.Board[:r.Cells] {
		if c := cell(i); other.Unmarked() == p {
			placed[r.SquareColour(c)]++
		} else if other == engine.Empty && c != m.To() && r.Man(p).DropOn.Has(c) {
			free[r.SquareColour(c)]++
		}
	}
	total := placed[0] + placed[1] + int(s.Hands[s.Turn][k])
	colour := r.SquareColour(m.To())
	if m.Man() == k {
		return placed[colour] >= (total+1)/2
	}
	return placed[colour]+free[colour] < total/2
}
