package web

import (
	"fmt"
	"strconv"

	"github.com/boardpress/boardpress/internal/style/styled"
)

func (w *writer) blocks(blocks []styled.Block) {
	for len(blocks) > 0 {
		n := 1
		if p, ok := blocks[0].(*styled.Paragraph); ok && p.Opens != nil {
			n = min(p.Opens.Blocks, len(blocks))
			w.solution(p, blocks[1:n])
		} else {
			w.block(blocks[0])
		}
		blocks = blocks[n:]
	}
}

func (w *writer) block(block styled.Block) {
	switch b := block.(type) {
	case *styled.Paragraph:
		w.paragraph(b, b.Text)
	case *styled.Heading:
		w.heading(b)
	case *styled.Quotation:
		w.container("blockquote", when(b.Pulled, "pull-quote"), b, b.Blocks)
	case *styled.Box:
		w.container("div", "box", b, b.Blocks)
	case *styled.Wide:
		w.container("div", "", b, b.Blocks)
	case *styled.List:
		w.list(b)
	case *styled.Code:
		w.code(b)
	case *styled.Rule:
		w.void("hr%s", w.id(b))
	case *styled.Table:
		w.table(b)
	case *styled.Picture:
		w.picture(b)
	case *styled.GameHeading:
		w.gameHeading(b)
	case *styled.Score:
		w.score(b)
	case *styled.Diagrams:
		w.diagrams(b)
	case *styled.Contents:
		w.contents(b)
	case *styled.Index:
		w.index(b)
	case *styled.Anchor, *styled.Break:
		if id := w.id(b); id != "" {
			w.put("<div%s></div>\n", id)
		}
	default:
		w.fail(fmt.Errorf("%s:%d: this block cannot be shown on the web", b.Origin().Place.File, b.Origin().Place.Line))
	}
}

func (w *writer) paragraph(p *styled.Paragraph, text styled.Text) {
	const deepest = 4
	role := map[styled.Role]string{styled.Opening: "opening", styled.Standfirst: "standfirst"}[p.Role]
	if p.Role == styled.Opening && !startsWithWord(text) {
		role = "" // a move's number makes no drop capital
	}
	w.put("<p%s%s>", w.id(p), class(role, when(p.Depth > 0, "depth-"+strconv.Itoa(min(p.Depth, deepest)))))
	w.text(text)
	w.put("</p>\n")
	w.gamesEndingAt(p)
}

func startsWithWord(text styled.Text) bool {
	const shortest = 100 // bytes that fill the lines beside a capital
	return len(text.String()) >= shortest && text[0].Kind == styled.Words && text[0].Text > "9"
}

// heading keeps its look, but skips no level of HTML, whatever levels the article skips.
func (w *writer) heading(h *styled.Heading) {
	for w.sectionLevel > 1 && w.rank[w.sectionLevel] >= h.Level {
		w.sectionLevel--
	}
	w.sectionLevel = min(w.sectionLevel+1, len(w.rank)-2)
	w.rank[w.sectionLevel] = h.Level
	id, title := w.id(h), h.Text.String()
	if title == "" {
		w.put("<p%s>", id)
		w.text(h.Text)
		w.put("</p>\n")
		return
	}
	if w.sectionLevel == 2 && w.folds == 0 {
		w.sectionCount++
		fragment := w.targets[h.ID].fragment
		if id == "" {
			fragment = "section_" + strconv.Itoa(w.sectionCount)
			id = attribute("id", fragment)
		}
		if w.surveying {
			w.page.sections = append(w.page.sections, section{title, fragment})
		}
	}
	w.put(`<h%d%s class="heading-%d">`, w.sectionLevel, id, min(h.Level, len(w.issue.Theme.Headings)))
	w.text(h.Text)
	w.put("</h%d>\n", w.sectionLevel)
}

func (w *writer) container(tag markup, className string, b styled.Block, blocks []styled.Block) {
	w.put("<%s%s%s>\n", tag, w.id(b), class(className))
	w.blocks(blocks)
	w.put("</%s>\n", tag)
}

// list writes its labels as text, since they may count in any way.
func (w *writer) list(l *styled.List) {
	tag := markup("ul")
	if l.Labels != nil {
		tag = "ol"
	}
	w.put("<%s%s class=\"list\">\n", tag, w.id(l))
	for i, item := range l.Items {
		w.put("<li>")
		if l.Labels != nil {
			w.put(`<span class="label">%s</span>`, l.Labels[i])
		}
		w.blocks(item)
		w.put("</li>\n")
	}
	w.put("</%s>\n", tag)
}

func (w *writer) code(c *styled.Code) {
	w.put(`<pre%s tabindex="0"><code>`, w.id(c))
	for i, line := range c.Lines {
		w.put("%s%s", when(i > 0, markup("\n")), line.String())
	}
	w.put("</code></pre>\n")
}
