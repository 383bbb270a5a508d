package makeup

import (
	"slices"

	"github.com/boardpress/boardpress/layout/internal/flow"
	"github.com/boardpress/boardpress/layout/internal/galley"
)

// narrowTitle sets the title that is sections[i] for one column. It returns nil if
// the article must have the page's width: it is long, or announced on the cover.
func (m *maker) narrowTitle(i int) *section {
	title := &m.sections[i]
	if !title.Title || len(title.slugs) > 1 || !m.issue.Theme.Title.InColumn {
		return nil
	}
	if m.issue.Cover != nil && slices.Contains(m.issue.Cover.Teasers, title.article) {
		return nil
	}
	body, rows := &m.sections[i+1], 0
	for _, slug := range body.slugs {
		rows += slug.Rows
	}
	goesOn := i+2 < len(m.sections) && m.sections[i+2].article == title.article
	if goesOn || body.Columns == 1 || rows > body.Columns*m.geometry.Rows {
		return nil
	}
	setting := title.owners[0].setting
	g := m.compositor.Title(title.article, setting.Measure, setting)
	if len(g.Slugs) != 1 || len(g.Warnings)+len(g.References)+len(g.Slugs[0].Footnotes) > 0 || g.Slugs[0].Rows > m.geometry.Rows/4 {
		return nil
	}
	slug, narrow := &g.Slugs[0], *title
	slug.IDs, slug.Below, slug.Role = title.slugs[0].IDs, body.Above, flow.Fixed
	narrow.slugs, narrow.Columns = []*galley.Slug{slug}, body.Columns
	return &narrow
}
