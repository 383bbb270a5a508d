package doc

import "strconv"

// Standings are an event's results, ranked.
type Standings struct {
	Extent
	Event, Date string
	System      System
	OfTeams     bool // its entrants are teams
	Rounds      int  // 0 if only totals are known
	TieBreaks   []TieBreak
	Given       []GivenColumn // the other columns of a list that has only totals
	Entrants    []*Entrant    // best first
	// Pairings are the games, or the matches of teams, in the order given.
	Pairings []*Pairing
	// Ties are those of a knock-out, round by round. Each has the pairings that make it as its Games.
	Ties []*Pairing
	View
}

// View is how much of some standings the editor wants printed.
type View struct {
	Columns                  []Column // nil for the usual ones
	Top                      int      // 0 for all
	ShowsTable, ShowsMatches bool
}

// System is how the entrants were paired.
type System uint8

// The systems. The zero System is none.
const (
	AllPlayAll System = iota + 1
	Swiss
	KnockOut
	HeadToHead // a match between two
)

// TieBreak is a figure that can part entrants with equal points.
type TieBreak struct {
	Kind TieBreakKind
	// Low and High are how many of its least and greatest terms are left out.
	Low, High int
}

// TieBreakKind is one of those in FIDE's regulations.
type TieBreakKind uint8

// The kinds of tie-break.
const (
	Buchholz TieBreakKind = iota
	SonnebornBerger
	DirectEncounter // the place among those who were level, or 0 if it parts none of them
	Wins
	GamesWon
	GamesWithBlack
	WinsWithBlack
	Progressive
	Koya
	AverageBuchholz
	AverageRating
	Performance
	MatchPoints
	GamePoints
	TeamSonnebornBerger // which weighs each opponent by the game points scored
)

// Column is one that the editor may choose.
type Column struct {
	Kind   ColumnKind
	Figure TieBreak // of a FigureColumn
}

// GivenColumn is one of figures that are printed as they came, for want of games to work them out from.
type GivenColumn struct {
	Head         string
	Kind         ColumnKind // one of the four counts, or else TieBreaksColumn
	BeforePoints bool
	Cells        map[*Entrant]string
}

// ColumnKind is what a column holds.
type ColumnKind uint8

// The kinds of column.
const (
	NameColumn ColumnKind = iota
	TitleColumn
	RatingColumn
	FederationColumn
	TeamColumn
	ResultsColumn
	PlayedColumn
	WonColumn
	DrawnColumn
	LostColumn
	PointsColumn
	TieBreaksColumn
	PlaceColumn
	FigureColumn // a tie-break's value, whether or not it decides places
)

// Entrant is a player or a team.
type Entrant struct {
	Name, Title, Federation, Team string
	Rating                        int // 0 for none
	Meetings                      []Meeting
	Points                        int    // in halves
	Mark                          string // such as *, beside points that follow a penalty
	// Figures has the tie-breaks that were asked for, but for any that the entrant has no value of.
	Figures map[TieBreak]float64
	// Row counts from 1. FirstRow and LastRow are those of all who are level.
	Row, FirstRow, LastRow int
}

// Tally counts the meetings played, won, drawn and lost. A bye counts if it scores.
func (p *Entrant) Tally() map[ColumnKind]int {
	tally := map[ColumnKind]int{}
	for _, m := range p.Meetings {
		if m.Verdict != Lost || m.Opponent != nil && !m.Unstated {
			tally[PlayedColumn]++
			tally[[...]ColumnKind{LostColumn, DrawnColumn, WonColumn}[m.Verdict]]++
		}
	}
	return tally
}

// Colour is the men that a player had.
type Colour uint8

// The colours.
const (
	NoColour Colour = iota
	WithWhite
	WithBlack
)

// Opposite is the colour of the other player.
func (c Colour) Opposite() Colour { return [...]Colour{NoColour, WithBlack, WithWhite}[c] }

// Pairing is a game, a match or a bye.
type Pairing struct {
	Source
	Sides      [2]*Entrant // the second is nil for a bye, and either for an empty board
	Round      int
	RoundGiven bool   // otherwise Round is the first that was open to both
	Stage      string // the round's name, such as "Final", if it was given one
	Colour     Colour // of the first side
	Halves     [2]int // the half points of each side
	Forfeit    bool
	Unstated   bool       // unfinished, or a bye with no score given
	Games      []*Pairing // the boards of a match, with the first side's player first
	Winner     *Entrant   // of a tie, if it is decided
}

// Turned returns the pairing with its sides changed over.
func (p *Pairing) Turned() *Pairing {
	turned := *p
	turned.Sides, turned.Halves = [2]*Entrant{p.Sides[1], p.Sides[0]}, [2]int{p.Halves[1], p.Halves[0]}
	turned.Colour = p.Colour.Opposite()
	return &turned
}

// Meeting is a pairing as one entrant sees it.
type Meeting struct {
	Source
	Opponent *Entrant // nil for a bye
	Round    int
	Colour   Colour
	Halves   int // that the entrant scored on the board, or boards
	Verdict  Verdict
	// MatchPoints are what the verdict is worth, and Points what ranks: those, or else Halves. Both are in halves.
	MatchPoints, Points int
	Forfeit             bool
	Unstated            bool // unfinished, or a bye with no score given
}

// IsPlayed reports whether it was played, and to its end.
func (m Meeting) IsPlayed() bool { return m.Opponent != nil && !m.Forfeit && !m.Unstated }

// Verdict is how a meeting ended. For a game, it is the half points scored.
type Verdict int

// The verdicts.
const (
	Lost Verdict = iota
	Drawn
	Won
)

// Fraction writes a number of points, such as 3½ or 9¼. It must be whole quarters.
func Fraction(points float64) string {
	quarters := int(4 * points)
	part := [...]string{"", "¼", "½", "¾"}[quarters%4]
	if quarters < 4 && part != "" {
		return part
	}
	return strconv.Itoa(quarters/4) + part
}

// InPoints writes so many half points.
func InPoints(halves int) string { return Fraction(float64(halves) / 2) }

// Score writes a pairing's result, such as 3½–2½ or +/−.
func (p *Pairing) Score() string {
	switch {
	case p.Unstated:
		return "*"
	case !p.Forfeit || p.Halves[0] == 1 || p.Halves[1] == 1 || p.Halves[0]+p.Halves[1] > 2:
		return InPoints(p.Halves[0]) + "–" + InPoints(p.Halves[1])
	}
	signs := [...]string{"−", "", "+"}
	return signs[p.Halves[0]] + "/" + signs[p.Halves[1]]
}
