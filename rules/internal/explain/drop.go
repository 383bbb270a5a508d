package explain

import (
	"fmt"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// whyNoDrop explains a drop or an exchange that lacks the man or the square.
func (e Explainer) whyNoDrop(q *engine.Query) string {
	r, name := e.Rules, e.Name(q.Man)
	switch {
	case q.Type == engine.Exchange && r.Spec.Captives.To != spec.Prison:
		return "there is no exchange of hostages in " + r.Spec.Name
	case !r.HasHands || r.Spec.Traits.NoDrops:
		return "there are no drops in " + r.Spec.Name
	case q.Type == engine.Drop && e.Held(e.Turn, q.Men()) == 0 && len(e.SelectPseudoLegal(nil, &engine.Query{Type: engine.Drop, Man: q.Man})) == 0:
		return fmt.Sprintf("%s has no %s in hand", e.Mover(), name)
	}
	if q.To == (engine.Place{}) {
		return "there is no square for that drop"
	}
	to := r.CellOf(q.To, 0)
	if e.Board[to] != engine.Empty {
		return "a drop needs an empty square, and " + e.ManOn(to) + " is in the way"
	}
	return fmt.Sprintf("%s may not be dropped on %s", WithArticle(WithSide(r, e.Turn, name)), e.Square(to))
}
