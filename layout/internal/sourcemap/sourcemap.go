// Package sourcemap finds where a place in a file was printed, and what was typed for a spot on a page.
package sourcemap

import (
	"io"
	"math"
	"slices"
	"sync"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/pagemap"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/layout/internal/page"
	"github.com/boardpress/boardpress/layout/internal/svg"
)

// Map is the pagemap.Map of a document. It does no work until it is asked.
type Map struct {
	document *page.Document

	indexed sync.Once
	lines   map[source.Place][]printedLine // by file and line, with no column
	blocks  map[string][]printedBlock      // by file, in reading order
	ids     map[string]pagemap.Spot
	marks   map[int]pagemap.Spot
}

type printedLine struct {
	page int
	at   shape.Point
	line *page.TextLine
}

type printedBlock struct {
	pagemap.Spot
	source *styled.Source
}

// New maps a document.
func New(d *page.Document) *Map { return &Map{document: d} }

func (m *Map) index() {
	m.lines, m.blocks = map[source.Place][]printedLine{}, map[string][]printedBlock{}
	m.ids, m.marks = map[string]pagemap.Spot{}, map[int]pagemap.Spot{}
	for index, pg := range m.document.Pages {
		for _, item := range pg.Items {
			switch c := item.Content.(type) {
			case *page.TextLine:
				m.addLine(printedLine{index, item.At, c})
			case page.Anchor:
				if _, seen := m.ids[c.ID]; !seen {
					m.ids[c.ID] = pagemap.Spot{Page: index, Area: areaOf(item, 0, 0)}
				}
			case page.Fault:
				m.marks[c.Index] = pagemap.Spot{Page: index, Area: areaOf(item, c.Width, c.Height)}
			}
		}
		for i, b := range pg.Blocks {
			if file := b.Source.Place.File; i == 0 || b.Source != pg.Blocks[i-1].Source {
				m.blocks[file] = append(m.blocks[file], printedBlock{pagemap.Spot{Page: index, Area: b.Area}, b.Source})
			}
		}
	}
	for _, blocks := range m.blocks {
		slices.SortStableFunc(blocks, func(a, b printedBlock) int { return a.source.Place.Line - b.source.Place.Line })
	}
}

func (m *Map) addLine(p printedLine) {
	var previous source.Place
	for _, w := range p.line.Words {
		place := w.Span.Run.Place
		place.Column = 0
		if place != previous && place.Line > 0 {
			m.lines[place] = append(m.lines[place], p)
			previous = place
		}
	}
}

func areaOf(item page.Item, width, height float64) shape.Rect {
	return shape.XYWH(item.At.X, item.At.Y, width, height)
}

// Find is as in pagemap.Map.
func (m *Map) Find(place source.Place) (pagemap.Spot, bool) {
	m.indexed.Do(m.index)
	var best pagemap.Spot
	least, isHyphenated := math.MaxInt, false
	for _, p := range m.lines[source.Place{File: place.File, Line: place.Line}] {
		// A hyphen that nobody typed seems to stand for the first letter of the next line.
		if rect, miss, ok := p.line.Find(place); ok && (miss < least || miss == least && isHyphenated) {
			best, least, isHyphenated = pagemap.Spot{Page: p.page, Area: rect.Move(p.at)}, miss, p.line.Hyphenated
		}
	}
	blocks := m.blocks[place.File]
	if found := least < math.MaxInt; found || len(blocks) == 0 {
		return best, found
	}
	after, _ := slices.BinarySearchFunc(blocks, place.Line+1, func(b printedBlock, line int) int { return b.source.Place.Line - line })
	i := max(after-1, 0)
	for i > 0 && blocks[i-1].source == blocks[i].source {
		i--
	}
	if blocks[i].source.EndLine < place.Line && after < len(blocks) {
		i = after
	}
	return blocks[i].Spot, true
}

// FindID is as in pagemap.Map.
func (m *Map) FindID(id string) (pagemap.Spot, bool) {
	m.indexed.Do(m.index)
	spot, found := m.ids[id]
	return spot, found
}

// FindMark is as in pagemap.Map.
func (m *Map) FindMark(fault int) (pagemap.Spot, bool) {
	m.indexed.Do(m.index)
	spot, found := m.marks[fault]
	return spot, found
}

// WritePicture is as in pagemap.Map.
func (m *Map) WritePicture(w io.Writer, index int) error { return svg.WritePlain(w, m.document, index) }
