package makeup

import (
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/layout/internal/flow"
)

// notedWhite is the fewest empty lines before a forced break that are worth a note.
const notedWhite = 6

// A whiteNote is of empty lines, with what the articles on either side of them allow.
type whiteNote struct {
	note    diag.Diagnostic
	allowed []diag.Code
}

// foot returns the row below a column's last item.
func foot(c flow.Column) (row int) {
	for _, p := range slices.Concat(c.Items, c.Notes) {
		row = max(row, p.Row+p.Rows)
	}
	return row
}

// findWhite notes the lines left empty before each forced break.
func (m *maker) findWhite() []whiteNote {
	var notes []whiteNote
	pageFoot := 0
	for i := 1; i < len(m.layout.Columns); i++ {
		before, c := m.layout.Columns[i-1], m.layout.Columns[i]
		pageFoot = max(pageFoot, foot(before))
		s := &m.sections[c.Section]
		what, empty, item := "page", 0, 0
		if s.NewPage && c.Section != before.Section {
			empty = m.geometry.Rows - pageFoot
		} else if len(c.Items) > 0 && c.Section == before.Section && s.slugs[c.Items[0].Item].NewColumn {
			what, empty, item = "a column of page", m.bandFoot(i-1)-foot(before), c.Items[0].Item
		}
		if empty >= notedWhite && !s.owners[item].followsOwnBreak() {
			notes = append(notes, whiteNote{
				note: diag.AtPlace(s.owners[item].breakPlace(), diag.WhiteSpace, "%d lines are left empty at the foot of %s %d, before this forced break",
					empty, what, m.issue.FirstPage+m.plan.indexOf(before.Page)),
				allowed: slices.Concat(s.article.Allow, m.sections[before.Section].article.Allow),
			})
		}
		if c.Page != before.Page {
			pageFoot = 0
		}
	}
	return notes
}

// bandFoot returns how far down a column could have gone: as far as its neighbours, if its section ends on the page.
func (m *maker) bandFoot(i int) (row int) {
	own := m.layout.Columns[i]
	for _, c := range m.layout.Columns[max(i-own.Index, 0):] {
		switch {
		case c.Section > own.Section:
			return row
		case c.Page > own.Page:
			return m.geometry.Rows
		case c.Section == own.Section && c.Page == own.Page:
			row = max(row, foot(c))
		}
	}
	return row
}

// followsOwnBreak reports whether the break before a part came with it, as before
// the solutions of a puzzle sheet, and so is not the editor's to move.
func (p *part) followsOwnBreak() bool {
	return p.block > 0 && p.article.Blocks[p.block-1].Origin().Place == p.place()
}

// breakPlace returns where the break before a part was asked for.
func (p *part) breakPlace() source.Place {
	if p.block <= 0 && p.article.StartsPage || p.block == titleBlock {
		return source.Place{File: p.article.File, Line: 1, Column: 1}
	}
	if p.block > 0 {
		if b, ok := p.article.Blocks[p.block-1].(*styled.Break); ok {
			return b.Place
		}
	}
	return p.place()
}

// warnOfCount says by how much the issue misses page.count.
func (m *maker) warnOfCount() {
	setup := m.issue.Page
	has := m.length()
	if setup.Count == 0 || m.revising || has == setup.Count {
		return
	}
	// Lines are those of the page's columns.
	across := m.geometry.usableColumns(setup.Columns)
	lines := func(columns []flow.Column, pages int) []int {
		onPage := make([]int, max(pages, 1))
		for _, c := range columns {
			for _, p := range slices.Concat(c.Items, c.Notes) {
				onPage[c.Page] += p.Rows * max(across/m.sections[c.Section].Columns, 1)
			}
		}
		return onPage
	}
	// The emptiest pages are those to be saved.
	tight, over := lines(m.tightest.Columns, m.tightest.Pages), 0
	slices.Sort(tight)
	for _, n := range tight[:min(max(m.plan.total(m.tightest.Pages)-setup.Count, 1), len(tight))] {
		over += n
	}
	miss := fmt.Sprintf("%d too many; set as tightly as it can be, it is about %d lines too long", has-setup.Count, over)
	if has < setup.Count {
		miss = fmt.Sprintf("%d too few; about %d more lines would fill them",
			setup.Count-has, (setup.Count-has+1)*across*m.geometry.Rows-lines(m.layout.Columns, m.layout.Pages)[max(m.layout.Pages-1, 0)])
	}
	m.warnings = append(m.warnings, diag.AtPlace(setup.CountPlace, diag.PageCount, "the issue cannot be fitted to a count of %d: its pages come to %d, which is %s", setup.Count, has, miss))
}
