package flow

import (
	"context"
	"slices"
)

// hurriedBeam serves for the pages that nobody is looking at.
var hurriedBeam = beam{2, 1, 500, 3000}

// Revise lays out the same job again after a change to its sections. It keeps the
// pages that come well before the change, takes care over those near it, and hurries
// through the rest. Its only error is ctx.Err().
func (l Layout) Revise(ctx context.Context, sections []Section) (Layout, error) {
	changed, found := l.firstChangedPage(sections)
	if !found {
		return l, nil
	}
	job := l.Job
	job.Pages, job.Effort = 0, min(job.Effort, Thorough)
	s := newSearch(sections, job)
	// Sizes can be given up only where a spread starts.
	for s.hurryAt = changed + 2; s.Faces(s.hurryAt - 1); {
		s.hurryAt++
	}
	s.page = max(changed-1, 0)
	from := &step{at: state{size: anySize}}
	for way, page := l.last, l.Pages; s.page > 0 && page > s.page; {
		if way = way.before; way.atTop() {
			from, page = way, page-1
		}
	}
	return s.layOut(ctx, from)
}

// firstChangedPage returns the first page that holds what has changed, or the item before that.
func (l Layout) firstChangedPage(sections []Section) (page int, found bool) {
	section := firstDifference(l.sections, sections, func(a, b Section) bool {
		return a.hasShapeOf(b) && slices.EqualFunc(a.Items, b.Items, sameItem)
	})
	if section == len(sections) && section == len(l.sections) {
		return 0, false
	}
	item := 0
	if section < min(len(sections), len(l.sections)) && sections[section].hasShapeOf(l.sections[section]) {
		item = firstDifference(l.sections[section].Items, sections[section].Items, sameItem)
	}
	if item == 0 && section > 0 {
		section, item = section-1, len(l.sections[section-1].Items)
	}
	for _, c := range l.Columns {
		if c.Section > section || c.Section == section && slices.ContainsFunc(c.Items, func(p Place) bool { return p.Item >= item-1 }) {
			return c.Page, true
		}
	}
	return max(l.Pages-1, 0), true
}

func firstDifference[T Section | *Item](a, b []T, same func(T, T) bool) (i int) {
	for i < min(len(a), len(b)) && same(a[i], b[i]) {
		i++
	}
	return i
}

func (s Section) hasShapeOf(o Section) bool {
	return s.Columns == o.Columns && s.Above == o.Above && s.NewPage == o.NewPage && s.Title == o.Title && s.AtFoot == o.AtFoot &&
		sameItem(s.Narrow, o.Narrow)
}

func sameItem(a, b *Item) bool {
	if a == b || a == nil || b == nil {
		return a == b
	}
	sameForms := a.Forms == b.Forms || a.Forms != nil && b.Forms != nil && *a.Forms == *b.Forms
	sameSpan := a.Span == b.Span || a.Span != nil && b.Span != nil && a.Span.Columns == b.Span.Columns && a.Span.Rows(Site{}) == b.Span.Rows(Site{})
	sameNotes := slices.EqualFunc(a.Notes, b.Notes, func(a, b []*Item) bool { return slices.EqualFunc(a, b, sameItem) })
	return sameForms && sameSpan && sameNotes && a.Rows == b.Rows && a.Above == b.Above && a.Below == b.Below && a.Resume == b.Resume &&
		a.Break == b.Break && a.Turn == b.Turn && a.Lines == b.Lines && a.Shorter == b.Shorter && a.Longer == b.Longer &&
		a.Role == b.Role && a.NewColumn == b.NewColumn && a.Seam == b.Seam && a.Named == b.Named
}
