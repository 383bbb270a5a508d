package web

import (
	"cmp"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/style/language"
	"github.com/boardpress/boardpress/internal/style/styled"
)

// page is one file of text: an article, or the front of an issue.
type page struct {
	file, stem string
	title      string
	language   string
	issue      *styled.Issue   // in a volume, the one that it belongs to
	article    *styled.Article // nil for a front page

	previous, next *page
	fragments      names
	sections       []section
}

// section is a heading of the highest level.
type section struct{ title, fragment string }

const frontPage = "index"

// planPages gives a page to the front, to that of each issue of a volume, and to
// each article. An article that is all there is needs no front.
func (e *edition) planPages() {
	whole, taken := e.issue, names{frontPage: true, navigationPage: true, coverPage: true}
	add := func(stem, title, tag string, issue *styled.Issue, a *styled.Article) {
		p := &page{file: stem + ".html", stem: stem, title: title, language: tag, issue: issue, article: a, fragments: names{}}
		if e.isBook {
			p.file = stem + ".xhtml"
		}
		if n := len(e.pages); n > 0 {
			p.previous, e.pages[n-1].next = e.pages[n-1], p
		}
		e.pages = append(e.pages, p)
	}
	if len(whole.Articles) == 1 && whole.Cover == nil && whole.Colophon == nil && whole.Adverts == nil && whole.Issues == nil {
		a := whole.Articles[0]
		add(frontPage, nameOf(a), a.Language, whole, a)
		return
	}
	add(frontPage, e.name(), whole.Language, whole, nil)
	opened := map[*styled.Issue]bool{nil: true}
	for _, a := range whole.Articles {
		if bound := a.Issue; !opened[bound] {
			opened[bound] = true
			add(taken.fresh(bound.ID, "issue"), bound.Name, bound.Language, bound, nil)
		}
		if issue := cmp.Or(a.Issue, whole); a != issue.Colophon && !isOnlyContents(a) {
			add(taken.fresh(a.ID, "article"), nameOf(a), a.Language, issue, a)
		}
	}
}

// isOnlyContents is true of an article that would repeat the front page.
func isOnlyContents(a *styled.Article) bool {
	if len(a.Blocks) != 1 || len(a.Subtitle)+len(a.Author) > 0 {
		return false
	}
	_, ok := a.Blocks[0].(*styled.Contents)
	return ok
}

// name is what the whole is called: "Club News 59, January 2027".
func (e *edition) name() string {
	title := strings.TrimSpace(e.issue.Title + " " + e.issue.Number)
	if title == "" && len(e.issue.Articles) > 0 {
		title = nameOf(e.issue.Articles[0])
	}
	return cmp.Or(joined(", ", title, e.issue.Date), wordsOf(e.issue.Language).contents)
}

// nameOf calls an article by its title, or else by its first heading, game or words.
func nameOf(a *styled.Article) string {
	const longest = 7 // words
	name := strings.TrimSpace(a.ShortTitle.String())
	for i := 0; name == "" && i < len(a.Blocks); i++ {
		var text styled.Text
		switch b := a.Blocks[i].(type) {
		case *styled.Heading:
			text = b.Text
		case *styled.GameHeading:
			text = b.Players
		case *styled.Contents:
			return wordsOf(a.Language).contents
		case *styled.Paragraph:
			if b.Opens != nil {
				return language.WordsOf(a.Language).Solutions
			}
			text = b.Text
		}
		words := strings.Fields(text.String())
		if len(words) > longest {
			words = words[:longest]
			words[longest-1] = strings.TrimRight(words[longest-1], ",;:.") + "…"
		}
		name = strings.Join(words, " ")
	}
	return cmp.Or(name, a.ID, wordsOf(a.Language).article)
}

// joined puts a separator between the parts that are not empty.
func joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

// frontOf returns the page that opens an issue.
func (e *edition) frontOf(issue *styled.Issue) *page {
	return e.pages[max(slices.IndexFunc(e.pages, func(p *page) bool { return p.issue == issue }), 0)]
}
