package web

import (
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/internal/style/styled"
)

func (w *writer) diagrams(group *styled.Diagrams) {
	w.put("<div%s%s>\n", w.id(group), class("diagrams", when(len(group.Items) > 1, "several")))
	depth := 0
	for _, d := range group.Items {
		depth = max(depth, len(linesAbove(d)))
	}
	for _, d := range group.Items {
		w.diagram(d, depth)
	}
	w.put("</div>\n")
}

// linesAbove puts a problem's number before its first line.
func linesAbove(d *styled.Diagram) []styled.Text {
	if len(d.Number) == 0 || len(d.Above) > 0 {
		return d.Above
	}
	return []styled.Text{nil}
}

// diagram has so many lines above its board, blank if need be, so that neighbours stand level.
func (w *writer) diagram(d *styled.Diagram, depth int) {
	isProblem := len(d.Number) > 0
	w.put("<figure%s%s>\n", w.id(d), class("diagram", when(isProblem, "problem")))
	lines := linesAbove(d)
	for range depth - len(lines) {
		w.put(`<div class="blank"></div>`)
	}
	for i, line := range lines {
		w.put(`<p%s>`, class(when(!isProblem, "caption"), when(isProblem && i == 0, "composer"), when(isProblem && i > 0, "source")))
		if isProblem && i == 0 {
			w.put(`<span class="number">`)
			w.text(d.Number)
			w.put("</span> ")
		}
		w.text(line)
		w.put("</p>\n")
	}
	if d.Board != nil && !w.surveying {
		drawing, err := w.board.Diagram(d.Board)
		if err != nil && !w.Draft {
			w.fail(fmt.Errorf("%s:%d: this diagram cannot be drawn: %w", d.Place.File, d.Place.Line, err))
		}
		w.put(`<div class="board">%s</div>`+"\n", markup(drawing))
	}
	if len(d.Caption)+len(d.Count)+len(slices.Concat(d.Below...)) > 0 {
		w.put("<figcaption>")
		w.underBoard(d, isProblem)
		w.put("</figcaption>\n")
	}
	w.put("</figure>\n")
}

func (w *writer) underBoard(d *styled.Diagram, isProblem bool) {
	kind := "caption"
	if isProblem {
		kind = "stipulation"
	}
	if d.Count == "" {
		w.line("p", kind, d.Caption)
	} else {
		w.put(`<p class="%s counted"><span>`, kind)
		w.text(d.Caption)
		w.put("</span> <span>%s</span></p>\n", d.Count)
	}
	for _, line := range d.Below {
		w.line("p", kind, line)
	}
}
