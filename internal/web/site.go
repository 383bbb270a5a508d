package web

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"strings"

	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/web/playback"
)

const (
	assetsFolder   = "assets/"
	textSheetFile  = assetsFolder + "text.css"
	coverSheetFile = assetsFolder + "cover.css"
	iconFile       = assetsFolder + "icon.svg"
)

// Site returns the files of a website, whatever faults the issue has. Its front page is index.html.
func Site(ctx context.Context, issue *doc.Issue, o Options) ([]File, error) {
	e := newEdition(issue, o, false)
	extras := append(e.games.files(), File{iconFile, []byte(knight(attribute("fill", e.issue.Theme.Accent.Hex())))})
	pdf := File{Name: names{}.fresh(e.name(), "issue") + ".pdf"}
	writePDF := func() error {
		if o.PDF == nil {
			return nil
		}
		var content bytes.Buffer
		err := o.PDF(&content)
		pdf.Data = content.Bytes()
		return err
	}
	files, err := e.write(ctx, writePDF, func(w *writer) { w.sitePage(pdf) })
	if err != nil {
		return nil, err
	}
	if pdf.Data != nil {
		extras = append(extras, pdf)
	}
	scripts := playback.Assets()
	err = fs.WalkDir(scripts, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(scripts, name)
		extras = append(extras, File{assetsFolder + name, content})
		return err
	})
	return append(files, extras...), err
}

func (w *writer) sitePage(pdf File) {
	p, front := w.page, w.frontOf(w.page.issue)
	w.siteHead(front)
	if p != front {
		w.masthead(front, w.dateline(p.issue))
	} else if p != w.pages[0] {
		w.masthead(w.pages[0], "")
	}
	w.put("<main>\n")
	w.content()
	w.put("</main>\n")
	w.onward()
	w.put(`<footer class="imprint"><p>%s</p><ul>`, w.name())
	if p != w.pages[0] {
		w.put(`<li><a href="%s#%s">%s</a></li>`, front.file, contentsFragment, w.words.contents)
	}
	if pdf.Data != nil {
		w.put(`<li><a href="%s" download="">%s PDF (%s)</a></li>`, pdf.Name, w.words.download, fileSize(len(pdf.Data)))
	}
	w.put("</ul></footer>\n")
	w.end(assetsFolder)
}

func (w *writer) siteHead(front *page) {
	p := w.page
	description := p.issue.Motto
	if a := p.article; a != nil {
		description = joined(" · ", a.Subtitle.String(), a.Author.String())
	}
	w.put(`<!DOCTYPE html>
<html lang="%s">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="generator" content="boardpress">
<title>%s</title>
<meta property="og:title" content="%s">
`, p.language, joined(" · ", p.title, when(p != front, front.title)), p.title)
	if description != "" {
		w.put(`<meta name="description" property="og:description" content="%s">`+"\n", description)
	}
	if w.Draft {
		w.put(`<meta name="robots" content="noindex">` + "\n")
	}
	w.put(`<link rel="icon" href="%s">`+"\n", iconFile)
	w.endHead()
}

// endHead links the style sheets, and opens the body.
func (w *writer) endHead() {
	w.void(`link rel="stylesheet" href="%s"`, textSheetFile)
	if w.page.article == nil {
		w.void(`link rel="stylesheet" href="%s"`, coverSheetFile)
	}
	w.put("\n</head>\n<body>\n")
}

// masthead is the running head, which leads to a front page.
func (w *writer) masthead(front *page, dateline string) {
	w.put(`<header class="masthead"><a class="masthead-name" href="%s">%s</a>`, front.file, cmp.Or(front.issue.Title, front.title))
	if dateline != "" {
		w.put(` <span class="masthead-topic">%s</span>`, dateline)
	}
	w.put("</header>\n")
}

// onward leads from an article to its neighbours.
func (w *writer) onward() {
	p := w.page
	if p.article == nil || p.previous == nil {
		return
	}
	w.put(`<nav class="onward" aria-label="%s">`, w.words.onward)
	w.put(`<a rel="prev" href="%s"><span>%s</span> %s</a>`, p.previous.file, w.words.previous, p.previous.title)
	if p.next != nil {
		w.put(`<a rel="next" href="%s"><span>%s</span> %s</a>`, p.next.file, w.words.next, p.next.title)
	}
	w.put("</nav>\n")
}

// end closes a page, after what its boards need.
func (w *writer) end(assets string) {
	boards, err := w.board.End(assets)
	w.fail(err)
	w.put("%s</body>\n</html>\n", markup(boards))
}

func fileSize(size int) string {
	if size < 1e6 {
		return fmt.Sprintf("%d\u00a0kB", (size+999)/1000)
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", float64(size)/1e6), ".0") + "\u00a0MB"
}
