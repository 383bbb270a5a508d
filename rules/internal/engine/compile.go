package engine

import (
	"cmp"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/spec"
)

// Compiler is rules in the making.
type Compiler struct {
	*Rules
	regions *spec.RegionResolver
}

// Compile makes the tables of a valid definition for a board of at most spec.MaxCells.
func Compile(def *spec.Definition, files, ranks int) *Rules {
	r := &Rules{Spec: def, NumKinds: Kind(len(def.Men)), HasHands: def.HasHands()}
	r.Resized = files != def.Start.Files || ranks != def.Start.Ranks
	r.setSize(files, ranks, def.Start.Boards)
	c := Compiler{r, def.RegionResolver(files, ranks)}
	c.classifyMen()
	r.promises = Everything
	if r.oddHoppers != 0 {
		r.promises &^= localCaptures | Shifts | KeepsPlaces
	}
	for _, m := range def.InPlay {
		r.promises &= m.(Mechanism).Install(c)
	}
	for side := range Side(2) {
		r.checkOrigins[side], r.checkPaths[side] = make([]Set, r.Cells), make([]Set, r.Cells)
		for i := range def.Men {
			c.compileMan(PieceOf(side, Kind(i+1)), &def.Men[i])
		}
	}
	c.compilePowers()
	c.compileCastling()
	c.compileEnds()
	c.chooseFastPaths()
	return r
}

func (c Compiler) classifyMen() {
	start := c.Spec.Start
	c.First = start.Turn
	for i, man := range c.Spec.Men {
		kind := Kinds(1) << (i + 1)
		if man.Royal {
			c.Royal |= kind
		}
		if man.Neutral {
			c.Neutral |= kind
		}
		if slices.ContainsFunc(man.Moves, spec.Movement.HopsOddly) {
			c.oddHoppers |= kind
		}
		c.Men[i+1].plain = c.KindOf(cmp.Or(man.Like, man.Letter))
		if man.Pawn {
			c.Pawns |= kind
		}
		if man.EnPassant != nil {
			c.enPassantKinds |= kind
		}
		if man.Pawn && man.OnlyAdvances() {
			c.irreversible |= kind
		}
	}
	for _, p := range start.Men() {
		c.Army[p.Side][c.KindOf(p.Letter)]++
	}
	c.demotes = (c.Spec.Captives.To == spec.Hand || c.Spec.Captives.To == spec.Partner) && !c.Spec.Captives.KeepRank
}

func (c Compiler) compileMan(p Piece, manDef *spec.Man) {
	def, man, side := c.Spec, c.Man(p), p.Side()
	man.Man = manDef
	man.hasFirstMove = manDef.HasFirstMove()
	man.StopsOn = c.allowedCells(manDef.StopsOn, side)
	for i := range def.Men {
		other, k := &def.Men[i], Kind(i+1)
		if def.Capture.By <= spec.Shooting && manDef.Takes.Has(other.Letter) && !other.Uncapturable && (!other.Royal || !def.Check.Binding || def.Traits.SpareKings) {
			man.takes |= 1 << PieceOf(side.Other(), k)
		}
		if manDef.Hops.Has(other.Letter) {
			man.hops |= 1<<PieceOf(White, k) | 1<<PieceOf(Black, k)
		}
	}
	man.hasOddHops = c.oddHoppers.Has(p.Kind())
	man.hasOffRayMoves = man.hasOddHops || c.Steps != nil
	c.compileRays(p)
	c.compilePromotions(p)
	c.compileDrops(p)
	man.mayRepeatMoves = man.mayRepeatMoves || man.hasOffRayMoves
	if c.Completes != nil || c.Arrival != nil {
		man.specialTargets = c.allowedCells(nil, side)
	}
}

// Region returns a side's region on every board; nil is nowhere.
func (c Compiler) Region(region *spec.Region, side Side) (set Set) {
	if region == nil {
		return set
	}
	grid := &c.regions.Grids(region)[side]
	for i := range c.Cells {
		if cell := Cell(i); grid.Has(c.FileOf(cell), c.RankOf(cell)) {
			set.Add(cell)
		}
	}
	return set
}

// allowedCells is Region, but nil is everywhere.
func (c Compiler) allowedCells(region *spec.Region, side Side) (set Set) {
	if region != nil {
		return c.Region(region, side)
	}
	for w := range c.words {
		set[w] = ^uint64(0) >> max(64*(w+1)-c.Cells, 0)
	}
	return set
}

func (c Compiler) chooseFastPaths() {
	c.compact = c.Cells <= 64 && !c.HasHands && c.memory == 0
	c.checksFollowRays = c.Promised(QuietChecks) && c.Spec.Check.Binding
	if c.farReaching = EnPassant; !c.Promised(LocalChecks) {
		c.farReaching = Captures
	}
	for i := range c.Spec.Men {
		man := c.Man(PieceOf(White, Kind(i+1)))
		c.checksFollowRays = c.checksFollowRays && man.Hops.IsAll() && c.Steps == nil && !man.HasChains() && !man.HasStandingPromotion()
	}
	c.PlainMoves = c.checksFollowRays && c.Promised(LocalChecks|PlainPlay) && !c.hasVariantEnds
	c.bits = c.compileBitboards()
	if c.PlainMoves && c.Prepares == nil && c.Captives == nil && c.Effects == nil {
		c.plainSteps = c.bits
	}
}
