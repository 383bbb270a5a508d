package bound

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// maxSteps limits the steps of one test. A test that runs out of it passes.
const maxSteps = 4000

// diagramTest tests whether each side can bring a different man to each of its
// cells in a given position, with the moves and the captures that are left.
type diagramTest struct {
	graph  *moveGraph // nil where men have other ways to travel: then arrivals are only counted
	target *engine.State
	wanted [2][]node

	men, missing, spare []node
	steps               int
}

func newDiagramTest(graph *moveGraph, target *engine.State) *diagramTest {
	d := &diagramTest{graph: graph, target: target}
	if graph != nil {
		d.wanted = [2][]node{graph.appendNodes(nil, target, engine.White), graph.appendNodes(nil, target, engine.Black)}
	}
	return d
}

// wallIn treats as holes the men that must stay where they are, because no other could take their place.
func (g *moveGraph) wallIn(root, target *engine.State) {
	r := root.Rules
	men := engine.Union(root.Occupied[engine.White], root.Occupied[engine.Black])
	for c := range men.All() {
		p := root.Board[c].Unmarked()
		man := r.Man(p)
		isPromotion := r.Spec.HasPromotion(func(rule spec.Promotion) bool { return slices.Contains(rule.To, man.Letter) })
		if p == target.Board[c].Unmarked() && man.Pawn && man.Origins[c] == (engine.Set{}) && !isPromotion && r.Becomes == nil && !r.Borrowers.Has(p.Kind()) {
			g.holes.Add(c)
		}
	}
}

func (d *diagramTest) inReach(s *engine.State, left Moves) bool {
	if d.graph == nil {
		return d.hasTimeToArrive(s, left)
	}
	return d.hasTimeToTravel(s, s.Turn.Other(), left) && d.hasTimeToTravel(s, s.Turn, left)
}

// hasTimeToArrive counts the men that are not yet in place against the arrivals that the moves allow.
func (d *diagramTest) hasTimeToArrive(s *engine.State, left Moves) bool {
	r, spare := s.Rules, left
	for side := range engine.Side(2) {
		if r.Castling.Allowed && left[side] > 0 {
			spare[side]++
		}
		for c := range d.target.Occupied[side].All() {
			if s.Board[c].Unmarked() != d.target.Board[c].Unmarked() {
				spare[side]--
			}
		}
	}
	switch {
	case r.Promised(engine.PlacesOneMan):
		return min(spare[0], spare[1]) >= 0
	case r.Promised(engine.PlacesAnyMan):
		return spare[0]+spare[1] >= 0
	}
	return min(spare[0]+left[1], spare[1]+left[0]) >= 0
}

func (d *diagramTest) hasTimeToTravel(s *engine.State, side engine.Side, left Moves) bool {
	captures := s.Occupied[side.Other()].Count() - len(d.wanted[side.Other()])
	if captures < 0 || captures > left[side] {
		return false
	}
	d.missing = d.missing[:0]
	d.spare = d.spare[:0]
	d.steps = 0
	// A man already in place may as well be the one that is wanted there.
	cells := engine.Union(s.Occupied[side], d.target.Occupied[side])
	for c := range cells.All() {
		if now, then := s.Board[c].Unmarked(), d.target.Board[c].Unmarked(); now != then {
			if now.IsOf(side) {
				d.spare = append(d.spare, d.graph.node(now, c))
			}
			if then.IsOf(side) {
				d.missing = append(d.missing, d.graph.node(then, c))
			}
		}
	}
	if d.assign(d.missing, d.spare, left[side], captures) {
		return true
	}
	var space [2]*castling
	return slices.ContainsFunc(d.graph.castlings(space[:0], s, side, left), func(c *castling) bool {
		d.castle(s, side, c)
		return d.assign(d.missing, d.spare, left[side]-1, captures)
	})
}

// castle finds the missing and the spare men as if the side had castled.
func (d *diagramTest) castle(s *engine.State, side engine.Side, c *castling) {
	d.men = d.graph.appendNodes(d.men[:0], s, side)
	king, rook := slices.Index(d.men, c.king), slices.Index(d.men, c.rook)
	d.men[king], d.men[rook] = c.kingAfter, c.rookAfter
	d.missing = append(d.missing[:0], d.wanted[side]...)
	d.spare = d.spare[:0]
	for _, man := range d.men {
		if i := slices.Index(d.missing, man); i >= 0 {
			d.missing = slices.Delete(d.missing, i, i+1)
		} else {
			d.spare = append(d.spare, man)
		}
	}
}

// assign looks for a spare man to fill each missing node.
func (d *diagramTest) assign(missing, spare []node, moves, captures int) bool {
	d.steps++
	if len(missing) > moves || len(missing) > len(spare) {
		return false
	}
	if len(missing) == 0 || d.steps > maxSteps {
		return true
	}
	for i, man := range spare {
		way := d.graph.distancesFrom(man)[missing[0]]
		if way.moves == unreachable || int(way.moves) > moves || int(way.captures) > captures {
			continue
		}
		spare[0], spare[i] = man, spare[0]
		found := d.assign(missing[1:], spare[1:], moves-int(way.moves), captures-int(way.captures))
		spare[0], spare[i] = spare[i], man
		if found {
			return true
		}
	}
	return false
}
