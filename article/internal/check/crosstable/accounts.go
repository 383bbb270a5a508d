package crosstable

import (
	"cmp"
	"slices"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/doc"
)

// encounter is where to look for one player's accounts of games with another.
type encounter struct {
	sides [2]*doc.Entrant
	round int
}

// addAccounts makes one game of the accounts that its two players give, and holds them to each other.
func (t *Tournament) addAccounts(players []Player, entrants []*doc.Entrant, locate Locator) {
	byNumber := map[int]*doc.Entrant{}
	for i, player := range players {
		byNumber[player.Number] = entrants[i]
	}
	delete(byNumber, 0)
	var games []*doc.Pairing
	unanswered, answered := map[encounter][]*doc.Pairing{}, map[*doc.Pairing]bool{}
	busy := map[encounter]bool{} // with any opponent, or none
	for i, player := range players {
		// A stated total may show that the allocated bye scores, even if everyone meets everyone.
		byesScore := player.Total.Stated && player.Total.Halves == sumOf(player.Accounts, cmp.Or(t.said.Scoring, usualScoring), 2)
		for _, a := range player.Accounts {
			if a.Opponent == 0 && a.Unstated && byesScore {
				a.Halves, a.Unstated = 2, false
			}
			p, opponent := entrants[i], byNumber[a.Opponent]
			game := &doc.Pairing{
				Source: locate(a.Span), Sides: [2]*doc.Entrant{p, opponent}, Round: a.Round, Colour: a.Colour,
				Halves: [2]int{a.Halves}, Forfeit: a.Forfeit, Unstated: a.Unstated,
			}
			own, other := encounter{game.Sides, a.Round}, encounter{game.Turned().Sides, a.Round}
			busy[encounter{[2]*doc.Entrant{p}, a.Round}] = a.Round > 0
			switch waiting := unanswered[other]; {
			case a.Opponent != 0 && opponent == nil:
				t.reportStranger(game.Source, a.Opponent, player.Total.Stated)
			case opponent == p:
				t.report(game.Source, diag.UnreadableResult, "%s is on both sides", p.Name)
			case len(waiting) > 0:
				t.answer(waiting[0], game)
				unanswered[other], answered[waiting[0]] = waiting[1:], true
			default:
				games, unanswered[own] = append(games, game), append(unanswered[own], game)
			}
		}
	}
	if t.isExcerpt {
		return
	}
	for _, game := range games {
		if game.Sides[1] != nil && !answered[game] {
			t.supplyAnswer(game, busy[encounter{[2]*doc.Entrant{game.Sides[1]}, game.Round}], len(answered) > 0)
		}
	}
	slices.SortStableFunc(games, func(a, b *doc.Pairing) int { return cmp.Compare(a.Round, b.Round) })
	t.games = append(t.games, games...)
}

// reportStranger takes a sheet with totals for the top of a longer one.
func (t *Tournament) reportStranger(at doc.Source, number int, hasTotal bool) {
	switch {
	case !hasTotal:
		t.report(at, diag.UnreadableResult, "no player has the number %d", number)
	case !t.isExcerpt:
		t.isExcerpt = true
		t.report(at, diag.DoubtfulResult, "no player has the number %d, so the games are left out, and the totals are printed unchecked", number).
			Hints = []string{"to print only the leaders, give the whole table and `top: 10`"}
	}
}

// answer completes a game with the account of its second side. If they differ, each keeps their own score.
func (t *Tournament) answer(game, reply *doc.Pairing) {
	first, second := game.Sides[0].Name, game.Sides[1].Name
	sum := game.Halves[0] + reply.Halves[0]
	isUnscored := sum == 0 && (game.Forfeit && reply.Forfeit || game.Unstated && reply.Unstated)
	switch {
	case sum != 2 && !isUnscored || game.Unstated != reply.Unstated:
		t.report(reply.Source, diag.WrongTotal, "%s has %s against %s, who has %s for the same game on line %d",
			second, doc.InPoints(reply.Halves[0]), first, doc.InPoints(game.Halves[0]), game.Place().Line)
	case game.Forfeit != reply.Forfeit:
		t.report(reply.Source, diag.WrongTotal, "only one of %s and %s, on line %d, has this game as a forfeit", second, first, game.Place().Line)
	case game.Colour == reply.Colour && game.Colour != doc.NoColour && !game.Forfeit:
		t.report(reply.Source, diag.WrongTotal, "%s has the same colour in this game as %s has on line %d", second, first, game.Place().Line)
	}
	game.Halves[1], game.Colour = reply.Halves[0], cmp.Or(game.Colour, reply.Colour.Opposite())
	game.Forfeit, game.Unstated = game.Forfeit || reply.Forfeit, game.Unstated && reply.Unstated
}

// supplyAnswer completes a game that only its first side tells of.
func (t *Tournament) supplyAnswer(game *doc.Pairing, isBusy, isExpected bool) {
	if !game.Unstated {
		game.Halves[1] = 2 - game.Halves[0]
	}
	first, second := game.Sides[0].Name, game.Sides[1].Name
	if isBusy {
		t.oneSided[game] = true
		t.report(game.Source, diag.WrongTotal, "%s plays %s in round %d, but the line of %[2]s has something else for that round", first, second, game.Round)
	} else if isExpected {
		t.report(game.Source, diag.WrongTotal, "%s plays %s, but the line of %[2]s does not have this game", first, second)
	}
}
