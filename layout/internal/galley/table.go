package galley

import (
	"slices"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/layout/internal/flow"
	"github.com/boardpress/boardpress/layout/internal/page"
	"github.com/boardpress/boardpress/layout/internal/text"
)

const (
	// A table's type shrinks this far to stay in its column, and this far in all.
	smallerTable, smallestTable = 0.86, 0.62
	// wordyTable is how many measures of unbroken text make a table better set wide.
	wordyTable = 3.5
)

func (b *builder) table(block *styled.Table, f frame) {
	if len(block.Alignments) == 0 {
		return
	}
	t := table{head: block.Head, rows: block.Rows, style: f.styleOf(b.Theme.Table.Type), rowHead: block.RowHead, pairings: block.Pairings}
	t.pad = b.Theme.Table.Padding * t.style.Size
	for _, a := range block.Alignments {
		t.aligns = append(t.aligns, [...]text.Alignment{styled.Left: text.Left, styled.Centre: text.Centre, styled.Right: text.Right}[a])
	}
	least, natural := b.columnWidths(&t)
	if block.Crosstable {
		least = natural
	}
	factor := min((f.width-1)/sum(least), 1)
	wordy := len(t.aligns) > 2 && sum(natural) > wordyTable*f.width
	if block.Pairings { // a little smaller is better than names on two lines
		factor = min(factor, max((f.width-1)/sum(natural), smallerTable))
	}
	if (factor < smallerTable || wordy) && b.askForFullWidth() {
		return
	}
	if factor >= smallestTable {
		t.scale(factor)
		b.tablePart(&t, block.Crosstable, f)
		return
	}
	t.scale(smallerTable)
	parts := t.split(least, (f.width-1)/smallerTable)
	if len(parts) > 1 {
		b.Warnings = append(b.Warnings, diag.AtPlace(block.Place, diag.DoesNotFit,
			"this table is wider than the page, and is printed in %d parts", len(parts)))
	}
	for _, part := range parts {
		b.tablePart(part, block.Crosstable, f)
	}
}

// split divides a table's columns among parts that fit a width. Each part
// repeats the first column, if that is narrow, to say which row is which.
func (t *table) split(widths []float64, room float64) []*table {
	var parts []*table
	for from := 0; from < len(widths); {
		part := &table{style: t.style, pad: t.pad}
		if from > 0 && widths[0]+widths[from] <= room && widths[0] < room/3 {
			part.repeated = 1
		}
		to, used := from+1, sum(widths[:part.repeated])+widths[from]
		for ; to < len(widths) && used+widths[to] <= room; to++ {
			used += widths[to]
		}
		part.aligns = slices.Concat(t.aligns[:part.repeated], t.aligns[from:to])
		if t.head != nil {
			part.head = slices.Concat(t.head[:part.repeated], t.head[from:to])
		}
		for _, cells := range t.rows {
			part.rows = append(part.rows, slices.Concat(cells[:part.repeated], cells[from:to]))
		}
		parts = append(parts, part)
		from = to
	}
	return parts
}

// tablePart sets a table that fits the frame. Its head is repeated in each column.
func (b *builder) tablePart(t *table, ruled bool, f frame) {
	least, natural := b.columnWidths(t)
	t.widths = shareWidth(least, natural, f.width)
	if t.pairings {
		t.centreScores(f.width)
	} else {
		t.spread(f.width)
	}
	f.left += (f.width - sum(t.widths)) / 2
	f.width = sum(t.widths)
	f = f.within(page.Table)

	look, first := &b.Theme.Table, len(b.Slugs)
	var head Slug
	if slices.ContainsFunc(t.head, func(cell styled.Text) bool { return len(cell) > 0 }) {
		slugs := b.tableRow(t, t.head, b.headStyle(t), f, page.HeadCell)
		for i := range slugs {
			b.shadeRow(&slugs[i], t, f, look.HeadGround, ruled)
			slugs[i].KeepWithNext = true
		}
		slugs[0].PageItems = AppendRule(slugs[0].PageItems, look.Rule, f.left, 0, f.width)
		last := &slugs[len(slugs)-1]
		last.PageItems = AppendRule(last.PageItems, look.HeadRule, f.left, b.Depth(last.Rows)-look.HeadRule.Weight, f.width)
		for _, s := range slugs {
			b.add(s)
		}
		if len(slugs) == 1 && 3*slugs[0].Rows <= f.maxRows {
			head = untagged(slugs[0])
		}
	}
	for i, cells := range t.rows {
		ground := [...]shape.Colour{shape.White, look.Stripe}[i%2]
		for n, s := range b.tableRow(t, cells, t.style, f, page.Cell) {
			b.shadeRow(&s, t, f, ground, ruled)
			if n == 0 {
				s.Break = breakInTable(i, len(t.rows))
			}
			s.HeadItems, s.Resume = head.PageItems, head.Rows
			b.add(s)
		}
	}
	b.closeTable(first, f)
}

// breakInTable is the cost of a break before the i-th of so many rows. Each part
// needs enough of them to read as a table.
func breakInTable(i, count int) flow.Penalty {
	const leastRows = 4
	if i > 0 && min(i, count-i) < leastRows {
		return max(flow.Never/4, breakAmong(i, count))
	}
	return 0
}

// spread widens a table to the measure, or only a little if it is far narrower.
func (t *table) spread(room float64) {
	total := sum(t.widths)
	extra := (room - total) / float64(len(t.widths))
	if total < 0.6*room {
		extra = min(extra, t.style.Size)
	}
	for i := range t.widths {
		t.widths[i] += extra
	}
	t.pad += min(extra/2, t.pad)
}

// centreScores fills any but a wide measure, with the sides as equal as their names allow,
// so that the scores of one such table stand under those of the last.
func (t *table) centreScores(room float64) {
	const widest = 30 // ems; across more, the eye loses the line
	room = max(min(room, widest*t.style.Size), sum(t.widths))
	first, second := &t.widths[len(t.widths)-3], &t.widths[len(t.widths)-1]
	both := *first + *second + room - sum(t.widths)
	*first = min(max(both/2, *first), both-*second)
	*second = both - *first
}

// shadeRow puts a ground behind a row and, in a ruled table, lines between its cells.
func (b *builder) shadeRow(s *Slug, t *table, f frame, ground shape.Colour, ruled bool) {
	depth := b.Depth(s.Rows)
	items := AppendGround(nil, ground, f.left, 0, f.width, depth)
	if ruled {
		x, rule := f.left, b.Theme.Table.ColumnRule
		for _, width := range t.widths[:len(t.widths)-1] {
			x += width
			items = AppendUpright(items, rule, x-rule.Weight/2, 0, depth)
		}
	}
	s.PageItems = append(items, s.PageItems...)
}

func (b *builder) closeTable(first int, f frame) {
	if len(b.Slugs) == first {
		return
	}
	rule := b.Theme.Table.Rule
	top, last := &b.Slugs[first], &b.Slugs[len(b.Slugs)-1]
	if !top.KeepWithNext {
		top.PageItems = AppendRule(top.PageItems, rule, f.left, 0, f.width)
	}
	last.PageItems = AppendRule(last.PageItems, rule, f.left, b.Depth(last.Rows)-rule.Weight, f.width)
	last.KeepWithNext = false
	b.discourageBreaks(first)
	b.spaceAround(first, 1, 1)
}

// untagged returns a slug as furniture, which is not read aloud a second time.
func untagged(s Slug) Slug {
	s.PageItems = slices.Clone(s.PageItems)
	for i := range s.PageItems {
		s.PageItems[i].Tag = nil
	}
	return s
}
