package flow

import "slices"

// A float is a figure taken out of its section's text. Its positions are those of
// the text items that it may stand before.
type float struct {
	*Item
	index            int // among the section's items
	place            int
	earliest, latest int
	fence            int // the earliest, however far away
	move             int // the text item that it should be seen with
}

// A tally counts over the text items before a position.
type tally struct {
	depth                    [len(Scales)]int32 // with the gap above each
	sized, gaps              int32              // items that have Forms; gaps that may grow
	shorterBegun, shorterEnd int32              // paragraphs
	longerBegun, longerEnd   int32
	seamBefore, seamAfter    int32 // the nearest, which may be here
	forced                   int32 // the first forced break from here on
}

// A strand is a section prepared for the search: its text in order, and the
// figures and spans that find their own places beside it.
type strand struct {
	*Section
	index, columns int
	text           []*Item
	source         []int32 // of each text item, its index among the section's items
	tallies        []tally
	figures, spans []float
	// figuresLeft[i] is the depth of figures[i:] at each size, and spansLeft[i] the area of spans[i:].
	figuresLeft [][len(Scales)]int
	spansLeft   []int
	notes       notes
	after       int  // the area of all later sections
	ragged      bool // nothing follows close under it
	// opening is the state under a title across the page. The text starts one item
	// before that if the title has a Narrow form.
	opening state
	title   *strand // if it has that form
	heir    *strand // that may run on in its columns, or nil
}

func (item *Item) extent(size int, floated bool) Extent {
	if item.Forms == nil {
		return Extent{int16(item.Rows), int16(item.Above), int16(item.Below)}
	}
	e := item.Forms.Placed[size]
	if floated {
		e = item.Forms.Floated[size]
	}
	e.Above, e.Below = min(e.Above, int16(item.Above)), min(e.Below, int16(item.Below))
	return e
}

// newStrands prepares the sections that hold anything.
func newStrands(sections []Section, pageRows int) []*strand {
	var strands []*strand
	for i := range sections {
		section, n := &sections[i], len(strands)
		if len(section.Items) == 0 {
			continue
		}
		t := &strand{Section: section, index: i, columns: max(section.Columns, 1), opening: state{section: int32(n)}}
		t.text, t.source = make([]*Item, 0, len(t.Items)+1), make([]int32, 0, len(t.Items)+1)
		if n >= 2 && t.mayRunOn(strands[n-2], strands[n-1]) {
			t.text, t.source, t.opening.text = append(t.text, strands[n-1].Narrow), append(t.source, 0), 1
			t.title, strands[n-2].heir = strands[n-1], t
		}
		t.prepare(pageRows)
		strands = append(strands, t)
	}
	return strands
}

func (t *strand) mayRunOn(before, title *strand) bool {
	return title.Narrow != nil && !title.NewPage && !t.NewPage && !t.AtFoot && !t.Items[0].NewColumn &&
		!before.Title && before.columns == t.columns
}

func (t *strand) prepare(pageRows int) {
	t.separate(pageRows)
	t.notes = gatherNotes(t.text)
	t.count()
	t.figuresLeft = make([][len(Scales)]int, len(t.figures)+1)
	for i := range slices.Backward(t.figures) {
		f := &t.figures[i]
		t.findRange(f, pageRows)
		for size := range Scales {
			e := f.extent(size, false)
			t.figuresLeft[i][size] = t.figuresLeft[i+1][size] + int(e.Rows+min(e.Above, e.Below))
		}
	}
	t.spansLeft = make([]int, len(t.spans)+1)
	for i, f := range slices.Backward(t.spans) {
		t.spansLeft[i] = t.spansLeft[i+1] + f.Span.Columns*f.Span.Rows(Site{})
	}
}

// separate takes the floats out of the text. A figure stays in it if it is tied to a neighbour.
func (t *strand) separate(pageRows int) {
	var lifted Item // the breaks of spans just taken out, which pass to what follows
	for i, item := range t.Items {
		f := float{Item: item, index: i, place: len(t.text)}
		if item.Role == Spanning && item.Span.Columns <= t.columns && len(item.Notes) == 0 {
			t.spans = append(t.spans, f)
			lifted.Break, lifted.NewColumn = max(lifted.Break, item.Break), lifted.NewColumn || item.NewColumn
			continue
		}
		if lifted.Break > 0 || lifted.NewColumn {
			heir := *item
			heir.Break, heir.NewColumn = max(item.Break, lifted.Break), item.NewColumn || lifted.NewColumn
			item, f.Item, lifted = &heir, &heir, Item{}
		}
		tied := item.Break >= Never || item.NewColumn || len(item.Notes) > 0 || i+1 < len(t.Items) && t.Items[i+1].Break >= Never
		if item.Role == Figure && !tied && int(item.extent(0, true).Rows) <= pageRows {
			t.figures = append(t.figures, f)
		} else {
			t.text, t.source = append(t.text, item), append(t.source, int32(i))
		}
	}
}

// stretches reports whether the gap above a text item may grow by a row.
func (t *strand) stretches(i int) bool {
	if i <= int(t.opening.text) {
		return false
	}
	above, below := t.text[i-1], t.text[i]
	return below.Break < Never && max(above.Below, below.Above) == 1 && below.Forms == nil
}

func (t *strand) count() {
	n := len(t.text)
	t.tallies = make([]tally, n+1)
	end, paragraph := 0, &Item{}
	for i, item := range t.text {
		next := &t.tallies[i+1]
		*next = t.tallies[i]
		for size := range Scales {
			next.depth[size] += int32(t.gap(i, size)) + int32(item.extent(size, false).Rows)
		}
		next.sized += oneIf(item.Forms != nil)
		next.gaps += oneIf(t.stretches(i))
		if item.Lines > 0 {
			end, paragraph = i+int(item.Lines), item
			next.shorterBegun += oneIf(item.Shorter)
			next.longerBegun += oneIf(item.Longer)
		}
		if i+1 == end {
			next.shorterEnd += oneIf(paragraph.Shorter)
			next.longerEnd += oneIf(paragraph.Longer)
		}
	}
	seams := make([]bool, n+1)
	for i := range seams {
		seams[i] = i == int(t.opening.text) || i == n || t.isSeam(i)
	}
	for _, f := range t.figures {
		seams[f.place] = true
	}
	var seam int32
	for i := range seams {
		if seams[i] {
			seam = int32(i)
		}
		t.tallies[i].seamBefore = seam
	}
	forced := int32(n)
	for i := n; i >= 0; i-- {
		if seams[i] {
			seam = int32(i)
		}
		if i < n && t.text[i].NewColumn {
			forced = int32(i)
		}
		t.tallies[i].seamAfter, t.tallies[i].forced = seam, forced
	}
}

// isSeam reports whether a figure may stand before a text item. It always may before
// the first that it cannot pass, or its search for a seam would take it further.
func (t *strand) isSeam(i int) bool {
	item := t.text[i]
	return item.Seam && item.Break < Never || i > 0 && item.Role == Fixed && t.text[i-1].Role != Fixed
}

func oneIf(condition bool) int32 {
	if condition {
		return 1
	}
	return 0
}

// gap returns the blank rows between a text item and the one before.
func (t *strand) gap(i, size int) int {
	if i == 0 {
		return 0
	}
	return int(max(t.text[i-1].extent(size, false).Below, t.text[i].extent(size, false).Above))
}

// between returns the rows of text from one position to a later one.
func (t *strand) between(from, to int) int {
	return int(t.tallies[to].depth[0] - t.tallies[from].depth[0])
}

// findRange finds how far a figure may go: up to a column on, and half of one back.
func (t *strand) findRange(f *float, pageRows int) {
	passes := func(item *Item) bool { return !item.NewColumn && (item.Role == Prose || item.Role == Moves && f.Named) }
	for f.latest = f.place; f.latest < len(t.text) && passes(t.text[f.latest]) && t.between(f.place, f.latest) < pageRows; {
		f.latest++
	}
	f.earliest, f.move = f.place, f.place-1
	moveFound := !f.Named || f.Forms == nil
	for f.fence = f.place; f.fence > 0 && passes(t.text[f.fence-1]) && t.between(f.fence, f.place) < 2*pageRows; {
		f.fence--
		if t.between(f.fence, f.place) > pageRows/2 {
			continue
		}
		f.earliest = f.fence
		if !moveFound && t.text[f.fence].Role == Moves {
			f.move, moveFound = f.fence, true
		}
	}
}

// closing is the state in which everything is placed.
func (t *strand) closing() state {
	return state{text: int32(len(t.text)), figure: int32(len(t.figures)), span: int32(len(t.spans)), note: int32(len(t.notes.items))}
}

func (t *strand) done(at state) bool {
	end := t.closing()
	return at.text == end.text && at.figure == end.figure && at.span == end.span && at.note == end.note
}

// untouched reports whether nothing of the section is placed but its title.
func (t *strand) untouched(at state) bool {
	return at.section == t.opening.section && at.text <= t.opening.text && at.figure+at.span == 0
}

// left returns about how many rows the rest of the section would take in one column.
func (t *strand) left(at state, size int) int {
	text := t.tallies[len(t.text)].depth[size] - t.tallies[at.text].depth[size]
	notes := t.notes.rows[len(t.notes.items)] - t.notes.rows[at.note]
	return int(text) + t.figuresLeft[at.figure][size] + t.spansLeft[at.span] + notes + int(at.covered)*int(at.cover)
}

// mayFit reports whether the rest could go in so many columns. It allows for the
// blank rows that a column's ends drop, and for spans, whose depth depends on their site.
func (t *strand) mayFit(at state, size, columns, height int) bool {
	const dropped = 1
	shorter := t.tallies[len(t.text)].shorterBegun - t.tallies[at.text].shorterBegun
	return t.left(at, size)-int(shorter)-t.spansLeft[at.span] <= columns*(height+dropped)+min(columns, 1)
}
