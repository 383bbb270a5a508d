package web

import (
	"strings"

	"github.com/boardpress/boardpress/internal/style/styled"
)

// table stands in a frame that scrolls, and that the keyboard can reach.
func (w *writer) table(t *styled.Table) {
	w.put(`<div%s class="scroll" role="group" tabindex="0" aria-label="%s">`, w.id(t), w.words.table)
	w.put("<table%s>\n", class("table", when(t.Crosstable, "crosstable"), when(t.Pairings, "pairings")))
	if t.Head != nil {
		w.put("<thead>")
		w.row(t.Head, t.Alignments, func(int) string { return "col" })
		w.put("</thead>\n")
	}
	w.put("<tbody>\n")
	for _, cells := range t.Rows {
		w.row(cells, t.Alignments, func(i int) string { return when(i+1 == t.RowHead, "row") })
	}
	w.put("</tbody></table></div>\n")
}

// row makes a header of each cell that has words and a scope.
func (w *writer) row(cells []styled.Text, alignments []styled.Alignment, scopeOf func(column int) string) {
	const longestUnbroken = 16 // characters
	w.put("<tr>")
	for i, cell := range cells {
		words := strings.TrimSpace(cell.String())
		tag, scope := markup("td"), when(words != "", scopeOf(i))
		if scope != "" {
			tag = "th"
		}
		w.put("<%s%s%s>", tag, attribute("scope", scope), class(when(alignments[i] == styled.Centre, "centre"),
			when(alignments[i] == styled.Right, "right"), when(len([]rune(words)) > longestUnbroken, "prose")))
		w.text(cell)
		w.put("</%s>", tag)
	}
	w.put("</tr>\n")
}
