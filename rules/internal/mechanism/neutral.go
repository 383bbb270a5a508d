package mechanism

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// neutralMen belong to whichever side is to move. The engine has the rule itself.
type neutralMen struct{ keyless }

func (*neutralMen) Settle(def *spec.Definition) bool {
	return slices.ContainsFunc(def.Men, func(m spec.Man) bool { return m.Neutral })
}

func (*neutralMen) auditMan(a Audit, man *spec.Man) {
	if !man.Neutral {
		return
	}
	key := "men." + man.Letter + " "
	a.Refuse(a.Capture.By != spec.Replacement, key+captureKeys, "neutral men need capture by replacement")
	a.Refuse(a.HasHands(), key+"captives start", "neutral men cannot be combined with men in hand")
	a.Refuse(slices.ContainsFunc(a.Men, func(m spec.Man) bool { return m.HasChains() }), key, "neutral men cannot be combined with chains of hops")
	for _, m := range a.InPlay {
		switch m.(type) {
		case *conversion, *magnetism, *push:
			a.Refuse(true, key+"effects turns.push", "neutral men cannot be combined with conversion, magnetism or pawn pushes")
		case *lostMen, *promotionLimit, *lastKing, *noMen, *bareKing, *extinction, *goal, *encirclement, *sight:
			a.Refuse(true, key, "neutral men cannot be combined with a rule that asks which men a side has: "+
				"spare kings, a limit on promotion, hidden men, a goal, or an ending by loss of men")
		}
	}
}

func (*neutralMen) Describe(d *explain.Description) {
	d.Add(explain.Conditions, slices.ContainsFunc(d.Men, func(m spec.Man) bool { return m.Neutral && len(m.Moves) > 0 }),
		"Either side may move a neutral man as its own, or capture it, and it gives check to both.")
}

func (*neutralMen) Install(c engine.Compiler) engine.Promises {
	for k := range c.Neutral.All() {
		if c.Plain(k) == c.KindOf(c.Spec.Castling.Rook) && !c.Royal.Has(k) {
			c.Castling.Rooks |= 1 << k
		}
	}
	return engine.PlacesOneMan
}
