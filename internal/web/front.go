package web

import (
	"cmp"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/internal/theme"
)

// front writes an issue's cover, and all that has no page of its own.
func (w *writer) front(issue *styled.Issue) {
	w.arrive(issue.ID, target{page: w.page, name: w.page.title})
	w.cover(issue)
	w.put(`<div class="story">` + "\n")
	w.frontContents(issue)
	if len(issue.Adverts) > 0 {
		w.put(`<h2 class="heading-1">%s</h2>`+"\n", w.words.adverts)
		for _, advert := range issue.Adverts {
			w.picture(advert.Picture)
		}
	}
	if a := issue.Colophon; a != nil {
		w.put(`<div%s class="colophon"%s>`+"\n", w.id(&styled.Anchor{Source: styled.Source{ID: a.ID}}), attribute("lang", a.Language))
		w.line("h2", "heading-2", a.Title)
		w.line("p", "", a.Subtitle)
		w.line("p", "", a.Author)
		w.blocks(a.Blocks)
		w.put("</div>\n")
	}
	w.footnotes()
	w.put("</div>\n")
}

const contentsFragment = "contents_"

// frontContents lists every page, titled or not, since a reader has no other way to them.
func (w *writer) frontContents(issue *styled.Issue) {
	w.put(`<nav class="contents in-full" id="%s" aria-labelledby="contents_title">`+"\n"+
		`<h2 class="heading-1" id="contents_title">%s</h2>`+"\n", contentsFragment, w.words.contents)
	for _, a := range w.issue.Articles {
		if cmp.Or(a.Issue, w.issue) == issue && isOnlyContents(a) {
			here := target{page: w.page, fragment: contentsFragment, name: w.words.contents}
			w.arrive(a.ID, here)
			w.arrive(a.Blocks[0].Origin().ID, here)
		}
	}
	var articles []*styled.Article
	for _, p := range w.pages[1:] {
		switch {
		case p.article != nil && p.issue == issue:
			articles = append(articles, p.article)
		case p.article == nil && issue == w.issue:
			w.articleList(articles, true)
			articles = nil
			w.put(`<h3 class="contents-issue"><a href="%s">%s</a></h3>`+"\n", p.file, p.title)
			w.articleList(slices.DeleteFunc(slices.Clone(p.issue.Articles), func(a *styled.Article) bool { return len(a.Title) == 0 || isOnlyContents(a) }), false)
		}
	}
	w.articleList(articles, true)
	w.put("</nav>\n")
}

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
	return joined("\u00a0· ", numbered(w.words.volume, issue.Volume), numbered(w.words.issue, issue.Number), issue.Date)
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
