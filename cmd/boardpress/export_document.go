package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/diagram"
	"github.com/boardpress/boardpress/internal/base/safefile"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/style"
	"github.com/boardpress/boardpress/internal/style/styled"
)

func styledIssue(d *article.Document) *styled.Issue { return style.Apply(doc.Open((*doc.Sealed)(d))) }

// checkPlaces fails, before any diagram is written, if one would replace a file that must stay.
func (e *exporter) checkPlaces(issue *styled.Issue) error {
	return e.sendDocument(issue, func(b namedBoard) error {
		e.total++
		return e.guard.allows(e.pathOf(b.name), e.image.format)
	})
}

func (e *exporter) exportDocument(ctx context.Context, issue *styled.Issue) error {
	return e.run(ctx, func(send func(job) error) error {
		return e.sendDocument(issue, func(b namedBoard) error { return send(e.drawing(b)) })
	})
}

func (e *exporter) sendDocument(issue *styled.Issue, send func(namedBoard) error) error {
	articles := slices.Clone(issue.Articles)
	if issue.Colophon != nil {
		articles = append(articles, issue.Colophon)
	}
	taken := map[string]bool{}
	for _, a := range articles {
		err := e.sendArticle(a, issue.Diagrams, func(b namedBoard) error {
			b.name = safefile.Unused(b.name, taken)
			return send(b)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// sendArticle names a diagram by its id if it has one, which stays the same
// when the article changes, and otherwise by its place in the article.
func (e *exporter) sendArticle(a *styled.Article, defaults diagram.Options, send func(namedBoard) error) error {
	stem := cmp.Or(safeName(a.ID), "article")
	for i, d := range a.Diagrams {
		b := namedBoard{cmp.Or(safeName(d.ID), fmt.Sprintf("%s-%02d", stem, i+1)), *d.Board}
		b.Options.Count = b.Options.Count || d.Count != ""
		b.Options.Square = cmp.Or(d.Square, b.Options.Square)
		if err := send(b); err != nil {
			return err
		}
	}
	if !e.everyMove {
		return nil
	}
	for i, line := range a.MainLines {
		defaults.Title = line.Title
		for ply, node := range line.Nodes {
			board := styled.Board{Position: node.Position, Options: defaults}
			if ply > 0 {
				board = styled.BoardAt(node, defaults)
			}
			if err := send(namedBoard{fmt.Sprintf("%s-game%02d-%03d", stem, i+1, ply), board}); err != nil {
				return err
			}
		}
	}
	return nil
}

// safeName returns text as a name that every file system and web server takes
// unchanged: small letters, digits and single hyphens. It may be empty.
func safeName(text string) string {
	const longest = 50
	var name []rune
	for _, r := range norm.NFKD.String(text) {
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			name = append(name, unicode.ToLower(r))
		case !unicode.IsMark(r) && len(name) > 0 && name[len(name)-1] != '-':
			name = append(name, '-')
		}
	}
	safe := strings.TrimSuffix(norm.NFC.String(string(name[:min(len(name), longest)])), "-")
	if safefile.IsDevice(safe) {
		safe += "-diagram"
	}
	return safe
}
