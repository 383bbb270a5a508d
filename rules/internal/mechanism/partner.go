package mechanism

import (
	"fmt"
	"strings"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// partner is one board of a game played on two, as in Bughouse. The other board is not known, so
// a drop that a score names is taken on trust, though it is not among the position's own moves.
type partner struct{ keyless }

const partnerCaveat = "Only one board is checked: a drop of a man that the partner could have passed is taken on trust."

func (*partner) Settle(def *spec.Definition) bool {
	on := def.Captives.To == spec.Partner
	def.Caveat = strings.TrimSpace(strings.Replace(def.Caveat, partnerCaveat, "", 1)) // it may be inherited
	if on {
		def.Caveat = strings.TrimSpace(def.Caveat + " " + partnerCaveat)
	}
	return on
}

func (*partner) Describe(d *explain.Description) {
	d.Add(explain.Drops, true, "A captured man goes to the captor's partner, on another board, and a player's hand is filled from there.")
}

func (*partner) Install(c engine.Compiler) engine.Promises {
	c.Moves.Add(func(s *state, moves []move, f engine.Filter) []move {
		if f.Type != engine.Drop || f.Man == 0 || s.Hands[s.Turn][f.Man] > 0 || !couldBePassed(s, f.Man) {
			return moves
		}
		return s.AppendPlacings(moves, engine.NewMove(engine.Drop, f.Man, 0, 0), f)
	})
	c.Prepares.Add(func(s *state, m move) {
		if held := &s.Hands[s.Turn][s.Rules.HeldAs(engine.PieceOf(s.Turn, m.Man()))]; m.Type() == engine.Drop && *held == 0 {
			*held++
		}
	})
	c.WhyNots.Add(func(s *state, q engine.Query) string {
		if q.Type != engine.Drop || q.Man == 0 || q.Man > s.Rules.NumKinds || s.Held(s.Turn, q.Men()) > 0 || couldBePassed(s, q.Man) {
			return ""
		}
		e := explain.In(s)
		return fmt.Sprintf("%s has no %s in hand, and the partner cannot have one to pass", e.Mover(), e.Name(q.Man))
	})
	return engine.LocalChecks | engine.PlacesOneMan | engine.WonByChecks | engine.KeepsPlaces
}

// couldBePassed reports whether the two sets have a man of that kind and colour that is not on this board, and can be captured.
func couldBePassed(s *state, k engine.Kind) bool {
	r := s.Rules
	here := 0
	for c := range s.Occupied[s.Turn].All() {
		if r.HeldAs(s.Board[c]) == k {
			here++
		}
	}
	return here < 2*int(r.Army[s.Turn][k]) && (!r.Royal.Has(k) || !r.Spec.Check.Binding)
}
