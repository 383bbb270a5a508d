package engine

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/betza"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// Ray is the cells that a man passes from one cell in one direction, with the
// edge and all regions already applied. It serves leapers, riders, lame leapers,
// bent riders and hoppers alike.
type Ray struct {
	Cells [betza.Unlimited]Cell
	Len   uint8
	Lands uint16 // bit i: the move may end on Cells[i]
	Use   Use
	Hop   betza.Hop
}

// Use is what a ray is good for.
type Use uint8

// The uses of a ray.
const (
	Quiet     Use = 1 << iota
	Capturing     // also the attack by which men are converted
	Checking
	CapturingEnPassant
	Long      // it may be caught en passant
	FirstOnly // the man must be Unmoved
	Chained
	Promoting // it is the step of a standing promotion
)

// RaysFrom returns the man's rays from a cell. Some may be empty.
func (m *Man) RaysFrom(c Cell) []Ray { return m.rays[int(c)*m.raysPerCell:][:m.raysPerCell] }

// Path returns the cells of the ray.
func (r *Ray) Path() []Cell { return r.Cells[:r.Len] }

// EndsAt reports whether the move may end on cell i of the path.
func (r *Ray) EndsAt(i int) bool { return r.Lands>>(i&15)&1 != 0 }

// rayPattern is a ray as offsets, before it is put on a cell of the board.
type rayPattern struct {
	betza.Path
	use                      Use
	hop                      betza.Hop
	from, to, over, longFrom Set
}

// CountRays returns how many rays a man needs from each cell.
func CountRays(def *spec.Definition, man *spec.Man) int {
	c := Compiler{&Rules{Spec: def}, def.RegionResolver(1, 1)}
	return len(c.patterns(man, PieceOf(White, 1)))
}

func (c Compiler) patterns(manDef *spec.Man, p Piece) []rayPattern {
	var all []rayPattern
	for _, movement := range manDef.Moves {
		all = c.appendPatterns(all, manDef, p, movement, false)
	}
	if !c.Resized {
		for _, movement := range manDef.LongSteps() {
			all = c.appendPatterns(all, manDef, p, movement, true)
		}
	}
	for _, promotion := range manDef.Promotions {
		start := len(all)
		all = c.appendPatterns(all, manDef, p, spec.Movement{Atoms: promotion.Stepping}, false)
		for i := range all[start:] {
			all[start+i].use = Promoting
		}
	}
	if manDef.Royal && c.Spec.Check.NoFacing {
		all = c.appendFacing(all)
	}
	return all
}

func (c Compiler) appendPatterns(all []rayPattern, manDef *spec.Man, p Piece, movement spec.Movement, isLong bool) []rayPattern {
	side := p.Side()
	for _, atom := range movement.Atoms {
		base := rayPattern{
			use: c.uses(manDef, movement, atom), hop: atom.Hop,
			from: c.allowedCells(movement.From, side), to: c.allowedCells(movement.To, side), over: c.allowedCells(manDef.PassesOver, side),
		}
		base.to = Intersection(base.to, c.allowedCells(manDef.StopsOn, side))
		if atom.Initial {
			base.from = Intersection(base.from, c.startingCells(p))
		}
		if isLong || movement.Long || atom.Initial && atom.Hop == betza.NoHop {
			base.longFrom = c.Region(manDef.EnPassant, side)
		}
		for _, path := range atom.Paths(movement.Least) {
			base.Path = path
			all = append(all, base)
		}
	}
	return all
}

func (c Compiler) uses(manDef *spec.Man, movement spec.Movement, atom betza.Atom) (use Use) {
	takesRoyal := func(m spec.Man) bool { return m.Royal && manDef.Takes.Has(m.Letter) }
	for flag, on := range [...]bool{
		atom.Quiet,
		atom.Capture,
		atom.Capture && (manDef.Takes.IsAll() || slices.ContainsFunc(c.Spec.Men, takesRoyal)),
		atom.Capture && !atom.Quiet && manDef.EnPassant != nil,
		false, // Long depends on the cell
		movement.First,
		movement.Chain,
	} {
		if on {
			use |= 1 << flag
		}
	}
	return use
}

// startingCells returns where such men stand at the start, on every board.
func (c Compiler) startingCells(p Piece) (set Set) {
	if c.Resized || c.Cells == 0 {
		return set
	}
	for i, man := range c.Spec.Start.Cells {
		if man.IsMan() && PieceOf(man.Side, c.KindOf(man.Letter)) == p {
			for board := range c.Boards {
				set.Add(c.CellAt(c.FileOf(Cell(i)), c.RankOf(Cell(i)), board))
			}
		}
	}
	return set
}

func (c Compiler) compileRays(p Piece) {
	man := c.Man(p)
	patterns := c.patterns(man.Man, p)
	man.raysPerCell = len(patterns)
	man.rays = make([]Ray, len(patterns)*c.Cells)
	man.Origins = make([]Set, c.Cells)
	man.raysByDisplacement = make([]uint64, 2*c.maxDisplacement+1)
	for i := range patterns {
		pattern := &patterns[i]
		c.hasHoppers = c.hasHoppers || pattern.hop != betza.NoHop
		if pattern.use&Chained != 0 {
			c.hasChains, man.hasOffRayMoves = true, true
		}
		for from := range pattern.from.All() {
			ray := &man.RaysFrom(from)[i]
			c.fillRay(ray, pattern, from, p.Side())
			c.indexRay(ray, i, from, p)
		}
	}
}

// fillRay puts a pattern on the board. Black's is White's turned half round.
func (c Compiler) fillRay(ray *Ray, pattern *rayPattern, from Cell, side Side) {
	ray.Use, ray.Hop = pattern.use, pattern.hop
	if pattern.longFrom.Has(from) {
		ray.Use |= Long
	}
	facing := Forward(side)
	for i, offset := range pattern.Offsets {
		to, ok := c.Shift(from, offset.X*facing, offset.Y*facing)
		if !ok {
			break
		}
		ray.Cells[i] = to
		if pattern.Lands>>i&1 != 0 && pattern.to.Has(to) {
			ray.Lands |= 1 << i
			ray.Len = uint8(i + 1)
		}
		if !pattern.over.Has(to) {
			break
		}
	}
}

// indexRay enters a ray in the tables that lead from a target back to its attackers.
func (c Compiler) indexRay(ray *Ray, number int, from Cell, p Piece) {
	man, side := c.Man(p), p.Side()
	if ray.Hop.IsOdd() {
		c.indexOddHop(ray, number, from, p)
		return
	}
	var passed Set
	for i, to := range ray.Path() {
		if ray.EndsAt(i) {
			man.mayRepeatMoves = man.mayRepeatMoves || man.Origins[to].Has(from)
			man.Origins[to].Add(from)
			man.raysByDisplacement[c.displacement(from, to)] |= 1 << number
			if ray.Use&Checking != 0 {
				c.checkOrigins[side][to].Add(from)
				c.checkPaths[side][to].include(&passed)
			}
		}
		passed.Add(to)
	}
}

// change is a move imagined without playing it: one cell vacated and one filled.
type change struct{ vacated, filled int }

var unchanged = change{nowhere, nowhere}

// reaches reports whether the man can follow the ray as far as a cell, whatever stands there.
func (s *State) reaches(p Piece, from Cell, ray *Ray, to Cell, ch change) bool {
	if ray.Use&FirstOnly != 0 && p&Unmoved == 0 {
		return false
	}
	if ray.Hop != betza.NoHop {
		return s.hopsTo(p, from, ray, to, ch)
	}
	for i, c := range ray.Path() {
		if c == to {
			return ray.EndsAt(i)
		}
		if s.Board[c] != Empty && int(c) != ch.vacated || int(c) == ch.filled {
			break
		}
	}
	return false
}
