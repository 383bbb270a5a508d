package diagram

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/boardpress/boardpress/fonts"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/rules"
)

const (
	coordinateRoom = 0.45
	overshoot      = 0.16 // how far lines run on past a cropped edge
)

// emptyBoard is one board without its men, with its top left corner at the origin.
type emptyBoard struct {
	grid
	palette      palette
	number       int
	holes        []rules.Square // in order, named as on the first board
	tickedPoints []rules.Square
	coordinates  bool
}

func (sc *scene) emptyBoard(number int) *shape.Symbol {
	b := emptyBoard{grid: sc.grid, palette: sc.palette, number: number, coordinates: sc.options.Coordinates}
	for square, piece := range sc.setup.Men {
		if piece.IsHole() && square.Board() == number && sc.setup.Wall(square) == "" {
			b.holes = append(b.holes, square.OnBoard(1))
		}
	}
	slices.Sort(b.holes)
	if b.markings.Style == rules.Points && b.markings.River > 0 {
		b.tickedPoints = tickedPoints(sc.setup.Variant)
	}
	return symbol(fmt.Sprintf("board %#v", b), b.draw)
}

func (b *emptyBoard) draw() []shape.Shape {
	var shapes []shape.Shape
	if b.markings.Style == rules.Points {
		shapes = b.points()
	} else {
		shapes = b.squares()
	}
	for _, palace := range b.markings.Palaces {
		shapes = append(shapes, b.diagonals(palace)...)
	}
	if b.shogi {
		shapes = append(shapes, b.starPoints()...)
	}
	if b.coordinates && b.shogi {
		shapes = append(shapes, b.shogiLettering())
	} else if b.coordinates {
		shapes = append(shapes, b.lettering())
	}
	return shapes
}

func (b *emptyBoard) rect() shape.Rect { return shape.XYWH(0, 0, float64(b.columns), float64(b.rows)) }

// at returns the square in a column and row, which may lie outside the crop,
// or NoSquare where the board has none.
func (b *emptyBoard) at(column, row int) rules.Square {
	file, rank := b.fileAndRank(column, row)
	square := rules.SquareAt(file, rank)
	if file > b.markings.Files || rank > b.markings.Ranks || slices.Contains(b.holes, square) {
		return rules.NoSquare
	}
	return square
}

func (b *emptyBoard) squares() []shape.Shape {
	dark := symbol(fmt.Sprint("dark ", b.palette), func() []shape.Shape {
		return []shape.Shape{b.palette.darkGround(unitSquare())}
	})
	shapes := []shape.Shape{shape.Box{Rect: b.rect(), Colour: b.palette.light}}
	cutAway := b.holesAtEdge()
	chequered := b.markings.Style == rules.Chequered
	for row := range b.rows {
		for column := range b.columns {
			square := b.at(column, row)
			cell := shape.XYWH(float64(column), float64(row), 1, 1)
			marked := square != rules.NoSquare && slices.Contains(b.markings.Marked, square.OnBoard(b.number))
			switch {
			case cutAway[rules.SquareAt(b.fileAndRank(column, row))]:
				shapes = append(shapes, shape.Box{Rect: cell, Colour: shape.White})
			case square == rules.NoSquare:
				// Left white, a hole inside the board would pass for a light square.
				shapes = append(shapes, shape.Box{Rect: cell, Colour: shape.Black})
			case chequered && isDark(square), !chequered && marked:
				shapes = append(shapes, shape.Use{Symbol: dark, At: cell.Centre(), Scale: 1})
			}
			if marked && chequered {
				shapes = append(shapes, outline(cell.Grow(-0.09), hairline*1.3)...)
			}
		}
	}
	return slices.Concat(shapes, b.borders(false), b.borders(true))
}

// isHeavy reports whether one of Grid chess's lines runs between two neighbouring squares.
func (b *emptyBoard) isHeavy(one, other rules.Square) bool {
	if one.Rank() == other.Rank() {
		return slices.Contains(b.markings.GridFiles, min(one.File(), other.File()))
	}
	return slices.Contains(b.markings.GridRanks, min(one.Rank(), other.Rank()))
}

// holesAtEdge returns the holes that reach the outside of the board.
func (b *emptyBoard) holesAtEdge() map[rules.Square]bool {
	reached := map[rules.Square]bool{}
	var spread func(file, rank int)
	spread = func(file, rank int) {
		if s := rules.SquareAt(file, rank); !reached[s] && slices.Contains(b.holes, s) {
			reached[s] = true
			spread(file-1, rank)
			spread(file+1, rank)
			spread(file, rank-1)
			spread(file, rank+1)
		}
	}
	for _, s := range b.holes {
		if s.File() == 1 || s.Rank() == 1 || s.File() == b.markings.Files || s.Rank() == b.markings.Ranks {
			spread(s.File(), s.Rank())
		}
	}
	return reached
}

// gridLines draws the lines of one direction. A line is counted across that
// direction, and runs along it.
type gridLines struct {
	upright bool
	shapes  []shape.Shape
}

// size returns the number of squares across and along.
func (r *gridLines) size(b *emptyBoard) (across, along int) {
	if r.upright {
		return b.columns, b.rows
	}
	return b.rows, b.columns
}

func (r *gridLines) at(b *emptyBoard, across, along int) rules.Square {
	if r.upright {
		return b.at(across, along)
	}
	return b.at(along, across)
}

// add adds a line, joining it to the last if it carries straight on.
func (r *gridLines) add(across, from, to, width float64) {
	next := shape.Rule{From: shape.Pt(from, across), To: shape.Pt(to, across), Width: width}
	if r.upright {
		next.From, next.To = shape.Pt(across, from), shape.Pt(across, to)
	}
	if n := len(r.shapes); n > 0 {
		if last := r.shapes[n-1].(shape.Rule); last.To == next.From && last.Width == width {
			next.From = last.From
			r.shapes = r.shapes[:n-1]
		}
	}
	r.shapes = append(r.shapes, next)
}

// borders returns the lines between squares: a frame where the board ends, and
// where it is only cropped a broken line, past which the frame runs on.
func (b *emptyBoard) borders(upright bool) []shape.Shape {
	r := gridLines{upright: upright}
	lines, length := r.size(b)
	for line := 0; line <= lines; line++ {
		for i := -1; i <= length; i++ {
			before, after := r.at(b, line-1, i) != rules.NoSquare, r.at(b, line, i) != rules.NoSquare
			from, to := max(float64(i), -overshoot), min(float64(i+1), float64(length)+overshoot)
			switch cropped := line == 0 || line == lines; {
			case before != after:
				r.add(float64(line), from, to, frameWidth)
			case !before:
			case cropped && i >= 0 && i < length:
				for dash := from + 0.075; dash < to; dash += 0.25 {
					r.add(float64(line), dash, dash+0.1, hairline)
				}
			case !cropped && b.isHeavy(r.at(b, line-1, i), r.at(b, line, i)):
				r.add(float64(line), from, to, frameWidth)
			case !cropped && b.markings.Style == rules.Plain:
				r.add(float64(line), from, to, hairline)
			}
		}
	}
	return r.shapes
}

func outline(r shape.Rect, width float64) []shape.Shape {
	topRight, bottomLeft := shape.Pt(r.Max.X, r.Min.Y), shape.Pt(r.Min.X, r.Max.Y)
	return []shape.Shape{
		shape.Rule{From: r.Min, To: topRight, Width: width},
		shape.Rule{From: bottomLeft, To: r.Max, Width: width},
		shape.Rule{From: r.Min, To: bottomLeft, Width: width},
		shape.Rule{From: topRight, To: r.Max, Width: width},
	}
}

// lettering returns the files' letters below the board and the ranks' numbers to its left.
func (b *emptyBoard) lettering() shape.Shape {
	const size = 0.4
	var ink shape.Path
	for column := range b.columns {
		file, _ := b.fileAndRank(column, 0)
		letter := label{fonts.Regular, string(rune('a' + file - 1)), size}
		ink = append(ink, letter.path(shape.Pt(float64(column)+0.5-letter.width()/2, float64(b.rows)+0.42))...)
	}
	for row := range b.rows {
		_, rank := b.fileAndRank(0, row)
		number := label{fonts.Regular, strconv.Itoa(rank), size}
		ink = append(ink, number.path(shape.Pt(-0.14-number.width(), float64(row)+0.63))...)
	}
	return shape.Fill{Path: ink}
}
