package makeup

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/style"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/layout/internal/flow"
	"github.com/boardpress/boardpress/layout/internal/galley"
	"github.com/boardpress/boardpress/layout/internal/page"
)

// A part is what is set in one go: an article's title, or one of its blocks.
type part struct {
	galley.Galley
	article *styled.Article
	block   int // its index, or titleBlock
	columns int
	setting galley.Setting
	// shorter and longer say that it is a paragraph that can be set with a line less, or more.
	shorter, longer bool
}

const titleBlock = -1

func (p *part) place() source.Place {
	if p.block == titleBlock {
		return source.Place{File: p.article.File}
	}
	return p.article.Blocks[p.block].Origin().Place
}

// setParts sets the whole issue, on every core.
func (m *maker) setParts(ctx context.Context) {
	for _, a := range m.issue.Articles {
		m.addParts(a, a.Columns, galley.Setting{})
	}
	if a := m.issue.Colophon; a != nil {
		if isBrief(a) {
			m.addParts(a, 1, galley.Setting{Small: true, Centred: true})
		} else {
			m.addParts(a, a.Columns, galley.Setting{Small: true})
		}
	}
	unset := m.takeOverParts()
	inParallel(ctx, unset, m.set)
	if m.effort >= flow.Thorough {
		inParallel(ctx, unset, m.measureParagraph)
	}

	// A heading goes across the page with the passage that it heads.
	for i := len(m.parts) - 2; i >= 0; i-- {
		p, next := m.parts[i], m.parts[i+1]
		if p.block != titleBlock && next.article == p.article && next.columns < p.columns && p.keepsWithNext() {
			m.setFullWidth(p)
		}
	}
}

// keepsWithNext is true of a heading, and of a part that prints nothing.
func (p *part) keepsWithNext() bool {
	n := len(p.Slugs)
	return n == 0 || p.Slugs[n-1].KeepWithNext || p.Slugs[n-1].Rows == 0
}

// isBrief reports whether a colophon is a few lines, which look best centred.
func isBrief(a *styled.Article) bool {
	const briefBytes = 700
	length := 0
	for _, block := range a.Blocks {
		switch block := block.(type) {
		case *styled.Paragraph:
			length += len(block.Text.String())
		case *styled.Heading, *styled.Anchor, *styled.Rule:
		default:
			return false
		}
	}
	return length <= briefBytes
}

func (m *maker) addParts(a *styled.Article, columns int, setting galley.Setting) {
	columns = m.geometry.usableColumns(columns)
	setting.Measure = m.geometry.measure(columns)
	setting.Narrow = columns > 1
	setting.Language = a.Language
	setting.Tag = &page.Tag{Role: page.Article}
	if a.Language != m.whole.Language {
		setting.Tag.Language = a.Language
	}
	for i := titleBlock; i < len(a.Blocks); i++ {
		m.parts = append(m.parts, &part{article: a, block: i, columns: columns, setting: setting})
	}
}

func (m *maker) set(p *part) {
	if p.block == titleBlock {
		p.Galley = m.compositor.Title(p.article, m.geometry.width, p.setting)
		return
	}
	p.Galley = m.compositor.Block(p.article.Blocks, p.block, p.setting)
	if p.NeedsFullWidth {
		m.setFullWidth(p)
		return
	}
	switch block := p.article.Blocks[p.block].(type) {
	case *styled.Diagrams:
		m.compositor.NameMoves(&p.Galley, p.setting, func(d *styled.Diagram) styled.Text {
			return style.AfterMove(m.issue, p.article, p.block, d)
		})
	case *styled.Picture:
		m.span(p, block)
	}
}

func (m *maker) setFullWidth(p *part) {
	p.columns = 1
	p.setting.Measure = m.geometry.width
	p.setting.Narrow = false
	m.set(p)
}

// setAgain sets a part again with the latest page numbers, and reports whether that has changed its shape.
func (m *maker) setAgain(p *part, neverShorter bool) bool {
	old, columns, before := p.Slugs, p.columns, galley.TotalRows(p.Slugs)
	m.set(p)
	if lost := before - galley.TotalRows(p.Slugs); neverShorter && lost > 0 {
		for i, s := range slices.Backward(p.Slugs) {
			if s.Rows > 0 {
				p.Slugs[i].Rows = min(s.Rows+lost, m.geometry.Rows)
				break
			}
		}
	}
	return p.columns != columns || !galley.SameShape(old, p.Slugs)
}

// inParallel works on the parts on every core, and starts no more once ctx is done.
// The pagination that follows then returns the error.
func inParallel(ctx context.Context, parts []*part, work func(*part)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(parts)) {
		workers.Go(func() {
			for i := int(next.Add(1)); i <= len(parts) && ctx.Err() == nil; i = int(next.Add(1)) {
				work(parts[i-1])
			}
		})
	}
	workers.Wait()
}
