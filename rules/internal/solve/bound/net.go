package bound

import (
	"cmp"
	"math/bits"
	"slices"
	"sort"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// fieldSet is a set of the cells of a field, one bit for each. Bit 0 is the king's own.
type fieldSet uint16

const onKing fieldSet = 1

const maxFieldSize = 16

// kingField is a cell on which the king may end, and its flights from there.
type kingField struct {
	cells   []engine.Cell
	whole   fieldSet
	guards  []fieldSet // by node: what a man there bears on
	options [][]option // by node: what it can come to bear on, cheapest first
}

// option is a set of cells that a man can guard after some moves.
type option struct {
	guards fieldSet
	moves  int16
}

// matingNet tests whether the king has a cell in reach where every flight can be
// guarded by the finisher's men or blocked by its own. No man is thought to be
// in another's way.
type matingNet struct {
	graph              *moveGraph
	attacker, defender engine.Side
	king               engine.Piece
	needsCheck         bool
	// mayNotCheck is set where a flight is also barred if the king would give check by taking it.
	mayNotCheck bool
	fields      []*kingField

	attackers, defenders []node
	choices              [][]option // by attacker
	blocks               [maxFieldSize]int
	steps                int
}

func newMatingNet(graph *moveGraph, aim Aim, king engine.Piece) *matingNet {
	uncapturable := func(man spec.Man) bool { return man.Uncapturable }
	if !graph.rules.Man(king).Takes.IsAll() || slices.ContainsFunc(graph.rules.Spec.Men, uncapturable) || !graph.rules.Promised(engine.BarsOnlyChecks) {
		return nil
	}
	return &matingNet{
		graph: graph, attacker: aim.Finisher, defender: aim.Finisher.Other(), king: king, needsCheck: aim.Check,
		mayNotCheck: !graph.rules.Promised(engine.NeverTraps),
		fields:      make([]*kingField, graph.rules.Cells),
	}
}

func (n *matingNet) inReach(s *engine.State, left Moves) bool {
	if n.mayNotCheck && (left[n.defender] > 0 || s.Royals[n.attacker] > 1) {
		return true
	}
	n.steps = 0
	n.attackers = n.graph.appendNodes(n.attackers[:0], s, n.attacker)
	n.defenders = n.defenders[:0]
	// Castling is allowed for by letting its men start from both places.
	var space [2]*castling
	for _, c := range n.graph.castlings(space[:0], s, n.attacker, left) {
		n.attackers = append(n.attackers, c.kingAfter, c.rookAfter)
	}
	king := n.graph.node(n.king, s.King[n.defender])
	if left[n.defender] == 0 {
		return n.canTrapOn(s, s.King[n.defender], left[n.attacker], 0)
	}
	n.defenders = slices.DeleteFunc(n.graph.appendNodes(n.defenders, s, n.defender), func(p node) bool { return p == king })
	castlings := n.graph.castlings(space[:0], s, n.defender, left)
	for _, c := range castlings {
		if c.king != king {
			return true
		}
		n.defenders = append(n.defenders, c.rookAfter)
	}
	first := n.graph.node(n.king, 0)
	for i, way := range n.graph.distancesFrom(king)[first:][:n.graph.rules.Cells] {
		moves := int(way.moves)
		for _, c := range castlings {
			moves = min(moves, 1+int(n.graph.distancesFrom(c.kingAfter)[int(first)+i].moves))
		}
		if moves <= left[n.defender] && n.canTrapOn(s, engine.Cell(i), left[n.attacker], left[n.defender]-moves) {
			return true
		}
	}
	return false
}

// canTrapOn tests one cell for the king, with the moves that each side has to spare.
func (n *matingNet) canTrapOn(s *engine.State, king engine.Cell, attacks, defences int) bool {
	f := n.field(king)
	open := f.whole
	if !n.needsCheck {
		open &^= onKing
	}
	n.blocks[0] = unreachable
	for i, c := range f.cells[1:] {
		n.blocks[i+1] = n.blockingTime(s, c, defences)
		if n.blocks[i+1] == 0 {
			open &^= 2 << i
		}
	}
	n.choices = n.choices[:0]
	for _, man := range n.attackers {
		options := n.options(f, man)
		if n.mayNotCheck && s.Rules.Royal.Has(n.graph.men[man].piece.Kind()) {
			options = n.withBattery(s, f, man, options)
		}
		if len(options) > 0 && int(options[0].moves) <= attacks {
			n.choices = append(n.choices, options)
		}
	}
	return n.cover(open, n.choices, attacks, defences)
}

// blockingTime returns the fewest moves in which a defender can stand on a cell.
func (n *matingNet) blockingTime(s *engine.State, c engine.Cell, limit int) int {
	if p := s.Board[c]; p.IsOf(n.defender) && p.Unmarked() != n.king {
		return 0
	}
	fewest := unreachable
	for _, man := range n.defenders {
		if limit > 0 || n.graph.men[man].cell == c {
			fewest = min(fewest, int(n.graph.arrivals(man)[c]))
		}
	}
	return fewest
}

// cover closes the open cells one by one, using each man once.
func (n *matingNet) cover(open fieldSet, men [][]option, attacks, defences int) bool {
	n.steps++
	if open == 0 || n.steps > maxSteps {
		return true
	}
	i := bits.TrailingZeros16(uint16(open))
	next := fieldSet(1) << i
	for j, options := range men {
		men[0], men[j] = options, men[0]
		found := false
		for _, o := range options {
			if int(o.moves) > attacks {
				break
			}
			if o.guards&next != 0 && n.cover(open&^o.guards, men[1:], attacks-int(o.moves), defences) {
				found = true
				break
			}
		}
		men[0], men[j] = men[j], options
		if found {
			return true
		}
	}
	return n.blocks[i] <= defences && n.cover(open&^next, men, attacks, defences-n.blocks[i])
}

// withBattery adds the option of a king that bars every flight, by standing
// where the other king would uncover a check on it.
func (n *matingNet) withBattery(s *engine.State, f *kingField, king node, options []option) []option {
	fewest := unreachable
	arrivals := n.graph.arrivals(king)
	for c := range s.Occupied[n.defender].All() {
		behind := n.graph.screenedBy(n.graph.node(s.Board[c], c), f.cells[0])
		for target := range behind.All() {
			fewest = min(fewest, int(arrivals[target]))
		}
	}
	if fewest == unreachable {
		return options
	}
	at := sort.Search(len(options), func(i int) bool { return int(options[i].moves) >= fewest })
	barred := option{f.whole &^ onKing, int16(fewest)}
	for _, o := range options {
		barred.guards |= o.guards // a royal man of another kind may give the check too
	}
	return slices.Insert(slices.Clone(options), at, barred)
}

func (n *matingNet) field(king engine.Cell) *kingField {
	if n.fields[king] != nil {
		return n.fields[king]
	}
	f := &kingField{cells: []engine.Cell{king}, guards: make([]fieldSet, len(n.graph.men)), options: make([][]option, len(n.graph.men))}
	n.graph.walkRays(n.graph.node(n.king, king), engine.Quiet, func(step edge) {
		sure := step.use&(engine.Capturing|engine.FirstOnly) == engine.Capturing && !step.hops && !step.passes
		if sure && len(f.cells) < maxFieldSize && !slices.Contains(f.cells, step.cell) {
			f.cells = append(f.cells, step.cell)
		}
	})
	f.whole = fieldSet(1<<len(f.cells) - 1)
	for i, c := range f.cells {
		for _, guard := range n.graph.guardsOf(c, n.attacker) {
			f.guards[guard] |= 1 << i
		}
	}
	n.fields[king] = f
	return f
}

// options leaves out a set of cells that is part of one as cheap.
func (n *matingNet) options(f *kingField, man node) []option {
	if f.options[man] != nil {
		return f.options[man]
	}
	var all []option
	for p, way := range n.graph.distancesFrom(man) {
		if way.moves == unreachable {
			continue
		}
		if guards := n.guardsFrom(f, node(p)); guards != 0 {
			all = append(all, option{guards, int16(way.moves)})
		}
	}
	slices.SortFunc(all, func(a, b option) int { return cmp.Or(int(a.moves-b.moves), int(b.guards)-int(a.guards)) })
	best := []option{}
	for _, o := range all {
		if !slices.ContainsFunc(best, func(kept option) bool { return o.guards&^kept.guards == 0 }) {
			best = append(best, o)
		}
	}
	f.options[man] = best
	return best
}

// guardsFrom returns the flights that a man on a node denies to the king.
func (n *matingNet) guardsFrom(f *kingField, p node) fieldSet {
	man, guards := n.graph.men[p], f.guards[p]
	royal := n.graph.rules.Royal.Has(man.piece.Kind())
	if man.cell == f.cells[0] || royal && slices.Contains(f.cells, man.cell) {
		return 0
	}
	if royal && n.mayNotCheck {
		for i, flight := range f.cells[1:] {
			if n.graph.attacks(n.graph.node(n.king, flight), man.cell) {
				guards |= 2 << i
			}
		}
	}
	return guards
}
