package mechanism

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// pass lets a player do nothing.
type pass struct {
	On   bool
	When [2]int // by side
}

// When a side may pass.
const (
	passesAtWill = iota
	passesIfStuck
	neverPasses
)

func (p *pass) Keys(k spec.Keys) {
	k.Switch("turns.pass", &p.On)
	for who, name := range []string{"white", "black"} {
		k.Choice("turns.pass."+name, &p.When[who], "at-will", "if-stuck", "none")
	}
}

func (p *pass) Settle(def *spec.Definition) bool {
	def.Traits.Passes = def.Traits.Passes || p.On
	return p.On
}

func (p *pass) Describe(d *explain.Description) {
	names := d.Sides[:]
	if p.When[engine.White] == p.When[engine.Black] {
		names = []string{"A player"}
	}
	for who, name := range names {
		d.Add(explain.Turns, p.When[who] == passesAtWill, "%s may pass.", name)
		d.Add(explain.Turns, p.When[who] == passesIfStuck, "%s passes if he has men but no move.", name)
	}
}

func (p *pass) Install(c engine.Compiler) engine.Promises {
	c.Moves.Add(func(_ *state, moves []move, f engine.Filter) []move {
		if f.Type != engine.Pass {
			return moves
		}
		return append(moves, engine.NewMove(engine.Pass, 0, 0, 0))
	})
	c.Bans.Add(engine.Ban{
		Applies: func(s *state, m move) bool {
			if m.Type() != engine.Pass {
				return false
			}
			return p.When[s.Turn] == neverPasses || s.Occupied[s.Turn].Count() == 0 || p.When[s.Turn] == passesIfStuck && hasRealMove(s)
		},
		Why: func(s *state, _ move) string {
			if p.When[s.Turn] == passesIfStuck && hasRealMove(s) {
				return explain.In(s).Mover() + " has a move, and so may not pass"
			}
			return explain.In(s).Mover() + " may not pass"
		},
	})
	return engine.LocalChecks | engine.PlacesOneMan | engine.WonByChecks | engine.KeepsArmy | engine.KeepsPlaces
}

func hasRealMove(s *state) bool {
	var space [64]move
	return slices.ContainsFunc(s.PseudoLegal(space[:0]), func(m move) bool { return m.Type() != engine.Pass && s.Judge(m) == nil })
}
