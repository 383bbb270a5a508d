package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// pass lets a player do nothing.
type pass struct{ On bool }

func (p *pass) Keys(k spec.Keys) { k.Flag("turns.pass", &p.On) }

func (p *pass) Settle(def *spec.Definition) bool {
	def.Traits.Passes = p.On
	return p.On
}

func (*pass) Describe(d *explain.Description) { d.Add(explain.Turns, true, "A player may pass.") }

func (*pass) Install(c engine.Compiler) engine.Promises {
	c.Moves.Add(func(_ *state, moves []move, f engine.Filter) []move {
		if f.Type != engine.Pass {
			return moves
		}
		return append(moves, engine.NewMove(engine.Pass, 0, 0, 0))
	})
	return engine.LocalChecks | engine.PlacesOneMan | engine.WonByChecks | engine.KeepsArmy | engine.KeepsPlaces
}
