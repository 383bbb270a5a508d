// Package settings reads issue.yaml and front matter, and fills in their defaults.
package settings

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/diagram"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/base/yamlfile"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/internal/theme"
)

const (
	maxFirstPage  = 99_999
	defaultSquare = 6 * shape.Millimetre
)

// Issue is what issue.yaml says. The files and ids that it names are not yet looked up.
type Issue struct {
	doc.Settings
	Binding
	Allow    []diag.Code
	Encoding source.Encoding

	ArticleFiles             []syntax.Value // nil for the folder's
	ColophonFile             syntax.Value
	VariantFiles, FontFiles  []syntax.Value
	BackIssues               map[string]syntax.Value // folders, by id
	HasCover                 bool
	CoverDiagram, CoverImage syntax.Value
	Teasers                  []syntax.Value
	Adverts                  []Advert

	givenPage page // before the defaults are filled in
}

// Default returns the settings of an issue that has no issue.yaml.
func Default() *Issue {
	issue := &Issue{}
	issue.Language, issue.FirstPage = "en", 1
	issue.Diagrams = diagram.Options{Square: defaultSquare}
	issue.Text = defaultText
	issue.Page = new(page).setup()
	return issue
}

// EncodingOf returns the encoding that issue.yaml states, if any. ReadIssue reports its faults.
func EncodingOf(file *source.File) source.Encoding {
	if v, ok := theme.Lookup(yamlfile.Parse(file).Root, "encoding"); ok {
		return readEncoding(v)
	}
	return source.Encoding{}
}

// ReadIssue reads issue.yaml, on top of its theme. Whatever is at fault keeps its default.
func ReadIssue(file *source.File, open theme.Opener) (*Issue, []diag.Diagnostic) {
	return Default().read(file, open)
}

func (issue *Issue) read(file *source.File, open theme.Opener) (*Issue, []diag.Diagnostic) {
	yaml := yamlfile.Parse(file)
	if len(yaml.Diagnostics) > 0 {
		return issue, yaml.Diagnostics
	}
	issue.HasCover = true
	var ofTheme []diag.Diagnostic
	if v, ok := theme.Lookup(yaml.Root, "theme"); ok {
		ofTheme = issue.readTheme(theme.Open(file, v, open))
	}
	printed := func(v yamlfile.Value) string {
		words := oneLine(v)
		if diag.HasRightToLeft(words) {
			yaml.Diagnostics = append(yaml.Diagnostics, diag.RightToLeftAt(file, v.Span()))
		}
		return words
	}
	yaml.Root.Read(yamlfile.Fields{
		"title":       func(v yamlfile.Value) { issue.Title = printed(v) },
		"motto":       func(v yamlfile.Value) { issue.Motto = printed(v) },
		"volume":      func(v yamlfile.Value) { issue.Volume = printed(v) },
		"issue":       func(v yamlfile.Value) { issue.Number = printed(v) },
		"date":        func(v yamlfile.Value) { issue.Date = printed(v) },
		"issn":        func(v yamlfile.Value) { issue.ISSN = readISSN(v) },
		"language":    func(v yamlfile.Value) { readLanguage(v, &issue.Language) },
		"encoding":    func(v yamlfile.Value) { issue.Encoding = readEncoding(v) },
		"first-page":  func(v yamlfile.Value) { issue.FirstPage, issue.FirstPagePlace = v.Int(1, maxFirstPage), v.Place() },
		"cover":       issue.readCover,
		"page":        issue.overridePage,
		"theme":       func(yamlfile.Value) {}, // read above
		"text":        issue.readText,
		"notation":    issue.readNotation,
		"games":       issue.readGames,
		"diagrams":    issue.overrideDiagrams,
		"allow":       func(v yamlfile.Value) { issue.Allow = readAllow(file, v) },
		"variants":    func(v yamlfile.Value) { issue.VariantFiles = names(v) },
		"articles":    func(v yamlfile.Value) { issue.ArticleFiles = names(v) },
		"colophon":    func(v yamlfile.Value) { issue.ColophonFile = name(v) },
		"adverts":     issue.readAdverts,
		"back-issues": issue.readBackIssues,
		"issues":      issue.readIssues,
		"contents":    func(v yamlfile.Value) { issue.NoContents = !v.Bool() },
		"indexes":     func(v yamlfile.Value) { issue.NoIndexes = !v.Bool() },
	})
	issue.readBinding(yaml.Root)
	if issue.Title == "" && len(yaml.Diagnostics) == 0 {
		yaml.Root.Report(diag.BadValue, "the issue has no title").Hints = []string{"add a line such as: title: Club News"}
	}
	return issue, slices.Concat(yaml.Diagnostics, ofTheme, cutShort(file, source.Span{End: len(file.Text)}))
}

func (issue *Issue) readCover(v yamlfile.Value) {
	if !v.IsMap() {
		if wanted, ok := yamlfile.ParseBool(v.Text()); !ok {
			v.Report(diag.BadValue, "cover takes false, or the keys diagram, image and teasers")
		} else if !wanted {
			issue.HasCover = false
		}
		return
	}
	v.Read(yamlfile.Fields{
		"diagram": func(v yamlfile.Value) { issue.CoverDiagram = name(v) },
		"image":   func(v yamlfile.Value) { issue.CoverImage = name(v) },
		"teasers": func(v yamlfile.Value) { issue.Teasers = names(v) },
	})
	if issue.CoverDiagram.Text != "" && issue.CoverImage.Text != "" {
		v.Report(diag.BadValue, "the cover takes a diagram or an image, not both")
		issue.CoverImage = syntax.Value{}
	}
}

func (issue *Issue) readNotation(v yamlfile.Value) {
	style := &issue.Notation
	v.Read(yamlfile.Fields{
		"form": func(v yamlfile.Value) {
			forms := []spelling.Form{spelling.AsWritten, spelling.Short, spelling.Long, spelling.DescriptiveForm}
			style.Form = forms[v.Choice("as-written", "short", "long", "descriptive")]
		},
		"pieces": func(v yamlfile.Value) {
			if letters, err := spelling.ParseLanguage(v.Text()); err == nil {
				style.Letters = &letters
				return
			}
			choices := []string{"letters", "figurines"}
			for _, language := range spelling.Languages() {
				choices = append(choices, language.Code())
			}
			style.Figurines = v.Choice(choices...) == 1
		},
		"numbers": func(v yamlfile.Value) {
			var ok bool
			example := strings.Trim(oneLine(v), "“”„‘’")
			style.Numbers, ok = spelling.ParseNumbers(example)
			if !ok {
				v.Report(diag.BadValue, `numbers takes as-written, "1 e4", "1.e4" or "1. e4"`)
			}
		},
	})
}

func (issue *Issue) readBackIssues(v yamlfile.Value) {
	issue.BackIssues = map[string]syntax.Value{}
	for _, pair := range v.Pairs() {
		if pair.Value.IsEmpty() {
			pair.Key.Report(diag.BadValue, "a back issue needs its folder, as in last: ../issue-58")
			continue
		}
		issue.BackIssues[strings.ToLower(pair.Key.Text())] = name(pair.Value)
	}
}

// readISSN returns an ISSN in its usual form, if its check digit is right.
func readISSN(v yamlfile.Value) string {
	digits := strings.Map(func(c rune) rune {
		if strings.ContainsRune(" \u00a0-‐‑–—−", c) {
			return -1
		}
		return c
	}, strings.TrimPrefix(strings.ToUpper(v.Text()), "ISSN"))
	if len(digits) != 8 || strings.Trim(digits[:7], "0123456789") != "" {
		v.Report(diag.BadValue, "an ISSN has eight digits, as in 0317-8471; the last may be X")
		return ""
	}
	sum := 0
	for i := range 7 {
		sum += (8 - i) * int(digits[i]-'0')
	}
	if check := "0123456789X"[(11-sum%11)%11]; digits[7] != check {
		v.Report(diag.BadValue, "this ISSN is mistyped: its first seven digits call for the check digit %c", check)
	}
	return digits[:4] + "-" + digits[4:]
}
