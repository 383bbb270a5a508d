package engine

import "strconv"

// Cell is a square's index: along each rank from a1 upwards, board after board.
type Cell uint8

// nowhere stands for no cell where cells are passed as ints.
const nowhere = -1

// Geometry is one or more rectangles of the same size. Everything counts from 0.
type Geometry struct {
	Files, Ranks, Boards int
	Cells                int
	words                int // of a Set that are in use
	file, rank, board    [256]uint8
	// As on a 0x88 board, two cells' wide indexes differ by a number that depends only on the displacement.
	wideIndex       [256]int16
	maxDisplacement int // the greatest such difference
}

func (g *Geometry) setSize(files, ranks, boards int) {
	g.Files, g.Ranks, g.Boards, g.Cells = files, ranks, boards, files*ranks*boards
	g.words = (g.Cells + 63) / 64
	for c := range g.Cells {
		file, rank := c%files, c/files%ranks
		g.file[c], g.rank[c], g.board[c] = uint8(file), uint8(rank), uint8(c/files/ranks)
		g.wideIndex[c] = int16(rank*(2*files-1) + file)
	}
	g.maxDisplacement = int(g.wideIndex[g.Cells-1])
}

// CellAt returns the cell of a square that is on the board.
func (g *Geometry) CellAt(file, rank, board int) Cell {
	return Cell((board*g.Ranks+rank)*g.Files + file)
}

// FileOf returns 0 for a cell of the a-file.
func (g *Geometry) FileOf(c Cell) int { return int(g.file[c]) }

// RankOf returns 0 for a cell of White's first rank.
func (g *Geometry) RankOf(c Cell) int { return int(g.rank[c]) }

// BoardOf returns 0, except on the further boards of a game that has several.
func (g *Geometry) BoardOf(c Cell) int { return int(g.board[c]) }

// CellName returns a name such as "e4", without the board.
func (g *Geometry) CellName(c Cell) string {
	return string(rune('a'+g.FileOf(c))) + strconv.Itoa(g.RankOf(c)+1)
}

// Shift returns the cell that far from c on the same board, if there is one.
func (g *Geometry) Shift(c Cell, files, ranks int) (Cell, bool) {
	ok := uint(g.FileOf(c)+files) < uint(g.Files) && uint(g.RankOf(c)+ranks) < uint(g.Ranks)
	return Cell(int(c) + ranks*g.Files + files), ok
}

// SquareColour returns 0 for a dark square and 1 for a light one.
func (g *Geometry) SquareColour(c Cell) int { return (g.FileOf(c) + g.RankOf(c)) & 1 }

func (g *Geometry) displacement(from, to Cell) int {
	return int(g.wideIndex[to]-g.wideIndex[from]) + g.maxDisplacement
}

// Adjacent reports whether two cells are a king's step apart.
func (g *Geometry) Adjacent(a, b Cell) bool {
	files, ranks := g.FileOf(a)-g.FileOf(b), g.RankOf(a)-g.RankOf(b)
	return g.board[a] == g.board[b] && max(files, -files, ranks, -ranks) == 1
}

// Direction is a step across the board.
type Direction struct{ Files, Ranks int }

// Directions holds the four orthogonal directions, opposites together, then the diagonals.
var Directions = [8]Direction{{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}
