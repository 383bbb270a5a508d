package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// eitherFace lets a man in hand be dropped in its promoted form too, as in Kyoto shogi.
// Such a drop is one of the promoted kind.
type eitherFace struct{ On bool }

func (f *eitherFace) Keys(k spec.Keys) { k.Flag("drops.promoted", &f.On) }

func (f *eitherFace) Settle(def *spec.Definition) bool { return f.On && def.HasHands() }

func (f *eitherFace) audit(a Audit) {
	a.Refuse(f.On && (a.Captives.KeepRank || a.Captives.To > spec.Hand), "drops.promoted captives",
		"drops of either face need captives that lose their rank, and go to the captor's hand or nowhere")
}

func (*eitherFace) Describe(d *explain.Description) {
	d.Add(explain.Drops, true, "A man that has a promoted form may be dropped with either face up.")
}

func (*eitherFace) Install(c engine.Compiler) engine.Promises {
	var plain [32]engine.Kind // by promoted kind
	for i, man := range c.Spec.Men {
		if man.Letter[0] == '+' {
			plain[i+1] = c.KindOf(man.Letter[1:])
		}
	}
	needsTurning := func(s *state, k engine.Kind) bool {
		return plain[k] != 0 && s.Hands[s.Turn][k] == 0 && s.Hands[s.Turn][plain[k]] > 0
	}
	c.Moves.Add(func(s *state, moves []move, f engine.Filter) []move {
		for k := engine.Kind(1); k <= s.Rules.NumKinds && f.Type == engine.Drop; k++ {
			if f.WantsMan(k) && needsTurning(s, k) {
				moves = s.AppendPlacings(moves, engine.NewMove(engine.Drop, k, 0, 0), f)
			}
		}
		return moves
	})
	c.Prepares.Add(func(s *state, m move) {
		if k := m.Man(); m.Type() == engine.Drop && needsTurning(s, k) {
			s.Hands[s.Turn][plain[k]]--
			s.Hands[s.Turn][k]++
		}
	})
	return engine.OnlyForbids &^ engine.Shifts
}
