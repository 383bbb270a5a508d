package assemble

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/boardpress/boardpress/fonts"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/draw/figure"
	"github.com/boardpress/boardpress/internal/score/pgn"
	"github.com/boardpress/boardpress/internal/theme"
)

// characters looks through what will print for the characters that no font has.
type characters struct {
	face   func() *fonts.Face // no font is loaded before it is needed
	faults *[]diag.Diagnostic
}

func (a *assembly) reportMissingCharacters() {
	c := characters{faults: &a.faults, face: sync.OnceValue(a.textFace)}
	for _, words := range []string{a.Issue.Title, a.Issue.Motto, a.Issue.Volume, a.Issue.Number, a.Issue.Date} {
		c.words(doc.Source{File: a.yaml}, words)
	}
	for _, article := range a.articles {
		c.faults = &article.Report.Diagnostics
		c.texts(article.Title, article.Subtitle, article.Author, article.ShortTitle)
		c.blocks(article.Blocks)
	}
}

func (a *assembly) textFace() *fonts.Face {
	if own := a.Issue.Text.Fonts; len(own) > 0 {
		if face, err := fonts.Parse(own[0].Data, fonts.Regular); err == nil {
			return face
		}
	}
	if a.Issue.Text.Kinds[theme.TextFace] == theme.Sans {
		return fonts.Sans(fonts.Regular)
	}
	return fonts.Text(fonts.Regular)
}

func (c *characters) blocks(blocks []doc.Block) {
	for _, block := range blocks {
		switch b := block.(type) {
		case *doc.Paragraph:
			c.texts(b.Text)
		case *doc.Heading:
			c.texts(b.Text)
		case *doc.Score:
			c.texts(b.Text)
		case *doc.Picture:
			c.texts(b.Caption, b.Credit)
		case *doc.Diagram:
			c.texts(b.Caption)
		case *doc.Container:
			c.blocks(b.Blocks)
		case *doc.List:
			for _, item := range b.Items {
				c.blocks(item)
			}
		case *doc.Code:
			for _, line := range b.Lines {
				c.words(doc.Source{File: b.File, Span: line.Span}, line.Text)
			}
		case *doc.Table:
			c.texts(b.Head...)
			for _, row := range b.Rows {
				c.texts(row...)
			}
		case *doc.Standings:
			c.standings(b)
		case *doc.Game:
			c.credits(b.Source, &b.Credits)
			c.texts(b.Result)
		case *doc.AnnotatedGame:
			c.credits(b.Source, b.Only(b.Style.Heading()))
			c.words(b.Source, b.Annotator+" "+b.Rules)
			c.comments(b.File, &b.Record.Main)
		case *doc.Problem:
			c.credits(b.Source, &b.Credits)
			c.texts(b.Author, b.Origin, b.Dedication, b.Award, b.Caption, b.Stipulation, b.Condition)
			c.texts(b.Twins...)
			c.blocks(b.Solution)
		}
	}
}

func (c *characters) standings(s *doc.Standings) {
	for _, p := range s.Entrants {
		c.words(s.Source, strings.Join([]string{p.Title, p.Name, p.Federation, p.Team}, " "))
	}
	for _, given := range s.Given {
		c.words(s.Source, given.Head)
	}
	for _, match := range s.Pairings {
		for _, game := range match.Games {
			for _, p := range game.Sides {
				if p != nil && s.ShowsMatches {
					c.words(game.Source, p.Name)
				}
			}
		}
	}
}

func (c *characters) credits(at doc.Source, of *doc.Credits) {
	c.texts(of.Players[0].Name, of.Players[1].Name, of.Name, of.Event, of.Site, of.Round, of.Date)
	c.words(at, strings.Join([]string{of.Players[0].Title, of.Players[1].Title, of.ECO, of.Opening}, " "))
}

func (c *characters) comments(file *source.File, line *pgn.Movetext) {
	for _, item := range line.Items {
		if item.SideLine != nil {
			c.comments(file, item.SideLine)
		} else if item.Comment != nil {
			c.words(doc.Source{File: file, Span: item.Comment.Span}, item.Comment.Text)
		}
	}
}

func (c *characters) texts(texts ...doc.Text) {
	for _, text := range texts {
		for i := range text {
			if inline := &text[i]; inline.Kind != doc.Mention || inline.Verbatim { // a move is spelt afresh
				c.words(inline.Source, inline.Text)
				c.blocks(inline.Note)
			}
		}
	}
}

// words gives one warning for all that a word lacks, at its first place after the source's start.
func (c *characters) words(from doc.Source, text string) {
	if from.File == nil || !strings.ContainsFunc(text, isRare) {
		return
	}
	const reach = 16 << 10 // a name from a tag has only its game's start for a source
	at := from.Span.Start
	for word := range strings.FieldsSeq(text) {
		missing := c.missingIn(word)
		if missing == "" {
			continue
		}
		span := source.Span{Start: at, End: at}
		if i := strings.Index(from.File.Slice(source.Span{Start: at, End: max(at+reach, from.Span.End)}), word); i >= 0 {
			span.Start += i + max(strings.Index(word, missing), 0)
			span.End, at = span.Start+len(missing), at+i+len(word)
		}
		char, _ := utf8.DecodeRuneInString(missing)
		d := diag.At(from.File, span, diag.MissingCharacter, "no font has the character %#U", char)
		d.Hints = []string{diag.MissingCharacterHint}
		*c.faults = append(*c.faults, d)
	}
}

func (c *characters) missingIn(word string) string {
	if !strings.ContainsFunc(word, isRare) {
		return ""
	}
	for _, glyph := range c.face().Shape(norm.NFC.String(word), 0) {
		if glyph.Missing {
			char, _ := utf8.DecodeRuneInString(glyph.Text)
			if _, isFigurine := figure.ForRune(char); !isFigurine {
				return glyph.Text
			}
		}
	}
	return ""
}

// isRare is false for the characters that the built-in fonts are known to have.
func isRare(char rune) bool {
	switch {
	case ' ' <= char && char <= '~', '¡' <= char && char <= 'ž', 'Ѐ' <= char && char <= 'џ', '♔' <= char && char <= '♟':
		return false
	}
	return !unicode.IsSpace(char) && !strings.ContainsRune("‘’‚“”„–—…†‡•−€ȘșȚț", char)
}
