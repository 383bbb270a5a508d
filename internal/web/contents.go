package web

import (
	"cmp"

	"github.com/boardpress/boardpress/internal/style/language"
	"github.com/boardpress/boardpress/internal/style/styled"
)

func (w *writer) contents(c *styled.Contents) {
	w.put(`<div%s class="contents">`+"\n", w.id(c))
	for _, section := range c.Sections {
		if bound := section.Issue; bound != nil {
			w.put(`<p class="contents-issue"><a href="%s">%s</a></p>`+"\n", w.frontOf(bound).file, bound.Name)
		}
		w.articleList(section.Articles, false)
	}
	w.put("</div>\n")
}

// articleList links to articles. In full it has their whole titles, and their subtitles.
func (w *writer) articleList(articles []*styled.Article, inFull bool) {
	if len(articles) == 0 {
		return
	}
	w.put("<ul>\n")
	for _, a := range articles {
		title := a.ShortTitle
		if inFull {
			title = a.Title
		}
		if title.String() == "" {
			title = styled.Plain(nameOf(a))
		}
		w.entry(a, "contents", title, when(inFull, a.Subtitle), a.Author)
	}
	w.put("</ul>\n")
}

// entry is an item that leads to an article, with lines under its title.
func (w *writer) entry(a *styled.Article, kind string, title styled.Text, lines ...styled.Text) {
	w.put(`<li%s><a%s><span class="%s-title">`, attribute("lang", when(a.Language != w.page.language, a.Language)), attribute("href", w.address("#"+a.ID)), kind)
	w.label(title)
	w.put("</span>")
	for _, line := range lines {
		if len(line) > 0 {
			w.put(` <span class="%s-author">`, kind)
			w.label(line)
			w.put("</span>")
		}
	}
	w.put("</a></li>\n")
}

func (w *writer) index(index *styled.Index) {
	w.put(`<dl%s class="index">`+"\n", w.id(index))
	for _, entry := range index.Entries {
		w.put("<div%s>", class(when(entry.StartsGroup, "new-letter")))
		w.line("dt", "", entry.Term)
		for _, link := range entry.Links {
			w.put("<dd><a%s>%s", attribute("href", w.address("#"+link.Target)), link.Name)
			if to := w.targets[link.Target].page; to != nil && to.issue != w.page.issue {
				_, issueWord := language.SerialWords(w.page.language)
				w.put(" <small>%s</small>", cmp.Or(when(to.issue.Number != "", issueWord+" "+to.issue.Number), to.issue.Date))
			}
			w.put("</a></dd>")
		}
		w.put("</div>\n")
	}
	w.put("</dl>\n")
}
