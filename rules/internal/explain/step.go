package explain

import (
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/betza"
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// whyNoStep explains a move that no man has the power to make.
func (e Explainer) whyNoStep(q *engine.Query) string {
	r, name := e.Rules, e.Name(q.Man)
	var men []engine.Cell
	for c := range e.Occupied[e.Turn].All() {
		if (q.Man == 0 || e.Board[c].Kind() == q.Man) && r.IsAt(c, q.From) {
			men = append(men, c)
		}
	}
	switch {
	case len(men) == 0 && q.From != engine.Place{}:
		return fmt.Sprintf("there is no %s on %s", WithSide(r, e.Turn, name), placeName(q.From))
	case len(men) == 0:
		return fmt.Sprintf("%s has no %s on the board", e.Mover(), name)
	case q.To == engine.Place{}:
		return fmt.Sprintf("no %s can move", WithSide(r, e.Turn, name))
	}
	var all []string
	for _, from := range men {
		to := r.CellOf(q.To, r.BoardOf(from))
		// A pawn's capture names its file, so a bare square does not ask for one.
		if r.Man(e.Board[from]).Pawn && q.From == (engine.Place{}) && e.onlyCaptures(from, to) {
			continue
		}
		all = append(all, e.whyUnreachable(from, to))
	}
	switch why := joinReasons(all); {
	case why != "":
		return why
	case q.From != engine.Place{} && len(men) == 1:
		return fmt.Sprintf("%s cannot reach %s", e.ManOn(men[0]), placeName(q.To))
	}
	return fmt.Sprintf("no %s can reach %s", WithSide(r, e.Turn, name), placeName(q.To))
}

func (e Explainer) onlyCaptures(from, to engine.Cell) bool {
	_, quiet := e.rayTo(from, to, engine.Quiet)
	_, capturing := e.rayTo(from, to, engine.Capturing)
	return quiet == nil && capturing != nil
}

// whyUnreachable says what stops a man whose way of moving leads to a cell, or is "".
func (e Explainer) whyUnreachable(from, to engine.Cell) string {
	r, p, target := e.Rules, e.Board[from], e.Board[to]
	man := r.Man(p)
	switch {
	case target == engine.Hole && r.Spec.Traits.Wall != "":
		if !man.Origins[to].Has(from) {
			return ""
		}
		return e.ManOn(to) + " is in the way"
	case target == engine.Hole:
		return e.Square(to) + " is a hole in the board"
	case !man.StopsOn.Has(to):
		return fmt.Sprintf("%s may not stand on %s", PieceName(r, p), e.Square(to))
	case !man.Origins[to].Has(from) && (!man.HasChains() || target == engine.Empty):
		return e.noDoubleStep(from, to)
	case target.IsOf(e.Turn):
		return fmt.Sprintf("%s's own %s stands on %s", e.Mover(), e.Name(target.Kind()), e.Square(to))
	case target != engine.Empty && r.Spec.Capture.By > spec.Shooting:
		return e.ManOn(to) + " is in the way: no man may move onto another"
	case target != engine.Empty && !man.CanTake(target):
		return fmt.Sprintf("%s cannot capture %s", WithArticle(man.Name), e.ManOn(to))
	}
	if slices.ContainsFunc(man.Moves, spec.Movement.HopsOddly) {
		return fmt.Sprintf("%s cannot hop to %s", e.ManOn(from), e.Square(to))
	}
	use := engine.Quiet
	if target != engine.Empty {
		use = engine.Capturing
	}
	passed, ray := e.rayTo(from, to, use)
	if ray == nil {
		return e.whyWrongMode(from, to)
	}
	if why := e.whyBlocked(from, passed, ray); why != "" {
		return why
	}
	if twin, taken := e.ArrivalObstacle(to); taken {
		return e.ManOn(twin) + " stands where it would arrive"
	}
	if kinds, must := e.PromotionsFor(p, from, to); must && kinds == 0 {
		return e.nothingToPromoteTo(man)
	}
	return ""
}

func (e Explainer) noDoubleStep(from, to engine.Cell) string {
	r := e.Rules
	if ahead, ok := r.Shift(from, 0, 2-4*int(e.Turn)); ok && ahead == to && r.Man(e.Board[from]).DoubleStep != nil {
		return e.ManOn(from) + " has no double step"
	}
	return ""
}

// whyWrongMode explains a man that captures only where it does not move.
func (e Explainer) whyWrongMode(from, to engine.Cell) string {
	r := e.Rules
	if _, ray := e.rayTo(from, to, engine.Quiet|engine.Capturing); ray == nil {
		return ""
	}
	if e.Board[to] != engine.Empty {
		return fmt.Sprintf("%s is blocked by %s, and does not capture that way", e.ManOn(from), e.ManOn(to))
	}
	why := fmt.Sprintf("there is nothing on %s for %s to capture", e.Square(to), e.ManOn(from))
	if len(e.LongStepsOver(to, e.Turn.Other())) > 0 && r.Man(e.Board[from]).EnPassant != nil {
		why += ", and en passant is allowed only straight after the double step"
	}
	return why
}

func (e Explainer) whyBlocked(from engine.Cell, passed []engine.Cell, ray *engine.Ray) string {
	mover, hurdles := e.ManOn(from), e.hurdles(passed)
	switch {
	case ray.Use&engine.FirstOnly != 0 && e.Board[from]&engine.Unmoved == 0:
		return mover + " may do that only as its first move"
	case ray.Hop == betza.NoHop && len(hurdles) == 0:
		return ""
	case ray.Hop == betza.NoHop:
		return mover + " is blocked by " + e.ManOn(hurdles[0])
	case len(hurdles) == 0:
		return mover + " has no man to hop over"
	case !e.Rules.Man(e.Board[from]).CanHop(e.Board[hurdles[0]]):
		return mover + " may not hop over " + e.ManOn(hurdles[0])
	case len(hurdles) > 1:
		return fmt.Sprintf("%s cannot hop over both %s and %s", mover, e.ManOn(hurdles[0]), e.ManOn(hurdles[1]))
	case ray.Hop == betza.Grasshopper && hurdles[0] != passed[len(passed)-1]:
		return mover + " must land just behind " + e.ManOn(hurdles[0])
	}
	return ""
}

func (e Explainer) nothingToPromoteTo(man *engine.Man) string {
	if e.Rules.Spec.Captives.To == spec.Prison {
		return fmt.Sprintf("the %s cannot promote: %s's prison holds no piece for it to change places with", man.Name, e.Opponent())
	}
	if !man.HasPromotion(func(p spec.Promotion) bool { return p.Only == spec.LostMen }) {
		return fmt.Sprintf("the %s cannot promote: there is nothing that it may become", man.Name)
	}
	return fmt.Sprintf("the %s cannot promote: %s has lost no piece that it could become", man.Name, e.Mover())
}

// WhyNoPath says why the man on a cell cannot land on just those cells in turn, or is "".
func WhyNoPath(s *engine.State, origin engine.Cell, landings []engine.Cell) string {
	e := Explainer{s}
	from := origin
	var visited engine.Set
	visited.Add(origin)
	for i, to := range landings {
		need := engine.Quiet
		if s.Board[to] != engine.Empty {
			need = engine.Capturing
		}
		switch {
		case visited.Has(to):
			return "a chain may not come back to " + e.Square(to)
		case need == engine.Capturing && (i+1 < len(landings) || !s.Rules.Man(s.Board[origin]).CanTake(s.Board[to])):
			return "the chain is blocked by " + e.ManOn(to)
		case s.ChainLink(origin, from, to)&need == 0:
			return fmt.Sprintf("%s to %s is not a hop over one man", e.Square(from), e.Square(to))
		}
		visited.Add(to)
		from = to
	}
	return ""
}
