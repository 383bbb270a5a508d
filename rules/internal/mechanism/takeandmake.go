package mechanism

import (
	"fmt"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// takeAndMake makes a captor go on by a move of its captive.
type takeAndMake struct{ On bool }

const takeAndMakeKey = "effects.take-and-make"

func (t *takeAndMake) Keys(k spec.Keys) { k.Flag(takeAndMakeKey, &t.On) }

func (t *takeAndMake) Settle(def *spec.Definition) bool { return showsEffects(def, t.On) }

func (t *takeAndMake) named() namedRule { return namedRule{t.On, takeAndMakeKey, "Take&Make"} }

func (t *takeAndMake) audit(a Audit) {
	a.refuseWith(t.named(), append(a.otherWalks(), namedRule{settings[*antiCirce](a.Definition).On, antiCirceKey, "Anticirce"})...)
}

func (*takeAndMake) Describe(d *explain.Description) {
	d.Add(explain.Effects, true, "A man that captures must go on by one quiet move of its captive; if there is none, it cannot capture. "+
		"A pawn may not end on its first rank, and promotes only where it ends. Check is as usual.")
}

func (*takeAndMake) Install(c engine.Compiler) engine.Promises {
	c.CompletesCaptures.Add(engine.Each(appendMakes))
	explainDetours(c, func(e explain.Explainer, from, victim cell) string {
		return fmt.Sprintf("after taking %s, %s must go on by one of that man's quiet moves", e.ManOn(victim), e.ManOn(from))
	})
	return engine.QuietChecks | engine.PlacesOneMan | engine.KeepsArmy
}

// makes returns where a man on a cell can go by a quiet move of an enemy.
func makes(s *state, man, enemy engine.Piece, from cell) engine.Set {
	r := s.Rules
	cells := engine.Intersection(s.QuietCells(enemy, from), r.Man(man).StopsOn)
	if r.Pawns.Has(man.Kind()) {
		for file := range r.Files {
			cells.Remove(r.CellAt(file, (r.Ranks-1)*int(man.Side()), 0))
		}
	}
	return cells
}

// appendMakes appends a capture once for each cell that it may end on, and each promotion there.
func appendMakes(s *state, moves []move, m move) []move {
	man := s.Board[m.From()]
	take := m &^ move(0).Promoting(31)
	// The engine offers the capture once for each promotion on its square, and the first stands for all.
	if kinds, must := s.PromotionsFor(man, m.From(), m.To()); m != take && (!must || m.Promotion() != kinds.First()) {
		return moves
	}
	next := *s
	next.MoveMen(take)
	cells := makes(&next, man, engine.PieceOf(s.Turn.Other(), s.Board[m.Victim()].Kind()), m.To())
	for to := range cells.All() {
		whole := take.EndingOn(to).TakingOn(m.Victim())
		kinds, must := s.PromotionsFor(man, m.From(), to)
		if !must {
			moves = append(moves, whole)
		}
		for k := range kinds.All() {
			moves = append(moves, whole.Promoting(k))
		}
	}
	return moves
}
