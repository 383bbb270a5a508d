package mechanism

import (
	"cmp"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// ladder promotes a man that captures and demotes one that does not, as in Einstein chess.
type ladder struct{ Rungs spec.Letters }

func (l *ladder) Keys(k spec.Keys) { k.Letters("effects.ladder", &l.Rungs) }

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
}

func (l *ladder) Describe(d *explain.Description) {
	d.Add(explain.Effects, true, "A man climbs one rung of the ladder %s when it captures, and drops one when it does not; in castling the rook does.",
		strings.Join(d.Names(l.Rungs), ", "))
}

func (l *ladder) Install(c engine.Compiler) engine.Promises {
	var up, down [32]engine.Kind
	for i := 1; i < len(l.Rungs); i++ {
		lower, upper := c.KindOf(l.Rungs[i-1]), c.KindOf(l.Rungs[i])
		up[lower], down[upper] = upper, lower
	}
	c.Becomes = func(k engine.Kind, captured bool) engine.Kind {
		if captured {
			return cmp.Or(up[k], k)
		}
		return cmp.Or(down[k], k)
	}
	c.Effects.Add(climb)
	return engine.LocalChecks | engine.PlainPlay | engine.Shifts | engine.PlacesOneMan | engine.NeverTraps
}

func climb(s *state, act engine.Act) engine.Act {
	p := s.Board[act.Partner]
	if k := s.Rules.Becomes(p.Kind(), act.Move.Is(engine.Captures)); k != p.Kind() && !act.Move.IsDrop() {
		s.Remove(act.Partner)
		s.Put(act.Partner, engine.PieceOf(p.Side(), k))
	}
	return act
}
