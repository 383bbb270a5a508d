// Package pagemap lets the preview see where things lie on the pages of a draft.
// Pages count from 0, and lengths are in points from a page's top left corner.
package pagemap

import (
	"io"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/draw/shape"
)

// Map leads from the files to the pages, and back. It is safe for concurrent use.
type Map interface {
	// Find returns the word typed at a place. For something that does not print,
	// such as a key, it returns the start of its block, or of the nearest one.
	Find(source.Place) (Spot, bool)
	// FindID returns where a link to "#id" leads.
	FindID(id string) (Spot, bool)
	// FindMark returns the highlight of the fault with an index.
	FindMark(fault int) (Spot, bool)
	// Sheet lists what is on a page.
	Sheet(page int) Sheet
	// WritePicture writes a page as SVG that is the same whenever the page looks the same.
	WritePicture(w io.Writer, page int) error
}

// Sealed carries a Map through a public API without showing it: layout.Pages embeds one.
type Sealed struct{ pages Map }

// Seal wraps a map.
func Seal(m Map) Sealed { return Sealed{m} }

func (s Sealed) open() Map { return s.pages }

// Of returns the map of a *layout.Pages.
func Of(pages interface{ open() Map }) Map { return pages.open() }

// Spot is an area of a page.
type Spot struct {
	Page int
	Area shape.Rect
}

// Sheet is what one page holds, each kind in reading order.
type Sheet struct {
	Words, Blocks []Typed
	Moves         []Move
	Links         []Link
	Marks         []Mark
}

// Typed is an area that prints what was typed at a place.
type Typed struct {
	Area   shape.Rect
	Place  source.Place
	Length int // of a word, in characters
}

// Move is a move, or as much of one as a line holds.
type Move struct {
	Typed
	Text  string
	Board int // as in styled.Run
}

// Link leads to a URL, or to "#id".
type Link struct {
	Area         shape.Rect
	Text, Target string
}

// Mark highlights the fault with an index among the document's diagnostics, followed by the layout's.
type Mark struct {
	Area  shape.Rect
	Fault int
}
