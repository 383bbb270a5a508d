package makeup

import (
	"slices"
	"strconv"

	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/layout/internal/flow"
	"github.com/boardpress/boardpress/layout/internal/galley"
	"github.com/boardpress/boardpress/layout/internal/page"
)

// A canvas is a page being painted, with what its furniture needs to know.
type canvas struct {
	*page.Page
	maker     *maker
	running   *styled.Article // the article that runs on from the page before, if any
	started   bool
	bare      bool // it has no running head
	bookmarks []page.Bookmark
}

// A placedSlug knows its rows on the page.
type placedSlug struct {
	*galley.Slug
	flow.Place
	site flow.Site
}

// paint puts every slug on its page.
func (m *maker) paint() []*canvas {
	canvases := make([]*canvas, m.length())
	for i := range canvases {
		canvases[i] = &canvas{Page: &page.Page{Number: m.issue.FirstPage + i}, maker: m}
	}
	for i, c := range m.layout.Columns {
		index := m.plan.indexOf(c.Page)
		s := canvases[index]
		sec := &m.sections[c.Section]
		if c.Narrow {
			sec = m.narrowTitle(c.Section)
		}
		opens := sec.opens && (i == 0 || m.layout.Columns[i-1].Section != c.Section)
		if opens {
			m.openArticle(s, sec, c, m.geometry.left(index))
		} else if !s.started {
			s.running = sec.article
		}
		s.started = true
		m.paintColumn(s, sec, c, m.geometry.left(index))
	}
	m.paintAdverts(canvases)
	return canvases
}

// openArticle bookmarks an article, and rules it off from one above it.
func (m *maker) openArticle(s *canvas, sec *section, c flow.Column, left float64) {
	a := sec.article
	if len(a.Title) > 0 {
		s.bookmarks = append(s.bookmarks, page.Bookmark{Title: a.Title.String(), Target: a.ID})
	}
	if len(c.Items) == 0 || c.Items[0].Row == 0 {
		return
	}
	g := m.geometry
	rule := m.issue.Theme.Title.Divider
	if len(a.Title) == 0 {
		rule.Weight /= 4
	}
	width := g.width
	if c.Narrow {
		width = g.measure(sec.Columns)
	}
	s.Items = galley.AppendRule(s.Items, rule, left+float64(c.Index)*(width+g.Gutter), g.y(c.Items[0].Row)-0.5*g.Leading, width)
}

func (m *maker) paintColumn(s *canvas, sec *section, c flow.Column, left float64) {
	g := m.geometry
	measure := g.measure(sec.Columns)
	left += float64(c.Index) * (measure + g.Gutter)
	slugs := make([]placedSlug, 0, len(c.Items))
	for _, p := range c.Items {
		slug := placedSlug{sec.slugs[p.Item], p, flow.Site{Page: c.Page, Index: c.Index, AtTop: p.Row == 0, Size: c.Size}}
		if p.Change != 0 {
			slug.Slug = m.changedParagraph(sec, p)
		}
		s.bare = s.bare || p.Spanning && p.Row == 0 && bleeds(sec.owners[p.Item])
		slugs = append(slugs, slug)
	}
	if i := slices.IndexFunc(slugs, func(p placedSlug) bool { return !p.Spanning }); i >= 0 {
		s.Items = page.AppendMoved(s.Items, slugs[i].HeadItems, shape.Pt(left, g.y(slugs[i].Row-slugs[i].Resume)))
	}
	m.paintSlugs(s, sec.article, slugs, left, measure)
	if len(c.Notes) == 0 {
		return
	}
	notes := make([]placedSlug, len(c.Notes))
	for i, p := range c.Notes {
		notes[i] = placedSlug{Slug: sec.notes[p.Item], Place: p}
	}
	if row := notes[0].Row; row > 0 {
		s.Items = galley.AppendRule(s.Items, m.issue.Theme.Footnote.Rule, left, g.y(row)-g.Leading/4, min(measure/3, 6*g.Size))
	}
	m.paintSlugs(s, sec.article, notes, left, measure)
}

func (m *maker) paintSlugs(s *canvas, a *styled.Article, slugs []placedSlug, left, measure float64) {
	g := m.geometry
	m.paintPanels(s, slugs, left)
	for _, p := range slugs {
		top := g.y(p.Row)
		for _, id := range p.IDs {
			s.Add(left, top, nil, page.Anchor{ID: id})
		}
		if p.Heading != nil {
			s.bookmarkHeading(a, p.Heading, left, top)
		}
		s.Items = page.AppendMoved(s.Items, p.ItemsAt(p.Place, p.site), shape.Pt(left, top))
		if m.draft && p.Source != nil {
			s.Blocks = append(s.Blocks, page.Block{Source: p.Source, Area: shape.XYWH(left, top, measure, g.Depth(p.Rows))})
		}
	}
}

// bookmarkHeading lists a top-level heading, under its article if that has a title.
func (s *canvas) bookmarkHeading(a *styled.Article, h *styled.Heading, left, top float64) {
	if h.Level > 1 {
		return
	}
	// No id that an editor writes can hold a space.
	id := "heading " + strconv.Itoa(s.Number) + " " + strconv.Itoa(len(s.bookmarks))
	s.Add(left, top, nil, page.Anchor{ID: id})
	s.bookmarks = append(s.bookmarks, page.Bookmark{Title: h.Text.String(), Level: min(len(a.Title), 1), Target: id})
}

// paintPanels draws each panel once, behind all its slugs in this column.
func (m *maker) paintPanels(s *canvas, slugs []placedSlug, left float64) {
	g := m.geometry
	inset := 0.42 * g.Leading // of a panel's edge, within its row of padding
	for i, first := range slugs {
		for _, panel := range first.Panels {
			if i > 0 && slices.Contains(slugs[i-1].Panels, panel) {
				continue
			}
			end := i + 1
			for end < len(slugs) && slices.Contains(slugs[end].Panels, panel) {
				end++
			}
			last := slugs[end-1]
			top, bottom := g.y(first.Row), g.y(last.Row+last.Rows)
			opens, closes := first.Opens == panel, last.Closes == panel
			if opens {
				top += inset
			}
			if closes {
				bottom -= inset
			}
			s.Items = page.AppendMoved(s.Items, panel.Items(top, bottom, opens, closes), shape.Pt(left, 0))
		}
	}
}
