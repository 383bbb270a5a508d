package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// magicSquares makes a man change sides when it arrives on certain squares.
type magicSquares struct {
	Squares *spec.Region // White's serve for both sides
	Type2   bool
}

const magicKey = "effects.magic-squares"

func (g *magicSquares) Keys(k spec.Keys) {
	k.Region(magicKey, &g.Squares)
	k.Flag("effects.magic-type2", &g.Type2)
}

func (g *magicSquares) Settle(def *spec.Definition) bool { return showsEffects(def, g.Squares != nil) }

func (g *magicSquares) audit(a Audit) {
	a.refuseWith(namedRule{g.Squares != nil, magicKey, "magic squares"}, a.swaps())
}

func (g *magicSquares) actsBeforeAntiCirce(def *spec.Definition) bool {
	return g.Squares != nil && g.Type2 && settings[*antiCirce](def).On
}

func (g *magicSquares) Describe(d *explain.Description) {
	both := &spec.Region{Terms: [2][]spec.Term{g.Squares.Terms[0], g.Squares.Terms[0]}}
	d.Add(explain.Effects, true, "A man that ends its move on %s changes sides, unless it is royal.", d.Squares(both))
	describeTurnedRooks(d)
	d.Add(explain.Effects, g.actsBeforeAntiCirce(d.Definition), "For a captor that is the square of capture, and it is then reborn as a man of its new side.")
}

func (g *magicSquares) Install(c engine.Compiler) engine.Promises {
	if !g.actsBeforeAntiCirce(c.Spec) {
		g.addEffect(c)
	}
	return engine.PlacesAnyMan
}

func (g *magicSquares) addEffect(c engine.Compiler) {
	magic := c.Region(g.Squares, engine.White)
	c.Castling.NewRooks = true
	c.Effects.Add(func(s *state, act engine.Act) engine.Act {
		if magic.Has(act.Actor) {
			changeSides(s, act.Actor)
		}
		if act.Partner != act.Actor && magic.Has(act.Partner) {
			changeSides(s, act.Partner)
		}
		return act
	})
}
