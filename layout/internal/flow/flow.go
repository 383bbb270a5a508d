// Package flow makes up an issue as a whole. One search chooses the column and
// page breaks, the places of figures, the size of each spread's diagrams, the width
// of titles and the lengths of paragraphs, for the least sum of the costs in cost.go.
// It counts in whole rows of the baseline grid and knows nothing of text or drawings.
package flow

import "context"

// A Role says what may change places with an item.
type Role uint8

const (
	// Fixed items keep their place, and no figure passes one.
	Fixed Role = iota
	// Prose may be passed by any figure.
	Prose
	// Moves may be passed only by a figure that is Named.
	Moves
	// Figure may stand a little before or after its place.
	Figure
	// Spanning items stand at the head of columns near their place; see Item.Span.
	Spanning
)

// Scales are the sizes at which the diagrams of a spread may be drawn, the best first.
var Scales = [...]float64{1, 0.95, 0.9, 1.06, 0.85, 0.8, 0.75}

// An Extent is an item's rows, and the blank ones that it wants above and below.
type Extent struct{ Rows, Above, Below int16 }

// Forms are the extents of a diagram at each of the Scales, in its place and out of it.
type Forms struct{ Placed, Floated [len(Scales)]Extent }

// A Site is where a span starts.
type Site struct {
	Page, Index int
	AtTop       bool // of the page
	Size        int  // an index into Scales
}

// A Span is a form of an item across several columns.
type Span struct {
	Columns int
	Rows    func(Site) int
	AtEdge  bool // it should reach a side of the page
}

// An Item is the smallest thing that a column holds: a line, or a row of boards.
type Item struct {
	Rows int
	// Above and Below are blank rows. Neighbours share the larger of the two,
	// and a column's ends drop them.
	Above, Below int
	Resume       int       // rows needed above it at a column's top, for a table's head
	Break        Penalty   // of ending a column before it
	Turn         Penalty   // besides, of ending a page there
	Forms        *Forms    // nil if it has one size
	Span         *Span     // the only form of a Spanning item, or another form of a Figure
	Notes        [][]*Item // the footnotes that it calls
	// Lines counts the items of a paragraph that starts here and can be set a row
	// Shorter or Longer. That is done only if it lies in one column.
	Lines           int32
	Shorter, Longer bool
	Role            Role
	NewColumn       bool
	Seam            bool // a figure put before it parts no sentence
	Named           bool // a figure that is understood out of its place
}

// A Section is a run of items in equal columns. The columns of its last page
// are balanced, and the next section starts below them.
type Section struct {
	Items   []*Item
	Columns int
	Above   int  // blank rows between it and the section before
	NewPage bool // it starts a page
	Title   bool // it stays with the start of the next section
	AtFoot  bool // it stands whole at the foot of a page that holds something else
	// Narrow is a Title's form for one column, or nil. Under it the next section
	// runs on in the columns of the one before.
	Narrow *Item
}

// A Place is where an item landed.
type Place struct {
	Item      int // index into the section's items, or for a note into its note items, in order
	Row, Rows int // counted from the top of the page
	// Change is -1 or 1 if the paragraph that starts here is set a row shorter or
	// longer. The place then stands for all its lines.
	Change   int8
	Floated  bool // it has the form for standing out of its place
	Spanning bool // it has the form of its Span
}

// A Column is what a section has of one column.
type Column struct {
	Section, Page, Index int
	Size                 int  // of its diagrams: an index into Scales
	Narrow               bool // it is that form of a title, in a column of the next section
	Items                []Place
	Notes                []Place // the row above the first is left for a rule
}

// A Job says what pages there are to fill, and how hard to try.
type Job struct {
	Rows, Columns int // of a page
	// Faces reports whether a page and the next are seen together.
	Faces func(page int) bool
	// Pages is how many are wanted, or 0.
	Pages int
	// Pressure is above 0 to save room at some cost in looks, and below to spend it.
	// It runs from LeastPressure to MostPressure.
	Pressure int
	Effort   Effort
}

// An Effort says how many ways a search follows. The cost is the same for all.
type Effort uint8

// Only a search that is Thorough or more changes the size of diagrams.
const (
	Quick Effort = iota
	Patient
	Thorough
	Utmost
)

// A Layout is the columns that hold anything, in reading order. No page is skipped.
type Layout struct {
	Columns []Column
	Pages   int
	Cost    Penalty
	// Flaws is the cost without that of the paper, and Worst the most of it on one page.
	Flaws, Worst Penalty
	Job          Job // that it was made for

	sections []Section
	last     *step
}

// Paginate finds the cheapest layout that it can, in time linear in the number
// of items. Its only error is ctx.Err().
func Paginate(ctx context.Context, sections []Section, job Job) (Layout, error) {
	return newSearch(sections, job).layOut(ctx, &step{at: state{size: anySize}})
}

// layOut goes on from a way that stands at the top of the search's page.
func (s *search) layOut(ctx context.Context, from *step) (Layout, error) {
	last := s.run(ctx, from)
	if last == nil {
		return Layout{}, ctx.Err()
	}
	pages := int(last.page) + 1
	return Layout{
		Columns: s.arrange(last), Pages: pages, Cost: last.cost, Flaws: last.cost - s.paperCost(pages), Worst: s.worstPage(last),
		Job: s.Job, sections: s.sections, last: last,
	}, nil
}
