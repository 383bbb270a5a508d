package doc

import "github.com/boardpress/boardpress/rules"

// Standings are a tournament's results, ranked.
type Standings struct {
	Extent
	System    System
	Rounds    int
	TieBreaks []TieBreak
	Entrants  []*Entrant // best first
}

// System is how the players were paired.
type System uint8

// The systems. The zero System is none.
const (
	AllPlayAll System = iota + 1
	Swiss
)

// TieBreak is a way to part players with equal points.
type TieBreak uint8

// The tie-breaks.
const (
	Buchholz        TieBreak = iota // the opponents' points
	SonnebornBerger                 // those of beaten opponents, and half those of drawn ones
	DirectEncounter                 // points against the others who are still level
	Wins
)

// Entrant is one player of a tournament.
type Entrant struct {
	Name      string
	Meetings  []Meeting
	Halves    int   // half points
	TieBreaks []int // in quarter points
	// Row counts from 1. FirstRow and LastRow are those of all who are level.
	Row, FirstRow, LastRow int
}

// Colour is the men that a player had.
type Colour uint8

// The colours.
const (
	NoColour Colour = iota
	WithWhite
	WithBlack
)

// Meeting is a game, a forfeit or a bye, as one player sees it.
type Meeting struct {
	Opponent *Entrant // nil for a bye
	Round    int
	Side     rules.Side
	Halves   int // that the player scored
	Forfeit  bool
	Unstated bool // an unfinished game, or a bye with no score given
}
