package shape

// Diagram is a drawn position. Its unit is one square.
type Diagram struct {
	// Picture fits its ink closely, with no margin.
	Picture
	// Board is where the squares lie in the picture, without what stands beside
	// them. It is the part to centre, and to line up with a neighbour.
	Board Rect
	// Squares and Held are what can be pointed at: each square, and each kind of
	// man in a hand or a prison. They are measured from the corner of Board.
	Squares, Held []Spot

	Square      float64 // the side of a square on paper, in points
	FEN         string
	Title       string
	Description string
}

// Spot is a part of a diagram with a name, such as "e4" or "hand white N".
type Spot struct {
	Name string
	Rect Rect
}

// Sealed is a Diagram that only this module can open.
type Sealed struct{ diagram Diagram }

// Seal hides a diagram.
func Seal(d Diagram) *Sealed { return &Sealed{d} }

// Open returns the diagram, which must not be changed.
func Open(s *Sealed) *Diagram { return &s.diagram }
