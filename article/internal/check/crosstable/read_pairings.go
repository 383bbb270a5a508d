package crosstable

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/article/internal/check/crosstable/cells"
	"github.com/boardpress/boardpress/internal/base/diag"
)

// pairingsLayout is a list of games or of matches, one to a row. A column that it lacks is -1.
type pairingsLayout struct {
	headings
	sides        [2]sideColumns
	result       int
	scores       [2]int // each side's, if there is no one result
	round, board int
	coloured     bool   // the first side is White
	ofTeams      bool   // the names may be those of teams
	card         *Match // whose boards these are, if the header names two teams
	looseTeams   *cells.Row
}

type sideColumns struct{ name, title, rating, federation, team int }

// pairingsOf recognises a header that has two sides and a result.
func pairingsOf(header cells.Row, hs headings) (*pairingsLayout, bool) {
	l := &pairingsLayout{headings: hs, round: hs.first(roundRole), board: hs.first(boardRole), result: hs.of(neither, resultRole)}
	parties := [2]party{whiteParty, blackParty}
	names, named := l.both(parties, unheaded, nameRole)
	l.coloured = named
	if !named {
		parties = [2]party{homeParty, awayParty}
		names, named = l.both(parties, unheaded, nameRole)
		l.ofTeams = named && hs[names[0]].role == unheaded && l.board < 0
	} else if _, ok := l.both([2]party{homeParty, awayParty}, unheaded, teamRole); ok {
		l.looseTeams = &header
	}
	if !named {
		names, named = l.pair(parties, nameRole)
		l.coloured = named
	}
	if !named {
		names, named = l.pair(parties, teamRole)
		l.ofTeams = named
	}
	if !named {
		names, named = l.findCard(header)
	}
	if !named || !l.findResult(parties) {
		return nil, false
	}
	titles, _ := l.pair(parties, titleRole)
	ratings, _ := l.pair(parties, ratingRole)
	federations, _ := l.pair(parties, federationRole)
	teams, _ := l.pair(parties, teamRole)
	if sided, ok := l.both(parties, unheaded); ok && sided != names { // Home and Away, beside Home player and Away player
		teams = sided
	}
	if names[0] > names[1] && hs.of(parties[0], ratingRole) < 0 { // each follows its name
		slices.Reverse(ratings[:])
	}
	for side := range l.sides {
		l.sides[side] = sideColumns{names[side], titles[side], ratings[side], federations[side], teams[side]}
	}
	return l, true
}

// both finds a column for each of two parties. A later role is preferred.
func (l *pairingsLayout) both(parties [2]party, roles ...role) ([2]int, bool) {
	for _, r := range slices.Backward(roles) {
		if columns := [2]int{l.of(parties[0], r), l.of(parties[1], r)}; min(columns[0], columns[1]) >= 0 {
			return columns, true
		}
	}
	return [2]int{-1, -1}, false
}

// pair finds two columns of one role: by their parties, or else from left to right.
func (l *pairingsLayout) pair(parties [2]party, r role) ([2]int, bool) {
	columns, ok := l.both(parties, r)
	if all := l.all(r); !ok && len(all) == 2 && l.headings[all[0]].party == neither && l.headings[all[1]].party == neither {
		return [2]int(all), true
	}
	return columns, ok
}

func (l *pairingsLayout) findResult(parties [2]party) bool {
	var apart bool
	if l.scores, apart = l.pair(parties, resultRole); !apart && l.result < 0 {
		l.scores, apart = l.pair(parties, totalRole)
	}
	if l.result < 0 && !apart {
		l.result = l.first(totalRole)
	}
	return l.result >= 0 || apart
}

// findCard recognises the header of one match: two teams' names, with Board or their ratings, and Result, v or the score.
func (l *pairingsLayout) findCard(header cells.Row) (names [2]int, ok bool) {
	card := &Match{Outcome: Outcome{Unstated: true}, Span: header.Span}
	var teams []int
	versus := -1
	for i, cell := range header.Cells {
		if score, isScore := matchScore(cell.Text); isScore {
			card.Outcome, l.result = score, i
		} else if isVersus(foldHeading(cell.Text)) {
			versus = i
		} else if l.headings[i].role == unknownRole {
			teams = append(teams, i)
		}
	}
	if l.board != 0 && len(l.all(ratingRole)) != 2 || len(teams) != 2 || l.first(nameRole) >= 0 {
		return names, false
	}
	if l.result < 0 && l.first(totalRole) < 0 {
		l.result = versus
	}
	card.Teams, l.card = [2]string{header.Cells[teams[0]].Text, header.Cells[teams[1]].Text}, card
	return [2]int(teams), true
}

func (l *pairingsLayout) holds(row cells.Row) bool {
	first, second, result := row.At(l.sides[0].name).Text, row.At(l.sides[1].name).Text, l.resultOf(row)
	switch {
	case l.isSum(row):
		return l.card != nil && result != ""
	case result != "":
		return true
	}
	return first != "" && second != "" && !row.AfterGap
}

func (l *pairingsLayout) isSum(row cells.Row) bool {
	filled := row.Filled()
	return len(filled) > 0 && isSumRow(filled[0]) || row.At(l.sides[0].name).Text+row.At(l.sides[1].name).Text == ""
}

// resultOf puts together a result that is spread over cells.
func (l *pairingsLayout) resultOf(row cells.Row) string {
	text := row.At(l.result).Text
	if _, whole := gameOutcome(text); whole && !isFigure(text) {
		return text
	}
	if first, second := row.At(l.scores[0]).Text, row.At(l.scores[1]).Text; first != "" && second != "" {
		return first + ":" + second
	}
	for next := l.result + 1; l.result >= 0 && next < len(row.Cells) && l.isSpare(next); next++ {
		if more := row.At(next).Text; isFigure(more) || strings.Trim(more, "-–:+") == "" {
			text = strings.TrimSpace(text + " " + more)
		}
	}
	return cmp.Or(text, row.At(l.scores[0]).Text)
}

func (l *pairingsLayout) read(s *Sheet, rows []tableRow) {
	if l.looseTeams != nil {
		s.Report(l.looseTeams.Span, diag.DoubtfulResult,
			"nothing says which team has White, so the teams are left out; head the columns Home player and Away player, or White team and Black team")
	}
	// A spreadsheet makes 1 of the formula 1-0, and 0 of 1/2-1/2; so a lone figure is White's score only among lone halves.
	loneScores := slices.ContainsFunc(rows, func(row tableRow) bool {
		halves, ok := figureInHalves(l.resultOf(row.Row))
		return ok && halves == 1
	}) && !slices.ContainsFunc(rows, func(row tableRow) bool { return strings.ContainsAny(l.resultOf(row.Row), "-–:") })
	for _, row := range rows {
		round, _ := roundOfTitle([]string{row.At(l.round).Text})
		row.round = cmp.Or(RoundNumber(row.At(l.round).Text), round, row.round)
		switch {
		case l.isSum(row.Row):
			l.readSum(s, row)
		case l.ofTeams:
			l.readMatch(s, row)
		default:
			l.readGame(s, row, loneScores)
		}
	}
	if l.card != nil && len(rows) > 0 {
		l.card.Round = rows[0].round
		s.Matches = append(s.Matches, *l.card)
	}
}

func (l *pairingsLayout) readSum(s *Sheet, row tableRow) {
	score, ok := matchScore(l.resultOf(row.Row))
	if !ok {
		s.Report(row.Span, diag.UnreadableResult, "the score of this match is %.40q, and not one such as 3½-2½", l.resultOf(row.Row))
		return
	}
	l.card.Outcome = score
}

func (l *pairingsLayout) readMatch(s *Sheet, row tableRow) {
	match := Match{Teams: [2]string{row.At(l.sides[0].name).Text, row.At(l.sides[1].name).Text}, Round: row.round, Span: row.Span}
	written, ok := l.resultOf(row.Row), false
	if match.Outcome, ok = matchScore(written); !ok {
		match.Outcome, ok = gameOutcome(written)
	}
	switch {
	case match.Teams[0] == "" || match.Teams[1] == "":
		s.Report(row.Span, diag.UnreadableResult, "this row needs two teams, or a team and the word bye")
		return
	case isByeName(match.Teams[0]) || isByeName(match.Teams[1]):
		bye := Game(byeOr(match.Teams[0]), byeOr(match.Teams[1]), match.Outcome)
		match.Teams, match.Outcome = [2]string{bye.White}, Outcome{Halves: bye.Halves, Unstated: !ok}
	case strings.Trim(written, "-–: ") == "":
		match.Outcome = Outcome{Unstated: true}
		s.Report(row.Span, diag.DoubtfulResult, "this match has no score, and counts as not yet played; type * if that is so")
	case ok && match.Halves == [2]int{} && !match.Forfeit: // as a list of fixtures has those to come
		match.Unstated = true
	case !ok:
		s.Report(row.Span, diag.UnreadableResult, "the score of this match is %.40q, and not one such as 3½-2½%s", written, spoiltBy(written))
		return
	}
	s.Matches = append(s.Matches, match)
}

func (l *pairingsLayout) readGame(s *Sheet, row tableRow, loneScores bool) {
	var names [2]string
	for side, columns := range l.sides {
		p := playerIn(l.headings, row.Row, columns)
		if names[side] = byeOr(p.Name); p.Title+p.Federation != "" || p.Rating != 0 {
			s.Players = append(s.Players, p)
		}
	}
	game := Row{Span: row.Span}
	game.Result, game.Err = gameOf(names, l.resultOf(row.Row), loneScores)
	switch {
	case game.Err != nil && len(row.Filled()) > len(l.headings):
		game.Err = fmt.Errorf("%w; %s", game.Err, tooManyCells)
	case game.Err == nil && game.Black != "" && l.resultOf(row.Row) == "":
		s.Report(row.Span, diag.DoubtfulResult, "this game has no result, and counts as unfinished; type * if that is so")
	}
	game.Round, game.NoColours = row.round, !l.coloured
	if game.Black != "" {
		game.Teams = [2]string{row.At(l.sides[0].team).Text, row.At(l.sides[1].team).Text}
	}
	if l.card != nil {
		l.card.Boards = append(l.card.Boards, game)
	} else {
		s.Rows = append(s.Rows, game)
	}
}

const tooManyCells = "this row has more cells than the header, so put quotation marks round a name or a figure that has a comma in it"

// playerIn reads who a row's player is. A title often stands before the name, without a heading of its own.
func playerIn(hs headings, row cells.Row, columns sideColumns) Player {
	p := Player{
		Name: row.At(columns.name).Text, Title: row.At(columns.title).Text, Federation: row.At(columns.federation).Text,
		Rating: ratingOf(row.At(columns.rating).Text), Span: row.At(columns.name).Span,
	}
	if before := strings.Fields(row.At(columns.name - 1).Text); len(before) > 0 && isTitle(before[len(before)-1]) && hs[columns.name-1].party == neither {
		p.Title = cmp.Or(p.Title, before[len(before)-1])
	}
	if first, rest, _ := strings.Cut(p.Name, " "); isTitle(first) && first == strings.ToUpper(first) && strings.ContainsAny(rest, " ,") && p.Title == "" {
		p.Title, p.Name = first, rest
	}
	p.Title = fullTitle(strings.Trim(p.Title, "-"))
	return p
}

var rating = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\(?(\d?)[,.' ]?(\d{3})(?:\D|$)`) })

// ratingOf reads 2450, 2,450, (2450) or 1399 E. It gives 0 for an unrated player.
func ratingOf(text string) int {
	match := rating().FindStringSubmatch(text)
	if match == nil {
		return 0
	}
	return wholeNumber(match[1] + match[2])
}
