package web

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/boardpress/boardpress/internal/draw/figure"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/draw/svgpaint"
	"github.com/boardpress/boardpress/internal/style/styled"
)

// figurine is a man in a line of text: a named figure, or a character that was typed.
// The page has his letter, to be read aloud, copied or searched for, and the style sheet masks it.
type figurine struct{ name, text string }

func isChessman(r rune) bool {
	if r < '☖' {
		return false
	}
	_, ok := figure.ForRune(r)
	return ok
}

// characters writes a run's text.
func (w *writer) characters(run styled.Run) {
	if run.Kind == styled.Figurine {
		w.figurine(figurine{run.Target, run.Text})
		return
	}
	for rest := run.Text; rest != ""; {
		at := strings.IndexFunc(rest, isChessman)
		if at < 0 {
			w.put(escape(rest))
			return
		}
		_, size := utf8.DecodeRuneInString(rest[at:])
		w.put(escape(rest[:at]))
		w.figurine(figurine{text: rest[at : at+size]})
		rest = rest[at+size:]
	}
}

func (w *writer) figurine(f figurine) {
	if w.surveying && !slices.Contains(w.figurines, f) {
		w.figurines = append(w.figurines, f)
	}
	w.put(`<span class="man man-%d">%s</span>`, slices.Index(w.figurines, f), f.text)
}

func (f figurine) glyph() figure.Glyph {
	r, _ := utf8.DecodeRuneInString(f.text)
	if f.name != "" {
		return figure.Figurine(f.name, f.text, '♚' <= r && r <= '♟')
	}
	glyph, _ := figure.ForRune(r)
	return glyph
}

// figurineRules gives each figurine its width and its picture, of which the baseline is at 1 em of 1.25.
func figurineRules(all []figurine) string {
	const em = 400
	var css strings.Builder
	for i, f := range all {
		glyph := f.glyph()
		outline := svgpaint.AppendPath(nil, glyph.Path.Place(shape.Pt(0, em), em), 0)
		fmt.Fprintf(&css, `.man-%d{--width:%.3fem;--figure:url("data:image/svg+xml,%%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %.0f %.0f'%%3E%%3Cpath d='%s'/%%3E%%3C/svg%%3E")}`+"\n",
			i, glyph.Advance, glyph.Advance*em, 1.25*em, bytes.ReplaceAll(outline, []byte(" "), []byte(",")))
	}
	return strings.ReplaceAll(css.String(), " ", "%20")
}

// knight draws the emblem that stands in for a cover's picture, and in a browser's tab.
func knight(attributes markup) markup {
	const em = 400
	glyph, _ := figure.ForRune('♞')
	path := glyph.Path.Place(shape.Point{}, em)
	box := path.Bounds().Grow(2)
	return compose(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="%.0f %.0f %.0f %.0f"%s><path d="%s"/></svg>`,
		box.Min.X, box.Min.Y, box.Width(), box.Height(), attributes, string(svgpaint.AppendPath(nil, path, 1)))
}
