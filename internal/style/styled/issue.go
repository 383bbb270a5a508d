// Package styled is a document as package style leaves it: all that a writer
// needs to print it. Its text is final: quotes are curled, and moves are spelt
// in the house style.
package styled

import (
	"github.com/boardpress/boardpress/diagram"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/theme"
)

// Points is a length in 72nds of an inch.
type Points = float64

// Issue is a whole publication, with every default filled in.
type Issue struct {
	Title, Motto         string
	Volume, Number, Date string
	ISSN                 string
	Language             string       // a BCP 47 tag
	FirstPage            int          // the number of the first page, cover included
	FirstPagePlace       source.Place // where that is stated, if it is
	Cover                *Cover       // nil for none
	Theme                *theme.Theme
	Page                 doc.PageSetup
	Text                 doc.TextSetup
	Diagrams             diagram.Options // what a diagram has unless it says otherwise
	Articles             []*Article
	Colophon             *Article // nil for none
	Adverts              []Advert

	// Issues are those of a volume. Its Articles then include theirs and their
	// colophons, in reading order, and no two ids in the whole are alike.
	Issues []*Issue
	// An issue in a volume has an ID, for its opening, and a Name such as "Club News 59, January 2027".
	// It always has a Cover, and shares the volume's Nodes.
	ID, Name string

	// Nodes holds the place in the tree of moves of each that was replayed; see Run.Board. It has gaps of nil.
	Nodes  []*score.Node
	Report diag.Report
}

// Cover is the first page. It has a diagram, a picture or neither.
type Cover struct {
	Diagram *Diagram
	Picture *Picture
	Logo    *Picture // nil for none
	Teasers []*Article
}

// Advert is a picture that has a page to itself.
type Advert struct {
	Page    int // as printed; 0 for the back cover
	Picture *Picture
}

// Article is one contribution. Without a Title it stays out of the contents.
type Article struct {
	ID                      string
	File                    string
	Issue                   *Issue // the one of a volume's Issues that has it, or nil
	Title, Subtitle, Author Text
	ShortTitle              Text // the Title, unless a shorter one is given
	Language                string
	Columns                 int
	StartsPage              bool
	IsContents              bool // it is those that a volume has made, and which do not list themselves
	Blocks                  []Block
	// Diagrams are those that have a board, in order.
	Diagrams  []*Diagram
	MainLines []MainLine
	// Allow lists the warnings that this article silences.
	Allow []diag.Code
}
