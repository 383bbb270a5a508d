package crosstable

import (
	"cmp"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/doc"
)

func (t *Tournament) addMatch(m Match, stage string, locate Locator) {
	heading := Result{White: m.Teams[0], Black: m.Teams[1], Round: m.Round, NoColours: true, Outcome: m.Outcome}
	match := t.pairingOf(Row{Result: heading, Span: m.Span}, &t.teams, locate)
	if match == nil {
		return
	}
	match.Stage = stage
	for _, row := range m.Boards {
		game := t.pairingOf(row, &t.players, locate)
		if game == nil {
			return // the score cannot be held to boards that are not all read
		}
		if strings.EqualFold(cmp.Or(row.Teams[0], row.White), m.Teams[1]) {
			game = game.Turned()
		}
		match.Games = append(match.Games, game)
	}
	t.matches = append(t.matches, match)
	t.scoreByBoards(match)
}

// scoreByBoards gives a match the score of its boards, unless it states one: that may follow a penalty.
func (t *Tournament) scoreByBoards(match *doc.Pairing) {
	if len(match.Games) == 0 {
		return
	}
	sum, isOpen := scoreOver(match.Games), slices.ContainsFunc(match.Games, func(game *doc.Pairing) bool { return game.Unstated })
	switch {
	case match.Unstated:
		match.Halves, match.Unstated = sum, isOpen
	case match.Halves != sum:
		t.report(match.Source, diag.WrongTotal, "the score is given as %s, but the games add up to %s", match.Score(), (&doc.Pairing{Halves: sum}).Score()).
			Hints = []string{"on every board, the player of " + match.Sides[0].Name + " is named first"}
	}
}

func scoreOver(games []*doc.Pairing) (halves [2]int) {
	for _, game := range games {
		halves[0], halves[1] = halves[0]+game.Halves[0], halves[1]+game.Halves[1]
	}
	return halves
}

// teamsIn returns the teams that a game's sides play for.
func (t *Tournament) teamsIn(game *doc.Pairing) [2]string {
	teams := t.teamsOf[game]
	for side, p := range game.Sides {
		if p != nil {
			teams[side] = cmp.Or(teams[side], p.Team)
		}
	}
	return teams
}

// formsMatches reports whether each team meets only one other in a round, and on several
// boards. Players who only belong to clubs are never paired so.
func (t *Tournament) formsMatches() bool {
	type turn struct {
		team  string
		round int
	}
	opponents, boards := map[turn]string{}, 0
	for _, game := range t.games {
		if game.Sides[1] == nil {
			continue
		}
		teams := t.teamsIn(game)
		for side, team := range teams {
			at, other := turn{team, game.Round}, teams[1-side]
			if team == "" || team == other || cmp.Or(opponents[at], other) != other {
				return false
			}
			opponents[at] = other
		}
		boards++
	}
	return boards > 0 && boards >= len(opponents)
}

// groupGames makes matches of the games. A bye is a board that the other team left
// empty, or else the bye of the whole team.
func (t *Tournament) groupGames() {
	matchOf, first := map[encounter]*doc.Pairing{}, len(t.matches)
	isBye := func(game *doc.Pairing) bool { return game.Sides[1] == nil }
	byes := slices.DeleteFunc(slices.Clone(t.games), func(game *doc.Pairing) bool { return !isBye(game) || game.Halves[0] == 0 && !game.Unstated })
	for _, game := range slices.Concat(slices.DeleteFunc(t.games, isBye), byes) {
		names := t.teamsIn(game)
		teams := [2]*doc.Entrant{t.teams.named(names[0]), t.teams.named(names[1])}
		if teams[0] == nil || teams[0] == teams[1] || teams[1] == nil && !isBye(game) {
			t.report(game.Source, diag.UnreadableResult, "this game belongs to no match: its players are not given two teams")
			continue
		}
		match := matchOf[encounter{teams, game.Round}]
		if match == nil {
			match = &doc.Pairing{Source: game.Source, Sides: teams, Round: game.Round, Unstated: true}
			t.matches = append(t.matches, match)
			for _, sides := range [][2]*doc.Entrant{teams, {teams[1], teams[0]}, {teams[0]}, {teams[1]}} {
				matchOf[encounter{sides, game.Round}] = match
			}
		}
		if isBye(game) && game.Unstated {
			game.Halves[0], game.Unstated = 2, false
		}
		if teams[0] != match.Sides[0] {
			game = game.Turned()
		}
		if match.Sides[1] != nil {
			match.Games = append(match.Games, game)
		}
	}
	for _, match := range t.matches[first:] {
		board := func(game *doc.Pairing) int { return t.players.stated[cmp.Or(game.Sides[:]...)].board }
		slices.SortStableFunc(match.Games, func(a, b *doc.Pairing) int { return cmp.Compare(board(a), board(b)) })
		t.scoreByBoards(match)
	}
	t.games, t.isGrouped = nil, len(t.matches) > first
}

// isDuel reports whether the only match is one between two players, with its games.
func (t *Tournament) isDuel() bool {
	return len(t.matches) == 1 && len(t.games) == 0 && len(t.players.all) == 2 && isBetweenPlayers(t.matches[0])
}

// isBetweenPlayers reports whether a match's sides are those of its first game.
func isBetweenPlayers(match *doc.Pairing) bool {
	if len(match.Games) == 0 || match.Games[0].Sides[0] == nil {
		return false
	}
	return strings.EqualFold(match.Games[0].Sides[0].Name, match.Sides[0].Name)
}
