package mechanism

import (
	"fmt"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// marsCirce makes a man go home before it captures.
type marsCirce struct{ On, Mirror, Kings bool }

const marsKey = "effects.mars-circe"

func (r *marsCirce) Keys(k spec.Keys) {
	k.Switch(marsKey, &r.On)
	k.Flag(marsKey+".mirror", &r.Mirror)
	k.Flag(marsKey+".kings", &r.Kings)
}

func (r *marsCirce) Settle(def *spec.Definition) bool { return showsEffects(def, r.On) }

func (r *marsCirce) audit(a Audit) {
	a.refuseWith(namedRule{r.On, marsKey, "Mars Circe"}, append(a.otherWalks(), a.shuffledArrays(true), settings[*makeAndTake](a.Definition).named())...)
}

func (r *marsCirce) Describe(d *explain.Description) {
	home := "its home square"
	if r.Mirror {
		home = "the home square of the other side's man of its kind"
	}
	d.Add(explain.Effects, true, "To capture or check, a man first goes to %s, which must be empty, and captures from there.", home)
	d.Add(explain.Effects, !r.Kings, "A royal man captures from where it stands.")
	d.Add(explain.Effects, true, homeWords, "the square that it stands on")
}

func (r *marsCirce) Install(c engine.Compiler) engine.Promises {
	homes := findHomes(c, false)
	start := func(s *state, from cell, by side) cell {
		k := s.Board[from].Kind()
		if !r.Kings && s.Rules.Royal.Has(k) {
			return from
		}
		return homes.of(engine.PieceOf(by, k), from, r.Mirror)
	}
	c.CaptureBy(func(s *state, from cell, enemy engine.Piece) (starts engine.Set) {
		if home := start(s, from, enemy.Side().Other()); home == from || s.Board[home] == engine.Empty {
			starts.Add(home)
		}
		return starts
	})
	explainDetours(c, func(e explain.Explainer, from, _ cell) string {
		home := start(e.State, from, e.Turn)
		if home != from && e.Board[home] != engine.Empty {
			return fmt.Sprintf("%s captures only from its home, where %s stands", e.ManOn(from), e.ManOn(home))
		}
		return fmt.Sprintf("%s captures only from its home, %s", e.ManOn(from), e.Square(home))
	})
	return engine.PlacesOneMan | engine.KeepsArmy
}

// explainDetours gives a condition's words for a capture that a man could make but for it.
func explainDetours(c engine.Compiler, why func(e explain.Explainer, from, victim cell) string) {
	c.WhyNots.Add(func(s *state, q engine.Query) string {
		r := s.Rules
		if q.Type != engine.Step || q.To.File == 0 || q.To.Rank == 0 || len(s.SelectPseudoLegal(nil, &q)) > 0 {
			return ""
		}
		victim := r.CellOf(q.To, 0)
		for from := range s.Occupied[s.Turn].All() {
			man := r.Man(s.Board[from])
			if q.Men().Has(s.Board[from].Kind()) && r.IsAt(from, q.From) && man.CanTake(s.Board[victim]) &&
				s.Route(s.Turn, engine.NewMove(engine.Step, s.Board[from].Kind(), from, victim)|engine.Captures) != nil {
				return why(explain.In(s), from, victim)
			}
		}
		return ""
	})
}
