package web

import (
	"bytes"
	"cmp"
	"fmt"
	"html"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/internal/web/playback"
)

// writer writes one page, as HTML that in a book is XML as well.
type writer struct {
	*edition
	page      *page
	words     words
	board     *playback.Page
	surveying bool
	out       bytes.Buffer
	err       error

	passed       map[string]bool // the ids that lie above
	sectionLevel int             // of the last heading, a game's aside
	rank         [7]int          // the article's level for each level of HTML that is open
	sectionCount int
	folds        int    // how many solutions are open
	notes        []note // whose marks have been written
	noteCount    int
	pictureCount int
}

func (e *edition) newWriter(p *page) *writer {
	w := &writer{edition: e, page: p, words: wordsOf(p.language), board: playback.Still(), passed: map[string]bool{}, sectionLevel: 1}
	if e.boards != nil {
		w.board = e.boards.Page(p.language)
	}
	return w
}

// markup is text that is already HTML.
type markup string

// put writes HTML. Every string among the values is escaped, so that only markup can make a tag.
func (w *writer) put(format markup, values ...any) {
	w.out.WriteString(string(compose(format, values...)))
}

func compose(format markup, values ...any) markup {
	if len(values) == 0 {
		return format
	}
	for i, v := range values {
		if text, ok := v.(string); ok {
			values[i] = escape(text)
		}
	}
	return markup(fmt.Sprintf(string(format), values...))
}

// escape also drops the characters that HTML or XML forbids.
func escape(text string) markup {
	return markup(html.EscapeString(norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return ' '
		case unicode.IsControl(r), r >= 0xfdd0 && r <= 0xfdef, r&0xfffe == 0xfffe:
			return -1
		}
		return r
	}, text))))
}

// void writes an element that has no content.
func (w *writer) void(format markup, values ...any) {
	w.put("<"+format, values...)
	if w.isBook {
		w.put("/")
	}
	w.put(">")
}

// attribute is empty for an empty value.
func attribute(name markup, value string) markup {
	if value == "" {
		return ""
	}
	return compose(` %s="%s"`, name, value)
}

// class lists those of the names that are not empty.
func class(names ...string) markup { return attribute("class", joined(" ", names...)) }

func when[T any](condition bool, value T) (zero T) {
	if condition {
		return value
	}
	return zero
}

// line writes a text as an element, unless it is empty.
func (w *writer) line(tag markup, className string, text styled.Text) {
	if len(text) > 0 {
		w.put("<%s%s>", tag, class(className))
		w.text(text)
		w.put("</%s>\n", tag)
	}
}

func (w *writer) fail(err error) { w.err = cmp.Or(w.err, err) }

// content writes what a page has in a site and in a book alike.
func (w *writer) content() {
	if w.Draft {
		w.put(`<p class="draft">%s</p>`+"\n", w.words.draft)
	}
	if a := w.page.article; a != nil {
		w.article(a)
	} else {
		w.front(w.page.issue)
	}
}

func (w *writer) article(a *styled.Article) {
	w.arrive(a.ID, target{page: w.page, name: w.page.title})
	w.put(`<article class="story">` + "\n")
	if len(a.Title) == 0 {
		w.put(`<h1 class="unseen">%s</h1>`+"\n", w.page.title)
	}
	if len(a.Title)+len(a.Subtitle)+len(a.Author) > 0 {
		w.put(`<header class="head">` + "\n")
		w.line("h1", "title", a.Title)
		w.line("p", "subtitle", a.Subtitle)
		w.line("p", "author", a.Author)
		w.put("</header>\n")
	}
	w.blocks(a.Blocks)
	w.footnotes()
	w.put("</article>\n")
}
