// Package style gives a checked document the words and signs in which it is
// printed: moves in the house style, quotes and dashes, headings of games,
// tables of results, and each solution at its place.
package style

import (
	"slices"

	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/style/language"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/internal/theme"
	"github.com/boardpress/boardpress/rules"
)

// styler styles the text of one language.
type styler struct {
	issue    *doc.Issue
	out      *styled.Issue
	current  *styled.Article
	language string
	words    language.Words
	// ofBackIssue says that ids and references belong to another issue.
	ofBackIssue bool

	ids      map[string]bool // those that have a place already
	diagrams map[string]*styled.Diagram
	contents map[*styled.Contents]*styled.Issue // what each is to list, once that is styled
}

// Apply styles an issue. It shares nothing that it changes, so it may be called at any time.
func Apply(issue *doc.Issue) *styled.Issue {
	if issue.Theme == nil {
		issue = new(*issue)
		issue.Theme = theme.Default()
	}
	tag := issue.Language
	out := &styled.Issue{
		Title: language.Punctuate(tag, issue.Title), Motto: language.Punctuate(tag, issue.Motto), Date: language.Punctuate(tag, issue.Date),
		Volume: issue.Volume, Number: issue.Number, ISSN: issue.ISSN, Language: tag, FirstPage: issue.FirstPage,
		Theme: issue.Theme, Page: issue.Page, Text: issue.Text, Diagrams: issue.Diagrams, Report: issue.Report,
	}
	s := styler{issue: issue, out: out, ids: map[string]bool{}, diagrams: map[string]*styled.Diagram{}, contents: map[*styled.Contents]*styled.Issue{}}
	for _, a := range append(slices.Clone(issue.Articles), issue.Colophon) {
		if a != nil {
			s.ids[a.ID] = true
		}
	}
	for _, a := range issue.Articles {
		out.Articles = append(out.Articles, s.in(a.Language).article(a))
	}
	if a := issue.Colophon; a != nil {
		out.Colophon = s.in(a.Language).article(a)
	}
	if issue.Loose && len(out.Articles) == 1 {
		out.Title = out.Articles[0].Title.String()
	}
	if issue.Cover != nil {
		out.Cover = s.in(tag).cover(issue.Cover)
	}
	for _, advert := range issue.Adverts {
		out.Adverts = append(out.Adverts, styled.Advert{Page: advert.Page, Picture: s.in(tag).picture(advert.Picture)})
	}
	for contents, of := range s.contents {
		contents.Sections = sectionsOf(of)
	}
	return out
}

// sectionsOf lists what has a title, and parts a volume by its issues.
func sectionsOf(issue *styled.Issue) []styled.ContentsSection {
	var sections []styled.ContentsSection
	for _, a := range issue.Articles {
		of := a.Issue
		if of == issue {
			of = nil
		}
		if n := len(sections); n == 0 || sections[n-1].Issue != of {
			sections = append(sections, styled.ContentsSection{Issue: of})
		}
		if last := &sections[len(sections)-1]; len(a.Title) > 0 && (of == nil || a != of.Colophon) {
			last.Articles = append(last.Articles, a)
		}
	}
	return sections
}

// in returns a styler for another language.
func (s styler) in(tag string) *styler {
	s.language, s.words = tag, language.WordsOf(tag)
	return &s
}

func (s *styler) article(a *doc.Article) *styled.Article {
	out := &styled.Article{
		ID: a.ID, File: a.File, Language: a.Language, Columns: a.Columns, Allow: a.Allow,
	}
	s.current = out
	out.StartsPage = a.StartsPage || s.out.Theme.Title.NewPage && len(a.Title) > 0 && a != s.issue.Colophon
	out.Title, out.Subtitle, out.Author = s.text(a.Title), s.text(a.Subtitle), s.text(a.Author)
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
	if d := s.diagrams[cover.Diagram]; d != nil && d.Board != nil {
		out.Diagram = new(*d)
		out.Diagram.ID, out.Diagram.Number, out.Diagram.Below = "", nil, nil // they tie it to its page
	}
	if cover.Picture != nil {
		out.Picture = s.picture(cover.Picture)
	}
	if cover.Logo != nil {
		out.Logo = s.picture(cover.Logo)
	}
	for _, teaser := range cover.Teasers {
		out.Teasers = append(out.Teasers, s.out.Articles[slices.Index(s.issue.Articles, teaser)])
	}
	return out
}
