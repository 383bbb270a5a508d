package styled

import (
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/doc"
)

// Block is a pointer to one of the types that embed Source.
type Block interface{ Origin() *Source }

// Source is what every block has.
type Source struct {
	ID      string       // the target of page references, or empty
	Place   source.Place // where the block starts
	EndLine int          // its last line in that file
}

// Origin returns s.
func (s *Source) Origin() *Source { return s }

// Paragraph is prose.
type Paragraph struct {
	Source
	Text  Text
	Flush bool // it is never indented
	Role  Role
	Depth int // of the side line that it holds, if that is shown by an indent
	// Opens, if not nil, says that the paragraph is the first of a solution.
	Opens *SolutionExtent
}

// SolutionExtent says how much of what follows is one solution.
type SolutionExtent struct {
	Head   int // the runs of its first paragraph that name the problem, and give nothing away
	Blocks int // that paragraph included
}

// Role is what a paragraph is, besides prose.
type Role uint8

// The roles.
const (
	Body    Role = iota
	Opening      // an article's first
	Standfirst
	Solution // the first of one, in a list of them
)

// Heading is a subheading. Level 1 is the highest below the article's title.
type Heading struct {
	Source
	Level int
	Text  Text
}

// Quotation is a passage set off from the prose.
type Quotation struct {
	Source
	Blocks []Block
	Pulled bool // it is set large, to catch the eye
}

// List has a label such as "2." for each item, or none for bullets.
type List struct {
	Source
	Labels []string
	Items  [][]Block
}

// Code is text printed line for line.
type Code struct {
	Source
	Lines []Text
}

// Rule is a break between passages.
type Rule struct{ Source }

// Alignment places a cell's text.
type Alignment = syntax.Alignment

// The alignments.
const (
	Left   = syntax.Left
	Centre = syntax.Centre
	Right  = syntax.Right
)

// Table has one Alignment for each column, and that many cells in every row.
type Table struct {
	Source
	Alignments []Alignment
	Head       []Text // nil for none
	Rows       [][]Text
	// Crosstable asks for a ruled grid whose cells do not wrap.
	Crosstable bool
	// Pairings says that its last three columns are two sides and the score between them. It fills the measure.
	Pairings bool
	// RowHead is the column, from 1, whose cells name the rows, or 0.
	RowHead int
}

// Picture is an image file with its caption.
type Picture struct {
	Source
	Data            []byte  // a file that package picture reads; nil prints an empty frame
	Pixels          [2]int  // width and height, upright
	Share           float64 // of the measure, or 0
	Width           Points  // or 0; with neither, the picture fills the measure
	Caption, Credit Text
	doc.Placing
	// Beside is the paragraphs that may run round it.
	Beside []Block
}

// GameHeading names a game, and stays with what follows.
type GameHeading struct {
	Source
	Players Text // "White – Black"
	Details Text // event, date and the like
}

// Score is displayed moves: run on in Text, or as a table in Rows.
type Score struct {
	Source
	SideLine bool // lighter than the main line
	Text     Text
	Rows     []ScoreRow
}

// ScoreRow is a move number and each side's move, or series of moves.
type ScoreRow struct{ Number, White, Black Text }

// Diagrams is a group, set side by side as far as it fits.
type Diagrams struct {
	Source
	Items []*Diagram
}

// Diagram is a board with the lines that stay with it. A problem is a Diagram
// with a Number, and may have no Board.
type Diagram struct {
	Source
	Board   *Board
	Square  Points // the wanted side of a square
	Number  Text
	Above   []Text // composer, source
	Caption Text   // below: the caption or stipulation
	Count   string // a problem's piece count, "(5+3)", opposite the caption
	Below   []Text // conditions, fairy men, twins, the solution's page
	Terms   int    // how many lines of Below are needed to solve it
}

// Contents is the table of contents.
type Contents struct {
	Source
	Sections []ContentsSection
}

// ContentsSection is articles that have titles, in order. In a volume's contents each
// issue has one; any other has no Issue.
type ContentsSection struct {
	Issue    *Issue
	Articles []*Article
}

// Index has at least one entry: an empty one is a paragraph that says so.
type Index struct {
	Source
	Entries []IndexEntry
}

// IndexEntry is a name or an opening, and where to find it.
type IndexEntry struct {
	Term        Text
	StartsGroup bool        // a gap sets it off from the letter before
	Links       []IndexLink // in reading order
}

// IndexLink leads to a game, a problem or an article.
type IndexLink struct {
	Target string // its id
	Name   string // what to call it where there are no pages; never empty
	Detail string // what follows its page's number, such as the opponent; may be empty
}

// Box is a framed panel.
type Box struct {
	Source
	Blocks []Block
}

// Wide is a passage across all columns.
type Wide struct {
	Source
	Blocks []Block
}

// Break ends the column, or the page.
type Break struct {
	Source
	Page bool
}

// Anchor is a block that prints nothing but keeps its id.
type Anchor struct{ Source }
