package crosstable

import (
	"github.com/boardpress/boardpress/article/internal/check/crosstable/cells"
	"github.com/boardpress/boardpress/internal/base/diag"
)

// addTeams makes a league of rows that were read as players.
func (l *standingsLayout) addTeams(s *Sheet, rows []cells.Row, teams []Player) {
	matches := matchesOf(s, teams)
	s.Matches = append(s.Matches, matches...)
	matchPoints, gamePoints := l.first(matchPointsRole), l.first(gamePointsRole)
	if matchPoints < 0 && (gamePoints >= 0 || !l.totalsAreGamePoints(rows, teams)) {
		matchPoints = l.total
	} else if gamePoints < 0 {
		gamePoints = l.total
	}
	total := func(row cells.Row, column int) Total {
		if column < 0 {
			return Total{}
		}
		return pointsIn(s, row.At(column), len(matches) > 0, true)
	}
	for i, row := range rows {
		s.Teams = append(s.Teams, Team{
			Name: teams[i].Name, MatchPoints: total(row, matchPoints), GamePoints: total(row, gamePoints), Listing: teams[i].Listing, Span: teams[i].Span,
		})
	}
}

// totalsAreGamePoints settles a column that is headed only Points, by whether most of it is the sum of the scores.
func (l *standingsLayout) totalsAreGamePoints(rows []cells.Row, teams []Player) bool {
	agree := 0
	for i, team := range teams {
		stated, _ := figureInHalves(rows[i].At(l.total).Text)
		for _, a := range team.Accounts {
			stated -= a.Halves
		}
		if stated == 0 && len(team.Accounts) > 0 {
			agree++
		}
	}
	return 2*agree > len(teams)
}

// matchesOf joins the two teams' accounts of each match. Here an account's Halves are the team's game points.
func matchesOf(s *Sheet, teams []Player) (matches []Match) {
	used := map[*Account]bool{}
	for _, team := range teams {
		for i := range team.Accounts {
			a := &team.Accounts[i]
			match := Match{Teams: [2]string{team.Name}, Round: a.Round, Outcome: Outcome{[2]int{a.Halves}, a.Forfeit, a.Unstated}, Span: a.Span}
			if used[a] {
				continue
			}
			if a.Opponent != 0 {
				name, other := otherAccount(teams, team.Number, a, used)
				if other == nil {
					s.Report(a.Span, diag.UnreadableResult, "the row of this match's other team does not give its score")
					continue
				}
				match.Teams[1], match.Halves[1], used[other] = name, other.Halves, true
			}
			matches, used[a] = append(matches, match), true
		}
	}
	return matches
}

func otherAccount(teams []Player, number int, a *Account, used map[*Account]bool) (string, *Account) {
	for _, team := range teams {
		for i := range team.Accounts {
			if other := &team.Accounts[i]; team.Number == a.Opponent && other.Opponent == number && other.Round == a.Round && other != a && !used[other] {
				return team.Name, other
			}
		}
	}
	return "", nil
}
