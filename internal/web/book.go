package web

import (
	"bytes"
	"context"
	"io"
	"slices"

	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/draw/picture"
)

// The pages that only a book has.
const navigationPage, coverPage = "navigation", "cover"

// Book writes an EPUB 3, whatever faults the issue has.
func Book(ctx context.Context, out io.Writer, issue *doc.Issue, o Options) error {
	e := newEdition(issue, o, true)
	var cover File
	drawCover := func() (err error) {
		if o.FirstPage != nil {
			cover, err = coverPicture(o.FirstPage)
		}
		return err
	}
	files, err := e.write(ctx, drawCover, func(w *writer) { w.bookPage(w.page.title, w.content) })
	if err != nil {
		return err
	}
	extra := func(stem, title string, body func(*writer)) File {
		w := e.newWriter(&page{language: e.issue.Language})
		w.bookPage(title, func() { body(w) })
		return File{stem + ".xhtml", w.out.Bytes()}
	}
	words := wordsOf(e.issue.Language)
	reading := slices.Clone(files[:len(e.pages)])
	if cover.Data != nil {
		files = append(files, cover)
	}
	// Without a cover the first printed page still serves on a reader's shelf.
	showsCover := cover.Data != nil && e.issue.Cover != nil
	if showsCover {
		first := extra(coverPage, words.cover, func(w *writer) {
			w.put(`<div class="printed-cover" epub:type="cover"><img src="%s" role="doc-cover" alt="%s"/></div>`, cover.Name, words.cover+": "+e.name())
		})
		files, reading = append(files, first), slices.Insert(reading, 0, first)
	}
	files = append(files, extra(navigationPage, words.contents, func(w *writer) { w.navigation(showsCover) }))
	return writeArchive(out, append(files, e.packageFile(files, reading, cover.Name)))
}

// coverPicture turns a page into pixels, which are all that a reader's shelf will show.
func coverPicture(writePage func(io.Writer) error) (File, error) {
	var page bytes.Buffer
	if err := writePage(&page); err != nil {
		return File{}, err
	}
	drawing, err := picture.Read(page.Bytes())
	if err != nil {
		return File{}, err
	}
	copies, err := drawing.Renditions(bookWidths)
	if err != nil {
		return File{}, err
	}
	return File{coverPage + copies[0].Extension, copies[0].Data}, nil
}

func (w *writer) bookPage(title string, body func()) {
	w.put(`<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="%[1]s" xml:lang="%[1]s">
<head>
<title>%[2]s</title>
`, w.page.language, title)
	w.endHead()
	body()
	w.end("")
}

// navigation lists the articles with their main headings, under their issues if it is a volume.
func (w *writer) navigation(showsCover bool) {
	w.put(`<nav epub:type="toc" role="doc-toc" id="toc"><h1>%s</h1>`+"\n<ol>\n", w.words.contents)
	w.navigationItems(w.pages)
	w.put("</ol></nav>\n" + `<nav epub:type="landmarks" hidden=""><ol>`)
	if showsCover {
		w.put(`<li><a epub:type="cover" href="%s.xhtml">%s</a></li>`, coverPage, w.words.cover)
	}
	first := w.pages[min(1, len(w.pages)-1)]
	w.put(`<li><a epub:type="bodymatter" href="%s">%s</a></li></ol></nav>`+"\n", first.file, first.title)
}

func (w *writer) navigationItems(pages []*page) {
	for len(pages) > 0 {
		p, n := pages[0], 1
		for p.article == nil && p.issue != w.issue && n < len(pages) && pages[n].issue == p.issue {
			n++
		}
		w.put(`<li><a href="%s">%s</a>`, p.file, p.title)
		if n > 1 || len(p.sections) > 0 {
			w.put("<ol>\n")
			for _, s := range p.sections {
				w.put(`<li><a href="%s#%s">%s</a></li>`+"\n", p.file, s.fragment, s.title)
			}
			w.navigationItems(pages[1:n])
			w.put("</ol>")
		}
		w.put("</li>\n")
		pages = pages[n:]
	}
}
