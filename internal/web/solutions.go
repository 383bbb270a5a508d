package web

import (
	"slices"

	"github.com/boardpress/boardpress/internal/style/styled"
)

// solution is folded on a site, with its footnotes inside. A book has it open, as print does.
func (w *writer) solution(first *styled.Paragraph, rest []styled.Block) {
	whole, summary := markup("details"), markup("summary")
	if w.isBook {
		whole, summary = "div", "p"
	}
	head, problem := solutionHead(first.Text[:min(first.Opens.Head, len(first.Text))])
	w.put(`<%s class="solution"%s><%s class="summary">%s `, whole, w.id(first), summary, w.words.solution)
	w.label(head)
	w.put("</%s>\n", summary)

	waiting, level, rank := w.notes, w.sectionLevel, w.rank
	w.notes = nil
	if text := first.Text[min(first.Opens.Head, len(first.Text)):]; len(text) > 0 {
		w.paragraph(first, text)
	}
	w.folds++
	w.blocks(rest)
	w.footnotes()
	w.folds--
	w.notes, w.sectionLevel, w.rank = waiting, level, rank
	if address := w.address("#" + problem); address != "" {
		w.put(`<p class="back"><a href="%s">%s</a></p>`, address, w.words.toDiagram)
	}
	w.put("</%s>\n", whole)
}

// solutionHead makes "4 (Loyd)" of "4 (Loyd, page 7): ", and says which problem that page has.
func solutionHead(head styled.Text) (_ styled.Text, problem string) {
	head = slices.Clone(head[:max(len(head)-1, 0)])
	at := slices.IndexFunc(head, isReference)
	if at < 2 {
		return head, ""
	}
	problem = head[at].Target
	if head[at-2].Text == " (" {
		return head[:at-2], problem
	}
	return slices.Delete(head, at-2, at+1), problem
}
