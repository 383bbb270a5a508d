package bound

import "github.com/boardpress/boardpress/rules/internal/engine"

// route is a plan that has brought one of the attacker's men to a node.
type route struct {
	plan
	man, at node
	moved   bool
}

// finalPlan is a plan that includes the last move.
type finalPlan struct {
	plan
	man     node
	move    *edge
	vacated cells // what that move may empty
}

// surveyLastMoves sums up the routes that lead to a last move, and reports whether there is one.
func (pl *planner) surveyLastMoves() (found bool) {
	pl.surveyed, pl.shortestFinal, pl.vacated = true, pl.left[pl.attacker], [narrowHorizon + 1]cells{}
	pl.leadIns = pl.appendRoutes(pl.leadIns[:0], &plan{}, pl.finishers, pl.toLastMove, pl.left[pl.attacker]-1)
	for i := range pl.leadIns {
		r := &pl.leadIns[i]
		exits := pl.toLastMove.exits(r.at)
		if len(exits) == 0 {
			continue
		}
		var vacated cells
		for j := range exits {
			vacated = vacated.or(pl.vacatedBy(r.at, &exits[j]))
		}
		found, pl.shortestFinal = true, min(pl.shortestFinal, r.moves[pl.attacker]+1)
		for moves := r.moves[pl.attacker] + 1; moves <= pl.left[pl.attacker]; moves++ {
			pl.vacated[moves] = pl.vacated[moves].or(vacated)
		}
	}
	return found
}

func (pl *planner) vacatedBy(from node, move *edge) cells {
	if pl.mayCatch(move) {
		return cellSet(pl.graph.men[from].cell).or(pl.victims[move.cell])
	}
	return cellSet(pl.graph.men[from].cell)
}

// allFinals returns every way to make the last move, whatever the king does.
func (pl *planner) allFinals() []finalPlan {
	if !pl.finalsKnown {
		pl.finalsKnown = true
		pl.finals = pl.appendFinals(pl.finals[:0], &plan{}, pl.toLastMove)
	}
	return pl.finals
}

// appendFinals extends a plan by each route that ends with one of the finder's exits.
func (pl *planner) appendFinals(finals []finalPlan, p *plan, f *routeFinder) []finalPlan {
	pl.leadIns = pl.appendRoutes(pl.leadIns[:0], p, pl.finishers, f, pl.left[pl.attacker]-1)
	for i := range pl.leadIns {
		r := &pl.leadIns[i]
		exits := f.exits(r.at)
		for j := range exits {
			move := &exits[j]
			if pl.isShut(&r.plan, move) {
				continue
			}
			next := *r
			pl.extend(&next, move, pl.aim.EnPassant)
			if !pl.fits(&next.plan) {
				continue
			}
			finals = append(finals, finalPlan{next.plan, r.man, move, pl.vacatedBy(r.at, move)})
		}
	}
	return finals
}

// appendRoutes extends a plan by each route, of no more moves than that, which
// brings a man nearer to one of the finder's exits.
func (pl *planner) appendRoutes(routes []route, p *plan, men []node, f *routeFinder, moves int) []route {
	for _, man := range men {
		if f.within(man, moves) {
			routes = append(routes, route{plan: *p, man: man, at: man})
		}
	}
	for i := 0; i < len(routes) && !pl.done(); i++ {
		pl.steps++
		spare := moves - routes[i].moves[pl.attacker]
		if spare == 0 {
			continue
		}
		for _, step := range f.steps(routes[i].at, spare) {
			if pl.isShut(&routes[i].plan, step) {
				continue
			}
			routes = append(routes, routes[i])
			next := &routes[len(routes)-1]
			pl.extend(next, step, false)
			if !pl.fits(&next.plan) {
				routes = routes[:len(routes)-1]
			}
		}
	}
	return routes
}

// extend adds a move to an attacker's route.
func (pl *planner) extend(r *route, step *edge, enPassant bool) {
	if !r.moved {
		r.noteFirstMove(pl.s, pl.graph.men[r.at].cell, step)
	}
	r.at, r.moved = step.to, true
	r.addMove(pl.s, pl.occupied, pl.attacker, step)
	safe := pl.safe[pl.attacker&1]
	r.crossed, r.friendlyTargets = r.crossed.or(r.friendlyTargets.and(safe)), r.friendlyTargets.without(safe)
	prey := pl.s.Board[step.cell]
	if step.use&engine.Quiet == 0 && (enPassant || !prey.IsOf(pl.defender) || pl.aim.Check && step.cell == pl.s.King[pl.defender]) {
		r.arrivals++
		if !enPassant {
			r.awaited = r.awaited.or(cellSet(step.cell))
		}
		if pl.mayCatch(step) {
			r.awaited = r.awaited.or(pl.victims[step.cell])
		}
	}
}

func (pl *planner) fits(p *plan) bool { return p.fits(pl.s, pl.left, pl.defender) }

// isShut is a quick test of whether one more step meets too many men for a plan to fit.
func (pl *planner) isShut(p *plan, step *edge) bool {
	if pl.s.Board[step.cell].IsOf(pl.attacker) {
		pl.judgeSafety(step.cell, pl.left[pl.defender])
	}
	safe := pl.safe[pl.attacker&1]
	inTheWay := step.between.and(pl.occupied).or(cellSet(step.cell).and(safe)).without(p.cleared)
	return inTheWay != cells{} && (p.moves[0]+p.moves[1]+inTheWay.count() >= pl.left[0]+pl.left[1] ||
		p.moves[pl.attacker]+inTheWay.and(safe).count() >= pl.left[pl.attacker])
}

// judgeSafety counts a man as safe if the enemy cannot capture it with that many moves,
// in time for a friend to take its place.
func (pl *planner) judgeSafety(target engine.Cell, enemyMoves int) {
	if enemyMoves > 1 || pl.judged.and(cellSet(target)) != (cells{}) {
		return
	}
	pl.judged = pl.judged.or(cellSet(target))
	s, side := pl.s, pl.s.Board[target].Side()&1
	for from := range s.Occupied[side^1].All() {
		if enemyMoves == 0 || !s.Rules.Man(s.Board[from]).Origins[target].Has(from) {
			continue
		}
		edges := pl.graph.moves(pl.graph.node(s.Board[from], from))
		for i := range edges {
			if step := &edges[i]; step.cell == target && step.use&engine.Capturing != 0 && step.between.and(pl.occupied).count() < pl.left[side] {
				return
			}
		}
	}
	pl.safe[side] = pl.safe[side].or(cellSet(target))
}
