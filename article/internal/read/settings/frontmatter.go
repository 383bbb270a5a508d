package settings

import (
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/frontmatter"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/base/yamlfile"
)

// FrontMatter is what an article says about itself.
type FrontMatter struct {
	Title, Subtitle, Author, ShortTitle syntax.Value
	ID, Variant, Letters                syntax.Value
	Language                            string
	Encoding                            source.Encoding
	Allow                               []diag.Code
	Columns                             int
	StartsPage                          bool
	// Body is the offset at which the Markdown starts.
	Body int
}

// NoFrontMatter returns what an article that says nothing takes from its issue.
func NoFrontMatter(_ *source.File, issue *Issue) (FrontMatter, []diag.Diagnostic) {
	return FrontMatter{Language: issue.Language, Columns: issue.Page.Columns}, nil
}

// ReadFrontMatter reads an article's front matter, if it has any.
func ReadFrontMatter(file *source.File, issue *Issue) (FrontMatter, []diag.Diagnostic) {
	span, body, closed := frontmatter.Find(file.Text)
	front, _ := NoFrontMatter(file, issue)
	front.Body = body
	if !closed {
		fault := diag.At(file, span, diag.UnclosedBlock, "this front matter is never closed")
		fault.Hints = []string{"end it with a line of ---"}
		return front, []diag.Diagnostic{fault}
	}
	if span.Start == span.End {
		return front, nil
	}
	words := func(v yamlfile.Value) syntax.Value { return syntax.Value{Text: oneLine(v), Span: v.Span()} }
	yaml := yamlfile.ParseSpan(file, span)
	yaml.Root.Read(yamlfile.Fields{
		"title":       func(v yamlfile.Value) { front.Title = words(v) },
		"subtitle":    func(v yamlfile.Value) { front.Subtitle = words(v) },
		"short-title": func(v yamlfile.Value) { front.ShortTitle = words(v) },
		"author": func(v yamlfile.Value) {
			var authors []string
			for _, author := range v.List() {
				authors = append(authors, oneLine(author))
			}
			front.Author = syntax.Value{Text: strings.Join(authors, ", "), Span: v.Span()}
		},
		"id":       func(v yamlfile.Value) { front.ID = name(v) },
		"variant":  func(v yamlfile.Value) { front.Variant = name(v) },
		"letters":  func(v yamlfile.Value) { front.Letters = name(v) },
		"language": func(v yamlfile.Value) { readLanguage(v, &front.Language) },
		"encoding": func(v yamlfile.Value) { front.Encoding = readEncoding(v) },
		"allow":    func(v yamlfile.Value) { front.Allow = readAllow(file, v) },
		"start":    func(v yamlfile.Value) { front.StartsPage = v.Choice("flow", "page") == 1 },
		"columns": func(v yamlfile.Value) {
			if columns := v.Int(1, maxColumns); holdsColumns(issue.Page, columns) {
				front.Columns = columns
			} else {
				v.Report(diag.BadValue, "the page is too narrow for %d columns", columns)
			}
		},
	})
	// Other programs have keys of their own here.
	for i := range yaml.Diagnostics {
		if yaml.Diagnostics[i].Code == diag.UnknownKey {
			yaml.Diagnostics[i].Severity = diag.Warning
		}
	}
	return front, append(yaml.Diagnostics, cutShort(file, span)...)
}
