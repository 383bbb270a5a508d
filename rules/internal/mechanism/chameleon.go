package mechanism

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// chameleons changes a man's kind after each of its moves. Its Cycle serves Chameleon Circe too.
type chameleons struct {
	All   bool
	Cycle spec.Letters
}

func (h *chameleons) Keys(k spec.Keys) {
	k.Flag("effects.chameleon-chess", &h.All)
	k.Letters("effects.chameleon-cycle", &h.Cycle)
}

func (h *chameleons) isOn(def *spec.Definition) bool {
	return h.All || slices.ContainsFunc(def.Men, func(m spec.Man) bool { return m.Chameleon })
}

func (h *chameleons) Settle(def *spec.Definition) bool { return showsEffects(def, h.isOn(def)) }

// round returns the cycle with its first kind again at the end.
func (h *chameleons) round(def *spec.Definition) spec.Letters {
	cycle := def.Existing(h.Cycle)
	return append(cycle, cycle[:min(len(cycle), 1)]...)
}

func (h *chameleons) inWords(d *explain.Description) string {
	return strings.Join(d.Names(h.round(d.Definition)), " to ")
}

func (h *chameleons) changes(def *spec.Definition) (becomes kindMap, lack string) {
	next := along(h.round(def), 1)
	return mapKinds(def, func(man *spec.Man) string {
		if !h.All && !man.Chameleon {
			return ""
		}
		return next(man)
	})
}

func (h *chameleons) audit(a Audit) {
	const keys = "men effects.chameleon-chess effects.chameleon-cycle"
	a.refuseWith(namedRule{h.isOn(a.Definition), keys, "chameleons"}, a.swaps(),
		namedRule{settings[*ladder](a.Definition).Rungs != nil, "effects.ladder", "Einstein chess"})
	_, lack := h.changes(a.Definition)
	a.Refuse(lack != "", keys, lack)
	a.Refuse(len(slices.Compact(slices.Sorted(slices.Values(h.Cycle)))) < len(h.Cycle), keys, "a man can come only once in the chameleons' cycle")
}

func (h *chameleons) Describe(d *explain.Description) {
	who := "a chameleon"
	if h.All {
		who = "a man"
	}
	d.Add(explain.Effects, true, "After each of its moves %s changes: %s. It does not on promoting or castling.", who, h.inWords(d))
}

func (h *chameleons) Install(c engine.Compiler) engine.Promises {
	becomes, _ := h.changes(c.Spec)
	castleWithForms(c, func(m *spec.Man) bool { return m.Chameleon })
	c.Becomes = func(k engine.Kind, _ bool) engine.Kind { return becomes[k] }
	c.Effects.Add(func(s *state, act engine.Act) engine.Act {
		if p := s.Board[act.Actor]; act.Move.Promotion() == 0 {
			transform(s, act.Actor, engine.PieceOf(p.Side(), becomes[p.Kind()]))
		}
		return act
	})
	// Shifts would have a man change after its promotion too.
	return engine.LocalChecks | engine.PlainPlay | engine.PlacesOneMan | engine.NeverTraps
}
