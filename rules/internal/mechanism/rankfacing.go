package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// rankFacing bars the kings from facing each other along a rank, as in Empire chess.
type rankFacing struct{ Barred bool }

func (f *rankFacing) Keys(k spec.Keys) { k.NegatedFlag("check.facing-on-ranks", &f.Barred) }

func (f *rankFacing) Settle(def *spec.Definition) bool {
	f.Barred = f.Barred && def.Check.Binding
	return f.Barred
}

func (f *rankFacing) audit(a Audit) {
	a.Refuse(f.Barred && a.Traits.SpareKings, "check.facing-on-ranks check.spare-kings check.last",
		"spare kings cannot be combined with a ban on facing: it is unclear which of them it binds")
}

func (*rankFacing) Describe(d *explain.Description) {
	d.Add(explain.Check, d.HasRoyal(), "The %s may not face each other on an open rank.", explain.Plural(explain.KingName(d.Definition)))
}

func (*rankFacing) Install(c engine.Compiler) engine.Promises {
	c.Threats.Add(func(s *state, king cell, by side) (cell, bool) {
		return facingKing(s, king, by, engine.Directions[2:4])
	})
	return engine.KeepsArmy | engine.KeepsPlaces | engine.PlacesOneMan | engine.NeverTraps
}

// facingKing returns a royal man of that side which is the first thing to be met from a cell, in one of the directions.
func facingKing(s *state, from cell, of side, directions []engine.Direction) (cell, bool) {
	r := s.Rules
	for _, d := range directions {
		c, ok := r.Shift(from, d.Files, d.Ranks)
		for ok && s.Board[c] == engine.Empty {
			c, ok = r.Shift(c, d.Files, d.Ranks)
		}
		if ok && s.Board[c].IsOf(of) && r.Royal.Has(s.Board[c].Kind()) {
			return c, true
		}
	}
	return 0, false
}
