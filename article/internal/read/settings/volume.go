package settings

import (
	"math"
	"slices"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/base/yamlfile"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/theme"
)

// Binding is what the issue.yaml of a volume says of its issues.
type Binding struct {
	Issues []syntax.Value // their folders; nil unless it is a volume
	// IssuesAt is how many of the volume's articles come before them, or -1 if that is not said.
	IssuesAt int
	// NoContents and NoIndexes decline those that a volume gets unasked.
	NoContents, NoIndexes bool
	// OwnTheme says that a theme is named, and Restyles that anything is said which changes the look of pages.
	OwnTheme, Restyles bool
}

func (issue *Issue) readIssues(v yamlfile.Value) {
	if issue.Issues = names(v); len(issue.Issues) == 0 {
		v.Report(diag.BadValue, "issues takes the folders to bind, as in [../issue-1, ../issue-2]")
	}
}

// readBinding finds the place of a volume's issues among its articles, and what it says of their look.
func (issue *Issue) readBinding(root yamlfile.Value) {
	if len(issue.Issues) == 0 {
		for _, key := range []string{"contents", "indexes"} {
			if v, ok := theme.Lookup(root, key); ok {
				v.Report(diag.UnknownKey, "%s is for a volume, which lists issues", key)
			}
		}
		return
	}
	issue.IssuesAt = slices.IndexFunc(issue.ArticleFiles, func(name syntax.Value) bool { return yamlfile.FoldKey(name.Text) == "issues" })
	if issue.IssuesAt >= 0 {
		issue.ArticleFiles = slices.Delete(issue.ArticleFiles, issue.IssuesAt, issue.IssuesAt+1)
	}
	says := func(key string, within ...string) bool {
		v, ok := theme.Lookup(root, key)
		return ok && slices.ContainsFunc(within, func(key string) bool { return gives(v, key) })
	}
	issue.OwnTheme = gives(root, "theme")
	issue.Restyles = issue.OwnTheme || says("page", "size", "margin", "columns", "gutter") || says("text", "size", "leading", "font")
}

// ReadVolume reads a volume's issue.yaml again, with its first issue's settings for defaults.
func ReadVolume(file *source.File, open theme.Opener, first *Issue, ownTheme bool) (*Issue, []diag.Diagnostic) {
	issue := Default()
	issue.Language, issue.Notation, issue.Games = first.Language, first.Notation, first.Games
	issue.givenPage.Width, issue.givenPage.Height = first.Page.Width, first.Page.Height
	issue.givenPage.Bleed, issue.givenPage.CropMarks = first.Page.Bleed, first.Page.CropMarks
	issue.Page = issue.givenPage.setup()
	if !ownTheme {
		issue.Theme, issue.Diagrams, issue.Text, issue.Page, issue.givenPage = first.Theme, first.Diagrams, first.Text, first.Page, first.givenPage
		issue.Text.Hyphenation = slices.Clone(first.Text.Hyphenation)
	}
	issue.Page.Count, issue.givenPage.Count = 0, 0
	return issue.read(file, open)
}

// HasPaperOf reports whether two issues are trimmed to one size.
func (issue *Issue) HasPaperOf(other doc.PageSetup) bool {
	const rounding = 0.5 // in points
	return math.Abs(issue.Page.Width-other.Width) < rounding && math.Abs(issue.Page.Height-other.Height) < rounding
}
