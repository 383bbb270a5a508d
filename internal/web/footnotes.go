package web

import "github.com/boardpress/boardpress/internal/style/styled"

// note is a footnote, and which of its page's it is.
type note struct {
	styled.Run
	serial int
}

func (w *writer) noteMark(mark styled.Run) {
	w.noteCount++
	w.notes = append(w.notes, note{mark, w.noteCount})
	w.put(`<sup><a id="mark_%d" href="#note_%[1]d" role="doc-noteref"%s>%s</a></sup>`, w.noteCount, w.bookType("noteref"), mark.Text)
}

// footnotes writes the notes whose marks have been written. One may add another.
func (w *writer) footnotes() {
	if len(w.notes) == 0 {
		return
	}
	tag := markup("div")
	if w.isBook {
		tag = "aside" // which e-readers show beside its mark
	}
	w.put(`<div class="footnotes">` + "\n")
	for len(w.notes) > 0 {
		note := w.notes[0]
		w.notes = w.notes[1:]
		w.put(`<%s class="footnote" id="note_%d" role="doc-footnote"%s><a href="#mark_%[2]d" role="doc-backlink">%[4]s</a><div>`,
			tag, note.serial, w.bookType("footnote"), note.Text)
		w.blocks(note.Note)
		w.put("</div></%s>\n", tag)
	}
	w.put("</div>\n")
}

// bookType tells an e-reader what an element is.
func (w *writer) bookType(kind string) markup { return attribute("epub:type", when(w.isBook, kind)) }
