// Package picturesvg paints the editor's pictures as SVG. A drawing is painted from
// what was read of it, so none of its file passes through.
package picturesvg

import (
	"encoding/base64"
	"fmt"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/internal/draw/picture"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/draw/svgpaint"
	"github.com/boardpress/boardpress/internal/draw/svgread"
)

// Painter paints into one SVG file.
type Painter struct {
	Prefix string // of every id
	Defs   []byte // what the file's defs element must hold
	ids    int
}

// File returns a picture as a whole SVG file of a size.
func File(data []byte, width, height int) ([]byte, error) {
	var p Painter
	body, err := p.Append(nil, data, svgread.Matrix{float64(width), 0, 0, float64(height)})
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`+
		` width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d"><defs>%[3]s</defs>%[4]s</svg>`, width, height, p.Defs, body), err
}

// newID names a mask, a clip or a gradient.
func (p *Painter) newID() string {
	p.ids++
	return p.Prefix + "m" + strconv.Itoa(p.ids)
}

func matrix(m svgread.Matrix) string {
	return fmt.Sprintf("matrix(%.7g %.7g %.7g %.7g %.7g %.7g)", m[0], m[1], m[2], m[3], m[4], m[5])
}

// Append fills the unit square, as a matrix places it, with a file's picture.
func (p *Painter) Append(b, data []byte, placed svgread.Matrix) ([]byte, error) {
	stored, err := picture.Read(data)
	if err == nil {
		stored, err = stored.ForBrowser()
	}
	if err != nil {
		return nil, fmt.Errorf("a picture cannot be printed: %w", err)
	}
	if d := stored.Drawing; d != nil {
		whole := &svgread.Group{Nodes: d.Nodes, Opacity: 1, Clip: shape.XYWH(0, 0, d.Width, d.Height).Path()}
		b = fmt.Appendf(b, `<g transform="%s">`, matrix(placed.After(svgread.Matrix{1 / d.Width, 0, 0, 1 / d.Height})))
		return append(p.appendGroup(b, whole), "</g>\n"...), nil
	}
	// The picture is drawn at its own size first, or some programs would blur it.
	element := func(b []byte, attributes, format string, file []byte) []byte {
		b = fmt.Appendf(b, `<image width="%d" height="%d" preserveAspectRatio="none"%s xlink:href="data:image/%s;base64,`,
			stored.Width, stored.Height, attributes, format)
		return append(base64.StdEncoding.AppendEncode(b, file), "\"/>\n"...)
	}
	placed = placed.After(stored.Orientation.Matrix()).After(svgread.Matrix{1 / float64(stored.Width), 0, 0, 1 / float64(stored.Height)})
	attributes := ` transform="` + matrix(placed) + `"`
	format, colours, opacity := stored.Files()
	if opacity != nil {
		id := p.newID()
		p.Defs = append(p.Defs, `<mask id="`+id+`">`...)
		p.Defs = append(element(p.Defs, "", format, opacity), "</mask>\n"...)
		attributes += ` mask="url(#` + id + `)"`
	}
	return element(b, attributes, format, colours), nil
}

var rules = map[bool]string{false: "nonzero", true: "evenodd"}

const pathPlaces = 5

func (p *Painter) appendNodes(b []byte, nodes []svgread.Node) []byte {
	for _, node := range nodes {
		switch n := node.(type) {
		case *svgread.Group:
			b = p.appendGroup(b, n)
		case *svgread.Outline:
			b = p.appendOutline(b, n)
		case *svgread.Image:
			if with, err := p.Append(b, n.Data, n.Matrix); err == nil { // a drawing holds no other
				b = with
			}
		}
	}
	return b
}

func (p *Painter) appendGroup(b []byte, g *svgread.Group) []byte {
	b = fmt.Appendf(b, `<g opacity="%.3g"`, g.Opacity)
	if g.Clip != nil {
		id := p.newID()
		p.Defs = fmt.Appendf(p.Defs, `<clipPath id="%s"><path clip-rule="%s" d="%s"/></clipPath>`, id, rules[g.EvenOdd], svgpaint.AppendPath(nil, g.Clip, pathPlaces))
		b = fmt.Appendf(b, ` clip-path="url(#%s)"`, id)
	}
	if g.Mask != nil {
		id, content := p.newID(), p.appendNodes(nil, g.Mask)
		p.Defs = fmt.Appendf(p.Defs, `<mask id="%s">%s</mask>`, id, content)
		b = fmt.Appendf(b, ` mask="url(#%s)"`, id)
	}
	return append(p.appendNodes(append(b, '>'), g.Nodes), "</g>\n"...)
}

func (p *Painter) appendOutline(b []byte, o *svgread.Outline) []byte {
	b = fmt.Appendf(b, `<path transform="%s" fill="%s" fill-opacity="%.3g" fill-rule="%s"`, matrix(o.Matrix), p.paint(o.Fill), o.Fill.Opacity, rules[o.EvenOdd])
	if pen := o.Pen; o.Stroke.Opacity > 0 {
		b = fmt.Appendf(b, ` stroke="%s" stroke-opacity="%.3g" stroke-width="%g" stroke-linecap="%s" stroke-linejoin="%s" stroke-miterlimit="%g"`,
			p.paint(o.Stroke), o.Stroke.Opacity, pen.Width, svgread.Caps[pen.Cap], svgread.Joins[pen.Join], pen.MitreLimit)
		if pen.Dashes != nil {
			b = fmt.Appendf(b, ` stroke-dasharray="%s" stroke-dashoffset="%g"`, strings.Trim(fmt.Sprint(pen.Dashes), "[]"), pen.DashOffset)
		}
	}
	return append(svgpaint.AppendPath(append(b, ` d="`...), o.Path, pathPlaces), "\"/>\n"...)
}

// paint returns the value of a fill or a stroke.
func (p *Painter) paint(paint svgread.Paint) string {
	g := paint.Gradient
	if g == nil {
		return paint.Colour.Hex()
	}
	id, kind := p.newID(), "linearGradient"
	place := fmt.Sprintf(`x1="%g" y1="%g" x2="%g" y2="%g"`, g.From.X, g.From.Y, g.To.X, g.To.Y)
	if g.Radius > 0 {
		kind, place = "radialGradient", fmt.Sprintf(`fx="%g" fy="%g" cx="%g" cy="%g" r="%g"`, g.From.X, g.From.Y, g.To.X, g.To.Y, g.Radius)
	}
	p.Defs = fmt.Appendf(p.Defs, `<%s id="%s" gradientUnits="userSpaceOnUse" gradientTransform="%s" %s>`, kind, id, matrix(g.Matrix), place)
	for _, s := range g.Stops {
		p.Defs = fmt.Appendf(p.Defs, `<stop offset="%g" stop-color="%s" stop-opacity="%.3g"/>`, s.Offset, s.Colour.Hex(), s.Opacity)
	}
	p.Defs = fmt.Appendf(p.Defs, "</%s>\n", kind)
	return "url(#" + id + ")"
}
