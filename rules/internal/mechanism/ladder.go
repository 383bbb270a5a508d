package mechanism

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// ladder promotes a man that captures and demotes one that does not, as in Einstein chess.
type ladder struct {
	Rungs   spec.Letters
	Castles bool // a rook that it makes in a corner counts as unmoved
}

func (l *ladder) Keys(k spec.Keys) {
	k.Letters("effects.ladder", &l.Rungs)
	k.Flag("castling.after-ladder", &l.Castles)
}

func (l *ladder) Settle(def *spec.Definition) bool {
	l.Rungs = def.Existing(l.Rungs)
	return l.Rungs != nil
}

func (l *ladder) auditMan(a Audit, man *spec.Man) {
	a.Refuse(man.Royal && slices.Contains(l.Rungs, man.Letter), "effects.ladder men."+man.Letter,
		"the man "+man.Letter+" is royal, so it cannot be on the ladder")
}

func (l *ladder) audit(a Audit) {
	a.Refuse(len(slices.Compact(slices.Sorted(slices.Values(l.Rungs)))) < len(l.Rungs), "effects.ladder", "a man can stand on only one rung of the ladder")
	for _, rungs := range [...]int{1, -1} {
		_, lack := mapKinds(a.Definition, along(l.Rungs, rungs))
		a.Refuse(lack != "", "effects.ladder men", lack)
	}
}

func (l *ladder) Describe(d *explain.Description) {
	d.Add(explain.Effects, true, "A man climbs one rung of the ladder %s when it captures, and drops one when it does not; in castling the rook does.",
		strings.Join(d.Names(l.Rungs), ", "))
	d.Add(explain.Effects, l.Castles, "A man that becomes a rook on a rook's starting square counts as unmoved.")
}

func (l *ladder) Install(c engine.Compiler) engine.Promises {
	up, _ := mapKinds(c.Spec, along(l.Rungs, 1))
	down, _ := mapKinds(c.Spec, along(l.Rungs, -1))
	c.Becomes = func(k engine.Kind, captured bool) engine.Kind {
		if captured {
			return up[k]
		}
		return down[k]
	}
	c.Effects.Add(l.climb)
	promises := engine.LocalChecks | engine.PlainPlay | engine.PlacesOneMan | engine.NeverTraps
	if l.Castles {
		c.Castling.NewRooks = true
		return promises // the solver's shortcuts know only the rights that there are
	}
	return promises | engine.Shifts
}

func (l *ladder) climb(s *state, act engine.Act) engine.Act {
	p := s.Board[act.Partner]
	k := s.Rules.Becomes(p.Kind(), act.Move.Is(engine.Captures))
	switch {
	case k == p.Kind() || act.Move.IsDrop():
	case l.Castles:
		transform(s, act.Partner, engine.PieceOf(p.Side(), k))
	default:
		s.Remove(act.Partner)
		s.Put(act.Partner, engine.PieceOf(p.Side(), k))
	}
	return act
}
