package crosstable

import (
	"slices"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/article/internal/check/crosstable/cells"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/doc"
)

// grid is the cells of a crosstable, whose columns are rounds or opponents.
type grid struct {
	*Sheet
	ofTeams    bool
	players    []Player
	cells      [][]cells.Cell // for each player
	numberings [][]int
}

// read gives the players their numbers and accounts, and reports whether the cells are games.
func (g *grid) read() bool {
	if len(g.cells) == 0 || len(g.cells[0]) == 0 {
		return false
	}
	style, isSwiss := swissStyleOf(g.cells, g.ofTeams)
	if !isSwiss && g.hasDiagonal() {
		g.readOpponents()
		return true
	}
	if isSwiss {
		g.readRounds(style)
		return true
	}
	g.addUpRounds()
	return false
}

func (g *grid) number(numbers []int) {
	for i := range g.players {
		g.players[i].Number = numbers[i]
	}
}

// hasDiagonal looks for the numbering by which nobody has a result against themselves, and takes it.
func (g *grid) hasDiagonal() bool {
	if len(g.cells[0]) < len(g.players) || len(g.players) < 2 {
		return false
	}
	for _, numbers := range g.numberings {
		blank := 0
		for i, number := range numbers {
			if number <= len(g.cells[i]) && isDiagonal(g.cells[i][number-1].Text) {
				blank++
			}
		}
		if 4*blank > 3*len(numbers) { // a slip or two is reported in its cell
			g.number(numbers)
			return true
		}
	}
	return false
}

func isDiagonal(text string) bool {
	return strings.Trim(text, `*xXхХ×✕#■█▓▒♞♚•·./\-–—_ `) == ""
}

// unheadedGrid finds a square of results whose columns are headed by names or letters, or returns nil.
func unheadedGrid(rows []cells.Row) (square [][]cells.Cell) {
	start := diagonalStart(rows)
	for i := 0; start >= 0 && i < len(rows); i++ {
		square = append(square, make([]cells.Cell, len(rows)))
		for j := range rows {
			square[i][j] = rows[i].At(start + j)
		}
	}
	return square
}

// diagonalStart returns the column from which a blank diagonal runs through mostly results, or -1.
func diagonalStart(rows []cells.Row) int {
	n := len(rows)
	for start := 1; n > 2 && n <= maxColumns && start+n <= len(rows[0].Cells); start++ {
		blank, results := 0, 0
		for i, row := range rows {
			for j := range n {
				text := row.At(start + j).Text
				if _, isScore := matchScore(text); i == j && isDiagonal(text) {
					blank++
				} else if isScore || isFigure(text) || text != "" && len(gamesIn(text)) > 0 {
					results++
				}
			}
		}
		if blank == n && 2*results >= n*(n-1) {
			return start
		}
	}
	return -1
}

// gamesIn parts a cell such as "1", "1 ½" or "0½" into a sign for each game: 1 ½ 0 + - or *. It gives nil for anything else.
func gamesIn(text string) []rune {
	if outcome, ok := gameOutcome(text); ok && !outcome.Unstated && strings.ContainsAny(text, "-–:") && strings.ContainsAny(text, "01½=.,") {
		if outcome.Forfeit {
			return []rune{[]rune("-½+")[outcome.Halves[0]]}
		}
		return []rune{[]rune("0½1")[outcome.Halves[0]]}
	}
	text = strings.NewReplacer("1.0", "1", "1,0", "1", "0.0", "0", "0,0", "0", "1f", "+", "0f", "-", "1k", "+", "0k", "-",
		"=", "½", "w", "1", "d", "½", "l", "0", " ", "", "/", "", "&", "").Replace(plainSigns(text))
	const most = 8
	if games := []rune(text); strings.Trim(text, "10½+-*.") == "" && len(games) <= most {
		return slices.DeleteFunc(games, func(sign rune) bool { return sign == '.' })
	}
	return nil
}

// plainSigns gives a cell in small letters, with one spelling of a half and one of a dash.
func plainSigns(text string) string {
	return signs().Replace(strings.ToLower(text))
}

var signs = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer("0.50", "½", "0,50", "½", "0.5", "½", "0,5", "½", "1/2", "½", "1⁄2", "½", ".5", "½", ",5", "½", "–", "-", "—", "-", "−", "-")
})

// readOpponents reads an all-play-all.
func (g *grid) readOpponents() {
	g.System = doc.AllPlayAll
	if g.ofTeams {
		g.readLeague()
		return
	}
	win := g.pointsForAWin()
	if win != "" {
		g.Scoring = Scoring{Win: 2 * wholeNumber(win), Draw: 2}
	}
	signsArePlay := !g.has(func(text string) bool { return strings.ContainsAny(text, "01") })
	g.eachOpponent(func(p *Player, opponent int, cell cells.Cell) {
		text := cell.Text
		if win != "" {
			text = strings.NewReplacer(win, "1", "1", "½").Replace(text)
		}
		games := gamesIn(text)
		if games == nil && !isDiagonal(text) {
			g.Report(cell.Span, diag.UnreadableResult, "this cell is %.40q, and not 1, ½, 0, + or - for each game%s", cell.Text, gridAdvice(cell.Text))
		}
		for _, sign := range games {
			if sign == '*' || sign == '-' && !g.hasPlus(opponent, p.Number) { // not played yet
				continue
			}
			halves := map[rune]int{'1': 2, '+': 2, '½': 1}[sign]
			p.Accounts = append(p.Accounts, Account{Opponent: opponent, Halves: halves, Forfeit: (sign == '+' || sign == '-') && !signsArePlay, Span: cell.Span})
		}
	})
}

func gridAdvice(text string) string {
	if advice := spoiltBy(text); advice != "" || !isFigure(text) {
		return advice
	}
	return "; if these are teams, head their column Team"
}

// eachOpponent visits the cells that are off the diagonal, and reports a result that is on it.
func (g *grid) eachOpponent(visit func(p *Player, opponent int, cell cells.Cell)) {
	for i := range g.players {
		p := &g.players[i]
		for j, cell := range g.cells[i] {
			if j+1 != p.Number {
				visit(p, j+1, cell)
			} else if !isDiagonal(cell.Text) {
				g.Report(cell.Span, diag.UnreadableResult, "%s has a result in their own column; the cells of this row may have slipped", p.Name)
			}
		}
	}
}

func (g *grid) cellOf(number, opponent int) string {
	row := slices.IndexFunc(g.players, func(p Player) bool { return p.Number == number })
	if row < 0 || opponent > len(g.cells[row]) {
		return ""
	}
	return g.cells[row][opponent-1].Text
}

func (g *grid) hasPlus(number, opponent int) bool {
	return slices.Contains(gamesIn(g.cellOf(number, opponent)), '+')
}

func (g *grid) has(test func(text string) bool) bool {
	return slices.ContainsFunc(g.cells, func(row []cells.Cell) bool {
		return slices.ContainsFunc(row, func(cell cells.Cell) bool { return test(cell.Text) })
	})
}

// pointsForAWin returns "3" or "2" if the cells are points with one for a draw, and otherwise "".
func (g *grid) pointsForAWin() string {
	for _, win := range []string{"3", "2"} {
		isOther := func(text string) bool { return !isDiagonal(text) && strings.Trim(text, win+"10+- ") != "" }
		isWin := func(text string) bool { return strings.Contains(text, win) }
		// With one for a win, a 1 faces a 0.
		facesNought := false
		for i, p := range g.players {
			for j, cell := range g.cells[i] {
				facesNought = facesNought || cell.Text == "1" && g.cellOf(j+1, p.Number) == "0"
			}
		}
		if g.has(isWin) && !g.has(isOther) && !facesNought {
			return win
		}
	}
	return ""
}

// readLeague reads cells that give a team's game points, or whole scores: once in each row, or home and away.
func (g *grid) readLeague() {
	isMirrored := true
	g.eachOpponent(func(p *Player, opponent int, cell cells.Cell) {
		score, isScore := matchScore(cell.Text)
		other, otherIsScore := matchScore(g.cellOf(opponent, p.Number))
		isMirrored = isMirrored && isScore == otherIsScore && score.Halves == [2]int{other.Halves[1], other.Halves[0]}
		figures := strings.Fields(cell.Text)
		for i := 0; !isScore && !isDiagonal(cell.Text) && i < len(figures); i++ {
			halves, ok := figureInHalves(figures[i])
			if !ok {
				g.Report(cell.Span, diag.UnreadableResult, "this cell is %.40q, and not a team's score such as 3½ or 3½-2½%s", cell.Text, spoiltBy(cell.Text))
				break
			}
			p.Accounts = append(p.Accounts, Account{Opponent: opponent, Halves: halves, Span: cell.Span})
		}
	})
	for i, p := range g.players {
		for _, other := range g.players {
			cell := cells.Row{Cells: g.cells[i]}.At(other.Number - 1)
			if score, ok := matchScore(cell.Text); ok && p.Number != other.Number && (!isMirrored || p.Number < other.Number) {
				g.Matches = append(g.Matches, Match{Teams: [2]string{p.Name, other.Name}, Outcome: score, Span: cell.Span})
			}
		}
	}
}

// addUpRounds reads cells that are only scores, with no opponents.
func (g *grid) addUpRounds() {
	for i, row := range g.cells {
		total := Total{Stated: true, Span: g.players[i].Span}
		for _, cell := range row {
			halves, ok := figureInHalves(cell.Text)
			if !ok && !isDiagonal(cell.Text) {
				if total.Stated {
					g.Report(cell.Span, diag.UnreadableResult, "this cell is %.40q, and not a score, or a game such as 12w1, +B4 or W12%s", cell.Text, spoiltBy(cell.Text))
				}
				total.Stated = false
			}
			total.Halves += halves
		}
		g.players[i].Total = total
	}
}
