package explain

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/rules/internal/engine"
)

// WhyNot says why no legal move fits a query.
func WhyNot(s *engine.State, q *engine.Query) string {
	e := Explainer{s}
	r := s.Rules
	if !s.HasLegalMove() {
		return "the game is over: " + Ending(s, s.Verdict())
	}
	for _, place := range []engine.Place{q.To, q.From, q.Push, q.Also} {
		if !r.Contains(place) {
			return fmt.Sprintf("%s is not on this board of %d files and %d ranks", placeName(place), r.Files, r.Ranks)
		}
	}
	for _, whyNot := range r.WhyNots {
		if why := whyNot(e.forHook(), *q); why != "" {
			return why
		}
	}
	candidates := s.SelectPseudoLegal(nil, q)
	if q.Type == engine.Exchange && q.Given != 0 {
		candidates = slices.DeleteFunc(candidates, func(m engine.Move) bool { return m.Given() != q.Given })
	}
	if len(candidates) > 0 {
		return e.whyRefused(q, candidates)
	}
	switch q.Type {
	case engine.Step:
		return cmp.Or(e.whyNotAsBorrowed(q), e.whyNoStep(q))
	case engine.Drop, engine.Exchange:
		return e.whyNoDrop(q)
	case engine.CastleShort, engine.CastleLong:
		return e.whyNoCastling(q.Type)
	}
	return "a player may not pass"
}

// whyNotAsBorrowed explains a step that none of the men can make, if one of them does not move as itself.
func (e Explainer) whyNotAsBorrowed(q *engine.Query) string {
	r := e.Rules
	var all []string
	for c := range e.Occupied[e.Turn].All() {
		kind := e.Board[c].Kind()
		if !q.Men().Has(kind) || !r.IsAt(c, q.From) || r.Pawns.Has(kind) && q.From == (engine.Place{}) && !r.IsAt(c, engine.Place{File: q.To.File}) {
			continue
		}
		switch gaits := e.GaitsOf(engine.GaitQuery{From: c, By: e.Turn, Wanted: engine.AnyKind, Grade: engine.Lawful}); gaits {
		case 1 << r.Plain(kind):
		case 0:
			all = append(all, e.ManOn(c)+" is not attacked, and so has no move")
		default:
			all = append(all, fmt.Sprintf("%s moves here only as %s, and cannot make that move", e.ManOn(c), WithArticle(naming.List(e.Names(gaits), "or"))))
		}
	}
	return joinReasons(all)
}

// whyRefused explains moves that the men could make, but the rules forbid.
func (e Explainer) whyRefused(q *engine.Query, candidates []engine.Move) string {
	bare := *q
	bare.Promotion, bare.Push, bare.PushPromotion = 0, engine.Place{}, 0
	if legal := e.Select(nil, &bare); len(legal) > 0 {
		return e.whyNotThatChoice(q, legal)
	}
	var all []string
	for _, m := range candidates {
		ban := e.Judge(m)
		if ban == nil {
			return e.whySifted(m)
		}
		all = append(all, e.refusal(ban, m))
	}
	return joinReasons(all)
}

func (e Explainer) whySifted(m engine.Move) string {
	for _, words := range e.Rules.SiftedWhy {
		if why := words(e.forHook(), m); why != "" {
			return why
		}
	}
	return "another move must be made"
}

func (e Explainer) whyNotThatChoice(q *engine.Query, legal []engine.Move) string {
	var promotions engine.Kinds
	for _, m := range legal {
		promotions |= 1 << m.Promotion()
	}
	switch {
	case q.Promotion != 0 && promotions == 1:
		return "that move does not promote"
	case q.Promotion != 0 && !promotions.Has(q.Promotion):
		return fmt.Sprintf("%s cannot promote to %s here, only to %s",
			e.Mover(), WithArticle(e.Name(q.Promotion)), WithArticle(naming.List(e.Names(promotions), "or")))
	case !slices.ContainsFunc(legal, func(m engine.Move) bool { return m.Is(engine.Pushes) }):
		return "no pawn is pushed after that move"
	case slices.ContainsFunc(legal, func(m engine.Move) bool { return e.Rules.IsAt(m.SecondTo(), q.Push) }):
		return "the pushed pawn cannot become " + WithArticle(e.Name(q.PushPromotion))
	}
	return fmt.Sprintf("no %s can be pushed to %s", WithSide(e.Rules, e.Turn.Other(), "pawn"), placeName(q.Push))
}

func (e Explainer) refusal(ban *engine.Ban, m engine.Move) string {
	name := e.Name(m.Man())
	if e.Rules.CheckWhy != nil && (ban == engine.KingLeftAttacked || ban == engine.CastlingFromCheck || ban == engine.CastlingThroughCheck) {
		return e.whyCheckedOtherwise(ban, m)
	}
	switch ban {
	case engine.KingLeftAttacked:
		return e.whyUnsafe(m)
	case engine.CastlingFromCheck:
		_, attacker, _ := e.FindCheck(e.Turn)
		return fmt.Sprintf("the %s is in check from %s", name, e.ManOn(attacker))
	case engine.CastlingThroughCheck:
		_, crossed, attacker := e.JudgeCrossing(m)
		return fmt.Sprintf("the %s would cross %s, which %s attacks", name, e.Square(crossed), e.ManOn(attacker))
	}
	return ban.Why(e.forHook(), m)
}

// whyCheckedOtherwise is for a game in which a check is not an attack.
func (e Explainer) whyCheckedOtherwise(ban *engine.Ban, m engine.Move) string {
	if ban != engine.KingLeftAttacked {
		return "the " + e.Name(m.Man()) + " may not castle out of check or through it"
	}
	next := new(e.Preview(m))
	king, cause, _ := next.FindCheck(e.Turn)
	return "it would leave " + e.Mover() + " in check: " + e.Rules.CheckWhy(next, king, cause)
}

func (e Explainer) whyUnsafe(m engine.Move) string {
	after := e.Preview(m)
	next := Explainer{&after}
	king, attacker, _ := next.FindCheck(e.Turn)
	by := next.ManOn(attacker)
	royal := e.Name(next.Board[king].Kind())
	passed, _ := next.rayTo(attacker, king, engine.Checking)
	hop := "" // a reader easily misses the man that an attack passes over
	if over := next.hurdles(passed); len(over) == 1 {
		hop = ", which jumps " + next.ManOn(over[0])
	}
	_, checker, wasInCheck := e.FindCheck(e.Turn)
	switch r := e.Rules; {
	case r.Spec.Check.NoFacing && r.Royal.Has(next.Board[attacker].Kind()) && r.FileOf(king) == r.FileOf(attacker):
		return fmt.Sprintf("the %s would face each other on the open %c-file", Plural(royal), 'a'+r.FileOf(king))
	case r.Royal.Has(m.Man()):
		return fmt.Sprintf("the %s would be in check on %s from %s%s", royal, e.Square(king), by, hop)
	case wasInCheck && checker == attacker:
		return fmt.Sprintf("%s is in check from %s%s", e.Mover(), by, hop)
	case m.Type() == engine.Step && slices.Contains(passed, m.From()):
		return fmt.Sprintf("%s is pinned to the %s by %s", e.ManOn(m.From()), royal, by)
	}
	return fmt.Sprintf("it would leave the %s in check from %s%s", royal, by, hop)
}

// rayTo returns the cells that a man passes on its way to a cell by a ray of that
// use, and the ray; or nil if it has none.
func (e Explainer) rayTo(from, to engine.Cell, use engine.Use) ([]engine.Cell, *engine.Ray) {
	rays := e.Rules.Man(e.Board[from]).RaysFrom(from)
	for i := range rays {
		if end := slices.Index(rays[i].Path(), to); end >= 0 && rays[i].EndsAt(end) && rays[i].Use&use != 0 {
			return rays[i].Path()[:end], &rays[i]
		}
	}
	return nil, nil
}

// hurdles returns those of the cells that are not empty.
func (e Explainer) hurdles(cells []engine.Cell) []engine.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c engine.Cell) bool { return e.Board[c] == engine.Empty })
}

func (e Explainer) whyNoCastling(wing engine.MoveType) string {
	r := e.Rules
	m, hasRight := e.CastlingMove(wing)
	switch {
	case r.Resized:
		return "there is no castling on this size of board"
	case !r.Castling.Allowed:
		return "there is no castling in " + r.Spec.Name
	case !hasRight:
		return fmt.Sprintf("%s has no right to castle on that side: the %s or the %s has moved",
			e.Mover(), e.Name(r.Castling.King), e.Name(r.Castling.Rook))
	}
	if obstacle, blocked := e.CastlingObstacle(m); blocked {
		return e.ManOn(obstacle) + " is in the way"
	}
	return fmt.Sprintf("castling takes the %s from %s to %s", e.Name(m.Man()), e.Square(m.From()), e.Square(m.To()))
}
