// Package assemble makes an issue of a folder or a file. It has the articles
// read and checked side by side, and then settles what runs between them: ids,
// the numbers of problems, solutions and the cover.
package assemble

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"slices"
	"sync"

	"github.com/boardpress/boardpress/article/internal/check"
	"github.com/boardpress/boardpress/article/internal/read"
	"github.com/boardpress/boardpress/article/internal/read/folder"
	"github.com/boardpress/boardpress/article/internal/read/settings"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// Options say how to read an issue.
type Options struct {
	Files    source.Files
	Variant  *rules.Variant
	Letters  spelling.Language
	Encoding source.Encoding
	Explain  bool
	Cache    string // the folder of verdicts on problems, or empty
	// StreamsPGN lets a file of games have any length, by keeping only the report of a long one.
	StreamsPGN bool
	// ChecksFonts reports the characters that no font has, for an issue that will not be laid out.
	ChecksFonts bool
}

type assembly struct {
	check.Setting
	options Options
	path    string
	issue   *doc.Issue

	yaml          *source.File   // nil without one
	settingsFiles *folder.Folder // what was read for the settings
	alone         bool           // one article, which may belong to an issue that is out of sight
	faults        []diag.Diagnostic

	checked  map[string]checkedFile // by path
	articles []*check.Article       // this issue's copies of them, in order
	colophon *check.Article         // also the last of articles

	ids        map[string]source.Place
	unprinted  []posed
	backIssues map[string]*assembly
	taken      map[*assembly]bool // the back issues whose solutions a block has
	otherFiles []string           // what was read of other issues, even of one that failed

	bound      []*assembly  // a volume's issues
	volume     *assembly    // that binds this issue, or nil
	listedAs   syntax.Value // in the volume's issue.yaml
	place      string       // its identity, if it is an issue of another
	themeOwner *assembly    // whose folder has the theme's files, if not this one's
}

func newAssembly(path, dir string, o Options) *assembly {
	a := &assembly{options: o, path: path, checked: map[string]checkedFile{}, ids: map[string]source.Place{}, backIssues: map[string]*assembly{}, taken: map[*assembly]bool{}}
	a.Setting = check.Setting{
		Issue: settings.Default(), Folder: folder.New(o.Files, dir),
		Variant: cmp.Or(o.Variant, rules.Chess()), Letters: o.Letters, Encoding: o.Encoding, Explain: o.Explain, Cache: o.Cache,
	}
	a.settingsFiles = a.Folder.Part()
	a.issue = &doc.Issue{
		Problems: map[*doc.Problem]*doc.Listing{}, Solutions: map[*doc.Solutions][]*doc.Listing{},
		Indexes: map[*doc.Index][]doc.IndexEntry{}, Anchors: map[doc.Block]string{},
	}
	return a
}

// Load reads a folder, an issue's YAML file, or one article.
func Load(ctx context.Context, path string, o Options) (*doc.Issue, error) {
	return load(ctx, path, o, &assembly{})
}

// load takes from an earlier assembly of the same path the articles that have not changed.
func load(ctx context.Context, path string, o Options, earlier *assembly) (*doc.Issue, error) {
	a, err := open(source.Find(o.Files, path), o)
	if err == nil && a.isVolume() {
		err = a.checkVolume(ctx, earlier)
	} else if err == nil {
		a.readFonts()
		err = a.checkArticles(ctx, earlier)
	}
	if err != nil {
		return nil, err
	}
	a.issue.Reload = func(ctx context.Context) (*doc.Issue, error) { return load(ctx, path, o, a) }
	return a.settle(ctx, earlier)
}

// Read reads one Markdown article that is not in a file.
func Read(ctx context.Context, name string, r io.Reader, o Options) (*doc.Issue, error) {
	a := newAssembly(name, filepath.Dir(name), o)
	a.alone, a.Variants = true, a.givenVariants
	var article *check.Article
	raw, err := folder.ReadStream(name, r)
	if err == nil {
		article, err = checkContent(ctx, name, raw, read.Markdown, a.Setting)
	}
	if err == nil {
		a.articles = []*check.Article{article}
	} else if err := a.reportEntry(entry{path: name}, err); err != nil {
		return nil, err
	}
	return a.settle(ctx, &assembly{})
}

// open finds out what a path is, and reads the issue's settings.
func open(path string, o Options) (*assembly, error) {
	info, err := o.Files.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		a := newAssembly(path, path, o)
		return a, a.readSettings(a.findSettings())
	}
	a := newAssembly(path, filepath.Dir(path), o)
	if source.IsYAML(path) {
		return a, a.readSettings(path)
	}
	a.alone, a.Variants = true, sync.OnceValue(a.neighbouringVariants)
	_, err = read.FormatOf(path)
	return a, err
}

// settle joins the articles into an issue. A volume's issues take each step together, and before it.
func (a *assembly) settle(ctx context.Context, earlier *assembly) (*doc.Issue, error) {
	all := append(slices.Clone(a.bound), a)
	for _, each := range all {
		each.listArticles()
		each.collectIDs()
	}
	a.nameIssues()
	for _, each := range all {
		each.placeSolutions()
	}
	for _, bound := range a.bound {
		bound.takeFromBackIssues(ctx, earlier.boundAs(bound))
	}
	a.takeFromBackIssues(ctx, earlier)
	for _, each := range all {
		each.reportUnprinted()
		each.shareIDs()
		each.resolveReferences()
		each.makeCover()
		each.makeAdverts()
		each.fillIndexes()
		each.issue.Report, each.issue.Files = each.report(), append(each.Folder.Paths(), each.otherFiles...)
	}
	if a.isVolume() {
		a.joinIssues()
	}
	slices.Sort(a.issue.Files)
	a.issue.Files = slices.Compact(a.issue.Files)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return a.issue, nil
}

func (a *assembly) listArticles() {
	issue := a.issue
	for _, article := range a.articles {
		if article == a.colophon {
			issue.Colophon = &article.Article
		} else {
			issue.Articles = append(issue.Articles, &article.Article)
		}
	}
	issue.Settings, issue.Loose = a.Issue.Settings, a.yaml == nil && a.volume == nil
	if issue.Loose && len(issue.Articles) == 1 {
		issue.Language = issue.Articles[0].Language
	}
}
