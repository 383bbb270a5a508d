package assemble

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/boardpress/boardpress/article/internal/check"
	"github.com/boardpress/boardpress/article/internal/read/folder"
	"github.com/boardpress/boardpress/article/internal/read/settings"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/doc"
)

const maxIssues = 500

func (a *assembly) isVolume() bool { return len(a.Issue.Issues) > 0 }

// identity is the same by whatever path an issue was opened.
func (a *assembly) identity() string {
	if a.yaml != nil {
		return folder.Identity(a.yaml.Name)
	}
	return folder.Identity(a.path)
}

// checkVolume checks a volume's issues, and then its own articles.
func (a *assembly) checkVolume(ctx context.Context, earlier *assembly) error {
	a.faults = nil // the settings are read again, once the first issue has given their defaults
	a.openIssues()
	a.readSettingsOfVolume()
	if len(earlier.bound) == 0 || len(earlier.bound) != len(a.bound) || !a.hasSettingsOf(earlier) || !a.bound[0].hasSettingsOf(earlier.bound[0]) {
		earlier = &assembly{}
	}
	errs := make([]error, len(a.bound))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, bound := range a.bound {
		a.suit(bound)
		group.Go(func() error {
			errs[i] = bound.checkArticles(ctx, earlier.boundAs(bound))
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for i, bound := range a.bound {
		if errs[i] != nil {
			a.reportAt(bound.listedAs.Span, diag.MissingFile, "cannot read this issue: %v", errs[i])
		}
	}
	if err := a.checkArticles(ctx, earlier); err != nil {
		return err
	}
	a.placeIssues()
	return nil
}

// boundAs returns the issue of this volume that is read from the same place as another, or else an empty one.
func (a *assembly) boundAs(other *assembly) *assembly {
	if i := slices.IndexFunc(a.bound, func(bound *assembly) bool { return bound.place == other.place }); i >= 0 {
		return a.bound[i]
	}
	return &assembly{}
}

// openIssues reads the settings of each issue that can be bound.
func (a *assembly) openIssues() {
	for _, name := range a.Issue.Issues {
		path := a.Folder.Anywhere(name.Text)
		a.otherFiles = append(a.otherFiles, path)
		bound, err := open(path, a.options)
		if bound != nil {
			bound.place = bound.identity()
			a.otherFiles = append(a.otherFiles, bound.Folder.Paths()...)
		}
		switch {
		case errors.Is(err, fs.ErrNotExist):
			a.reportAt(name.Span, diag.MissingFile, "there is no issue at %s", path)
		case err != nil:
			a.reportAt(name.Span, diag.MissingFile, "cannot read this issue: %v", err)
		case bound.place == a.identity():
			a.reportAt(name.Span, diag.BadValue, "%s is this volume, which cannot be one of its own issues", name.Text)
		case bound.isVolume():
			a.reportAt(name.Span, diag.BadValue, "%s is a volume too, and one volume cannot hold another", name.Text).Hints = []string{"list its issues here"}
		case a.boundAs(bound).issue != nil:
			a.reportAt(name.Span, diag.BadValue, "%s is listed twice", name.Text)
		case len(a.bound) == maxIssues:
			a.reportAt(name.Span, diag.Limit, "a volume has a limit of %d issues", maxIssues)
			return
		default:
			bound.volume, bound.listedAs = a, name
			bound.readFonts()
			a.bound = append(a.bound, bound)
		}
	}
}

func (a *assembly) readSettingsOfVolume() {
	first, ownTheme := settings.Default(), a.Issue.OwnTheme
	if len(a.bound) > 0 {
		first = a.bound[0].Issue
		if !ownTheme {
			a.themeOwner = a.bound[0]
		}
	}
	a.useSettings(settings.ReadVolume(a.yaml, a.openTheme, first, ownTheme))
	a.readFonts()
}

// suit fits an issue's settings to the volume. It keeps its own look if it can.
func (a *assembly) suit(bound *assembly) {
	own, volume := bound.Issue, a.Issue
	own.Allow = slices.Concat(own.Allow, volume.Allow)
	if bound.yaml == nil {
		own.Title, own.Number, own.Language = volume.Title, stemOf(bound), volume.Language
	}
	own.Page.Bleed, own.Page.CropMarks = volume.Page.Bleed, volume.Page.CropMarks
	if volume.Restyles || !own.HasPaperOf(volume.Page) || bound.yaml == nil {
		if !volume.Restyles && bound.yaml != nil {
			a.reportAt(bound.listedAs.Span, diag.Rebound, "%s has other paper than the first issue, so it takes the volume's theme, page and type", bound.listedAs.Text)
		}
		page := volume.Page
		page.Count, page.CountPlace = own.Page.Count, own.Page.CountPlace
		if page.Count > 0 && (page != own.Page || own.Text.Size != volume.Text.Size || own.Text.Leading != volume.Text.Leading) {
			page.Count = 0
			diag.Append(&bound.faults, diag.AtPlace(page.CountPlace, diag.Rebound, "this count is not kept, since the volume has other pages or type"))
		}
		hyphenation := slices.Concat(own.Text.Hyphenation, volume.Text.Hyphenation)
		own.Theme, own.Page, own.Text = volume.Theme, page, volume.Text
		own.Text.Hyphenation = hyphenation
		bound.themeOwner = cmp.Or(a.themeOwner, a)
	}
	if !own.HasCover { // it gets one for a title page, which comes on top of its own pages
		own.HasCover = true
		own.FirstPage--
		if own.Page.Count > 0 {
			own.Page.Count++
		}
	}
}

// stemOf returns the name of an issue's folder, or of its file.
func stemOf(bound *assembly) string {
	path := bound.path
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	name := source.Composed(filepath.Base(path))
	stem := strings.TrimSuffix(name, filepath.Ext(name))
	switch {
	case source.IsYAML(name) && strings.EqualFold(stem, "issue"):
		return source.Composed(filepath.Base(filepath.Dir(path)))
	case source.IsYAML(name), bound.alone:
		return stem
	}
	return name
}

// placeIssues settles which of a volume's articles come before its issues, and adds those that it gets unasked.
func (a *assembly) placeIssues() {
	own := a.articles
	if a.colophon != nil {
		own = own[:len(own)-1]
	}
	at := slices.IndexFunc(own, func(article *check.Article) bool { return has[*doc.Index](article) && !has[*doc.Contents](article) })
	if listed := a.Issue.IssuesAt; listed >= 0 {
		at = slices.IndexFunc(own, func(article *check.Article) bool {
			return slices.ContainsFunc(a.Issue.ArticleFiles[listed:], func(name syntax.Value) bool { return a.Folder.Anywhere(name.Text) == article.File })
		})
	}
	if at < 0 {
		at = len(own)
	}
	if !a.Issue.NoIndexes && !slices.ContainsFunc(a.articles, has[*doc.Index]) {
		var indexes []doc.Block
		for kind := range syntax.IndexNames {
			indexes = append(indexes, &doc.Index{Of: syntax.IndexKind(kind), Unasked: true})
		}
		a.articles = slices.Insert(a.articles, len(own), a.unasked("indexes", indexes...))
	}
	if !a.Issue.NoContents && !slices.ContainsFunc(a.articles, has[*doc.Contents]) {
		contents := a.unasked("contents", &doc.Contents{})
		contents.Columns = max(contents.Columns-1, 1) // so that most titles need only a line
		a.articles = slices.Insert(a.articles, at, contents)
		at++
	}
	a.issue.IssuesAt = at
}

func has[Kind doc.Block](article *check.Article) bool {
	return slices.ContainsFunc(article.Agenda, func(block doc.Block) bool {
		_, is := block.(Kind)
		return is
	})
}

func (a *assembly) unasked(id string, blocks ...doc.Block) *check.Article {
	for _, block := range blocks {
		block.Where().Source = doc.Source{File: a.yaml, Span: a.Issue.Issues[0].Span}
	}
	return &check.Article{Source: a.yaml, Agenda: blocks, Article: doc.Article{
		ID: id, File: a.yaml.Name, Unasked: true, Language: a.Issue.Language, Columns: a.Issue.Page.Columns, Blocks: slices.Clone(blocks), Allow: a.Issue.Allow,
	}}
}

// nameIssues gives each issue an id, under which the volume's articles can refer to its own.
func (a *assembly) nameIssues() {
	for _, bound := range a.bound {
		bound.issue.ID = a.freshID(doc.FoldID(strings.Join(strings.Fields(stemOf(bound)), "-")))
		a.issue.Issues = append(a.issue.Issues, bound.issue)
	}
}

// shareIDs makes the ids of a volume's issues known to it.
func (a *assembly) shareIDs() {
	for _, bound := range a.bound {
		for _, id := range slices.Sorted(maps.Keys(bound.ids)) {
			if place, taken := a.ids[bound.issue.Qualify(id)]; taken {
				diag.Append(&a.faults, diag.AtPlace(place, diag.DuplicateID, "the id %s is already used in that issue", bound.issue.Qualify(id)))
			}
			a.ids[bound.issue.Qualify(id)] = bound.ids[id]
		}
	}
}

// joinIssues adds to a volume's report and files those of its issues.
func (a *assembly) joinIssues() {
	issue := a.issue
	for _, bound := range issue.Issues {
		diag.Merge(&issue.Report, bound.Report)
		issue.Files = append(issue.Files, bound.Files...)
	}
	diag.Sort(issue.Report.Diagnostics)
	issue.Report.Diagnostics = withoutRepeats(issue.Report.Diagnostics)
}
