package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// dropMateLoses lets a player mate by dropping a pawn, and lose for it: Fairy-Stockfish's reading of shogi's rule.
type dropMateLoses struct{ Men spec.Letters }

func (l *dropMateLoses) Keys(k spec.Keys) { k.Letters("ends.drop-mate-loses", &l.Men) }

func (l *dropMateLoses) Settle(def *spec.Definition) bool {
	l.Men = def.Existing(l.Men)
	return len(l.Men) > 0 && def.HasHands()
}

func (l *dropMateLoses) Describe(d *explain.Description) {
	d.AddEnd(explain.Ends, "mates by dropping "+d.AnyOf(l.Men), spec.Loss)
}

func (l *dropMateLoses) Install(c engine.Compiler) engine.Promises {
	men, checkedByDrop := c.KindsOf(l.Men), c.Reserve(1) // FEN has no field for it
	c.Sequels.Add(func(s *state, m move) {
		s.Memory[checkedByDrop] = 0
		if m.IsDrop() && men.Has(m.Man()) && s.KingAttacked(s.Turn.Other()) {
			s.Memory[checkedByDrop] = 1
		}
	})
	c.Fouls.Add(end(func(s *state, _ side) bool { return s.Memory[checkedByDrop] != 0 && !s.HasMove(0) }, spec.Loss, " has mated by a forbidden drop"))
	return engine.OnlyEnds
}
