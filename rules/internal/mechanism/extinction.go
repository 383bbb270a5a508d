package mechanism

import (
	"strings"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// extinction makes a side lose with the last of any one kind of its men.
type extinction struct{ Men spec.Letters }

func (x *extinction) Keys(k spec.Keys) { k.Letters("ends.extinct", &x.Men) }

func (x *extinction) Settle(def *spec.Definition) bool { return len(def.Existing(x.Men)) > 0 }

func (x *extinction) Describe(d *explain.Description) {
	d.AddEnd(explain.Ends, "has no "+strings.Join(d.Names(x.Men), ", or no ")+" left", spec.Loss)
}

func (x *extinction) Install(c engine.Compiler) engine.Promises {
	kinds := c.KindsOf(x.Men)
	c.Ends.Add(engine.End{
		Fate: fateIf(func(s *state, who side) bool { return firstExtinct(s, who, kinds) != 0 }, spec.Loss),
		Why: func(s *state, who side) string {
			return s.Rules.Spec.Sides[who] + " has no " + explain.In(s).Name(firstExtinct(s, who, kinds)) + " left"
		},
	})
	return engine.OnlyEnds
}

// firstExtinct returns one of the kinds that a side started with and no longer has, or 0.
func firstExtinct(s *state, who side, kinds engine.Kinds) engine.Kind {
	for c := range s.Occupied[who].All() {
		kinds &^= 1 << s.Board[c].Kind()
	}
	for k := range kinds.All() {
		if s.Rules.Army[who][k] > 0 && s.Held(who, 1<<k) == 0 {
			return k
		}
	}
	return 0
}
