// Package bound tells a search which moves can still lead to its goal.
//
// Each test relaxes the rules, so it may pass a hopeless position but never
// fails a hopeful one. Each is worked out from the compiled tables, and is used
// only in games whose mechanisms all promise what it needs:
//
//   - diagram.go: can the men reach the squares of a proof game?
//   - net.go: can the king's flights be guarded or blocked?
//   - planner.go, route.go: can the last move be made, and give check, past the men in the way?
//   - finale.go: which moves mate or stalemate at once?
//
// Those look at one position. On a small board much more can be learnt once for the whole
// search, by drawing a picture of each final position that the men have time for (painter.go
// and flaw.go; copy.go for a proof game). A line is then followed only while its shortlist
// of pictures is not empty (shortlist.go, picture.go), and the net is no longer needed.
package bound

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// Aim is what is certain of a solution's last move and the position after it.
type Aim struct {
	Finisher engine.Side // who makes that move
	Check    bool        // the other side is left in check
	Trapped  bool        // the other side is left without a move
	Board    *engine.State

	Man       engine.Kind
	To        engine.Set // where it may end, if HasTo
	HasTo     bool
	Capture   bool
	EnPassant bool
}

// Moves is the most moves that each side has left.
type Moves [2]int

// Pruner applies the tests. It fills its tables as it goes, so it serves one goroutine.
type Pruner struct {
	diagram *diagramTest
	net     *matingNet
	planner *planner
	finale  *finale

	graph  *moveGraph
	sight  *sight
	aim    Aim
	left   Moves
	sifter *sifter
}

// New returns a pruner for the play that follows root, with that many moves left.
func New(root *engine.State, aim Aim, left Moves) *Pruner {
	var p Pruner
	r := root.Rules
	if !keepsToRays(r, engine.Shifts) {
		switch {
		case aim.Board == nil:
		case keepsToRays(r, engine.Travels):
			p.diagram = newDiagramTest(newMoveGraph(root, left), aim.Board)
			p.diagram.graph.wallIn(root, aim.Board)
		case r.Promised(engine.PlacesOneMan), r.Neutral == 0 && (r.Promised(engine.PlacesAnyMan) || r.Promised(engine.PlacesOneOfEach)):
			p.diagram = newDiagramTest(nil, aim.Board)
		}
		return &p
	}
	graph := newMoveGraph(root, left)
	if aim.Board != nil {
		graph.wallIn(root, aim.Board)
		p.diagram = newDiagramTest(graph, aim.Board)
		aim.Check, aim.Trapped = false, false // the diagram tells more
	}
	defender := aim.Finisher.Other()
	if !r.Spec.Check.Binding || root.Royals[defender] != 1 || !royaltyIsFixed(r) {
		aim.Check, aim.Trapped = false, false
	}
	p.graph, p.aim, p.left = graph, aim, left
	// Finale and the painter take a safe move to be a way out. The net allows for more.
	p.aim.Trapped = aim.Trapped && r.Promised(engine.NeverTraps)
	if p.aim.Check || p.aim.Trapped {
		p.sight = newSight(graph)
	}
	if p.sight != nil {
		p.finale = newFinale(graph, p.sight, &p.aim)
	}
	if aim.Trapped {
		p.net = newMatingNet(graph, aim, root.Board[root.King[defender]].Unmarked())
	}
	if (aim.Check || aim.restrictsLastMove()) && aim.Board == nil && r.Cells <= maxPlannedCells {
		p.planner = newPlanner(graph, aim)
	}
	return &p
}

// Draw returns the pictures of the final positions, or nil if they cannot be drawn.
// From time to time it tells pause of its steps, and gives up if that reports false.
func Draw(root *engine.State, aim Aim, left Moves, pause func(steps int) bool) *Pictures {
	p := New(root, aim, left)
	if p.graph == nil || root.Rules.Cells > smallBoard || root.Occupied[0].Count()+root.Occupied[1].Count() > mostMen ||
		aim.Board == nil && (!p.aim.Trapped || p.sight == nil) {
		return nil
	}
	return newPainter(p.newTravel(), p.sight, root, p.aim, left).paint(pause)
}

func (p *Pruner) newTravel() *travel {
	if p.aim.restrictsLastMove() && p.planner != nil {
		return newTravel(p.graph, p.planner.toLastMove.exits)
	}
	return newTravel(p.graph, nil)
}

// Shortlist returns those of the pictures that are in reach after a line from the root.
// It holds good until the pruner is asked about a line that does not begin so.
func (p *Pruner) Shortlist(pictures *Pictures, line []engine.Move) *Shortlist {
	if p.sifter == nil {
		p.sifter, p.net = newSifter(p.newTravel(), pictures, p.left), nil
	}
	return p.sifter.after(line)
}

// restrictsLastMove reports whether few moves could be the last.
func (a *Aim) restrictsLastMove() bool { return a.Man != 0 || a.HasTo || a.EnPassant }

// KnowsLastMoves reports whether Focus is quick and nearly exact when one move is left.
func (p *Pruner) KnowsLastMoves() bool { return p.finale != nil }

// Focus finds the moves of s that may lead to the aim.
func (p *Pruner) Focus(s *engine.State, left Moves, focus *Focus) {
	*focus = Focus{}
	switch isLast := left[0]+left[1] == 1; {
	case p.diagram != nil && !p.diagram.inReach(s, left):
	case p.finale != nil && isLast:
		p.finale.focus(s, focus)
	case p.planner != nil && p.aim.EnPassant && left == Moves{1, 1} && s.Turn != p.aim.Finisher && s.Played == 0:
		p.planner.focusOnLongSteps(s, focus)
	case p.net != nil && !isLast && !p.plansNarrowly(left) && !p.net.inReach(s, left):
	case p.planner != nil:
		*focus = p.planner.focus(s, left)
	default:
		focus.All = true
	}
}

// plansNarrowly reports whether the planner would leave the net little to catch.
func (p *Pruner) plansNarrowly(left Moves) bool {
	return p.planner != nil && p.aim.restrictsLastMove() && left[0]+left[1] <= narrowHorizon
}

// Steps returns the work done since it was last asked.
func (p *Pruner) Steps() (steps int) {
	if p.diagram != nil {
		steps += p.diagram.steps
		p.diagram.steps = 0
	}
	if p.net != nil {
		steps += p.net.steps
		p.net.steps = 0
	}
	if p.sifter != nil {
		steps += p.sifter.steps
		p.sifter.steps = 0
	}
	if p.planner != nil {
		steps += p.planner.steps
		p.planner.steps = 0
	}
	return steps
}

// Focus is a set of moves, told by their cells. The zero value holds none.
type Focus struct {
	All bool
	// Special is set if castling or en passant may be in focus.
	Special bool
	// From and To hold every move from, and every move to, those cells.
	From, To engine.Set
	// Movers and Targets hold every move from one of the first to one of the second.
	Movers, Targets engine.Set
}

// IsEmpty reports whether no move is in focus.
func (f *Focus) IsEmpty() bool {
	return !f.All && engine.Union(f.From, engine.Union(f.To, f.Movers)) == engine.Set{}
}

// Has reports whether a move is in focus.
func (f *Focus) Has(m engine.Move) bool {
	return f.All || f.From.Has(m.From()) || f.To.Has(m.To()) || f.Movers.Has(m.From()) && f.Targets.Has(m.To())
}

// Men returns the cells of the side's men that may have a move in focus.
func (f *Focus) Men(own engine.Set) engine.Set {
	if f.To != (engine.Set{}) {
		return own
	}
	return engine.Intersection(own, engine.Union(f.From, f.Movers))
}

// keepsToRays reports whether the mechanisms and the men both keep that promise.
func keepsToRays(r *engine.Rules, promise engine.Promises) bool {
	leavesItsRays := func(man spec.Man) bool { return man.HasChains() || man.HasStandingPromotion() }
	return r.Promised(promise) && !slices.ContainsFunc(r.Spec.Men, leavesItsRays)
}

// royaltyIsFixed reports whether royal men never change their kind, nor others become royal.
func royaltyIsFixed(r *engine.Rules) bool {
	var changing engine.Kinds
	for i, man := range r.Spec.Men {
		k := engine.Kind(i + 1)
		for _, after := range [2]engine.Kind{r.KindAfter(k, false), r.KindAfter(k, true)} {
			if after != k {
				changing |= 1<<k | 1<<after
			}
		}
		for _, promotion := range man.Promotions {
			changing |= 1<<k | r.KindsOf(promotion.To)
		}
	}
	return changing&r.Royal == 0
}
