package figure

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/internal/draw/shape"
)

// The weights of a design's outline, and of the lines inside it.
const (
	outlineWidth = 0.035
	lineWidth    = 0.03
)

func (d design) ink(tone Tone) shape.Path {
	ink, details := parseShapes(d.body), parseShapes(d.spots)
	for _, line := range parsePath(d.lines).Contours() {
		details = append(details, thicken(line)...)
	}
	if tone == Black {
		return append(ink, details.Reverse()...)
	}
	for _, c := range ink.Contours() {
		ink = append(ink, offset(c, outlineWidth).Reverse()...)
	}
	return append(ink, details...)
}

// parseShapes reads closed paths, which may be written either way round.
func parseShapes(text string) (ink shape.Path) {
	for _, c := range parsePath(text).Contours() {
		ink = append(ink, clockwise(c)...)
	}
	return ink
}

// thicken returns the clockwise outline of an open line.
func thicken(line shape.Path) shape.Path {
	back := offset(line, lineWidth/2).Reverse()
	back[0].Op = shape.LineTo
	return append(offset(line, -lineWidth/2), back...)
}

// offset moves a contour to its right, which is inwards if it runs clockwise.
// Moving the control points with their polygon is close enough for gentle curves.
func offset(contour shape.Path, distance float64) shape.Path {
	out := slices.Clone(contour)
	var points []*shape.Point
	for i := range out {
		switch s := &out[i]; s.Op {
		case shape.CubicTo:
			points = append(points, &s.C1, &s.C2, &s.To)
		case shape.MoveTo, shape.LineTo:
			points = append(points, &s.To)
		}
	}
	closed := out[len(out)-1].Op == shape.Close
	moved := make([]shape.Point, len(points))
	for i, p := range points {
		in, on := direction(points, i, -1, closed).Mul(-1), direction(points, i, 1, closed)
		mitre := in.Add(on).Turn().Mul(distance / (1 + in.Dot(on)))
		moved[i] = p.Add(mitre)
	}
	for i, p := range points {
		*p = moved[i]
	}
	return out
}

// direction returns the unit step from a point to the next different one, or
// zero at the end of an open line.
func direction(points []*shape.Point, from, step int, closed bool) shape.Point {
	for i := from + step; closed || (i >= 0 && i < len(points)); i += step {
		if d := points[(i+len(points))%len(points)].Sub(*points[from]); d.Len() > 1e-9 {
			return d.Unit()
		}
	}
	return shape.Point{}
}

// parsePath reads a design's path, and fits it to a figure's square.
func parsePath(text string) shape.Path {
	for _, command := range "MLCS" {
		text = strings.ReplaceAll(text, string(command), string(command)+" ")
	}
	words := strings.Fields(text)
	next := func() string {
		word := words[0]
		words = words[1:]
		return word
	}
	number := func() float64 {
		n, _ := strconv.ParseFloat(next(), 64)
		return n / 100
	}
	point := func() shape.Point { return shape.Pt(number()-0.5, number()-0.5) }
	var p shape.Path
	start := 0
	for len(words) > 0 {
		switch next() {
		case "M":
			start = len(p)
			p.MoveTo(point())
		case "L":
			p.LineTo(point())
		case "C":
			p.CubicTo(point(), point(), point())
		case "S":
			through := []shape.Point{p[len(p)-1].To}
			for len(words) > 0 && unicode.IsDigit(rune(words[0][0])) {
				through = append(through, point())
			}
			p = append(p, spline(through)...)
		case "=":
			p = append(p, p.Map(func(q shape.Point) shape.Point { return shape.Pt(-q.X, q.Y) })...)
		case "O":
			p = append(p, shape.Circle(point(), number())...)
		case "Z":
			p.Close()
		case "|":
			axis := p[start].To.X
			left := p[start:].Map(func(q shape.Point) shape.Point { return shape.Pt(2*axis-q.X, q.Y) })
			p = append(p, left.Reverse()[1:]...)
		}
	}
	return p
}

// spline returns a smooth curve from the first of three or more points through the rest.
func spline(points []shape.Point) (curve shape.Path) {
	last := len(points) - 1
	handle := func(i int, length float64) shape.Point {
		along := points[i].Sub(points[i-1]).Unit().Add(points[i+1].Sub(points[i]).Unit())
		return points[i].Add(along.Unit().Mul(length))
	}
	for i := range last {
		from, to := points[i], points[i+1]
		reach := 0.36 * to.Sub(from).Len()
		var c1, c2 shape.Point
		switch i {
		case 0:
			c2 = handle(1, -reach)
			c1 = from.Towards(c2, 0.45)
		case last - 1:
			c1 = handle(i, reach)
			c2 = to.Towards(c1, 0.45)
		default:
			c1, c2 = handle(i, reach), handle(i+1, -reach)
		}
		curve.CubicTo(c1, c2, to)
	}
	return curve
}
