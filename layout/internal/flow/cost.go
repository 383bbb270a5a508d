package flow

// A Penalty is the cost of a flaw. The cost of a layout is the sum of its
// items' penalties at the breaks, and of those below.
type Penalty int64

const (
	// Avoid marks a break that is worth a hole of a few rows to prevent.
	Avoid Penalty = 900
	// Never marks a break that is taken only when there is no other.
	Never Penalty = 1_000_000
)

const (
	shorterCost Penalty = 70 // of setting a paragraph a line shorter
	longerCost  Penalty = 45 // or longer
	namingCost  Penalty = 70 // of naming the move of a diagram that has not floated
	stretchCost Penalty = 55 // of one more blank row beside a heading or figure

	floatCost    Penalty = 60  // of a figure after its place
	earlyCost    Penalty = 170 // of one before it
	unnamedCost  Penalty = 150 // besides, if it cannot say where it belongs
	distanceCost Penalty = 5   // of each row of text that it passes
	waitCost     Penalty = 60  // of each column's end that it waits through
	spanCost     Penalty = 200 // of setting a figure across columns unasked
	narrowCost   Penalty = 900 // of a title in one column
	featureCost  Penalty = 5   // besides, of each row of its article

	facingCost   Penalty = 150    // of a figure on the page opposite its move
	overleafCost Penalty = 7000   // of one that the turn of a leaf parts from its move
	lostCost     Penalty = 60_000 // of floating one there, or into a sentence that changes page
	inlandCost   Penalty = 3000   // of a picture that should bleed, between other columns
	strayCost    Penalty = 500    // of a spanning picture on another page than its place

	forcedCost    Penalty = 20     // of each empty row of a column before a forced page break
	shallowCost   Penalty = 500    // of each row that an article's start or end lacks on a page
	spillCost     Penalty = 2500   // of a page that holds only a few lines
	halfEmptyCost Penalty = 5000   // of a page that a forced break leaves more than half empty
	splitFoot     Penalty = 20_000 // of dividing a section that belongs at the foot, or after a stub
	loneFoot      Penalty = 40_000 // of giving it a page to itself
	missCost      Penalty = 30_000 // of more or fewer pages than are wanted

	minOpening   = 5 // rows under a title
	leastOpening = 3 // and the fewest that are more than a stub
	minClosing   = 4 // rows of an article that ends at the top of a page
	spillShare   = 8 // a page less full than one in so many holds only a few lines
)

// sizeCosts is the cost of one diagram at each of the Scales.
var sizeCosts = [len(Scales)]Penalty{0, 35, 85, 90, 170, 450, 700}

// The limits of Job.Pressure.
const (
	LeastPressure = -2
	MostPressure  = 4
)

// pressures gives the price of a row of one column, and how many of the Scales may be used.
var pressures = [MostPressure - LeastPressure + 1]struct {
	rowPrice Penalty
	sizes    int
}{{-110, 4}, {-50, 4}, {30, 6}, {60, 6}, {120, 6}, {220, 7}, {500, 7}}

// holeCost is the cost of empty rows in one column. One or two hardly show, and
// more than four look like a mistake.
func holeCost(rows int) Penalty {
	shallow := [...]Penalty{0, 80, 230, 800, 1600, 5000}
	if rows < len(shallow) {
		return shallow[max(rows, 0)]
	}
	return Penalty(8000 + 600*(rows-len(shallow)) + 1400*min(rows-len(shallow), 6))
}

// paperCost is the cost of so many pages.
func (s *search) paperCost(pages int) Penalty {
	return s.rowPrice * Penalty(pages*s.Rows*s.Columns)
}
