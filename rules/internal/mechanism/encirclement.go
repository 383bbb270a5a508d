package mechanism

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// encirclement ends the game when a king and all his men are ringed in, as in the tafl games.
type encirclement struct{ Fate spec.Fate }

func (e *encirclement) Keys(k spec.Keys) { k.Fate("ends.encircled", &e.Fate) }

func (e *encirclement) Settle(*spec.Definition) bool { return e.Fate != spec.PlayOn }

func (e *encirclement) audit(a Audit) { a.needsRoyal(e.Fate) }

func (e *encirclement) Describe(d *explain.Description) {
	d.AddEnd(explain.RareEnds, "has the "+explain.KingName(d.Definition)+" and all his men cut off from the edge by a ring of enemies", e.Fate)
}

func (e *encirclement) Install(c engine.Compiler) engine.Promises {
	c.Ends.Add(end(isEncircled, e.Fate, " is encircled"))
	return engine.OnlyEnds
}

// isEncircled reports whether a ring of enemies cuts all of a side's men off from the edge.
func isEncircled(s *state, who side) bool {
	r := s.Rules
	var space [256]cell
	reached := s.Occupied[who]
	for queue := slices.AppendSeq(space[:0], reached.All()); len(queue) > 0; queue = queue[1:] {
		for _, d := range engine.Directions[:4] {
			c, ok := r.Shift(queue[0], d.Files, d.Ranks)
			if !ok {
				return false
			}
			if s.Board[c] == engine.Empty && !reached.Has(c) {
				reached.Add(c)
				queue = append(queue, c)
			}
		}
	}
	return s.Royals[who] > 0
}
