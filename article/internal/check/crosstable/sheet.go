package crosstable

import (
	"fmt"

	"github.com/boardpress/boardpress/article/internal/check/crosstable/cells"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
)

// A Sheet is what one text says of an event, before anything is added up or
// held to anything else. Its spans are offsets in that text. Any part may be absent.
type Sheet struct {
	Event, Date string
	System      doc.System
	Rounds      int            // that were planned
	Scoring     Scoring        // of a game
	Stages      map[int]string // the names of rounds, such as "Final"
	Columns     []Column       // the other columns of figures in a list of standings
	Players     []Player
	Teams       []Team
	Rows        []Row
	Matches     []Match
	Faults      []Fault
}

// Scoring is what a win, a draw and a loss are worth, in half points. The zero value is the usual.
type Scoring struct{ Win, Draw, Loss int }

// Player is what a sheet says of one player. Rows and boards find players by name.
type Player struct {
	Name, Title, Federation, Team string
	Rating                        int
	// Number is how accounts refer to the player. It also tells namesakes apart.
	Number int
	Board  int // the place in the team's order, from 1
	Total  Total
	Listing
	Accounts []Account
	Span     source.Span
}

// Team is what a league table says of one team.
type Team struct {
	Name                    string
	MatchPoints, GamePoints Total
	Listing
	Span source.Span
}

// Listing is what a row of standings states, beside its points.
type Listing struct {
	Place   int          // 0 if it has none
	Figures []cells.Cell // for each of the sheet's Columns
}

// Column is one of stated figures.
type Column struct {
	Head         string
	Measure      Measure
	BeforePoints bool
}

// Measure is what a column of figures counts.
type Measure int

// The measures that can be held to each other. The first four are in the order of their doc.ColumnKind.
const (
	Played Measure = iota
	Won
	Drawn
	Lost
	For
	Against
	Difference
	OtherMeasure
)

// Total is a sum as the sheet states it.
type Total struct {
	Stated bool
	Halves int
	Mark   string // such as *, which says that it is not the sum of its games
	Span   source.Span
}

// An Account is one player's side of a round, as a cell of a crosstable gives it.
// A round without an account is an absence.
type Account struct {
	Opponent int // a player's Number, or 0 for a bye
	Round    int // 0 if it is not known
	Colour   doc.Colour
	Halves   int  // 0, 1 or 2, whatever the Scoring
	Forfeit  bool // won or lost without play
	Unstated bool // an unfinished game, or the bye that the pairing allocates
	Span     source.Span
}

// Row is one result, or the reason why it is none.
type Row struct {
	Result
	Span source.Span
	Err  error
}

// Match is a meeting of two teams, or the bye of the first.
type Match struct {
	Teams [2]string
	Round int
	// Outcome is Unstated if only the boards give the score.
	Outcome
	// Boards name the first team's player first, unless their Teams say otherwise.
	Boards []Row
	Span   source.Span
}

// Fault is something wrong at a place in a sheet.
type Fault struct {
	Span    source.Span
	Code    diag.Code
	Message string
}

// Report adds a fault.
func (s *Sheet) Report(span source.Span, code diag.Code, format string, args ...any) {
	s.Faults = append(s.Faults, Fault{span, code, fmt.Sprintf(format, args...)})
}
