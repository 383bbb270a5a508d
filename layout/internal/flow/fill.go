package flow

import "sort"

// A filler offers the ways of filling one column after a step.
type filler struct {
	*search
	t       *strand
	room    slot
	from    *step
	offer   func(*step)
	offered bool
	best    Penalty // of the columns offered
}

// fill offers the ways of filling one column. In a column as deep as the page it
// always offers one that makes progress.
func (s *search) fill(from *step, room slot, offer func(*step)) {
	t := s.strands[from.at.section]
	f := filler{search: s, t: t, room: room, from: from, offer: offer, best: 2 * Never}
	first, end := int(from.at.size), int(from.at.size)+1
	if from.at.size == anySize {
		first, end = 0, s.sizes
	}
	for size := first; size < end; size++ {
		f.under(from.at, size, noSpan, 0)
		if from.at.covered == 0 && from.at.text >= t.opening.text {
			f.spans(size)
		}
		if len(t.figures) == 0 && t.tallies[len(t.text)].sized == 0 {
			break
		}
	}
	if f.offered || room.closing || from.at.text < t.opening.text {
		return
	}
	at := from.at
	if room.height < s.Rows || at.covered > 0 {
		f.emit(at, &cut{}, noSpan, s.hole(t, room.height-int(at.cover)), 0)
		return
	}
	// Something is taller than the page.
	switch {
	case int(at.note) < t.notes.called[at.text]:
		at.note++
	case int(at.figure) < len(t.figures) && t.figures[at.figure].place <= int(at.text):
		at.figure++
	case int(at.text) < len(t.text):
		at.text++
	default:
		at.span++
		f.emit(at, &cut{}, pictureSpan, Never, 0)
		return
	}
	f.emit(at, &cut{size: first}, noSpan, Never, 0)
}

// spans tries the next picture, and the next figure, across the head of this column and others.
func (f *filler) spans(size int) {
	t, at := f.t, f.from.at
	here := int(at.text)
	try := func(span *float, kind spanKind, after state, cost Penalty) {
		columns := span.Span.Columns
		if f.room.index+columns > t.columns || span.place > here && t.between(here, span.place) > (t.columns-f.room.index)*f.room.height {
			return
		}
		rows := span.Span.Rows(Site{Page: f.room.page, Index: f.room.index, AtTop: f.room.top == 0, Size: size})
		if span.Span.AtEdge && f.room.index > 0 && f.room.index+columns < t.columns {
			cost += inlandCost
		}
		if rows <= f.room.height {
			after.covered, after.cover = int16(columns), int16(min(rows+1, f.room.height))
			f.under(after, size, kind, cost+Penalty(t.between(min(here, span.place), max(here, span.place))))
		}
	}
	if int(at.span) < len(t.spans) {
		after := at
		after.span++
		try(&t.spans[at.span], pictureSpan, after, 0)
	}
	if int(at.figure) < len(t.figures) {
		figure := &t.figures[at.figure]
		parts := f.room.index == 0 && int(t.tallies[here].seamAfter) != here
		if figure.Span != nil && figure.Named && figure.fence <= here && !parts {
			after := at
			after.figure, after.size = at.figure+1, int8(size)
			try(figure, figureSpan, after, spanCost+2*sizeCosts[size])
		}
	}
}

// under fills what a span leaves of the column, with each number of figures that it can hold.
func (f *filler) under(at state, size int, span spanKind, cost Penalty) {
	t := f.t
	height := f.room.height - int(at.cover)
	lastColumn := f.room.index == t.columns-1
	c := cut{from: int(at.text), first: int(at.figure), size: size, opens: f.room.index == 0, closes: lastColumn && !f.room.closing}
	if lastColumn && f.room.closing {
		c.to, c.end = len(t.text), len(t.figures)
		if c.to <= f.forcedBreak(at) && t.mayFit(at, size, 1, f.room.height) {
			f.try(at, &c, span, cost)
		}
		return
	}
	forced := f.forcedBreak(at)
	least := max(c.from, int(t.opening.text))
	for c.end = c.first; c.end <= len(t.figures); c.end++ {
		room := height + 2 - (t.figuresLeft[c.first][size] - t.figuresLeft[c.end][size])
		if c.end > c.first {
			last := &t.figures[c.end-1]
			if least = max(least, last.earliest); room < 0 || last.place > forced {
				return
			}
		}
		most := min(forced, c.from+2*height)
		if c.end < len(t.figures) {
			most = min(most, t.figures[c.end].latest)
		}
		start := &t.tallies[c.from]
		c.to = c.from - 1 + sort.Search(most+1-c.from, func(n int) bool {
			end := &t.tallies[c.from+n]
			return int(end.depth[size]-start.depth[size]-max(end.shorterEnd-start.shorterBegun, 0)) > room
		})
		for tries := 0; c.to >= least && tries < f.tries; c.to-- {
			rest := state{text: int32(c.to), figure: int32(c.end), span: at.span, note: int32(t.notes.called[c.to])}
			if f.room.closing && !t.mayFit(rest, f.smallestAfter(at, &c), t.columns-1-f.room.index, f.room.height) {
				break
			}
			sound, hopeless := f.try(at, &c, span, cost)
			if hopeless {
				break
			}
			tries += int(oneIf(sound))
		}
	}
}

// smallestAfter returns the smallest size that diagrams can have after a cut.
func (f *filler) smallestAfter(at state, c *cut) int {
	if c.end > c.first {
		return c.size
	}
	return f.smallest(at)
}

// forcedBreak returns the position at which a column must end at the latest.
func (f *filler) forcedBreak(at state) int {
	t, from := f.t, int(at.text)
	if from == len(t.text) {
		return from
	}
	pending := int(at.figure) < len(t.figures) && t.figures[at.figure].place <= from
	if pending {
		return int(t.tallies[from].forced)
	}
	return int(t.tallies[from+1].forced)
}

// try prices one cut and offers it. It reports whether the column is sound, needing
// no squeezing and breaking no rule, and whether a shorter one is not worth trying.
func (f *filler) try(at state, c *cut, span spanKind, cost Penalty) (sound, hopeless bool) {
	t := f.t
	m := t.measure(c)
	shorter, longer := t.give(c)
	spare := f.room.height - int(at.cover) - m.rows
	if spare < -shorter {
		return false, false
	}
	if spare > longer+m.stretch && m.unnamed > 0 && !c.naming && f.sizes > 1 {
		named := *c
		named.naming = true
		f.try(at, &named, span, cost)
	}
	after := at
	after.text, after.figure = int32(c.to), int32(c.end)
	note, noteRows, rules := t.notes.fit(at, c.to, spare, shorter)
	after.note, spare = int32(note), spare-noteRows
	if m.rows+noteRows == 0 && at.covered == 0 || at.text < t.opening.text && t.untouched(after) {
		return false, true
	}
	done := t.done(after)
	forced := c.to < len(t.text) && t.text[c.to].NewColumn && c.to > c.from
	give := spare
	var white Penalty
	switch {
	case spare < 0:
		cost += shorterCost * Penalty(-spare)
	case forced:
		give = 0
	default:
		lengthened := min(spare, longer)
		give = min(spare, longer+m.stretch)
		if done && t.ragged && give < spare {
			lengthened, give = 0, 0
		}
		white = longerCost*Penalty(lengthened) + stretchCost*Penalty(give-lengthened) + f.shortfall(spare-give, done)
	}
	if m.sized > 0 {
		after.size = int8(c.size)
	}
	if done {
		if t.heir != nil && at.covered <= 1 {
			f.handOn(after, c, span, cost+m.cost+rules, white, spare, give)
		}
		for i := 1; f.room.index+i < t.columns; i++ {
			white += f.shortfall(f.room.height-int(at.cover)*int(oneIf(i < int(at.covered))), true)
		}
	} else {
		rules += t.breakCost(after, c.closes, c.closes && f.Faces(f.room.page))
	}
	cost += m.cost + white + rules
	// Without a diagram, a column is the same at every size.
	if (after.size != anySize || c.size == 0) && (done || !f.room.closing || f.room.index < t.columns-1) {
		if f.best = min(f.best, cost); cost <= f.best+max(2*f.slack, f.margin) {
			f.emit(after, c, span, cost, give)
		}
	}
	return spare >= 0 && rules < Avoid && !done, white > f.best+f.slack
}

// handOn ends a section in this column, and lets the next run on under a narrow
// title: in the spare rows, or at the head of the next column.
func (f *filler) handOn(after state, c *cut, span spanKind, cost, white Penalty, spare, give int) {
	if after.size == anySize && c.size > 0 {
		return
	}
	heir := f.t.heir
	cost += narrowCost + featureCost*Penalty(heir.left(heir.opening, 0))
	opening := state{section: heir.opening.section, top: after.top, size: after.size}
	if f.room.index < f.t.columns-1 {
		next := f.step(opening, c, span, cost+white, give)
		next.cover = after.cover
		f.offer(&next)
	}
	if spare -= heir.title.Above; spare > heir.title.Narrow.Rows {
		opening.covered, opening.cover = 1, int16(f.room.height-spare)
		part := f.step(opening, c, span, cost, 0)
		part.cover, part.height, part.closes = after.cover, opening.cover-int16(heir.title.Above), false
		f.fill(&part, f.room, f.offer)
	}
}

// shortfall is the cost of empty rows at the foot of this column. They show less
// at the end of a section, and least where only white follows.
func (f *filler) shortfall(rows int, last bool) Penalty {
	cost := f.hole(f.t, rows)
	switch {
	case f.t.ragged && (f.room.closing || last):
		return cost / 3
	case f.room.closing && rows > 0: // the gap above the next section adds to them
		return max(f.hole(f.t, rows+1+min(rows/4, 1)), f.hole(f.t, 3)*2/3)
	}
	return cost
}

func (f *filler) emit(after state, c *cut, span spanKind, cost Penalty, give int) {
	cover := after.cover
	if after.covered > 0 {
		if after.covered--; after.covered == 0 {
			after.cover = 0
		}
	}
	f.offered = true
	f.scratch = f.step(after, c, span, cost, give)
	f.scratch.cover = cover
	f.offer(&f.scratch)
}

func (f *filler) step(after state, c *cut, span spanKind, cost Penalty, give int) step {
	return step{
		before: f.from, at: after, cost: f.from.cost + cost, page: int32(f.room.page), isColumn: true,
		index: int16(f.room.index), height: int16(f.room.height), give: int16(give), size: int8(c.size), naming: c.naming, span: span,
		closes: f.room.index == f.t.columns-1 && !f.room.closing,
	}
}
