package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// kingsTouch ends the game when the kings stand side by side.
type kingsTouch struct {
	Fate spec.Fate // of the side that brought them together
}

func (t *kingsTouch) Keys(k spec.Keys) { k.Fate("ends.kings-touch", &t.Fate) }

func (t *kingsTouch) Settle(*spec.Definition) bool { return t.Fate != spec.PlayOn }

func (t *kingsTouch) audit(a Audit) { a.needsRoyal(t.Fate) }

func (t *kingsTouch) Describe(d *explain.Description) {
	d.AddEnd(explain.RareEnds, "brings the "+explain.Plural(explain.KingName(d.Definition))+" side by side", t.Fate)
}

func (t *kingsTouch) Install(c engine.Compiler) engine.Promises {
	c.Fouls.Add(engine.End{
		Fate: fateIf(func(s *state, _ side) bool {
			return s.Royals == [2]uint16{1, 1} && s.Rules.Adjacent(s.King[engine.White], s.King[engine.Black])
		}, t.Fate),
		Why: func(s *state, _ side) string {
			return "the " + explain.Plural(explain.KingName(s.Rules.Spec)) + " stand side by side"
		},
	})
	return engine.OnlyEnds
}
