// Package svgpaint paints shapes as SVG elements.
package svgpaint

import (
	"encoding/xml"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/internal/draw/shape"
)

// places is the precision of a coordinate: a thousandth of a square.
const places = 3

// Painter paints into one SVG file, and defines each symbol there just once,
// before its first use.
type Painter struct {
	prefix string
	ids    map[string]string
	out    []byte
	href   string // the attribute that refers to a symbol
	terse  bool   // see Sheet
}

// New returns a painter whose element ids start with prefix, which must be
// letters, digits and hyphens, with a letter first.
func New(prefix string) *Painter {
	return &Painter{prefix: prefix, ids: map[string]string{}, href: "xlink:href"}
}

// Append appends a <g> element with the shapes, scaled and then moved so that
// their origin lies at the given point.
func (p *Painter) Append(b []byte, shapes []shape.Shape, at shape.Point, scale float64) []byte {
	p.out = b
	// Some drawing programs still know only the older xlink form of a reference.
	p.text(`<g xmlns:xlink="http://www.w3.org/1999/xlink"`)
	p.transform(at, scale)
	p.text(">\n")
	p.define(shapes)
	p.shapes(shapes)
	p.text("</g>\n")
	return p.out
}

func (p *Painter) define(shapes []shape.Shape) {
	for _, s := range shapes {
		use, ok := s.(shape.Use)
		if !ok || p.ids[use.Symbol.Key] != "" {
			continue
		}
		p.define(use.Symbol.Shapes)
		id := p.prefix + strconv.Itoa(len(p.ids))
		p.ids[use.Symbol.Key] = id
		p.text(`<defs><g id="` + id + `">`)
		p.shapes(use.Symbol.Shapes)
		p.text("</g></defs>\n")
	}
}

func (p *Painter) shapes(shapes []shape.Shape) {
	for i := 0; i < len(shapes); i++ {
		switch s := shapes[i].(type) {
		case shape.Fill:
			p.fill(s.Path, s.Colour, "")
		case shape.Hatch:
			p.fill(s.Lines(), s.Colour, "")
		case shape.Box:
			p.fill(s.Rect.Path(), s.Colour, ` shape-rendering="crispEdges"`)
		case shape.Rule:
			p.fill(shape.Bounds(s).Path(), s.Colour, "")
		case shape.Stroke:
			fill := "none"
			if i+1 < len(shapes) && isHaloOf(s, shapes[i+1]) {
				fill = s.Colour.Hex()
				i++
			}
			p.text(`<path fill="` + fill + `" stroke-linecap="round" stroke-linejoin="round" stroke="` + s.Colour.Hex() + `" stroke-width="`)
			if p.terse {
				s.Width *= stepsInUnit
			}
			p.out = shape.AppendNumber(p.out, s.Width, places)
			p.text(`"`)
			p.data(s.Path)
		case shape.Use:
			p.use(s)
		}
	}
}

func (p *Painter) use(u shape.Use) {
	p.text(`<use ` + p.href + `="#` + p.ids[u.Symbol.Key] + `"`)
	if p.terse && u.Scale == 1 {
		p.out = shape.AppendNumber(append(p.out, ` x="`...), u.At.X, places)
		p.out = shape.AppendNumber(append(p.out, `" y="`...), u.At.Y, places)
		p.text(`"/>`)
		return
	}
	p.transform(u.At, u.Scale)
	p.text("/>\n")
}

// isHaloOf reports whether a stroke only widens the next shape, so that one element can paint both.
func isHaloOf(s shape.Stroke, next shape.Shape) bool {
	f, ok := next.(shape.Fill)
	return ok && f.Colour == s.Colour && slices.Equal(f.Path, s.Path)
}

func (p *Painter) fill(path shape.Path, colour shape.Colour, attributes string) {
	p.text(`<path fill="` + colour.Hex() + `"` + attributes)
	p.data(path)
}

func (p *Painter) data(path shape.Path) {
	if p.terse {
		p.text(` transform="scale(.001)" d="`)
		p.out = appendSteps(p.out, path)
	} else {
		p.text(` d="`)
		p.out = AppendPath(p.out, path, places)
	}
	p.text("\"/>\n")
}

func (p *Painter) transform(at shape.Point, scale float64) {
	p.text(` transform="translate(`)
	p.out = appendPoint(p.out, at, places)
	if scale != 1 {
		p.text(") scale(")
		p.out = shape.AppendNumber(p.out, scale, 5)
	}
	p.text(`)"`)
}

func (p *Painter) text(s string) { p.out = append(p.out, s...) }

// AppendPath appends the value of a d attribute, to so many decimal places.
func AppendPath(b []byte, path shape.Path, places int) []byte {
	for _, s := range path {
		b = append(b, "MLQCZ"[s.Op])
		for i, q := range s.Points() {
			if i > 0 {
				b = append(b, ' ')
			}
			b = appendPoint(b, q, places)
		}
	}
	return b
}

func appendPoint(b []byte, q shape.Point, places int) []byte {
	return shape.AppendNumber(append(shape.AppendNumber(b, q.X, places), ' '), q.Y, places)
}

// Escape makes text fit for an XML element or attribute.
func Escape(text string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(text)) // a Builder never fails
	return b.String()
}
