package makeup

import (
	"context"

	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/layout/internal/flow"
	"github.com/boardpress/boardpress/layout/internal/galley"
	"github.com/boardpress/boardpress/layout/internal/page"
)

// A layout stands, without more effort, if the flaws of its pages cost on average
// no more than one hole of three rows, and none as much as a hole of five.
// After a thorough search, any page that costs as much as a poor one is tried again.
const fairPage, poorPage, badPage flow.Penalty = 800, 3000, 5000

// utmostPages is the longest issue that gets the utmost effort, which takes some 50 ms a page.
const utmostPages = 40

// wantsEffort reports whether a layout is worth a wider search than the last.
func (m *maker) wantsEffort(l flow.Layout, misses bool) bool {
	if m.effort < flow.Thorough {
		return misses || l.Worst >= badPage || l.Flaws > fairPage*flow.Penalty(l.Pages)
	}
	return m.effort < flow.Utmost && l.Pages <= utmostPages && (misses || l.Worst >= poorPage)
}

// compose chooses the layout, with as much effort as it needs. Paragraphs are
// tried at other lengths only for a thorough search, since that doubles their setting.
func (m *maker) compose(ctx context.Context) (err error) {
	m.sections = m.gatherSections()
	if m.revising {
		m.layout, err = m.layout.Revise(ctx, m.flowSections(m.layout.Job.Effort))
		return err
	}
	job := flow.Job{
		Rows: m.geometry.Rows, Columns: m.geometry.usableColumns(m.issue.Page.Columns),
		Pages: m.plan.wanted(m.issue.Page.Count), Effort: m.effort,
		Faces: new(m.plan).faces, // of a copy, or later revisions would keep this whole maker
	}
	misses := func(l flow.Layout) bool { return job.Pages > 0 && l.Pages > 0 && l.Pages != job.Pages }
	layout, err := m.paginate(ctx, job)
	for err == nil && m.wantsEffort(layout, misses(layout)) {
		if m.effort++; m.effort == flow.Thorough {
			m.sections = nil
			inParallel(ctx, m.parts, m.measureParagraph)
			m.sections = m.gatherSections()
		}
		job.Effort = m.effort
		var other flow.Layout
		if other, err = m.paginate(ctx, job); other.Cost < layout.Cost {
			layout = other
		}
	}
	step := 1
	if layout.Pages < job.Pages {
		step = -1
	}
	m.tightest = layout
	for job.Pressure = step; err == nil && misses(layout) && flow.LeastPressure <= job.Pressure && job.Pressure <= flow.MostPressure; job.Pressure += step {
		// Only reaching the count is worth the looks that pressure costs.
		if m.tightest, err = m.paginate(ctx, job); !misses(m.tightest) {
			layout = m.tightest
		}
	}
	m.layout = layout
	return err
}

func (m *maker) paginate(ctx context.Context, job flow.Job) (flow.Layout, error) {
	return flow.Paginate(ctx, m.flowSections(job.Effort), job)
}

func (m *maker) flowSections(effort flow.Effort) []flow.Section {
	sections := make([]flow.Section, len(m.sections))
	for i, s := range m.sections {
		sections[i] = s.Section
		if effort < flow.Thorough {
			continue
		}
		if narrow := m.narrowTitle(i); narrow != nil {
			sections[i].Narrow = &narrow.slugs[0].Item
		}
	}
	return sections
}

func (m *maker) measureParagraph(p *part) {
	if _, ok := p.content().(*styled.Paragraph); ok {
		p.shorter, p.longer = m.compositor.OtherLengths(p.article.Blocks, p.block, p.setting, &p.Galley)
	}
}

// changedParagraph sets a paragraph at the length chosen for it, as one slug.
func (m *maker) changedParagraph(s *section, at flow.Place) *galley.Slug {
	p := s.owners[at.Item]
	whole := &galley.Slug{IDs: s.idsAt(at), Source: s.slugs[at.Item].Source}
	for _, line := range m.compositor.Changed(p.article.Blocks, p.block, p.setting, int(at.Change)).Slugs {
		whole.PageItems = page.AppendMoved(whole.PageItems, line.PageItems, shape.Pt(0, m.geometry.Depth(whole.Rows)))
		whole.Rows += line.Rows
	}
	return whole
}
