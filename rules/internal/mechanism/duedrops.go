package mechanism

import (
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// dueDrops makes a player drop certain men as soon as he can, as Koedem does a king.
// Unlike compulsory drops, it lets him move when no such drop is legal.
type dueDrops struct{ Men spec.Letters }

func (u *dueDrops) Keys(k spec.Keys) { k.Letters("drops.due", &u.Men) }

func (u *dueDrops) Settle(def *spec.Definition) bool {
	u.Men = def.Existing(u.Men)
	return len(u.Men) > 0 && def.HasHands()
}

func (u *dueDrops) Describe(d *explain.Description) {
	all := len(u.Men) == len(d.Men)
	d.Add(explain.Drops, all, "A player who has men in hand may move only if he cannot drop one.")
	d.Add(explain.Drops, !all, "A player who holds %s may drop no other man, and may move only if he cannot drop it.", d.AnyOf(u.Men))
}

func (u *dueDrops) Install(c engine.Compiler) engine.Promises {
	due := c.KindsOf(u.Men)
	held := func(s *state) (kinds engine.Kinds) {
		for k := range due.All() {
			if s.Hands[s.Turn][k] > 0 {
				kinds |= 1 << k
			}
		}
		return kinds
	}
	c.Bans.Add(engine.Ban{
		Applies: func(s *state, m move) bool {
			switch {
			case held(s) == 0:
				return false
			case m.IsDrop():
				return !due.Has(m.Man()) && !due.Has(s.Rules.HeldAs(engine.PieceOf(s.Turn, m.Man())))
			}
			var space [64]move
			drops := s.FilteredPseudoLegal(space[:0], engine.Filter{Type: engine.Drop})
			return slices.ContainsFunc(drops, func(drop move) bool { return s.Judge(drop) == nil })
		},
		Why: func(s *state, _ move) string {
			e := explain.In(s)
			return fmt.Sprintf("%s must first drop the %s", e.Mover(), naming.List(e.Names(held(s)), "and"))
		},
	})
	return engine.OnlyForbids
}
