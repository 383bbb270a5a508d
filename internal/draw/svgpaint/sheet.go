package svgpaint

import (
	"math"
	"strconv"

	"github.com/boardpress/boardpress/internal/draw/shape"
)

// Sheet paints the pictures of one web page, in few bytes. Their symbols are
// defined together, apart from any of them, where a script can use them too.
type Sheet struct {
	painter     *Painter
	definitions []byte
}

// NewSheet returns a sheet whose ids start with prefix, as for New. With xlink,
// references have the older form, whose namespace the caller must declare.
func NewSheet(prefix string, xlink bool) *Sheet {
	p := New(prefix)
	p.terse = true
	if !xlink {
		p.href = "href"
	}
	return &Sheet{painter: p}
}

// Append appends the elements that paint the shapes.
func (s *Sheet) Append(b []byte, shapes []shape.Shape) []byte {
	s.define(shapes)
	s.painter.out = b
	s.painter.shapes(shapes)
	return s.painter.out
}

// Define defines a symbol, if it is new. Its id is the prefix and the number returned.
func (s *Sheet) Define(symbol *shape.Symbol) int {
	s.define([]shape.Shape{shape.Use{Symbol: symbol}})
	number, _ := strconv.Atoi(s.painter.ids[symbol.Key][len(s.painter.prefix):]) // the painter wrote it
	return number
}

// Definitions returns the elements that define every symbol so far.
func (s *Sheet) Definitions() []byte { return s.definitions }

func (s *Sheet) define(shapes []shape.Shape) {
	s.painter.out = s.definitions
	s.painter.define(shapes)
	s.definitions = s.painter.out
}

const (
	stepsInUnit = 1000
	slack       = 3 // how many steps a control point may be out
)

// appendSteps appends the value of a d attribute in whole steps from point to
// point, which takes half the room. Points are rounded first, so errors do not add up.
func appendSteps(b []byte, path shape.Path) []byte {
	var pen, start, control shape.Point
	var last byte
	for _, s := range path {
		command, points := "mlqcz"[s.Op], s.Points()
		for i, q := range points {
			points[i] = shape.Pt(math.Round(q.X*stepsInUnit), math.Round(q.Y*stepsInUnit))
		}
		if s.Op == shape.QuadTo {
			// Most curves of a font carry straight on from the last, and then need no control point.
			mirrored := pen.Mul(2).Sub(control)
			control = points[0]
			if (last == 'q' || last == 't') && mirrored.Sub(control).Len() < slack {
				command, points, control = 't', points[1:], mirrored
			}
		}
		if command != last || s.Op == shape.MoveTo {
			b = append(b, command)
		}
		end := start
		for _, end = range points {
			b = appendStep(appendStep(b, end.X-pen.X), end.Y-pen.Y)
		}
		if s.Op == shape.MoveTo {
			start = end
		}
		pen, last = end, command
	}
	return b
}

func appendStep(b []byte, step float64) []byte {
	if afterDigit := b[len(b)-1] <= '9'; afterDigit && step >= 0 {
		b = append(b, ' ')
	}
	return strconv.AppendInt(b, int64(step), 10)
}
