package makeup

import (
	"bytes"
	"cmp"
	"context"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/layout/internal/page"
	"github.com/boardpress/boardpress/layout/internal/text"
)

const (
	// After freePasses a block with a page reference may only grow. That ends the
	// see-saw of a number that is one digit longer on the page that it causes.
	freePasses = 3
	maxPasses  = 12
)

// A book is the whole publication. An issue has one maker, and a volume several,
// which share nothing but their page numbers and their type.
type book struct {
	whole    *styled.Issue
	draft    bool
	revising bool
	makers   []*maker
	setters  []sharedSetter
	pageOf   map[string]int    // the number of the page on which each id lands
	faults   []diag.Diagnostic // of the whole
}

type sharedSetter struct {
	*text.Setter
	setup doc.TextSetup
}

// Made is an issue as pages, and the faults that show only there.
type Made struct {
	Document *page.Document
	Faults   []diag.Diagnostic
	book     *book // kept only for a draft, which may be revised
	// revision lets one revision run at a time, since they share slugs and setters.
	revision *sync.Mutex
}

// Make lays out an issue or a volume. With draft it marks the faults of its report,
// and after them its own. Its only error is ctx.Err().
func Make(ctx context.Context, issue *styled.Issue, draft bool) (Made, error) {
	return newBook(issue, draft, nil).make(ctx, new(sync.Mutex))
}

func (b *book) make(ctx context.Context, revision *sync.Mutex) (Made, error) {
	if err := b.compose(ctx); err != nil {
		return Made{}, err
	}
	canvases := b.bind()
	made := Made{Faults: b.allWarnings()}
	if b.draft {
		markFaults(canvases, slices.Concat(b.whole.Report.Diagnostics, made.Faults))
		made.book, made.revision = b, revision
	}
	made.Document = b.document(canvases)
	return made, nil
}

func newBook(issue *styled.Issue, draft bool, setters []sharedSetter) *book {
	b := &book{whole: issue, draft: draft, setters: setters}
	for _, part := range partsOf(issue) {
		b.makers = append(b.makers, b.newMaker(part))
	}
	return b
}

// setterFor gives issues with the same type one setter, so that a word is shaped and a font embedded only once.
func (b *book) setterFor(setup doc.TextSetup) *text.Setter {
	same := func(a, b []doc.FontFile) bool {
		return slices.EqualFunc(a, b, func(a, b doc.FontFile) bool { return bytes.Equal(a.Data, b.Data) })
	}
	for _, s := range b.setters {
		if has := s.setup; has.Kinds == setup.Kinds && slices.Equal(has.Hyphenation, setup.Hyphenation) &&
			same(has.Fonts, setup.Fonts) && same(has.HeadingFonts, setup.HeadingFonts) && same(has.LabelFonts, setup.LabelFonts) {
			s.PageOf = b.pageNumber
			return s.Setter
		}
	}
	setter, faults := text.NewSetter(setup)
	setter.PageOf = b.pageNumber
	b.setters, b.faults = append(b.setters, sharedSetter{setter, setup}), append(b.faults, faults...)
	return setter
}

// pageNumber is what a reference to an id prints. Before the first pass it is a
// guess of about the right length.
func (b *book) pageNumber(id string) string {
	const usualIssue = 16 // pages
	if b.pageOf == nil {
		return strconv.Itoa(b.whole.FirstPage + usualIssue*len(b.whole.Issues)/2)
	}
	if number, known := b.pageOf[id]; known {
		return strconv.Itoa(number)
	}
	return "?"
}

// eachMaker has the makers work side by side.
func (b *book) eachMaker(work func(*maker) error) error {
	if len(b.makers) == 1 {
		return work(b.makers[0])
	}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, m := range b.makers {
		group.Go(func() error { return work(m) })
	}
	return group.Wait()
}

// compose paginates until every page reference is true. Only the blocks whose
// references have changed are set again.
func (b *book) compose(ctx context.Context) error {
	err := b.eachMaker(func(m *maker) error {
		m.setParts(ctx)
		return m.compose(ctx)
	})
	for pass := 1; err == nil; pass++ {
		stale, first := b.findStale()
		if first == nil {
			return nil
		}
		if pass == maxPasses {
			b.faults = append(b.faults, diag.AtPlace(first.place(), diag.DoesNotFit,
				"a page reference here may be one page out: printing the number moves what it refers to"))
			return nil
		}
		err = b.eachMaker(func(m *maker) error { return m.refresh(ctx, stale[m], pass >= freePasses) })
	}
	return err
}

// findStale numbers the pages, and returns the parts that refer to something that has moved.
func (b *book) findStale() (stale map[*maker][]*part, first *part) {
	before := b.pageOf
	b.pageOf, stale = map[string]int{}, map[*maker][]*part{}
	number := b.whole.FirstPage
	for _, m := range b.makers {
		m.issue.FirstPage = number
		m.findAnchors(b.pageOf)
		number += m.length() + m.length()%2 // the next starts on a right-hand page
	}
	moved := func(id string) bool { return before == nil || before[id] != b.pageOf[id] }
	for _, m := range b.makers {
		for _, p := range m.parts {
			if slices.ContainsFunc(p.References, moved) {
				stale[m], first = append(stale[m], p), cmp.Or(first, p)
			}
		}
	}
	return stale, first
}

// refresh sets parts again, and paginates again if that has changed their shape.
func (m *maker) refresh(ctx context.Context, stale []*part, neverShorter bool) error {
	var reshaped atomic.Bool
	inParallel(ctx, stale, func(p *part) {
		if m.setAgain(p, neverShorter) {
			reshaped.Store(true)
		}
	})
	if reshaped.Load() || ctx.Err() != nil {
		return cmp.Or(m.compose(ctx), ctx.Err())
	}
	if len(stale) > 0 {
		m.sections = m.gatherSections()
	}
	return nil
}

// allWarnings gathers the warnings in reading order, once each, without those
// that their article allows.
func (b *book) allWarnings() []diag.Diagnostic {
	type key struct {
		place   source.Place
		message string
	}
	seen := map[key]bool{}
	var all []diag.Diagnostic
	add := func(warnings []diag.Diagnostic, allowed []diag.Code) {
		for _, d := range warnings {
			k := key{source.Place{File: d.File, Line: d.Line, Column: d.Column}, d.Message}
			// Text with no place repeats text that has one, as in the contents.
			if d.File == "" || seen[k] || d.Severity != diag.Error && slices.Contains(allowed, d.Code) {
				continue
			}
			seen[k] = true
			all = append(all, d)
		}
	}
	add(b.faults, nil)
	for _, m := range b.makers {
		add(m.warnings, nil)
		for _, w := range m.findWhite() {
			add([]diag.Diagnostic{w.note}, w.allowed)
		}
		for _, p := range m.parts {
			add(p.Warnings, p.article.Allow)
		}
	}
	diag.Sort(all)
	return all
}

func (b *book) document(canvases []*canvas) *page.Document {
	issue := b.whole
	d := &page.Document{
		Title: issue.Title, Subject: issue.Motto, Language: issue.Language,
		Width: issue.Page.Width, Height: issue.Page.Height,
		Bleed: issue.Page.Bleed, CropMarks: issue.Page.CropMarks,
	}
	if len(issue.Articles) == 1 {
		d.Author = issue.Articles[0].Author.String()
	}
	for _, s := range canvases {
		d.Pages = append(d.Pages, s.Page)
		d.Bookmarks = append(d.Bookmarks, s.bookmarks...)
	}
	return d
}
