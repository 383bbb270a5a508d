package crosstable

import (
	"cmp"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
)

// Tournament gathers the sheets of one event. The zero value is empty.
type Tournament struct {
	Faults []diag.Diagnostic

	said           Sheet // the first word on the event as a whole
	players, teams roster
	games, matches []*doc.Pairing
	// teamsOf has the teams of a game's sides, where its row names them.
	teamsOf map[*doc.Pairing][2]string
	// oneSided has the games of which the second side gives quite another account.
	oneSided map[*doc.Pairing]bool
	// isExcerpt says that the sheet refers to players whom it does not list.
	isExcerpt bool
	// isGrouped says that the matches were made of games, and not written as such.
	isGrouped bool
}

// A Locator says where a span of a sheet is written.
type Locator func(source.Span) doc.Source

// A roster is players, or teams, in order of first mention.
type roster struct {
	all    []*doc.Entrant
	byName map[string]*doc.Entrant
	stated map[*doc.Entrant]statement
}

// A statement is what a sheet says of an entrant that is not printed as it stands.
type statement struct {
	number, board      int
	points, gamePoints Total
	Listing
	columns []Column // of its Figures
	span    source.Span
	locate  Locator
}

func (r *roster) add(name string) *doc.Entrant {
	if r.byName == nil {
		r.byName, r.stated = map[string]*doc.Entrant{}, map[*doc.Entrant]statement{}
	}
	p, key := &doc.Entrant{Name: name}, strings.ToLower(name)
	r.all, r.byName[key] = append(r.all, p), cmp.Or(r.byName[key], p)
	return p
}

// named finds an entrant, or adds one. It gives nil for no name.
func (r *roster) named(name string) *doc.Entrant {
	if p := r.byName[strings.ToLower(name)]; p != nil || name == "" {
		return p
	}
	return r.add(name)
}

func (t *Tournament) report(at doc.Source, code diag.Code, format string, args ...any) *diag.Diagnostic {
	return diag.Append(&t.Faults, diag.At(at.File, at.Span, code, format, args...))
}

// Add takes in a sheet.
func (t *Tournament) Add(s Sheet, locate Locator) {
	if t.teamsOf == nil {
		t.teamsOf, t.oneSided = map[*doc.Pairing][2]string{}, map[*doc.Pairing]bool{}
	}
	t.said = Sheet{
		Event: cmp.Or(t.said.Event, s.Event), Date: cmp.Or(t.said.Date, s.Date), System: cmp.Or(t.said.System, s.System),
		Rounds: cmp.Or(t.said.Rounds, s.Rounds), Scoring: cmp.Or(t.said.Scoring, s.Scoring),
	}
	for _, fault := range s.Faults {
		t.report(locate(fault.Span), fault.Code, "%s", fault.Message)
	}
	entrants := make([]*doc.Entrant, len(s.Players))
	for i, player := range s.Players {
		entrants[i] = t.addPlayer(player, s.Columns, locate)
	}
	t.addAccounts(s.Players, entrants, locate)
	for _, team := range s.Teams {
		p := t.teams.named(team.Name)
		if t.teams.stated[p].points.Stated && len(s.Matches) == 0 { // a list has each once, so this is a namesake
			p = t.teams.add(team.Name)
		}
		if p != nil {
			t.teams.stated[p] = statement{
				points: team.MatchPoints, gamePoints: team.GamePoints,
				Listing: team.Listing, columns: s.Columns, span: team.Span, locate: locate,
			}
		}
	}
	for _, row := range s.Rows {
		if game := t.pairingOf(row, &t.players, locate); game != nil {
			game.Stage = s.Stages[row.Round]
			t.games, t.teamsOf[game] = append(t.games, game), row.Teams
		}
	}
	for _, match := range s.Matches {
		t.addMatch(match, s.Stages[match.Round], locate)
	}
}

func (t *Tournament) addPlayer(player Player, columns []Column, locate Locator) *doc.Entrant {
	p := t.players.byName[strings.ToLower(player.Name)]
	if p == nil || player.Number != 0 || player.Total.Stated && t.players.stated[p].points.Stated {
		p = t.players.add(player.Name)
	}
	p.Title, p.Rating = cmp.Or(p.Title, player.Title), cmp.Or(p.Rating, player.Rating)
	p.Federation, p.Team = cmp.Or(p.Federation, player.Federation), cmp.Or(p.Team, player.Team)
	if earlier := t.players.stated[p]; !earlier.points.Stated {
		t.players.stated[p] = statement{
			number: player.Number, board: cmp.Or(earlier.board, player.Board), points: player.Total,
			Listing: player.Listing, columns: columns, span: player.Span, locate: locate,
		}
	}
	t.reportRightToLeft(locate(player.Span))
	return p
}

func (t *Tournament) reportRightToLeft(at doc.Source) {
	t.Faults = append(t.Faults, diag.RightToLeftIn(at.File, at.Span)...)
}

// pairingOf gives nil for a row that is no result, and reports why.
func (t *Tournament) pairingOf(row Row, sides *roster, locate Locator) *doc.Pairing {
	at := locate(row.Span)
	switch {
	case row.Err != nil:
		t.report(at, diag.UnreadableResult, "%v", row.Err)
		return nil
	case strings.EqualFold(row.White, row.Black) && !isForfeit(row.White): // "default" may stand for both players of a board
		t.report(at, diag.UnreadableResult, "%s is on both sides", row.White)
		return nil
	}
	t.reportRightToLeft(at)
	p := &doc.Pairing{
		Source: at, Sides: [2]*doc.Entrant{sides.named(row.White), sides.named(row.Black)},
		Round: row.Round, Halves: row.Halves, Forfeit: row.Forfeit, Unstated: row.Unstated,
	}
	if !row.NoColours && row.Black != "" {
		p.Colour = doc.WithWhite
	}
	return p
}

// isEmpty reports whether there is nothing to rank.
func (t *Tournament) isEmpty() bool {
	return len(t.games)+len(t.matches) == 0 && !t.players.hasTotals() && !t.teams.hasTotals()
}

func (r *roster) hasTotals() bool {
	for _, said := range r.stated {
		if said.points.Stated || said.gamePoints.Stated {
			return true
		}
	}
	return false
}
