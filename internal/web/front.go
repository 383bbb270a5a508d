package web

import (
	"cmp"
	"slices"

	"github.com/boardpress/boardpress/internal/style/styled"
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
