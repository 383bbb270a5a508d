package explain

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
)

// WhyNotPlaced explains a query that also places a man or a wall. If the move can be made,
// but not with that choice, the reason is the one that whyNotThere gives for it.
func (e Explainer) WhyNotPlaced(q engine.Query, whyNotThere func(bare engine.Move) string) string {
	if q.Also == (engine.Place{}) && q.AlsoKind == 0 {
		return ""
	}
	candidates := e.SelectPseudoLegal(nil, &q)
	if len(candidates) == 0 {
		return ""
	}
	bare := candidates[0].WithoutPlacing()
	placing := engine.Query{Type: q.Type, Also: q.Also, AlsoKind: q.AlsoKind}
	candidates = slices.DeleteFunc(candidates, func(m engine.Move) bool { return !e.Rules.Fits(m, &placing) })
	if len(candidates) == 0 {
		return whyNotThere(bare)
	}
	return e.whyRefused(&q, candidates)
}
