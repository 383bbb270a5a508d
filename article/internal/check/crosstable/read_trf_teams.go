package crosstable

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/article/internal/check/crosstable/cells"
	"github.com/boardpress/boardpress/internal/base/diag"
)

var trfTeam = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(\d+[.,]\d+) +(\d+[.,]\d+)(?: [ \d]{3}|$)([ \d]*)$`)
})

// team reads a name and its players' numbers. The newer line, 310, has a number before the name and totals after it.
func (r *trfReader) team(line cells.Cell) {
	const nameWidth, newPlayersColumn = 32, 72
	isNew, columns := strings.HasPrefix(line.Text, "310"), []rune(line.Text)
	start := 4
	if isNew {
		start = 8
	}
	// A name that was padded by bytes ends early, at two spaces.
	name, _, _ := strings.Cut(strings.TrimSpace(columnsOf(columns, start, start+nameWidth)), "  ")
	_, members, _ := strings.Cut(columnsOf(columns, start, len(columns)), name)
	team := Team{Name: name, Span: line.Span}
	if isNew {
		r.teams[wholeNumber(columnsOf(columns, 4, 7))] = name
		members = columnsOf(columns, newPlayersColumn, len(columns))
		if match := trfTeam().FindStringSubmatch(line.Text); match != nil {
			team.MatchPoints, team.GamePoints, members = r.total(match[1], line.Span), r.total(match[2], line.Span), match[3]
		}
	}
	if name == "" {
		r.Report(line.Span, diag.UnreadableResult, "this team has no name")
		return
	}
	r.Teams = append(r.Teams, team)
	for i, number := range strings.Fields(members) {
		if p := r.numbered(number, line.Span); p != nil {
			p.Team, p.Board = name, i+1
		}
	}
}

// unplayedMatches reads the lines that give teams their byes (240 and 320) and whole matches by default (330).
func (r *trfReader) unplayedMatches(line cells.Cell, played, boards int) {
	code, rest := trfRecord(line)
	fields := strings.Fields(rest)
	if len(fields) < 3 || len(r.teams) == 0 {
		return
	}
	add := func(round int, outcome Outcome, numbers ...string) {
		match := Match{Round: round, Outcome: outcome, Span: line.Span}
		for side, number := range numbers {
			if match.Teams[side] = r.teams[wholeNumber(number)]; match.Teams[side] == "" && wholeNumber(number) != 0 {
				r.Report(line.Span, diag.UnreadableResult, "no team's line has the number %.20s", number)
			}
		}
		if match.Teams[0] != "" && round > 0 && round <= played && r.release(match.Teams, round) {
			r.Matches = append(r.Matches, match)
		}
	}
	switch code {
	case "240":
		bye, _ := trfAccount("", "", fields[0])
		for _, number := range fields[2:] {
			add(wholeNumber(fields[1]), Outcome{Halves: [2]int{bye.Halves * boards}}, number)
		}
	case "320":
		gamePoints, _ := figureInHalves(fields[1])
		for i, number := range fields[2:] {
			add(i+1, Outcome{Halves: [2]int{gamePoints}}, number)
		}
	case "330":
		outcome, _ := ParseOutcome(strings.NewReplacer("+-", "+/-", "-+", "-/+", "WL", "+/-", "LW", "-/+", "LL", "--").Replace(fields[0]))
		score := [2]int{outcome.Halves[0] * boards, outcome.Halves[1] * boards}
		add(wholeNumber(fields[1]), Outcome{Halves: score, Forfeit: true}, fields[2:min(4, len(fields))]...)
	}
}

// boards is the most games that a team has in a round.
func (r *trfReader) boards() (most int) {
	type turn struct {
		team  string
		round int
	}
	games := map[turn]int{}
	for _, p := range r.Players {
		for _, a := range p.Accounts {
			if a.Opponent != 0 {
				games[turn{p.Team, a.Round}]++
				most = max(most, games[turn{p.Team, a.Round}])
			}
		}
	}
	return most
}

// release takes away the byes that the players of teams have in a round, so that
// they do not count twice. It reports false if one has a game, which then says it all.
func (r *trfReader) release(teams [2]string, round int) bool {
	isMember := func(p Player) bool { return p.Team != "" && slices.Contains(teams[:], p.Team) }
	if slices.ContainsFunc(r.Players, func(p Player) bool {
		return isMember(p) && slices.ContainsFunc(p.Accounts, func(a Account) bool { return a.Round == round && a.Opponent != 0 })
	}) {
		return false
	}
	for i, p := range r.Players {
		if isMember(p) {
			r.Players[i].dropAccounts(func(a Account) bool { return a.Round == round })
		}
	}
	return true
}
