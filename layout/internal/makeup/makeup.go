// Package makeup turns a checked issue into pages: it has the blocks set, finds
// the column breaks, settles page references and adds the furniture.
package makeup

import (
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/layout/internal/cover"
	"github.com/boardpress/boardpress/layout/internal/flow"
	"github.com/boardpress/boardpress/layout/internal/galley"
)

// A maker holds one issue on its way to pages, or else a volume's own articles at one of its ends.
type maker struct {
	*book
	issue        *styled.Issue // a copy, whose FirstPage is that in the book
	ownFirstPage int
	geometry     geometry
	compositor   *galley.Compositor
	parts        []*part
	sections     []section
	warnings     []diag.Diagnostic
	plan         plan
	effort       flow.Effort // that it has needed
	layout       flow.Layout // of the pages of text
	earlier      *maker      // whose parts it may take over, until they are set
	tightest     flow.Layout // for saying by how much page.count is missed
}

func (b *book) newMaker(issue styled.Issue) *maker {
	m := &maker{book: b, issue: &issue, ownFirstPage: issue.FirstPage, geometry: newGeometry(&issue)}
	m.plan = newPlan(m.issue, m.firstTextPage())
	m.compositor = &galley.Compositor{Grid: m.geometry.Grid, Theme: issue.Theme, Setter: b.setterFor(issue.Text)}
	return m
}

// length is the number of its pages. There is always at least one.
func (m *maker) length() int { return max(m.plan.total(m.layout.Pages), 1) }

// finish paints the pages, with their furniture.
func (m *maker) finish() []*canvas {
	canvases := m.paint()
	if m.issue.Cover != nil {
		m.warnings = append(m.warnings, cover.Paint(canvases[0].Page, m.issue, m.compositor.Setter)...)
	}
	m.addRunningHeads(headed(canvases))
	m.warnOfCount()
	for _, s := range canvases {
		addDecorations(s.Page)
	}
	if m.isBound() {
		m.openIssue(canvases)
	}
	return canvases
}

// firstTextPage is the index of the page on which the articles start.
func (m *maker) firstTextPage() int {
	if m.issue.Cover != nil {
		return 1
	}
	return 0
}

// findAnchors adds the number of the page on which each id lands.
func (m *maker) findAnchors(pageOf map[string]int) {
	if m.isBound() {
		pageOf[m.issue.ID] = m.issue.FirstPage
	}
	note := func(ids []string, index int) {
		for _, id := range ids {
			if _, seen := pageOf[id]; !seen {
				pageOf[id] = m.issue.FirstPage + index
			}
		}
	}
	for _, c := range m.layout.Columns {
		s := &m.sections[c.Section]
		page := m.plan.indexOf(c.Page)
		for _, p := range c.Items {
			note(s.idsAt(p), page)
		}
		for _, p := range c.Notes {
			note(s.notes[p.Item].IDs, page)
		}
	}
}
