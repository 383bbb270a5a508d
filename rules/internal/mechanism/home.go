package mechanism

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/fen"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// homes holds each piece's home in the Circe family, by the cell that it is reckoned from.
type homes [64][]cell

// findHomes reads the homes off the game's array. With onFile a man keeps to its file, as a pawn always does.
func findHomes(c engine.Compiler, onFile bool) *homes {
	var all homes
	if c.Resized {
		c.Reads.Add(func(_ *state, from *fen.Record) error {
			return fen.Errorf(from.Placement, "the men of %s have no home squares on this size of board", c.Spec.Name)
		})
		return &all
	}
	for who := range side(2) {
		for k := engine.Kind(1); k <= c.NumKinds; k++ {
			starts, isPawn := startingCells(c, who, c.Plain(k)), c.Pawns.Has(k)
			rank := (c.Ranks - 1) * int(who.Other()) // a man that is not in the array came by promotion
			if isPawn {
				rank = (c.Ranks-1)*int(who) + engine.Forward(who)
			}
			table := make([]cell, c.Cells)
			for i := range table {
				from := cell(i)
				table[i] = c.CellAt(c.FileOf(from), rank, 0)
				if len(starts) > 0 {
					table[i] = nearestStart(&c.Geometry, starts, from, isPawn || onFile)
				}
			}
			all[engine.PieceOf(who, k)] = table
		}
	}
	return &all
}

func startingCells(c engine.Compiler, who side, k engine.Kind) (cells []cell) {
	for i, man := range c.Spec.Start.Cells {
		if man.IsMan() && man.Side == who && c.KindOf(man.Letter) == k {
			cells = append(cells, cell(i))
		}
	}
	return cells
}

// nearestStart prefers a cell of the same colour, and then the nearest file; or it takes only the nearest one's rank.
func nearestStart(g *engine.Geometry, starts []cell, from cell, onFile bool) cell {
	distance := func(c cell) int {
		files := max(g.FileOf(c)-g.FileOf(from), g.FileOf(from)-g.FileOf(c))
		if !onFile && g.SquareColour(c) != g.SquareColour(from) {
			return files + g.Files
		}
		return files
	}
	nearest := slices.MinFunc(starts, func(a, b cell) int { return distance(a) - distance(b) })
	if onFile {
		return g.CellAt(g.FileOf(from), g.RankOf(nearest), 0)
	}
	return nearest
}

// of returns a man's home, or with mirror that of the other side's man.
func (h *homes) of(p engine.Piece, from cell, mirror bool) cell {
	if mirror {
		p = engine.PieceOf(p.Side().Other(), p.Kind())
	}
	return h[p.Unmarked()][from]
}

// shuffledArrays leave a position unable to say where the homes are.
func (a Audit) shuffledArrays(usesHomes bool) namedRule {
	return namedRule{usesHomes && a.Shuffle != spec.FixedArray, "shuffle", "a shuffled array"}
}

const homeWords = "A man's home is its starting square; where it has several, the nearest one of the same colour as %s. " +
	"A pawn's is its starting rank on that file, and that of a man that is not in the array is its last rank there."
