package mechanism

import (
	"fmt"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// gating lets a man in hand enter on the square that an unmoved man leaves, as in Seirawan chess.
// A gate is the mark Unmoved on a man of the back rank, so FEN's castling field records it.
type gating struct{ Form int }

// The values of Form.
const (
	noGating = iota
	onlyGating
	gatingWithDrops
)

func (g *gating) Keys(k spec.Keys) { k.Choice("gating", &g.Form, "none", "only", "with-drops") }

func (g *gating) Settle(def *spec.Definition) bool {
	def.Traits.Gates, def.Traits.NoDrops = g.Form != noGating, g.Form == onlyGating
	return def.Traits.Gates
}

func (*gating) audit(a Audit) {
	on := a.Traits.Gates
	a.Refuse(on && !a.HasHands(), "gating start", `gating needs men in hand: put them in brackets in "start"`)
	a.Refuse(on && a.Castling.AfterDrop, "gating castling.after-drop", "a man that castles after a drop would open a gate too")
	a.Refuse(a.Traits.NoDrops && a.Drops.Compulsory, "gating drops.compulsory", `compulsory drops need "gating: with-drops"`)
	a.refuseWithPlacing(on, "gating")
}

// refuseWithPlacing refuses what does not go with a move that also places a man or a wall.
func (a Audit) refuseWithPlacing(on bool, key string) {
	a.Refuse(on && a.Traits.Pushes, key+" turns.push", key+" cannot be combined with pushes: a move has room for one further choice")
	a.Refuse(on && a.Capture.By == spec.Shooting, captureKeys+key, key+" cannot be combined with shooting, in which a man does not leave its square")
	a.Refuse(on && a.Start.Boards > 1, key+" start", key+" cannot be played on several boards")
}

func (*gating) Describe(d *explain.Description) {
	d.Add(explain.Drops, true, "When a man of the back rank first moves, a man in hand may enter on the square that it leaves; "+
		"in castling, on either of the two. The move must be legal without it.")
}

func (*gating) Install(c engine.Compiler) engine.Promises {
	c.Completes.Add(engine.Each(appendGated))
	c.Bans.Add(ban(shieldsByPlacing, "a man enters too late to shield the "+explain.KingName(c.Spec)))
	c.Effects.Add(func(s *state, act engine.Act) engine.Act {
		if m := act.Move; m.Is(engine.Places) {
			s.Enter(m.SecondTo(), m.SecondKind())
		}
		return act
	})
	c.WhyNots.Add(whyNotGated)
	return engine.WonByChecks | engine.KeepsArmy | engine.KeepsPlaces
}

// shieldsByPlacing reports whether a safe move is so only because of what it also places.
func shieldsByPlacing(s *state, m move) bool {
	return m.Is(engine.Places) && !s.IsSafe(m.WithoutPlacing())
}

// gatesOpenedBy returns the cells that a move leaves empty for the first time.
func gatesOpenedBy(s *state, m move) (gates engine.Set) {
	if m.IsDrop() || s.Board[m.From()]&engine.Unmoved == 0 {
		return gates
	}
	gates.Add(m.From())
	if m.IsCastling() {
		from, to := s.Rules.RookMove(m)
		gates.Add(from)
		gates.Remove(to)
	}
	gates.Remove(m.To())
	return gates
}

func appendGated(s *state, moves []move, m move) []move {
	moves = append(moves, m)
	gates := gatesOpenedBy(s, m)
	for gate := range gates.All() {
		for k := engine.Kind(1); k <= s.Rules.NumKinds; k++ {
			if s.Hands[s.Turn][k] > 0 && s.Rules.Man(engine.PieceOf(s.Turn, k)).DropOn.Has(gate) {
				moves = append(moves, m.WithSecond(engine.Places, gate, k))
			}
		}
	}
	return moves
}

func whyNotGated(s *state, q engine.Query) string {
	e, r := explain.In(s), s.Rules
	if q.Type == engine.Drop && r.Spec.Traits.NoDrops {
		return "a man in hand is not dropped: it enters on a square of the back rank that another first leaves"
	}
	return e.WhyNotPlaced(q, func(m move) string {
		gates, name := gatesOpenedBy(s, m), e.Name(q.AlsoKind)
		if s.Held(s.Turn, (&engine.Query{Man: q.AlsoKind}).Men()) == 0 {
			return fmt.Sprintf("%s has no %s in hand", e.Mover(), name)
		}
		for gate := range gates.All() {
			if r.IsAt(gate, q.Also) {
				return fmt.Sprintf("%s may not enter on %s", explain.WithArticle(name), e.Square(gate))
			}
		}
		if gates == (engine.Set{}) {
			return "a man enters only on the first move of a man of the back rank"
		}
		return fmt.Sprintf("the %s can enter only on a square that the move leaves empty", name)
	})
}
