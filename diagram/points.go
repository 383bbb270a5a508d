package diagram

import (
	"math"
	"slices"

	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/rules"
)

const pointLine = 0.026

// tickedPoints returns where men start in front of the back ranks. A Xiangqi board
// has ticks round those points.
func tickedPoints(v *rules.Variant) []rules.Square {
	start := v.Start()
	setup := start.Setup()
	var squares []rules.Square
	for s := range setup.Squares() {
		if setup.Men[s].IsMan() && s.Rank() > 1 && s.Rank() < setup.Ranks {
			// Both halves have them, even if one army is short of men.
			squares = append(squares, s, rules.SquareAt(s.File(), setup.Ranks+1-s.Rank()))
		}
	}
	slices.Sort(squares)
	return slices.Compact(squares)
}

// points returns a board on which the men stand where lines cross.
func (b *emptyBoard) points() []shape.Shape {
	shapes := []shape.Shape{shape.Box{Rect: b.rect().Grow(0.06), Colour: b.palette.light}}
	for _, s := range b.markings.Marked {
		if b.shows(s) && s.Board() == b.number {
			shapes = append(shapes, shape.Fill{Path: shape.Circle(b.local(s), 0.11)})
		}
	}
	return slices.Concat(shapes, b.pointLines(false), b.pointLines(true), b.ticks())
}

func (b *emptyBoard) pointLines(upright bool) []shape.Shape {
	r := gridLines{upright: upright}
	lines, length := r.size(b)
	for line := range lines {
		for i := -1; i < length; i++ {
			from, to := r.at(b, line, i), r.at(b, line, i+1)
			outermost := r.at(b, line-1, i) == rules.NoSquare || r.at(b, line+1, i) == rules.NoSquare
			inRiver := upright && min(from.Rank(), to.Rank()) == b.markings.River
			if from == rules.NoSquare || to == rules.NoSquare || (inRiver && !outermost) {
				continue
			}
			width := pointLine
			if outermost {
				width = frameWidth
			}
			r.add(float64(line)+0.5, max(float64(i)+0.5, 0), min(float64(i)+1.5, float64(length)), width)
		}
	}
	return r.shapes
}

func (b *emptyBoard) ticks() []shape.Shape {
	const near, far = 0.09, 0.22
	level, upright := gridLines{}, gridLines{upright: true}
	for _, s := range b.tickedPoints {
		at := b.local(s)
		for _, side := range []float64{-1, 1} {
			if !b.shows(s) || b.at(int(at.X)+int(side), int(at.Y)) == rules.NoSquare {
				continue
			}
			for _, up := range []float64{-1, 1} {
				x, y := at.X+side*near, at.Y+up*near
				farX, farY := at.X+side*far, at.Y+up*far
				level.add(y, min(x, farX), max(x, farX), hairline)
				upright.add(x, min(y, farY), max(y, farY), hairline)
			}
		}
	}
	return append(level.shapes, upright.shapes...)
}

// diagonals returns the cross in a palace, which joins its corners.
func (b *emptyBoard) diagonals(palace rules.Area) []shape.Shape {
	low, high := b.local(palace.Low), b.local(palace.High)
	if b.markings.Style != rules.Points {
		outwards := shape.Pt(math.Copysign(0.5, high.X-low.X), math.Copysign(0.5, high.Y-low.Y))
		low, high = low.Sub(outwards), high.Add(outwards)
	}
	var shapes []shape.Shape
	for _, line := range []polyline{{low, high}, {shape.Pt(low.X, high.Y), shape.Pt(high.X, low.Y)}} {
		if shown := line.within(b.rect()); shown != nil {
			shapes = append(shapes, shape.Stroke{Path: shape.Polyline(shown...), Width: pointLine})
		}
	}
	return shapes
}
