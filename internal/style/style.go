// Package style gives a checked document the words and signs in which it is
// printed: moves in the house style, quotes and dashes, headings of games,
// tables of results, and each solution at its place.
package style

import (
	"slices"

	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/style/language"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/internal/theme"
	"github.com/boardpress/boardpress/rules"
)

// styler styles the text of one language.
type styler struct {
	issue    *doc.Issue    // that prints the text
	part     *styled.Issue // that issue, styled
	out      *styled.Issue // the whole publication: the same, or its volume
	current  *styled.Article
	language string
	words    language.Words
	// posedIn is the issue to which ids and references belong: another, in a solution that was held over.
	posedIn *doc.Issue

	ids      map[string]bool // those that have a place already
	diagrams map[string]*styled.Diagram
	articles map[*doc.Article]*styled.Article
	contents map[*styled.Contents]*styled.Issue // what each is to list, once that is styled
}

// Apply styles an issue. It shares nothing that it changes, so it may be called at any time.
func Apply(issue *doc.Issue) *styled.Issue {
	whole := &styler{
		ids: map[string]bool{}, diagrams: map[string]*styled.Diagram{},
		articles: map[*doc.Article]*styled.Article{}, contents: map[*styled.Contents]*styled.Issue{},
	}
	whole = whole.of(issue)
	out := whole.part
	whole.out = out
	stylers := map[*doc.Issue]*styler{issue: whole}
	for _, bound := range issue.Issues {
		stylers[bound] = whole.of(bound)
		out.Issues = append(out.Issues, stylers[bound].part)
	}
	for of, a := range issue.InOrder() {
		whole.ids[of.Qualify(a.ID)] = true
	}
	for of, a := range issue.InOrder() {
		stylers[of].in(a.Language).add(a)
	}
	if issue.Loose && len(out.Articles) == 1 {
		out.Title = out.Articles[0].Title.String()
	}
	for _, of := range append(slices.Clone(issue.Issues), issue) {
		stylers[of].addFullPages()
	}
	for contents, of := range whole.contents {
		contents.Sections = sectionsOf(of)
	}
	for _, bound := range out.Issues {
		bound.Nodes = out.Nodes
	}
	return out
}

// of returns a styler for an issue, in its language.
func (s styler) of(issue *doc.Issue) *styler {
	if issue.Theme == nil {
		issue = new(*issue)
		issue.Theme = theme.Default()
	}
	tag := issue.Language
	s.issue, s.posedIn = issue, issue
	s.part = &styled.Issue{
		Title: language.Punctuate(tag, issue.Title), Motto: language.Punctuate(tag, issue.Motto), Date: language.Punctuate(tag, issue.Date),
		Volume: issue.Volume, Number: issue.Number, ISSN: issue.ISSN, Language: tag, FirstPage: issue.FirstPage, FirstPagePlace: issue.FirstPagePlace,
		Theme: issue.Theme, Page: issue.Page, Text: issue.Text, Diagrams: issue.Diagrams, Report: issue.Report, ID: issue.ID,
	}
	if issue.ID != "" {
		s.part.Name = join(", ", join(" ", styled.Plain(s.part.Title), styled.Plain(issue.Number)), styled.Plain(s.part.Date)).String()
	}
	return s.in(tag)
}

// add styles an article, and gives it to its issue and to any volume.
func (s *styler) add(a *doc.Article) {
	out := s.article(a)
	s.articles[a] = out
	if a == s.issue.Colophon {
		s.part.Colophon = out
	} else {
		s.part.Articles = append(s.part.Articles, out)
	}
	if s.part != s.out {
		out.Issue, s.out.Articles = s.part, append(s.out.Articles, out)
	}
}

// addFullPages styles the cover and the adverts.
func (s *styler) addFullPages() {
	if s.issue.Cover != nil {
		s.part.Cover = s.cover(s.issue.Cover)
	}
	for _, advert := range s.issue.Adverts {
		s.part.Adverts = append(s.part.Adverts, styled.Advert{Page: advert.Page, Picture: s.picture(advert.Picture)})
	}
}

// in returns a styler for another language.
func (s styler) in(tag string) *styler {
	s.language, s.words = tag, language.WordsOf(tag)
	return &s
}

func (s *styler) article(a *doc.Article) *styled.Article {
	// With this gap a move typed in one article seldom renumbers those of the next, whose pages can then be kept.
	const step = 256
	s.out.Nodes = append(s.out.Nodes, make([]*score.Node, (step-len(s.out.Nodes)%step)%step)...)
	out := &styled.Article{
		ID: s.issue.Qualify(a.ID), File: a.File, Language: a.Language, Columns: a.Columns, Allow: a.Allow,
	}
	s.current = out
	out.Title, out.Subtitle, out.Author = s.text(a.Title), s.text(a.Subtitle), s.text(a.Author)
	if a.Unasked {
		out.Title, out.IsContents = s.unaskedTitle(a)
	}
	out.StartsPage = a.StartsPage || s.issue.Theme.Title.NewPage && (len(a.Title) > 0 || a.Unasked) && a != s.issue.Colophon
	out.ShortTitle, out.Blocks = s.text(a.ShortTitle), s.blocks(a.Blocks)
	if out.Title != nil {
		markOpening(out.Blocks)
	}
	if out.ShortTitle == nil {
		out.ShortTitle = slices.DeleteFunc(slices.Clone(out.Title), func(run styled.Run) bool { return run.Kind == styled.Footnote })
	}
	for _, game := range a.Games {
		names := join(" – ", s.text(game.Players[rules.White].Name), s.text(game.Players[rules.Black].Name))
		out.MainLines = append(out.MainLines, styled.MainLine{Title: names.String(), Nodes: game.Nodes})
	}
	return out
}

func (s *styler) cover(cover *doc.Cover) *styled.Cover {
	out := &styled.Cover{}
	if d := s.diagrams[s.issue.Qualify(cover.Diagram)]; d != nil && d.Board != nil {
		out.Diagram = new(*d)
		if d.Number != nil {
			out.Diagram.Caption = coverCaption(d)
		}
		out.Diagram.ID, out.Diagram.Number, out.Diagram.Below = "", nil, nil // they tie it to its page
	}
	if cover.Picture != nil {
		out.Picture = s.picture(cover.Picture)
	}
	if cover.Logo != nil {
		out.Logo = s.picture(cover.Logo)
	}
	for _, teaser := range cover.Teasers {
		out.Teasers = append(out.Teasers, s.articles[teaser])
	}
	return out
}
