package bound

import "github.com/boardpress/boardpress/rules/internal/engine"

// How many moves before the end planning is worth its cost.
const (
	broadHorizon  = 2
	narrowHorizon = 4 // when few moves could be the last
)

// planner tries every plan for the last move: a route for the king, one for the
// man that moves last and, if it uncovers the check, one for the man behind it.
// Where no plan has a move to spare, only moves that further one are in focus.
type planner struct {
	graph              *moveGraph
	aim                Aim
	attacker, defender engine.Side
	horizon            int

	victims    []cells // by cell: where a man may stand that is caught en passant there
	toLastMove *routeFinder
	toCheck    []*routeFinder // by the king's cell: to a last move that checks
	screens    []cells        // by the king's cell: where a man may screen it from a check
	toLine     []*routeFinder // by the king's cell: to a line that bears on it

	s         *engine.State
	occupied  cells
	safe      [2]cells // by side: those of the judged men that leave their cells only by moving
	judged    cells
	left      Moves
	men       []node
	finishers []node // those that might make the last move
	found     Focus
	steps     int

	// These keep their memory from one position to the next.
	finals, checking []finalPlan
	routes, leadIns  []route

	finalsKnown bool
	// Once surveyed is set, these sum up the last moves.
	surveyed      bool
	shortestFinal int
	vacated       [narrowHorizon + 1]cells // by the most moves that they may take
}

func newPlanner(graph *moveGraph, aim Aim) *planner {
	size := graph.rules.Cells
	pl := &planner{
		graph: graph, aim: aim, attacker: aim.Finisher, defender: aim.Finisher.Other(), horizon: broadHorizon,
		toCheck: make([]*routeFinder, size), toLine: make([]*routeFinder, size), screens: make([]cells, size),
	}
	if aim.restrictsLastMove() {
		pl.horizon = narrowHorizon
	}
	pl.victims = findVictims(graph.rules, pl.defender)
	pl.toLastMove = newRouteFinder(graph, pl.lastMoves)
	return pl
}

func findVictims(r *engine.Rules, side engine.Side) []cells {
	victims := make([]cells, r.Cells)
	for k := range r.NumKinds {
		man := r.Man(engine.PieceOf(side, k+1))
		for from := 0; from < r.Cells && man.EnPassant != nil; from++ {
			for _, ray := range man.RaysFrom(engine.Cell(from)) {
				for end := 1; end < int(ray.Len) && ray.Use&engine.Long != 0; end++ {
					for _, skipped := range ray.Cells[:end] {
						victims[skipped] = victims[skipped].or(cellSet(ray.Cells[end]))
					}
				}
			}
		}
	}
	return victims
}

func (pl *planner) mayCatch(step *edge) bool {
	return step.use&engine.CapturingEnPassant != 0 && pl.victims[step.cell] != cells{}
}

// lastMoves returns the moves of a man that the aim allows to be the last.
func (pl *planner) lastMoves(from node) (moves []edge) {
	if pl.aim.Man != 0 && pl.aim.Man != pl.graph.men[from].piece.Kind() {
		return nil
	}
	for _, step := range pl.graph.moves(from) {
		if pl.aim.Capture || pl.aim.EnPassant {
			step.use &^= engine.Quiet
		}
		if step.use&(engine.Quiet|engine.Capturing) != 0 && (!pl.aim.HasTo || pl.aim.To.Has(step.cell)) &&
			(!pl.aim.EnPassant || pl.mayCatch(&step)) {
			moves = append(moves, step)
		}
	}
	return moves
}

func (pl *planner) findersFor(king engine.Cell) (toCheck, toLine *routeFinder) {
	if pl.toCheck[king] == nil {
		toLine := newRouteFinder(pl.graph, func(p node) []edge { return pl.graph.lines(p, king) })
		pl.toLine[king] = toLine
		for _, guard := range pl.graph.guardsOf(king, pl.attacker) {
			for _, line := range toLine.exits(guard) {
				if pl.screens[king] = pl.screens[king].or(line.between); line.hops {
					pl.screens[king] = cells{^uint64(0), ^uint64(0)}
				}
			}
		}
		pl.toCheck[king] = newRouteFinder(pl.graph, func(p node) (moves []edge) {
			for _, step := range pl.toLastMove.exits(p) {
				if toLine.within(step.to, 0) {
					moves = append(moves, step)
				}
			}
			return moves
		})
	}
	return pl.toCheck[king], pl.toLine[king]
}

func (pl *planner) focus(s *engine.State, left Moves) Focus {
	if left[0]+left[1] > pl.horizon || pl.movesTwoMen(s, left) {
		return Focus{All: true}
	}
	pl.s, pl.left = s, left
	pl.found = Focus{}
	pl.steps = 0
	pl.finalsKnown, pl.surveyed = false, false
	pl.occupied = cellsOf(engine.Union(s.Occupied[0], s.Occupied[1]))
	pl.men = pl.graph.appendNodes(pl.men[:0], s, pl.attacker)
	pl.finishers = pl.finishers[:0]
	for _, man := range pl.men {
		if pl.toLastMove.within(man, left[pl.attacker]-1) {
			pl.finishers = append(pl.finishers, man)
		}
	}
	if len(pl.finishers) == 0 {
		return Focus{}
	}
	pl.safe, pl.judged = [2]cells{}, cells{}
	switch king := s.King[pl.defender]; {
	case !pl.aim.Check:
		finals := pl.allFinals()
		for i := range finals {
			pl.admit(&finals[i].plan)
		}
	case !pl.aim.restrictsLastMove() || pl.surveyLastMoves():
		pl.planKing(plan{}, pl.graph.node(s.Board[king], king))
	}
	return pl.found
}

// focusOnLongSteps finds the defender's moves that could then be caught en passant.
func (pl *planner) focusOnLongSteps(s *engine.State, focus *Focus) {
	for c := range s.Occupied[pl.attacker].All() {
		for _, capture := range pl.toLastMove.exits(pl.graph.node(s.Board[c], c)) {
			pl.victims[capture.cell].addTo(&focus.Targets)
		}
	}
	for c := range s.Occupied[pl.defender].All() {
		if man := s.Rules.Man(s.Board[c]); man.EnPassant != nil {
			for target := range focus.Targets.All() {
				if man.Origins[target].Has(c) {
					focus.Movers.Add(c)
				}
			}
		}
	}
}

// movesTwoMen reports whether one move might empty two cells that are now occupied.
func (pl *planner) movesTwoMen(s *engine.State, left Moves) bool {
	if len(s.EnPassantTargets()) > 0 && (s.Played == 0 || left[s.Turn.Other()] > 0) {
		return true
	}
	beforeLast := left
	beforeLast[pl.attacker]--
	if pl.aim.restrictsLastMove() || pl.aim.Capture { // so the last move is not castling
		left = beforeLast
	}
	var space [2]*castling
	return len(pl.graph.castlings(space[:0], s, pl.attacker, left)) > 0 ||
		len(pl.graph.castlings(space[:0], s, pl.defender, beforeLast)) > 0
}

// done reports whether there is no more to learn.
func (pl *planner) done() bool {
	pl.found.All = pl.found.All || pl.steps > maxSteps
	return pl.found.All
}

// planKing plans the check with the king where it is, and after each further move.
func (pl *planner) planKing(p plan, king node) {
	cell := pl.graph.men[king].cell
	pl.planDirectCheck(&p, cell)
	pl.planDiscoveries(&p, cell)
	if spare := pl.left[pl.defender] - p.moves[pl.defender]; spare == 0 || spare == 1 && pl.aim.EnPassant && pl.s.Played == 0 {
		return
	}
	edges := pl.graph.moves(king)
	for i := 0; i < len(edges) && !pl.done(); i++ {
		if pl.s.Board[edges[i].cell].IsOf(pl.defender) {
			pl.judgeSafety(edges[i].cell, pl.left[pl.attacker]-1)
		}
		next := p
		if p.moves[pl.defender] == 0 {
			next.noteFirstMove(pl.s, cell, &edges[i])
		}
		// The attacker's first move may empty its own cell as well as capture.
		next.addMove(pl.s, pl.occupied, pl.defender, &edges[i])
		if pl.kingMayGo(&next) {
			pl.planKing(next, edges[i].to)
		}
	}
}

// kingMayGo reports whether the king's own men could be out of its way in time.
// The last move comes too late to help.
func (pl *planner) kingMayGo(p *plan) bool {
	own := p.obstacles().and(cellsOf(pl.s.Occupied[pl.defender]))
	return p.moves[pl.defender]+own.count() <= pl.left[0]+pl.left[1]-1 &&
		p.moves[pl.defender]+own.and(pl.safe[pl.defender&1]).count() <= pl.left[pl.defender]
}

func (pl *planner) planDirectCheck(p *plan, king engine.Cell) {
	toCheck, toLine := pl.findersFor(king)
	pl.checking = pl.appendFinals(pl.checking[:0], p, toCheck)
	for i := range pl.checking {
		last := &pl.checking[i]
		if last.move.cell == king {
			continue
		}
		lines := toLine.exits(last.move.to)
		for j := range lines {
			next := last.plan
			next.cross(pl.occupied, &lines[j])
			pl.admit(&next)
		}
	}
}

// planDiscoveries plans each last move that opens a line of another man.
func (pl *planner) planDiscoveries(p *plan, king engine.Cell) {
	_, toLine := pl.findersFor(king)
	spare := pl.left[pl.attacker] - 1
	if pl.surveyed {
		spare = pl.left[pl.attacker] - pl.shortestFinal
		if pl.vacated[pl.left[pl.attacker]].and(pl.screens[king]) == (cells{}) {
			return
		}
	}
	pl.routes = pl.appendRoutes(pl.routes[:0], p, pl.men, toLine, spare)
	for i := range pl.routes {
		lines, vacated := toLine.exits(pl.routes[i].at), &pl.vacated[pl.left[pl.attacker]-pl.routes[i].moves[pl.attacker]]
		for j := range lines {
			if line := &lines[j]; line.hops || line.passes && (!pl.surveyed || line.between.and(*vacated) != cells{}) {
				pl.planDiscovery(&pl.routes[i], line, king)
			}
		}
	}
}

func (pl *planner) planDiscovery(behind *route, line *edge, king engine.Cell) {
	p := behind.plan
	p.cross(pl.occupied, line)
	if !pl.fits(&p) {
		return
	}
	finals := pl.allFinals()
	for i := 0; i < len(finals) && !pl.found.All; i++ {
		last := &finals[i]
		if p.moves[pl.attacker]+last.moves[pl.attacker] > pl.left[pl.attacker] {
			break // the shorter come first
		}
		if (line.hops || line.between.and(last.vacated) != cells{}) && last.man != behind.man && last.move.cell != king {
			whole := p.with(&last.plan)
			pl.admit(&whole)
		}
	}
}

// admit brings into focus the moves that a whole plan leaves to the side to move.
func (pl *planner) admit(p *plan) {
	if !pl.fits(p) {
		return
	}
	tighter := pl.left
	tighter[pl.s.Turn]--
	f, obstacles := &pl.found, p.obstacles()
	f.All = f.All || p.fits(pl.s, tighter, pl.defender)
	p.firstOrigins.addTo(&f.Movers)
	p.firstTargets.addTo(&f.Targets)
	obstacles.addTo(&f.From)
	obstacles.without(cellsOf(pl.s.Occupied[pl.s.Turn])).addTo(&f.To)
	if pl.s.Turn == pl.defender {
		p.awaited.addTo(&f.To)
	}
}
