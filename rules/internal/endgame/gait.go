package endgame

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/betza"
	"github.com/boardpress/boardpress/rules/internal/engine"
)

// route is one way in which a man may go from a cell to another.
type route struct {
	from, to engine.Cell
	over     engine.Set // the cells between
	use      engine.Use
	hop      betza.Hop
}

// gait is what is known of one side's kind of man, wherever the others stand.
type gait struct {
	*engine.Man
	routes []route
	// ranges holds for each cell those that the man can reach and come back from, and homes the first of them.
	ranges []engine.Set
	homes  []engine.Cell
	// origins holds for each cell those of its range from which the man may have come without a hop.
	origins []engine.Set
	// By cell reached, and then by another man's cell: the origins that it blocks, and those that it is a hurdle for.
	blocks, lifts [][]engine.Set
	// exact says that the man can come from every origin that no one man blocks, unless a ban forbids it.
	exact bool
	// strides is nil unless the game has plain steps.
	strides *[64]stride
}

func (g *game) gaitOf(p engine.Piece) *gait {
	if g.gaits[p] == nil {
		k := &gait{Man: g.Man(p), exact: true}
		k.findRoutes(g)
		k.findRanges(g.Cells)
		k.findOrigins(g.Cells)
		if g.HasPlainSteps() {
			k.findStrides()
		}
		g.gaits[p] = k
	}
	return g.gaits[p]
}

func (k *gait) findRoutes(g *game) {
	for from := range g.cells.All() {
		for _, ray := range k.RaysFrom(from) {
			r := route{from: from, use: ray.Use, hop: ray.Hop}
			for i, to := range ray.Path() {
				isHole := !g.cells.Has(to)
				if isHole && ray.Hop == betza.NoHop {
					break
				}
				if r.to = to; !isHole && ray.EndsAt(i) && ray.Use&engine.FirstOnly == 0 {
					k.routes = append(k.routes, r)
				}
				r.over.Add(to)
			}
		}
	}
}

// promotions returns what the man may become by a route, and whether it can never stay as it is on an empty cell.
func (k *gait) promotions(r route) (kinds engine.Kinds, must bool) {
	for i := range k.Promotions {
		if rule := &k.Promotions[i]; rule.May.Has(r.to) || rule.Leaving && rule.May.Has(r.from) {
			kinds |= rule.Choices
			must = must || rule.On.Has(r.to) && !rule.Capturing
		}
	}
	return kinds, must
}

// isStep reports whether a route may carry the man to an empty cell unchanged.
func (k *gait) isStep(r route) bool {
	_, must := k.promotions(r)
	return r.use&engine.Quiet != 0 && !must
}

func (k *gait) findRanges(cells int) {
	reach := make([]engine.Set, cells)
	for _, r := range k.routes {
		if k.isStep(r) {
			reach[r.from].Add(r.to)
		}
	}
	for via := range cells {
		reach[via].Add(engine.Cell(via))
		for from := range reach {
			if reach[from].Has(engine.Cell(via)) {
				reach[from] = engine.Union(reach[from], reach[via])
			}
		}
	}
	k.ranges, k.homes = make([]engine.Set, cells), make([]engine.Cell, cells)
	for from := range cells {
		for _, to := range slices.Backward(slices.Collect(reach[from].All())) {
			if reach[to].Has(engine.Cell(from)) {
				k.ranges[from].Add(to)
				k.homes[from] = to
			}
		}
	}
}

func (k *gait) findOrigins(cells int) {
	k.origins = make([]engine.Set, cells)
	k.blocks, k.lifts = grid(cells), grid(cells)
	ways := map[[2]engine.Cell][]engine.Set{}
	for _, r := range k.routes {
		if !k.isStep(r) || !k.ranges[r.to].Has(r.from) {
			continue
		}
		if kinds, _ := k.promotions(r); kinds != 0 || r.hop != betza.NoHop {
			k.exact = false
		}
		if r.hop == betza.NoHop {
			ends := [2]engine.Cell{r.from, r.to}
			ways[ends] = append(ways[ends], r.over)
			continue
		}
		for hurdle := range r.over.All() {
			k.lifts[r.to][hurdle].Add(r.from)
		}
	}
	for ends, overs := range ways {
		from, to, always := ends[0], ends[1], overs[0]
		for _, over := range overs {
			always = engine.Intersection(always, over)
		}
		k.exact = k.exact && slices.Contains(overs, always)
		k.origins[to].Add(from)
		always.Add(from)
		for blocker := range always.All() {
			k.blocks[to][blocker].Add(from)
		}
	}
}

func grid(cells int) [][]engine.Set {
	return slices.Collect(slices.Chunk(make([]engine.Set, cells*cells), cells))
}

// cameFrom finds the empty cells from which the man in a slot may have come. It leaves none out.
func (k *gait) cameFrom(from *engine.Set, men []engine.Cell, slot int, holes []engine.Cell) {
	to := men[slot]
	blocks := k.blocks[to]
	for w := range (len(blocks) + 63) / 64 {
		word := k.origins[to][w&3]
		for _, c := range men {
			word &^= blocks[c][w&3]
		}
		from[w&3] = word
	}
	if k.exact {
		return
	}
	for _, c := range holes {
		*from = engine.Union(*from, k.lifts[to][c])
	}
	for _, c := range men {
		*from = engine.Union(*from, k.lifts[to][c])
	}
	for _, c := range men {
		from.Remove(c)
	}
}
