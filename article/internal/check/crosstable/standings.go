package crosstable

import (
	"cmp"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/article/internal/check/crosstable/ranking"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/doc"
)

// The limits, far above any table that fits a magazine.
const (
	maxPlayers = 1000
	maxGames   = 1000 // of a match
	maxColumns = 60   // rounds, or the opponents of an all-play-all
)

// Options are what the editor says of an event. Whatever is zero is worked out.
type Options struct {
	At           doc.Source // where to report what concerns the whole
	Event        string
	System       doc.System
	Sides        Sides
	Scoring      Scoring // of a game, or of a match between teams
	ByGamePoints bool    // teams are ranked by those, and not by match points
	TieBreaks    []doc.TieBreak
	Unrated      int // the rating of those who have none
	doc.View
}

// Sides says whom a table ranks.
type Sides uint8

// The choices of sides.
const (
	AsFound Sides = iota
	OfPlayers
	OfTeams
)

// Standings ranks the entrants, and ends the tournament. It gives nil if there is no table.
func (t *Tournament) Standings(o Options) *doc.Standings {
	if t.isEmpty() {
		return nil
	}
	s := &doc.Standings{Event: cmp.Or(o.Event, t.said.Event), Date: t.said.Date, View: o.View}
	sides := t.chooseSides(s, o.Sides)
	if len(s.Entrants) > maxPlayers {
		t.report(o.At, diag.Limit, "this crosstable has more than the limit of %d players", maxPlayers)
		return nil
	}
	numberRounds(s)
	s.System = cmp.Or(o.System, t.said.System, t.systemOf(s, o))
	if len(s.Entrants) == 0 || !t.fitsSystem(s, o.At) {
		return nil
	}
	rules := t.addUp(s, o)
	if len(s.Pairings) == 0 {
		t.rankList(s, sides, o, rules)
	} else {
		t.rankByGames(s, sides, o, rules)
	}
	if !s.ShowsTable && !s.ShowsMatches {
		t.showUsual(s)
	}
	return s
}

func (t *Tournament) rankByGames(s *doc.Standings, sides *roster, o Options, rules ranking.Rules) {
	t.holdTotals(s, sides, o.ByGamePoints)
	t.reportDoubts(s, sides)
	slices.SortStableFunc(s.Entrants, func(a, b *doc.Entrant) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	if s.System == doc.KnockOut {
		s.Ties = tiesOf(s.Pairings)
		t.reportComebacks(s.Ties)
		ranking.RankKnockOut(s)
		return
	}
	t.rank(s, o, rules)
	if o.TieBreaks == nil {
		t.holdPlaces(s, sides)
	}
}

// chooseSides fills in the entrants and their pairings: the teams, if there are matches.
func (t *Tournament) chooseSides(s *doc.Standings, sides Sides) *roster {
	if t.isDuel() {
		sides, t.said.System = OfPlayers, doc.HeadToHead
	}
	switch {
	case sides == OfPlayers:
		for _, match := range t.matches {
			if len(match.Games) == 0 && match.Sides[1] != nil {
				t.report(match.Source, diag.UnreadableResult, "this is the score of a match, and a table of players needs its games")
			}
			for _, game := range match.Games {
				game.Round = match.Round
				if game.Sides[0] == nil {
					game = game.Turned()
				}
				t.games = append(t.games, game)
			}
		}
	case sides == OfTeams || len(t.teams.all) > 0 && len(t.games) == 0 || len(t.matches) > 0 || t.formsMatches():
		t.groupGames()
		s.OfTeams, s.Entrants, s.Pairings = true, t.teams.all, t.matches
		return &t.teams
	}
	s.Entrants, s.Pairings = t.players.all, t.games
	return &t.players
}

// numberRounds puts a pairing that has no round in the first that is open to both sides.
func numberRounds(s *doc.Standings) {
	last := map[*doc.Entrant]int{}
	for _, p := range s.Pairings {
		p.RoundGiven = p.Round > 0
		p.Round = cmp.Or(p.Round, max(last[p.Sides[0]], last[p.Sides[1]])+1)
		for _, side := range p.Sides {
			last[side] = max(last[side], p.Round)
		}
		last[nil], s.Rounds = 0, max(s.Rounds, p.Round)
	}
}

// systemOf takes an event for all-play-all if everyone has met everyone, or if
// it is long enough for that and most have.
func (t *Tournament) systemOf(s *doc.Standings, o Options) doc.System {
	const shortestMatch = 4 // fewer games fit in one cell of a crosstable
	n, pairs, hasStages := len(s.Entrants), map[[2]*doc.Entrant]bool{}, false
	for _, p := range s.Pairings {
		if p.Sides[1] != nil {
			pairs[p.Sides], pairs[p.Turned().Sides] = true, true
		}
		hasStages = hasStages || p.Stage != ""
	}
	wantsTable := o.TieBreaks != nil || o.Columns != nil || o.Top > 0
	switch all := n * (n - 1); {
	case hasStages, !wantsTable && isKnockOut(s.Pairings, n):
		return doc.KnockOut
	case n == 2 && !s.OfTeams && len(s.Pairings) >= shortestMatch && len(s.Pairings) <= maxGames && !wantsTable:
		return doc.HeadToHead
	case len(pairs) == all, max(s.Rounds, t.said.Rounds) >= n-1+n%2 && 2*len(pairs) > all:
		return doc.AllPlayAll
	case s.OfTeams && n <= maxColumns && !t.isGrouped:
		return doc.AllPlayAll // a league, part of the way through its season
	}
	return doc.Swiss
}

func (t *Tournament) fitsSystem(s *doc.Standings, at doc.Source) bool {
	columns := s.Rounds
	if s.System == doc.AllPlayAll && s.Rounds > 0 {
		columns = len(s.Entrants)
	}
	switch {
	case s.System == doc.HeadToHead && len(s.Entrants) != 2:
		t.report(at, diag.BadValue, "a match is between two, and these results have %d names", len(s.Entrants))
	case s.System == doc.HeadToHead && len(s.Pairings) > maxGames:
		t.report(at, diag.Limit, "this match has more than the limit of %d games", maxGames)
	case columns > maxColumns && (s.System == doc.Swiss || s.System == doc.AllPlayAll):
		t.report(at, diag.Limit, "this crosstable has more than the limit of %d rounds", maxColumns)
	default:
		return true
	}
	return false
}

// showUsual prints the boards that were typed, and the table unless it would only repeat them.
func (t *Tournament) showUsual(s *doc.Standings) {
	hasOneRound := len(s.Pairings) > 0 && !slices.ContainsFunc(s.Entrants, func(p *doc.Entrant) bool { return len(p.Meetings) > 1 })
	hasBoards := slices.ContainsFunc(s.Pairings, func(p *doc.Pairing) bool { return len(p.Games) > 0 && !isBetweenPlayers(p) })
	isSeason := t.isGrouped && !hasOneRound
	s.ShowsMatches = s.OfTeams && (hasBoards && !isSeason || len(s.Pairings) == 1 && s.System != doc.KnockOut)
	s.ShowsTable = !s.ShowsMatches || !hasOneRound || s.Columns != nil || s.System == doc.KnockOut
}
