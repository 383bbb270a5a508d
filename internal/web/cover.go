package web

import (
	"cmp"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/style/language"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/internal/theme"
)

var arrangements = [...]string{theme.Banded: "banded", theme.Photo: "photo", theme.Listed: "listed", theme.TitlePage: "title-page"}

func (w *writer) cover(issue *styled.Issue) {
	look, cover := &w.issue.Theme.Cover, cmp.Or(issue.Cover, &styled.Cover{})
	hasArt := issue.Cover != nil && (!w.isBook || issue != w.issue || w.FirstPage == nil) // a book has just shown the printed cover
	w.put(`<header%s><div class="cover-frame">`+"\n", class("cover", arrangements[look.Arrangement], when(look.Chequer, "chequered"), when(hasArt, "with-art")))
	w.put(`<div class="nameplate"><div class="inner">`)
	if cover.Logo != nil {
		w.put(`<div class="logo">`)
		w.image(cover.Logo, cmp.Or(issue.Title, w.words.picture), "160px")
		w.put("</div>")
	}
	title := cmp.Or(issue.Title, w.page.title)
	// The longest word must fit the narrowest screen.
	longest := 1
	for word := range strings.FieldsSeq(title) {
		longest = max(longest, len([]rune(word)))
	}
	w.put(`<div class="names"><h1 class="cover-title" style="--letters:%d">%s</h1>`, longest, title)
	w.line("p", "motto", styled.Plain(issue.Motto))
	w.put("</div>")
	if facts, issn := w.dateline(issue), when(issue.ISSN != "", "ISSN\u00a0"+issue.ISSN); facts+issn != "" {
		w.put(`<p class="dateline"><span>%s</span>%s</p>`, facts, when(issn != "", compose(" <span>%s</span>", issn)))
	}
	w.put("</div></div>\n" + `<div class="showcase">`)
	if hasArt {
		w.art(cover)
	}
	if len(cover.Teasers) > 0 {
		w.put(`<div class="teasers"><ul>` + "\n")
		for _, a := range cover.Teasers {
			byline := a.Author
			if len(byline) == 0 {
				byline = a.Subtitle
			}
			w.entry(a, "teaser", styled.Plain(nameOf(a)), byline)
		}
		w.put("</ul></div>")
	}
	w.put("</div></div></header>\n")
}

func (w *writer) dateline(issue *styled.Issue) string {
	numbered := func(word, number string) string { return when(number != "", word+"\u00a0"+number) }
	volumeWord, issueWord := language.SerialWords(w.page.language)
	return joined("\u00a0· ", numbered(volumeWord, issue.Volume), numbered(issueWord, issue.Number), issue.Date)
}

func (w *writer) art(cover *styled.Cover) {
	w.put("<div%s>", class("art", when(cover.Picture != nil, "with-picture")))
	switch {
	case cover.Picture != nil:
		w.put(`<figure class="cover-picture">`)
		w.image(cover.Picture, w.words.cover, "100vw")
		w.pictureLines(cover.Picture)
		w.put("</figure>")
	case cover.Diagram != nil:
		// The notes of its caption are told where its article prints it.
		caption := slices.DeleteFunc(slices.Clone(cover.Diagram.Caption), func(r styled.Run) bool { return r.Kind == styled.Footnote })
		for i := range caption {
			caption[i].Board = 0
		}
		w.diagram(&styled.Diagram{Source: cover.Diagram.Source, Board: cover.Diagram.Board, Caption: caption}, 0)
	default:
		w.put(knight(` class="emblem" aria-hidden="true"`))
	}
	w.put("</div>")
}
