package doc

// GameStyle is how the editor wants games printed. The zero value is the usual style.
type GameStyle struct {
	heading       HeadingParts // how it differs from the usual one
	ForenameFirst bool         // "Morphy, Paul" prints as "Paul Morphy"
	Arrows        Arrows
	DiagramEvery  int // moves of the main line, or 0
	Clocks        Clocks
	// HidesMates says that a puzzle's caption names only the side to play.
	HidesMates bool
	// HidesTested says that no problem is marked C+ unless it asks to be.
	HidesTested bool
}

// Heading returns what is printed of a PGN game's tags.
func (s *GameStyle) Heading() HeadingParts { return s.heading ^ usualHeading }

// SetHeading chooses what is printed of a PGN game's tags.
func (s *GameStyle) SetHeading(parts HeadingParts) { s.heading = parts ^ usualHeading }

// HeadingParts is a set of the things that a game's heading may say.
type HeadingParts uint16

// The parts.
const (
	HeadingPlayers HeadingParts = 1 << iota
	HeadingTitles
	HeadingRatings
	HeadingEvent
	HeadingSite
	HeadingRound
	HeadingDate
	HeadingECO
	HeadingOpening
	HeadingAnnotator

	WholeHeading = HeadingAnnotator<<1 - 1
	usualHeading = WholeHeading &^ (HeadingTitles | HeadingECO | HeadingOpening)
)

// Arrows says when the arrows and marked squares of a comment are drawn.
type Arrows uint8

// The times.
const (
	ArrowsAlways     Arrows = iota // they call for a diagram
	ArrowsOnDiagrams               // only where there is one anyway
	ArrowsNever
)

// Clocks says how clock times are printed.
type Clocks uint8

// The ways.
const (
	NoClocks Clocks = iota
	FullClocks
	DiscreetClocks
)

// Only returns the credits without what a heading of these parts leaves out.
func (c Credits) Only(parts HeadingParts) *Credits {
	for side := range c.Players {
		p := &c.Players[side]
		p.Name, p.Title, p.Rating = kept(p.Name, parts&HeadingPlayers), kept(p.Title, parts&HeadingTitles), kept(p.Rating, parts&HeadingRatings)
	}
	c.Name = kept(c.Name, parts&HeadingPlayers)
	c.Event, c.Site = kept(c.Event, parts&HeadingEvent), kept(c.Site, parts&HeadingSite)
	c.Round, c.Date = kept(c.Round, parts&HeadingRound), kept(c.Date, parts&HeadingDate)
	c.ECO, c.Opening = kept(c.ECO, parts&HeadingECO), kept(c.Opening, parts&HeadingOpening)
	return &c
}

func kept[T Text | string](value T, wanted HeadingParts) (none T) {
	if wanted == 0 {
		return none
	}
	return value
}
