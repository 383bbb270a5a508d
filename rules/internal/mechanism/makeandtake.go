package mechanism

import (
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// makeAndTake makes a man move as its victim does before it captures.
type makeAndTake struct{ On bool }

const makeAndTakeKey = "effects.make-and-take"

func (t *makeAndTake) Keys(k spec.Keys) { k.Flag(makeAndTakeKey, &t.On) }

func (t *makeAndTake) Settle(def *spec.Definition) bool { return showsEffects(def, t.On) }

func (t *makeAndTake) named() namedRule { return namedRule{t.On, makeAndTakeKey, "Make&Take"} }

func (t *makeAndTake) audit(a Audit) { a.refuseWith(t.named(), a.otherWalks()...) }

func (*makeAndTake) Describe(d *explain.Description) {
	d.Add(explain.Effects, true, "To capture or check, a man first makes one quiet move as its victim would, and from there captures in its own way. "+
		"A pawn may not go by its first rank.")
	d.Add(explain.Effects, d.Castling.Allowed, "Against the king, a man on the king's starting square may make the king's move of castling, if the rook is unmoved.")
}

func (*makeAndTake) Install(c engine.Compiler) engine.Promises {
	c.Castling.NewKings = true
	c.CaptureBy(func(s *state, from cell, enemy engine.Piece) engine.Set {
		cells := makes(s, engine.PieceOf(enemy.Side().Other(), s.Board[from].Kind()), enemy, from)
		if enemy.Kind() == s.Rules.Castling.King && s.Rules.IsHome(from, enemy) {
			return engine.Union(cells, castlingCells(s, from, enemy.Side()))
		}
		return cells
	})
	explainDetours(c, func(e explain.Explainer, from, victim cell) string {
		return fmt.Sprintf("%s must first move as %s does, and no such move lets it capture", e.ManOn(from), e.ManOn(victim))
	})
	return engine.PlacesOneMan | engine.KeepsArmy
}

// castlingCells returns where a side's king could castle to, if it stood unmoved on a cell and checks did not matter.
func castlingCells(s *state, king cell, who side) (cells engine.Set) {
	r := s.Rules
	short, long := r.Spec.Castling.Landings(r.Files)
	rooks := s.Castlers(who).Rooks
	for rook := range rooks.All() {
		landing := long
		if rook > king {
			landing = short
		}
		if !slices.ContainsFunc(s.Board[min(king, rook)+1:max(king, rook)], func(p engine.Piece) bool { return p != engine.Empty }) {
			cells.Add(r.CellAt(landing.King-1, r.RankOf(king), 0))
		}
	}
	return cells
}
