// Package svg paints a page as SVG that stands alone: glyphs are outlines, and
// there is no script and no reference to another file.
package svg

import (
	"bytes"
	"fmt"
	"io"
	"strconv"

	"github.com/boardpress/boardpress/fonts"
	"github.com/boardpress/boardpress/internal/draw/figure"
	"github.com/boardpress/boardpress/internal/draw/picturesvg"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/draw/svgpaint"
	"github.com/boardpress/boardpress/internal/draw/svgread"
	"github.com/boardpress/boardpress/layout/internal/page"
)

// em is the size at which glyphs are defined, so that whole numbers will do.
const em = 1000

type painter struct {
	prefix   string // of every id, so that several pages can share a web page
	shapes   *svgpaint.Painter
	glyphs   map[glyphKey]string // ids; empty for a glyph without ink
	pictures picturesvg.Painter
	defs     []byte
	body     []byte
	overlay  []byte // what a pointer must reach, above the body
}

type glyphKey struct {
	face     *fonts.Face
	id       fonts.GlyphID
	figurine *page.Figurine
}

// Write writes the trimmed page with that index. Each move has a transparent
// <rect data-board="N">, and each fault a <rect data-fault="I">.
func Write(w io.Writer, d *page.Document, index int) error { return writePage(w, d, index, true) }

// WritePlain is Write without those numbers, which an edit on another page may change.
func WritePlain(w io.Writer, d *page.Document, index int) error { return writePage(w, d, index, false) }

func writePage(w io.Writer, d *page.Document, index int, numbered bool) error {
	if index < 0 || index >= len(d.Pages) {
		return fmt.Errorf("there is no page with index %d among %d", index, len(d.Pages))
	}
	prefix := "p" + strconv.Itoa(index)
	p := painter{prefix: prefix, shapes: svgpaint.New(prefix + "s"), glyphs: map[glyphKey]string{}, pictures: picturesvg.Painter{Prefix: prefix}}
	pg := d.Pages[index]
	var faults []byte
	for _, item := range pg.Items {
		at := item.At
		switch c := item.Content.(type) {
		case *page.TextLine:
			p.line(c, at)
		case page.Drawing:
			p.drawing(c, at, item.Tag)
		case page.Box:
			p.body = appendRect(p.body, shape.XYWH(at.X, at.Y, c.Width, c.Height), `fill="`+c.Colour.Hex()+`"`, "")
		case *page.Image:
			var err error
			p.body, err = p.pictures.Append(p.body, c.Data, svgread.Matrix{c.Width, 0, 0, c.Height, at.X, at.Y})
			if err != nil {
				return fmt.Errorf("page %d: %w", pg.Number, err)
			}
		case page.Fault:
			faults = appendFault(faults, c, at, numbered)
		}
	}
	if !numbered {
		p.overlay = nil
	}
	head := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`+
		` width="%.2[1]fpt" height="%.2[2]fpt" viewBox="0 0 %.2[1]f %.2[2]f" aria-label="Page %[3]d">`+"\n", d.Width, d.Height, pg.Number)
	head = appendRect(head, shape.XYWH(0, 0, d.Width, d.Height), `fill="#ffffff"`, "")
	_, err := w.Write(bytes.Join([][]byte{head, []byte("<defs>\n"), p.defs, p.pictures.Defs, []byte("</defs>\n"), p.body, faults, p.overlay, []byte("</svg>\n")}, nil))
	return err
}

func (p *painter) line(l *page.TextLine, at shape.Point) {
	var look page.Span
	for i, w := range l.Words {
		if s := w.Span; i == 0 || s.Size != look.Size || s.Rise != look.Rise || s.Colour != look.Colour {
			if i > 0 {
				p.body = append(p.body, "</g>\n"...)
			}
			look = *s
			p.body = fmt.Appendf(p.body, `<g fill="%s" transform="matrix(%.7f 0 0 %.7f %.2f %.2f)">`,
				s.Colour.Hex(), s.Size*l.Expansion/em, s.Size/em, at.X, at.Y-s.Rise)
		}
		x := w.X / l.Expansion / look.Size
		if w.Figurine != nil {
			p.use(glyphKey{figurine: w.Figurine}, x, 0)
		}
		for _, g := range w.Glyphs {
			p.use(glyphKey{face: g.Face, id: g.ID}, x+float64(g.DX), -float64(g.DY))
			x += float64(g.Advance)
		}
	}
	if len(l.Words) > 0 {
		p.body = append(p.body, "</g>\n"...)
	}
	for _, move := range l.Boards() {
		p.overlay = appendRect(p.overlay, move.Area.Move(at), `data-board="`+strconv.Itoa(move.Key)+`" fill-opacity="0"`, "")
	}
}

// use places a glyph at a point in ems, and defines it if it is new.
func (p *painter) use(key glyphKey, x, y float64) {
	id, known := p.glyphs[key]
	if !known {
		id = p.define(key)
		p.glyphs[key] = id
	}
	if id == "" {
		return
	}
	p.body = append(append(append(p.body, `<use xlink:href="#`...), id...), `" x="`...)
	p.body = shape.AppendNumber(p.body, x*em, 0)
	if y != 0 {
		p.body = shape.AppendNumber(append(p.body, `" y="`...), y*em, 0)
	}
	p.body = append(p.body, `"/>`...)
}

func (p *painter) define(key glyphKey) string {
	var outline shape.Path
	if key.figurine != nil {
		outline = key.figurine.Outline
	} else {
		outline = figure.Outline(key.face, key.id)
	}
	if len(outline) == 0 {
		return ""
	}
	id := p.prefix + "g" + strconv.Itoa(len(p.glyphs))
	p.defs = append(p.defs, `<path id="`+id+`" d="`...)
	p.defs = append(svgpaint.AppendPath(p.defs, outline.Place(shape.Point{}, em), 0), "\"/>\n"...)
	return id
}

func (p *painter) drawing(d page.Drawing, at shape.Point, tag *page.Tag) {
	if tag != nil && tag.Description != "" {
		p.body = append(p.body, `<g role="img" aria-label="`+svgpaint.Escape(tag.Description)+`">`...)
		defer func() { p.body = append(p.body, "</g>\n"...) }()
	}
	p.body = p.shapes.Append(p.body, d.Picture.Shapes, at, d.Scale)
}

func appendFault(b []byte, f page.Fault, at shape.Point, numbered bool) []byte {
	_, bar := f.Colours()
	fill := `fill="` + bar.Hex() + `"`
	b = appendRect(b, shape.XYWH(at.X, at.Y+f.Height-page.FaultBar, f.Width, page.FaultBar), fill, "")
	area, tint := shape.XYWH(at.X, at.Y, f.Width, f.Height), `fill-opacity="0.22" `+fill
	if !numbered {
		return appendRect(b, area, tint, "")
	}
	return appendRect(b, area, `data-fault="`+strconv.Itoa(f.Index)+`" `+tint, f.Message)
}

func appendRect(b []byte, r shape.Rect, attributes, title string) []byte {
	b = fmt.Appendf(b, `<rect %s x="%.2f" y="%.2f" width="%.2f" height="%.2f"`, attributes, r.Min.X, r.Min.Y, r.Width(), r.Height())
	if title == "" {
		return append(b, "/>\n"...)
	}
	return append(b, "><title>"+svgpaint.Escape(title)+"</title></rect>\n"...)
}
