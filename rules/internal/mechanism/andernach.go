package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// andernach makes a man change sides when it captures, or with Anti when it does not.
type andernach struct{ On, Anti bool }

const andernachKey = "effects.andernach"

func (n *andernach) Keys(k spec.Keys) {
	k.Switch(andernachKey, &n.On)
	k.Flag(andernachKey+".anti", &n.Anti)
}

func (n *andernach) Settle(def *spec.Definition) bool { return showsEffects(def, n.On) }

func (n *andernach) audit(a Audit) { a.refuseWith(namedRule{n.On, andernachKey, "Andernach chess"}) }

func (n *andernach) Describe(d *explain.Description) {
	does := "captures"
	if n.Anti {
		does = "moves without capturing"
	}
	d.Add(explain.Effects, true, "A man that %s changes sides, after any promotion, unless it is royal.", does)
	describeTurnedRooks(d)
}

func describeTurnedRooks(d *explain.Description) {
	d.Add(explain.Effects, d.Castling.Allowed, "A rook that does so on a starting square of its new side counts as unmoved.")
}

func (n *andernach) Install(c engine.Compiler) engine.Promises {
	c.Castling.NewRooks = true
	turn := func(s *state, act engine.Act) engine.Act {
		if act.Move.Is(engine.Captures) != n.Anti && s.Board[act.Actor].IsOf(s.Turn) {
			changeSides(s, act.Actor)
		}
		return act
	}
	if n.Anti {
		c.Effects.Add(turn)
		return engine.PlacesAnyMan
	}
	c.AddCaptureEffect(turn)
	return engine.QuietChecks | engine.PlacesAnyMan
}

// changeSides turns the man on a cell, if there is one and it is neither royal nor neutral.
func changeSides(s *state, c cell) {
	if p, r := s.Board[c], s.Rules; p.IsMan() && !(r.Royal | r.Neutral).Has(p.Kind()) {
		transform(s, c, engine.PieceOf(p.Side().Other(), p.Kind()))
	}
}
