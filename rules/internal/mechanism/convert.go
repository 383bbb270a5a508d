package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// conversion turns every enemy that the moved man attacks, as in Benedict chess.
type conversion struct{ On bool }

func (v *conversion) Keys(k spec.Keys) { k.Flag("effects.convert", &v.On) }

func (v *conversion) Settle(def *spec.Definition) bool {
	def.Traits.LosesKings = def.Traits.LosesKings || v.On
	return v.On
}

func (*conversion) Describe(d *explain.Description) {
	d.Add(explain.Effects, true, "Every enemy that the moved man attacks changes sides; in castling only the king acts.")
}

func (*conversion) Install(c engine.Compiler) engine.Promises {
	c.Effects.Add(convert)
	return 0
}

func convert(s *state, act engine.Act) engine.Act {
	own := s.Board[act.Actor].Side()
	victims := s.AttackedEnemies(act.Actor)
	for c := range victims.All() {
		p := s.Remove(c)
		s.Put(c, engine.PieceOf(own, p.Kind())|p&engine.Promoted)
	}
	return act
}
