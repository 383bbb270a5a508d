package endgame

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
)

// symmetry turns or reflects the board, and may exchange the sides.
type symmetry struct {
	cell  [256]engine.Cell
	swaps engine.Side // 1 if it does exchange them
	// inverse puts the cells back.
	inverse *symmetry
	// suits remembers whether a man's rules look the same afterwards.
	suits map[engine.Piece]bool
}

func (y *symmetry) piece(p engine.Piece) engine.Piece {
	return engine.PieceOf(p.Side()^y.swaps, p.Kind())
}

func (y *symmetry) set(cells engine.Set) (image engine.Set) {
	for c := range cells.All() {
		image.Add(y.cell[c])
	}
	return image
}

// findSymmetries lists those of the board and the mechanisms, the identity first.
func (g *game) findSymmetries() {
	const mirrorsFiles, mirrorsRanks, transposes, swapsSides = 1, 2, 4, 8
	for how := range 16 {
		y := &symmetry{swaps: engine.Side(how / swapsSides), inverse: &symmetry{}, suits: map[engine.Piece]bool{}}
		if how > 0 && !g.Promised(engine.Placeless) || how&transposes != 0 && g.Files != g.Ranks ||
			y.swaps != 0 && (!g.TreatsSidesAlike() || g.aim.Only != engine.InPlay) {
			continue
		}
		for c := range g.Cells {
			file, rank := g.FileOf(engine.Cell(c)), g.RankOf(engine.Cell(c))
			if how&mirrorsFiles != 0 {
				file = g.Files - 1 - file
			}
			if how&mirrorsRanks != 0 {
				rank = g.Ranks - 1 - rank
			}
			if how&transposes != 0 {
				file, rank = rank, file
			}
			y.cell[c] = g.CellAt(file, rank, 0)
			y.inverse.cell[y.cell[c]] = engine.Cell(c)
		}
		if y.set(g.cells) == g.cells {
			g.symmetries = append(g.symmetries, y)
		}
	}
}

// suitsAll reports whether a symmetry holds for the men, and for all that they may become.
func (g *game) suitsAll(y *symmetry, men []man) bool {
	var seen uint64
	var suits func(p engine.Piece) bool
	suits = func(p engine.Piece) bool {
		if seen>>p&1 != 0 {
			return true
		}
		seen |= 1 << p
		for _, rule := range g.Man(p).Promotions {
			for kind := range rule.Choices.All() {
				if !suits(engine.PieceOf(p.Side(), kind)) {
					return false
				}
			}
		}
		if _, known := y.suits[p]; !known {
			y.suits[p] = y.maps(g.gaitOf(p), g.gaitOf(y.piece(p)))
		}
		return y.suits[p]
	}
	return !slices.ContainsFunc(men, func(m man) bool { return !suits(m.piece) })
}

// maps reports whether the image of one gait is the other.
func (y *symmetry) maps(own, other *gait) bool {
	images := map[route]bool{} // true once the other is seen to have it
	for _, r := range own.routes {
		images[route{y.cell[r.from], y.cell[r.to], y.set(r.over), r.use, r.hop}] = false
	}
	matched := 0
	for _, r := range other.routes {
		if seen, isImage := images[r]; !isImage {
			return false
		} else if !seen {
			images[r] = true
			matched++
		}
	}
	return matched == len(images) && slices.EqualFunc(own.Promotions, other.Promotions, func(a, b engine.Promotion) bool {
		return y.set(a.On) == b.On && y.set(a.May) == b.May
	})
}
