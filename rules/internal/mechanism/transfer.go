package mechanism

import (
	"fmt"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// transfer sends each man that moves to the same square of the next board, as in Alice chess.
type transfer struct{ On bool }

func (t *transfer) Keys(k spec.Keys) { k.Flag("effects.transfer", &t.On) }

func (t *transfer) Settle(*spec.Definition) bool { return t.On }

func (t *transfer) auditMan(a Audit, man *spec.Man) {
	a.Refuse(t.On && man.HasStandingPromotion(), "effects.transfer men."+man.Letter,
		"a standing promotion cannot be combined with transfer: it is unclear whether it changes boards")
}

func (t *transfer) audit(a Audit) {
	const key = "effects.transfer "
	if !t.On {
		a.Refuse(a.Start.Boards > 1, key+"start", `nothing leads from one board to another: add "effects: {transfer: true}"`)
		return
	}
	a.Refuse(a.Start.Boards < 2, key+"start", `transfer needs a second board: join two with "|" in "start"`)
	a.Refuse(a.HasHands(), key+"captives start", "drops cannot be combined with transfer: a score does not say on which board a man is dropped")
	a.Refuse(a.Capture.By == spec.Shooting, key+captureKeys, "shooting cannot be combined with transfer: a man that does not move has no square to change boards on")
	a.Refuse(settings[*magnetism](a.Definition).On, key+"effects.magnetism", "magnetism cannot be combined with transfer: a displaced man could share a square with one on the other board")
	a.Refuse(a.Traits.Pushes, key+"turns.push", "pawn pushes cannot be combined with transfer: it is unclear whether a pushed pawn changes boards")
}

func (*transfer) Describe(d *explain.Description) {
	d.Add(explain.Effects, true, "A man moves on its own board and then passes to the same square of the next, which must be empty.")
	d.Add(explain.Effects, d.Check.Binding, "A royal man must be safe on both.")
}

func (*transfer) Install(c engine.Compiler) engine.Promises {
	size, cells := c.Files*c.Ranks, c.Cells
	c.Arrival = func(to cell) cell { return cell((int(to) + size) % cells) }
	c.Effects.Add(changeBoards)
	if c.Spec.Check.Binding {
		c.Dangers.Add(engine.Ban{Applies: kingAttackedBeforeTransfer, Why: func(s *state, m move) string {
			e := explain.In(s)
			return fmt.Sprintf("the %s would be in check on %s before it changes boards", e.Name(m.Man()), e.Square(m.To()))
		}})
	}
	return engine.PlacesOneMan | engine.KeepsArmy | engine.KeepsPlaces
}

func changeBoards(s *state, act engine.Act) engine.Act {
	actor, partner := s.Rules.Arrival(act.Actor), s.Rules.Arrival(act.Partner)
	s.Put(actor, s.Remove(act.Actor))
	if partner != actor {
		s.Put(partner, s.Remove(act.Partner))
	}
	act.Actor, act.Partner = actor, partner
	return act
}

// kingAttackedBeforeTransfer reports whether a king moves into check on the board that it leaves.
func kingAttackedBeforeTransfer(s *state, m move) bool {
	if !s.Rules.Royal.Has(m.Man()) {
		return false
	}
	next := *s
	next.MoveMen(m)
	_, attacked := next.Checker(m.To(), s.Turn.Other())
	return attacked
}
