package flow

import (
	"cmp"
	"context"
	"slices"
)

// A beam bounds a search.
type beam struct {
	width  int     // ways carried on; see pool.best
	tries  int     // sound breaks tried in a column, from the foot up
	slack  Penalty // how much more than the best a way of filling one column may cost
	margin Penalty // how much more than the best a whole way may cost
}

var beams = [...]beam{
	Quick: {10, 2, 500, 3000}, Patient: {16, 3, 2000, 6000}, Thorough: {4, 2, 3000, 9000}, Utmost: {16, 4, 10_000, 20_000},
}

// A search goes through the issue page by page, as dynamic programming does, and
// carries on a bounded number of ways from each column to the next.
type search struct {
	Job
	beam
	sections []Section
	strands  []*strand
	rowPrice Penalty
	sizes    int // how many of the Scales it uses
	least    int // the index of the smallest of those
	hurryAt  int // the page from which it only needs to reach the end, or 0

	page    int
	ends    map[int32]*pool // of each section that may end on this page
	turned  *pool           // the ways to the top of the next page
	last    *step           // the best end so far
	idle    []*pool
	scratch step
}

func newSearch(sections []Section, job Job) *search {
	pressure := pressures[job.Pressure-LeastPressure]
	s := &search{Job: job, sections: sections, beam: beams[job.Effort], rowPrice: pressure.rowPrice, sizes: 1}
	s.strands, s.ends = newStrands(sections, job.Rows), map[int32]*pool{}
	var next *strand
	for _, t := range slices.Backward(s.strands) {
		t.ragged = next == nil || next.NewPage || next.AtFoot
		if next != nil {
			t.after = s.areaLeft(next.opening) + next.Above*s.Columns
		}
		next = t
	}
	if job.Effort >= Thorough {
		s.sizes = pressure.sizes
	}
	s.least = slices.Index(Scales[:], slices.Min(Scales[:s.sizes]))
	s.margin += 10 * max(s.rowPrice, -s.rowPrice)
	return s
}

// areaLeft returns the room that the rest of the issue needs, in rows of one of the page's columns.
func (s *search) areaLeft(at state) int {
	t := s.strands[at.section]
	return t.after + t.left(at, 0)*s.Columns/t.columns
}

// hole is the cost of empty rows in a column of a section.
func (s *search) hole(t *strand, rows int) Penalty {
	return holeCost(rows) * Penalty(max(s.Columns, t.columns)) / Penalty(t.columns)
}

// run returns the last step of the best layout, or nil if there is nothing to lay out or ctx is done.
func (s *search) run(ctx context.Context, from *step) *step {
	if len(s.strands) == 0 {
		return nil
	}
	for ways := []*step{from}; len(ways) > 0; s.page++ {
		if ctx.Err() != nil {
			return nil
		}
		if s.page == s.hurryAt && s.page > 0 {
			s.beam, s.sizes, s.least = hurriedBeam, 1, 0
		}
		s.turned = s.newPool()
		s.fillPage(ways)
		ways = s.turned.best(2 * s.width)
		if s.last != nil && s.page+1 >= s.Pages {
			ways = slices.DeleteFunc(ways, func(w *step) bool { return w.cost+max(s.paperCost(1), 0) >= s.last.cost })
		}
	}
	return s.last
}

// fillPage extends the ways that start at the top of a page through each section that it may hold.
func (s *search) fillPage(ways []*step) {
	slices.SortStableFunc(ways, func(a, b *step) int { return int(a.at.section - b.at.section) })
	var below []*step // the ways that start the section part-way down
	for section := ways[0].at.section; len(ways)+len(below)+len(s.ends) > 0; section++ {
		n := 0
		for n < len(ways) && ways[n].at.section == section {
			n++
		}
		t := s.strands[section]
		s.closeAtTop(t, ways[:n])
		s.closeBelow(t, below)
		if t.Title {
			below = nil
		}
		s.runOn(t, slices.Concat(ways[:n], below))
		ways, below = ways[n:], s.leave(section)
	}
}

// fillBand fills a section's columns across the page. It hands each way that ends the
// section, or one that runs on from it, to end, and returns the others. A height of 0 reaches the foot of the page.
func (s *search) fillBand(t *strand, ways []*step, height int, end func(*step)) []*step {
	for index := 0; index < t.columns && len(ways) > 0; index++ {
		next := s.newPool()
		var room slot
		offer := func(n *step) {
			switch t := s.strands[n.at.section]; {
			case t.done(n.at):
				end(n)
			case !room.closing || t.mayFit(n.at, s.smallest(n.at), t.columns-1-index, height):
				n.area = int32(s.areaLeft(n.at) + room.top*s.Columns + (index+1)*room.height*s.Columns/t.columns)
				next.add(n)
			}
		}
		for _, from := range ways {
			room = slot{page: s.page, index: index, top: int(from.at.top), height: height, closing: height > 0}
			if !room.closing {
				room.height = s.Rows - room.top
			}
			s.fill(from, room, offer)
		}
		if height > 0 {
			ways = next.best(s.width / 2)
		} else {
			ways = next.best(s.width)
		}
	}
	return ways
}

func (s *search) smallest(at state) int {
	if at.size == anySize {
		return s.least
	}
	return int(at.size)
}

// runOn fills a section's columns to the foot of the page.
func (s *search) runOn(t *strand, ways []*step) {
	for _, way := range s.fillBand(t, ways, 0, func(last *step) { s.end(last, nil, s.Rows, 0) }) {
		var cost Penalty
		if top := int(way.at.top); top > 0 {
			if t.untouched(way.at) {
				continue
			}
			cost = shallowCost * Penalty(max(minOpening-(s.Rows-top), 0)*s.Columns)
			if t.AtFoot || s.Rows-top < leastOpening {
				cost += splitFoot
			}
		}
		s.turn(way, way.at, cost)
	}
}

// balance ends a section in columns of each depth that is worth trying, up to the most.
func (s *search) balance(t *strand, ways []*step, most int, end func(last *step, height int)) {
	var fitting []*step
	found := false
	for height := 1; height <= most && len(ways) > 0; height++ {
		fitting = fitting[:0]
		for _, way := range ways {
			if t.mayFit(way.at, s.smallest(way.at), t.columns, height) && (!found || s.mayEnd(way.at, height)) {
				fitting = append(fitting, way)
			}
		}
		s.fillBand(t, fitting, height, func(last *step) {
			first := last
			for first.index > 0 {
				first = first.before
			}
			found = found || last.cost-first.before.cost < splitFoot
			end(last, height)
		})
	}
}

// mayEnd reports whether columns of a height could be about filled by the rest of a
// section, or by that and the whole of some that run on from it.
func (s *search) mayEnd(at state, height int) bool {
	small, large := s.smallest(at), max(int(at.size), 0)
	least, most := 0, 0
	for t := s.strands[at.section]; t != nil && least <= t.columns*height; t, at = t.heir, (state{}) {
		most += t.left(at, large) + len(t.figures) - int(at.figure)
		if height <= most/t.columns+s.tries*min(t.columns-1, 1) {
			return least == 0 || t.mayFit(at, small, t.columns, height-least/t.columns)
		}
		least += t.left(at, small)
	}
	return false
}

// closeAtTop ends a section that starts or goes on at the top of the page.
func (s *search) closeAtTop(t *strand, ways []*step) {
	s.balance(t, ways, s.Rows, func(last *step, height int) {
		var cost Penalty
		if !t.Title && t.left(t.opening, 0) > t.columns*(height+2) {
			cost = shallowCost * Penalty(max(minClosing-height, 0))
		}
		s.end(last, nil, height, cost)
	})
}

// closeBelow fits a whole section under what the page holds. How it is laid out
// does not depend on how far down it starts, so that is done once for each size.
func (s *search) closeBelow(t *strand, ways []*step) {
	for size := int8(anySize); int(size) < s.sizes; size++ {
		same := slices.DeleteFunc(slices.Clone(ways), func(w *step) bool { return w.at.size != size })
		if len(same) == 0 {
			continue
		}
		highest := slices.MinFunc(same, func(a, b *step) int { return int(a.at.top - b.at.top) })
		bands := map[[3]int]*step{} // by height, size and last section
		var order []*step
		s.balance(t, []*step{{at: highest.at}}, s.Rows-int(highest.at.top), func(last *step, height int) {
			key := [3]int{height, int(last.at.size), int(last.at.section)}
			if known := bands[key]; known == nil {
				band := *last
				bands[key], order = &band, append(order, &band)
			} else if last.cost < known.cost {
				*known = *last
			}
		})
		for _, band := range order {
			for _, way := range same {
				if foot := int(way.at.top + band.height); foot <= s.Rows {
					s.end(way, band, foot, band.cost)
				}
			}
		}
	}
}

// end notes that a section can end above a row: with a column, or with a band that follows a way.
func (s *search) end(way, band *step, row int, cost Penalty) {
	last := cmp.Or(band, way).at
	at := state{section: last.section + 1, top: int16(row), size: last.size}
	if int(at.section) < len(s.strands) {
		at.text = s.strands[at.section].opening.text
	}
	ends := s.ends[last.section]
	if ends == nil {
		ends = s.newPool()
		s.ends[last.section] = ends
	}
	cost += way.cost
	if i, known := ends.index[at]; known && ends.steps[i].cost <= cost {
		return
	}
	if band == nil {
		column := *way // it is the filler's scratch
		way = &column
	}
	// Ends at different rows lead to such different pages that all are kept.
	e := step{before: way, band: band, at: at, cost: cost, page: int32(s.page)}
	if i, known := ends.index[at]; known {
		ends.steps[i] = e
	} else {
		ends.index[at], ends.steps = int32(len(ends.steps)), append(ends.steps, e)
	}
}

// leave goes on from the ends of a section: to the next page, and to the next
// section on this one. It returns the ways that do the latter.
func (s *search) leave(section int32) []*step {
	ends := s.ends[section]
	if ends == nil {
		return nil
	}
	delete(s.ends, section)
	defer ends.release()
	t, below := s.strands[section], s.newPool()
	for _, end := range ends.steps {
		row := int(end.at.top)
		var spill Penalty
		if s.page > 0 && row*spillShare < s.Rows {
			spill = spillCost
		}
		if s.Pressure == MostPressure && t.ragged {
			spill += s.rowPrice * Penalty(row*s.Columns) // it must show how short the issue can be
		}
		if int(section)+1 == len(s.strands) {
			s.finish(&end, spill)
			continue
		}
		next := s.strands[section+1]
		if next.NewPage {
			if s.page > 0 && 2*row < s.Rows {
				spill += halfEmptyCost
			}
			s.turn(&end, end.at, spill+forcedCost*Penalty((s.Rows-row)*s.Columns))
			continue
		}
		cost := holeCost(s.Rows-row)*Penalty(s.Columns) + next.Items[0].Break + next.Items[0].Turn
		switch {
		case t.Title:
			cost += Never
		case next.AtFoot:
			cost += loneFoot
		}
		s.turn(&end, end.at, cost)
		if row+next.Above < s.Rows {
			start := step{before: &end, at: end.at, cost: end.cost}
			start.at.top += int16(next.Above)
			start.area = int32(int(start.at.top) * s.Columns)
			if next.AtFoot {
				start.cost += spill
			}
			below.add(&start)
		}
	}
	return below.best(s.width)
}

// turn goes on to the top of the next page.
func (s *search) turn(way *step, at state, cost Penalty) {
	at.top = 0
	if !s.Faces(s.page) {
		at.size = anySize
	}
	area := s.areaLeft(at)
	s.turned.add(&step{before: way, at: at, cost: way.cost + cost + s.paperCost(1), area: int32(area)})
}

// finish keeps a way that ends the issue, if it is the best.
func (s *search) finish(end *step, cost Penalty) {
	cost += end.cost + s.paperCost(1)
	if s.Pages > 0 && s.page+1 != s.Pages {
		// Going past the count gains nothing on paper.
		cost += missCost + max(s.paperCost(s.Pages-s.page-1), 0)
	}
	if s.last == nil || cost < s.last.cost {
		s.last = &step{before: end, cost: cost, page: int32(s.page)}
	}
}
