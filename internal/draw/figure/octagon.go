package figure

import (
	"math"
	"slices"

	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/internal/draw/shape"
)

// octagon is a man of Janggi. Cho's are written in a cursive hand, and Han's in a formal one.
type octagon struct {
	name     string
	cho, han string
	western  string
	width    float64
}

var octagons = [...]octagon{
	{"janggi-general", "楚", "漢", "king", 0.99},
	{"janggi-chariot", "車", "車", "rook", 0.86},
	{"janggi-cannon", "包", "包", "cannon", 0.86},
	{"janggi-horse", "馬", "馬", "knight", 0.86},
	{"janggi-elephant", "象", "象", "alfil", 0.86},
	{"janggi-guard", "士", "士", "fers", 0.7},
	{"janggi-soldier", "卒", "兵", "pawn", 0.7},
}

func octagonOf(base string) (octagon, bool) {
	for _, o := range octagons {
		if o.name == base {
			return o, true
		}
	}
	return octagon{}, false
}

func (o octagon) ink(m Man) shape.Path {
	edge, room := regularOctagon(o.width), o.width/2-0.06
	switch {
	case m.Western:
		emblem := upright(Man{Name: naming.Figure{Base: o.western}, Tone: m.Tone})
		return plaque(edge, emblem.Place(shape.Pt(0, -0.02), min(0.85, room/radiusOf(emblem))), White)
	case m.Tone == White:
		brushwork := fitted(column(cursive(), o.cho), 1.6*room, 1.8*room)
		return plaque(edge, heavier(brushwork.Place(shape.Point{}, min(1, room/radiusOf(brushwork)))), White)
	case m.Coloured:
		return plaque(edge, column(mincho(), o.han).Place(shape.Point{}, 1.55*room), White)
	}
	return plaque(edge, column(gothic(), o.han).Place(shape.Point{}, 1.55*room), Black)
}

func regularOctagon(width float64) shape.Path {
	corner := shape.Pt(width/2, width/2*math.Tan(math.Pi/8))
	var points []shape.Point
	for a, b := corner, shape.Pt(corner.Y, corner.X); len(points) < 8; a, b = a.Turn(), b.Turn() {
		points = append(points, a, b)
	}
	return shape.Polygon(points...)
}

// heavier overprints brushwork, whose finest strokes would not survive the press.
func heavier(ink shape.Path) shape.Path {
	heavy := slices.Clone(ink)
	for i, step := 0, shape.Pt(0.008, 0.008); i < 4; i, step = i+1, step.Turn() {
		heavy = append(heavy, ink.Place(step, 1)...)
	}
	return heavy
}
