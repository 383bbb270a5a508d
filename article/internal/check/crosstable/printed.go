package crosstable

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/doc"
)

// Printed is a game that an issue prints, with its result.
type Printed struct {
	At                       doc.Source
	Players                  [2]string
	Halves                   [2]int
	Event, Site, Date, Round string
}

// A Ledger holds printed games to the tables of their issue.
type Ledger struct {
	// Year is the issue's, or 0.
	Year   int
	tables []ledgerTable
}

type ledgerTable struct {
	*doc.Standings
	headings []string
	year     int
	games    map[*doc.Entrant][]*doc.Pairing // each as that player sees it
	byWord   map[string][]*doc.Entrant
	// support has, for each event, by how many its printed games that agree with the table outnumber those that do not.
	support map[string]int
}

// Add enters a table. Its headings, which are the titles above it, may name its event.
func (l *Ledger) Add(s *doc.Standings, headings ...string) {
	table := ledgerTable{Standings: s, headings: headings, games: map[*doc.Entrant][]*doc.Pairing{}, byWord: map[string][]*doc.Entrant{}}
	table.support = map[string]int{}
	table.year = YearIn(strings.Join(append([]string{s.Date, s.Event}, headings...), " "))
	for _, pairing := range s.Pairings {
		games := pairing.Games
		if len(games) == 0 && pairing.Halves[0]+pairing.Halves[1] <= 2 {
			games = []*doc.Pairing{pairing}
		}
		for _, game := range games {
			dated := *game
			dated.Round, dated.RoundGiven = pairing.Round, pairing.RoundGiven
			table.enter(&dated)
			table.enter(dated.Turned())
		}
	}
	l.tables = append(l.tables, table)
}

func (t *ledgerTable) enter(game *doc.Pairing) {
	p := game.Sides[0]
	if p == nil || game.Sides[1] == nil || game.Unstated {
		return
	}
	if t.games[p] == nil {
		for _, word := range wordsOfName(p.Name) {
			t.byWord[word] = append(t.byWord[word], p)
		}
	}
	t.games[p] = append(t.games[p], game)
}

// likelihood is how sure it is that a printed game is one of a table's.
type likelihood int

const (
	another  likelihood = iota
	possible            // it names an event, and the table does not name the same
	presumed            // it names none, or other things point to the table's
	named               // both name the same
)

// Weigh takes a game as evidence of whether its event is a table's. Weigh every game before holding any.
func (l *Ledger) Weigh(printed Printed) {
	for i := range l.tables {
		table := &l.tables[i]
		if games := table.gamesLike(printed); printed.isAmong(games) {
			table.support[phraseOf(printed.Event)]++
		} else if len(games) > 0 {
			table.support[phraseOf(printed.Event)]--
		}
	}
}

func (p Printed) isAmong(games []*doc.Pairing) bool {
	return slices.ContainsFunc(games, func(game *doc.Pairing) bool { return game.Halves == p.Halves })
}

// Hold returns what is to be said of a game whose result is not the table's.
func (l *Ledger) Hold(printed Printed) []diag.Diagnostic {
	var best likelihood
	var games []*doc.Pairing
	for i := range l.tables {
		table := &l.tables[i]
		found := table.gamesLike(printed)
		if len(found) == 0 {
			continue
		}
		switch likely := table.likelihoodOf(printed, found[0], l.Year); {
		case likely > best:
			best, games = likely, found
		case likely == best:
			games = append(games, found...)
		}
	}
	if best == another || printed.isAmong(games) {
		return nil
	}
	game := games[0]
	fault := diag.At(printed.At.File, printed.At.Span, diag.TableDisagrees, "this game is given as %s, but the table has %s – %s %s (%s, line %d)",
		(&doc.Pairing{Halves: printed.Halves}).Score(), game.Sides[0].Name, game.Sides[1].Name, game.Score(), filepath.Base(game.File.Name), game.Place().Line)
	fault.Hints = []string{"if the game is from another event, give the game and the table each its `event`"}
	if best == possible {
		fault.Severity = diag.Note
	}
	return []diag.Diagnostic{fault}
}

// gamesLike returns the games of the same two in the same round, or else with the same colours.
func (t *ledgerTable) gamesLike(printed Printed) []*doc.Pairing {
	white, black, round := t.find(printed.Players[0]), t.find(printed.Players[1]), RoundNumber(printed.Round)
	return slices.DeleteFunc(slices.Clone(t.games[white]), func(game *doc.Pairing) bool {
		if game.Sides[1] != black {
			return true
		}
		if round > 0 && (game.RoundGiven || t.System == doc.HeadToHead) {
			return game.Round != round
		}
		return game.Colour == doc.WithBlack
	})
}

func (t *ledgerTable) likelihoodOf(printed Printed, game *doc.Pairing, issueYear int) likelihood {
	event, own := phraseOf(printed.Event), phraseOf(t.Event)
	label, year := cmp.Or(event, phraseOf(printed.Site)), YearIn(printed.Date+" "+printed.Event+" "+printed.Site)
	isSameRound := game.RoundGiven && game.Round == RoundNumber(printed.Round) && game.Colour != doc.WithBlack
	switch {
	case year > 0 && t.year > 0 && year != t.year:
		return another
	case label != "" && label == own:
		return named
	case event != "" && own != "":
		if strings.Contains(event, own) || strings.Contains(own, event) {
			return possible
		}
		return another
	case year > 0 && t.year == 0 && year < issueYear-1:
		return another
	case label != "" && slices.ContainsFunc(t.headings, func(heading string) bool { return strings.Contains(phraseOf(heading), label) }):
		return named
	case label == "" && (year == 0 || t.year+issueYear > 0), isSameRound, event != "" && t.support[event] > 0:
		return presumed
	}
	return possible
}
