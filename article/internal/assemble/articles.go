package assemble

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/boardpress/boardpress/article/internal/check"
	"github.com/boardpress/boardpress/article/internal/read"
	"github.com/boardpress/boardpress/article/internal/read/folder"
	"github.com/boardpress/boardpress/internal/base/source"
)

// checkedFile is an article as checking left it. It never changes.
type checkedFile struct {
	*check.Article
	files *folder.Folder // all that it depends on, but for the issue's settings
}

// checkArticles checks every article, on all cores, unless an earlier assembly has it as it still is.
func (a *assembly) checkArticles(ctx context.Context, earlier *assembly) error {
	entries, err := a.entries()
	if err != nil {
		return err
	}
	known := earlier.checked
	if known != nil && !a.hasSettingsOf(earlier) {
		known = nil
	}
	checked, errs := make([]checkedFile, len(entries)), make([]error, len(entries))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, e := range entries {
		checkEntry := func() error {
			checked[i], errs[i] = a.checkFile(ctx, e.path, known[e.path])
			return ctx.Err() // the others are in errs, in a fixed order
		}
		if len(entries) > 1 {
			group.Go(checkEntry)
		} else { // a goroutine would only delay a cold start
			err = checkEntry()
		}
	}
	if err := cmp.Or(err, group.Wait()); err != nil {
		return err
	}
	for i, e := range entries {
		if errs[i] == nil {
			a.adopt(e, checked[i])
		} else if err := a.reportEntry(e, errs[i]); err != nil {
			return err
		}
	}
	return nil
}

// hasSettingsOf is false for a lone article, which reads its settings only if it needs them.
func (a *assembly) hasSettingsOf(earlier *assembly) bool {
	return !a.alone && a.Encoding == earlier.Encoding &&
		slices.Equal(a.settingsFiles.Paths(), earlier.settingsFiles.Paths()) && a.settingsFiles.StillHas(earlier.settingsFiles)
}

// adopt adds a copy of an article, to which this issue may give an id and faults.
func (a *assembly) adopt(e entry, checked checkedFile) {
	a.checked[e.path] = checked
	article := *checked.Article
	article.Report.Diagnostics = slices.Clone(article.Report.Diagnostics)
	a.articles = append(a.articles, &article)
	if e.isColophon {
		a.colophon = &article
	}
}

func (a *assembly) checkFile(ctx context.Context, path string, earlier checkedFile) (checkedFile, error) {
	if files := a.Folder.Part(); earlier.Article != nil && files.StillHas(earlier.files) && earlier.StillWaits(ctx) {
		return checkedFile{earlier.Article, files}, nil
	}
	format, err := read.FormatOf(path)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return checkedFile{}, err
	}
	if a.options.StreamsPGN && source.HoldsGames(a.options.Files, path) {
		if stream := a.Folder.OpenLong(path); stream != nil {
			defer stream.Close()
			m := read.Games(source.New(path, ""), a.Issue, a.Encoding)
			article, err := check.New(ctx, m.File, m.Front, a.Setting).Stream(stream)
			return checkedFile{Article: article}, err
		}
	}
	setting := a.Setting
	setting.Folder = a.Folder.Part()
	raw, err := setting.Folder.Read(path, format.Limit)
	if err != nil {
		return checkedFile{}, err
	}
	article, err := checkContent(ctx, path, raw, format, setting)
	return checkedFile{article, setting.Folder}, err
}

func checkContent(ctx context.Context, name string, raw []byte, format read.Format, setting check.Setting) (*check.Article, error) {
	manuscript, err := format.Open(name, raw, setting.Issue, setting.Encoding)
	if err != nil {
		return nil, err
	}
	checker := check.New(ctx, manuscript.File, manuscript.Front, setting)
	article := checker.Check(manuscript.Parse(checker.StartsWithMove))
	article.Letters = checker.Letters
	suitToFormat(&article.Report, name)
	return article, nil
}
