package diagram

import (
	"image/color"

	"github.com/boardpress/boardpress/rules"
)

// Options say how to draw a position. The zero value gives a hatched board as
// White sees it, with a sign for the side to move.
type Options struct {
	Style Style
	// Light and Dark replace the style's colours for the squares. In the
	// Hatched style Dark colours the lines.
	Light, Dark color.Color
	// Square is the side of a square on paper, in points. Zero means 6 mm.
	Square float64

	Flip bool       // put Black at the bottom
	View View       // show only what a player sees
	Crop rules.Area // show only these squares, of each board

	Coordinates bool // name the files and ranks
	HideTurn    bool // leave out the sign for the side to move
	Count       bool // give the number of men below the board: (5+3)
	Western     bool // put figures or letters on the men of Xiangqi, Janggi and shogi, not characters
	LastMove    bool // highlight the move given to SetPlayed

	HideCoordinates bool       // leave them out in shogi too, which otherwise has them
	Ranks           RankLabels // for shogi's coordinates

	Arrows []Arrow
	Marks  []Mark

	// Caption is printed below the board, as plain text.
	Caption string
	// Title names the picture in a file's metadata. It defaults to the caption.
	Title string

	played []rules.Square
}

// SetPlayed records the move that led to the position, for LastMove to show.
// The zero Move is a null move.
func (o *Options) SetPlayed(before *rules.Position, m rules.Move) {
	o.played = nil
	if m != (rules.Move{}) && m.Kind() != rules.Pass {
		o.played = append([]rules.Square{m.From()}, before.Path(m)...)
	}
}

// Style is the look of the squares.
type Style uint8

// The styles. Only Colour needs more than black ink.
const (
	Hatched Style = iota // black ink only, as in a printed magazine
	Grey
	Colour
)

// RankLabels says how shogi's ranks are named. The zero value gives kanji, or with Western men letters.
type RankLabels uint8

// The labels, of which the first is at Gote's end.
const (
	KanjiRanks RankLabels = iota + 1
	LetterRanks
	DigitRanks
)

// View says whose knowledge a diagram shows, in a game that hides men.
type View uint8

// The views. In a game that hides nothing, all are the same.
const (
	FullView View = iota // the umpire's
	WhiteView
	BlackView
	BothViews // White's and Black's, side by side
)

// Pen is one of the colours that PGN gives to arrows and marks. Each also has
// its own kind of line, so that it can be told from the others in grey.
type Pen uint8

// The pens, with their kinds of line.
const (
	Green  Pen = iota // solid
	Red               // hollow
	Blue              // dashed
	Yellow            // dotted
)

// Arrow runs through two squares or more. Between just two that are a knight's
// move apart, it bends.
type Arrow struct {
	Squares []rules.Square
	Pen     Pen
}

// Mark draws attention to a square.
type Mark struct {
	Square rules.Square
	Sign   Sign
	Pen    Pen
}

// Sign is the shape of a Mark.
type Sign uint8

// The signs. A Highlight lies under the man, and the others over it.
const (
	Circle Sign = iota
	Cross
	Highlight
)

// OptionError is a value that an option cannot take, or one that does not fit
// the board.
type OptionError struct {
	Key     string // as in Keys
	Message string
}

func (e *OptionError) Error() string { return e.Key + ": " + e.Message }
