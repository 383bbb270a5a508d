package flow

import "slices"

// arrange turns the chosen steps into columns.
func (s *search) arrange(last *step) []Column {
	var columns []Column
	add := func(column *step, top int16) {
		t := s.strands[column.before.at.section]
		c := t.place(column, int(top), s.Rows)
		var title []Place
		if column.before.at.text < t.opening.text && len(c.Items) > 0 {
			title, c.Items = c.Items[:1], c.Items[1:]
		}
		if len(c.Items)+len(c.Notes) > 0 {
			columns = append(columns, c)
		}
		if title != nil {
			columns = append(columns, Column{Section: t.title.index, Page: c.Page, Index: c.Index, Narrow: true, Items: title})
		}
	}
	for way := last; way != nil; way = way.before {
		if way.isColumn {
			add(way, way.at.top)
		}
		for column := way.band; column != nil && column.isColumn; column = column.before {
			add(column, way.before.at.top)
		}
	}
	slices.Reverse(columns)
	if t := s.strands[len(s.strands)-1]; t.AtFoot {
		first := slices.IndexFunc(columns, func(c Column) bool { return c.Section == t.index })
		if columns[first].Page == int(last.page) {
			moveDown(columns[first:], s.Rows-int(last.before.at.top))
		}
	}
	return columns
}

func moveDown(columns []Column, rows int) {
	for _, c := range columns {
		for _, places := range [][]Place{c.Items, c.Notes} {
			for i := range places {
				places[i].Row += rows
			}
		}
	}
}

// place gives each item of a column its rows.
func (t *strand) place(s *step, top, pageRows int) Column {
	from, to := s.before.at, s.at
	if to.section != from.section {
		to = t.closing()
	}
	column := Column{Section: t.index, Page: int(s.page), Index: int(s.index), Size: int(s.size)}
	c := cut{
		from: int(from.text), to: int(to.text), first: int(from.figure), end: int(to.figure),
		size: column.Size, opens: s.index == 0, closes: s.closes, naming: s.naming,
	}
	column.Items = make([]Place, 0, c.to-c.from+c.end-c.first)
	if s.span != noSpan {
		var span *float
		if s.span == figureSpan {
			span = &t.figures[c.first]
			c.first++
		} else {
			span = &t.spans[from.span]
		}
		rows := span.Span.Rows(Site{Page: column.Page, Index: column.Index, AtTop: top == 0, Size: column.Size})
		column.Items = append(column.Items, Place{Item: span.index, Row: top, Rows: min(rows, pageRows), Floated: true, Spanning: true})
	}
	column.Items = t.stack(column.Items, &c, top+int(s.cover), int(s.give))
	for i, end := int(from.note), int(to.note); i < end; i++ {
		row := top + int(s.height) - (t.notes.rows[end] - t.notes.rows[i])
		column.Notes = append(column.Notes, Place{Item: i, Row: row, Rows: t.notes.items[i].Rows})
	}
	return column
}

// stack appends the places of a cut from a row down. It gains or loses the rows
// to give: in paragraphs first, and then in gaps.
func (t *strand) stack(places []Place, c *cut, row, give int) []Place {
	_, longer := t.give(c)
	stretch := max(give-longer, 0)
	give -= stretch
	below, afterFigure := -1, false
	put := func(p Place, e Extent) {
		if below >= 0 {
			row += max(below, int(e.Above))
		}
		p.Row, p.Rows = row, int(e.Rows)
		places, row, below = append(places, p), row+p.Rows, int(e.Below)
	}
	widen := func() { // gives a row to the figure just placed
		places[len(places)-1].Rows++
		row, stretch = row+1, stretch-1
	}
	for i, figure := c.from, c.first; ; i++ {
		for ; figure < c.end; figure++ {
			f := &t.figures[figure]
			at, _ := t.stand(f, c)
			if at > i {
				break
			}
			if afterFigure && stretch > 0 {
				widen()
			}
			put(Place{Item: f.index, Floated: c.names(f, at)}, c.extent(f, at))
			afterFigure = true
		}
		if i == c.to {
			return places
		}
		item := t.text[i]
		switch {
		case below < 0:
			row += item.Resume
		case stretch > 0 && afterFigure:
			widen()
		case stretch > 0 && t.stretches(i):
			row, stretch = row+1, stretch-1
		}
		p, e := Place{Item: int(t.source[i])}, item.extent(c.size, false)
		if lines := int(item.Lines); i+lines <= c.to && (give < 0 && item.Shorter || give > 0 && item.Longer) {
			p.Change = int8(max(min(give, 1), -1))
			give, i = give-int(p.Change), i+lines-1
			e.Rows, e.Below = int16(lines)+int16(p.Change), int16(t.text[i].Below)
		}
		put(p, e)
		afterFigure = false
	}
}

// worstPage returns the highest cost of the flaws of one page.
func (s *search) worstPage(last *step) (worst Penalty) {
	end := last.cost
	for way := last.before; way != nil; way = way.before {
		if way.atTop() {
			worst, end = max(worst, end-way.cost-s.paperCost(1)), way.cost
		}
	}
	return worst
}
