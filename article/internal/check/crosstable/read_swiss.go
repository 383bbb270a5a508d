package crosstable

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/article/internal/check/crosstable/cells"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/doc"
)

// A swissStyle is one way of writing an opponent, a colour and a result in a cell. A table keeps to one.
type swissStyle struct {
	pattern  *regexp.Regexp
	example  string
	forfeits string // the results that are won or lost without play
}

const (
	whiteLetters = "wvhб"
	blackLetters = "snzcpч" // b is Black in English, and White beside any of these
)

// swissStyles has the style of teams last. Of two that fit equally, the earlier is taken.
var swissStyles = sync.OnceValue(func() []swissStyle {
	parts := strings.NewReplacer(
		"OPPONENT", `(?P<opponent>\d{1,4})`, "COLOUR", `(?P<colour>[b`+whiteLetters+blackLetters+`])`,
		"SIGN", `(?P<result>[-+=½<>])`, "SCORE", `(?P<result>[10][fk]?|[-+=½*])`, "FORFEIT", `(?P<forfeit>[fk])`, " ", ` ?`)
	style := func(example, forfeits, pattern string) swissStyle {
		return swissStyle{regexp.MustCompile(`^(?:` + parts.Replace(pattern) + `)$`), example, forfeits}
	}
	return []swissStyle{
		style("12w+", "<>", `COLOUR? OPPONENT COLOUR? SIGN FORFEIT?(?:/COLOUR)?`),
		style("12w1", "+-", `OPPONENT (?:COLOUR|-) SCORE?|COLOUR OPPONENT[\s:(]+SCORE\)?|COLOUR OPPONENT(?P<result>[-+=½])`),
		style("+W12", "<>", `SIGN (?:COLOUR|FORFEIT)? OPPONENT COLOUR? FORFEIT?`),
		style("W12", "xf", `(?P<result>[wdlxf]) OPPONENT \(?COLOUR?\)?`),
		style("12:W", "+-", `OPPONENT :? (?P<result>[-+=wdl])`),
		style("1w12", "+-", `SCORE (?:COLOUR OPPONENT|\(COLOUR? OPPONENT COLOUR?\))`),
		style("12w3½", "", `OPPONENT COLOUR (?P<result>\d{1,2}½?|½)`),
	}
})

// swissCell is the parts of a cell, in small letters.
type swissCell struct {
	opponent       int
	colour, result string
	forfeit        bool
}

func (s swissStyle) parse(text string) (cell swissCell, ok bool) {
	match := s.pattern.FindStringSubmatch(plainSigns(text))
	for i, part := range match {
		switch name := s.pattern.SubexpNames()[i]; {
		case part == "":
		case name == "opponent":
			cell.opponent = wholeNumber(part)
		case name == "colour":
			cell.colour = part
		case name == "forfeit":
			cell.forfeit = true
		case name == "result":
			cell.result = part[:1] + strings.TrimRight(part[1:], "fk")
			cell.forfeit = cell.result != part || strings.Contains(s.forfeits, part)
		}
	}
	return cell, cell.opponent > 0
}

// swissStyleOf returns the style that fits most cells, if it fits a quarter of those that are filled.
func swissStyleOf(rows [][]cells.Cell, ofTeams bool) (best swissStyle, ok bool) {
	const sample = 60
	styles, most := swissStyles(), 0
	if last := len(styles) - 1; ofTeams {
		styles = styles[last:]
	} else {
		styles = styles[:last]
	}
	filled := cells.Row{Cells: slices.Concat(rows[:min(len(rows), sample)]...)}.Filled()
	for _, style := range styles {
		fits, isSure := 0, false
		for _, text := range filled {
			if cell, ok := style.parse(text); ok {
				fits++
				isSure = isSure || cell.colour != "" || gamesIn(text) == nil // "1 ½" may be two games of an all-play-all
			}
		}
		if isSure && fits > most {
			best, most = style, fits
		}
	}
	return best, most > 0 && 4*most >= len(filled)
}

// readRounds reads a Swiss.
func (g *grid) readRounds(style swissStyle) {
	bIsWhite := g.has(func(text string) bool {
		cell, _ := style.parse(text)
		return strings.ContainsAny(cell.colour, blackLetters)
	})
	for i := range g.players {
		p := &g.players[i]
		for round, cell := range g.cells[i] {
			account, present, ok := style.account(cell.Text, bIsWhite)
			account.Round, account.Span = round+1, cell.Span
			if !ok {
				g.Report(cell.Span, diag.UnreadableResult, "this cell is %.40q, and not a game such as %s, or a bye%s", cell.Text, style.example, swissAdvice(cell.Text))
			} else if present {
				p.Accounts = append(p.Accounts, account)
			}
		}
	}
	g.number(slices.MaxFunc(g.numberings, func(a, b []int) int { return g.answered(a) - g.answered(b) }))
}

func swissAdvice(text string) string {
	if wholeNumber(text) > 0 {
		text = "=" + text // as +12 and =12 both become 12
	}
	return spoiltBy(text)
}

// answered counts the games that both players' rows have, by a numbering.
func (g *grid) answered(numbers []int) (count int) {
	type meeting struct{ round, player, opponent int }
	met := map[meeting]bool{}
	for i, p := range g.players {
		for _, a := range p.Accounts {
			if met[meeting{a.Round, a.Opponent, numbers[i]}] {
				count++
			}
			met[meeting{a.Round, numbers[i], a.Opponent}] = true
		}
	}
	return count
}

func (s swissStyle) account(text string, bIsWhite bool) (a Account, present, ok bool) {
	cell, ok := s.parse(text)
	if !ok {
		return s.bye(text)
	}
	a = Account{Opponent: cell.opponent, Forfeit: cell.forfeit, Unstated: strings.Trim(cell.result, "*") == ""}
	if halves, isFigure := figureInHalves(cell.result); isFigure {
		a.Halves = halves
	} else {
		a.Halves = map[string]int{"+": 2, ">": 2, "w": 2, "x": 2, "d": 1}[cell.result]
	}
	if strings.ContainsAny(cell.colour, whiteLetters) || cell.colour == "b" && bIsWhite {
		a.Colour = doc.WithWhite
	} else if cell.colour != "" {
		a.Colour = doc.WithBlack
	}
	return a, true, true
}

// bye reads a cell without an opponent, such as -1, -½, +BYE, H--- or 0000 - U.
func (s swissStyle) bye(text string) (a Account, present, ok bool) {
	rest, saysBye := plainSigns(text), false
	for _, word := range []string{"bye", "spielfrei", "exempt", "exe", "free", "frei"} {
		if before, after, found := strings.Cut(rest, word); found {
			rest, saysBye = before+after, true
		}
	}
	hadDash := strings.Contains(rest, "-")
	for _, nobody := range []string{"0000", "0:"} {
		rest = strings.TrimPrefix(rest, nobody)
	}
	switch rest = strings.Trim(rest, "-.:()* "); rest {
	case "":
		return Account{Unstated: !hadDash}, saysBye, true
	case "1": // in a table of signs, this is what a spreadsheet leaves of +1
		return Account{Unstated: true}, true, saysBye || s.forfeits != "<>"
	case "+", "+0", "b", "b0", "w", "x", "x0", "pab":
		return Account{Unstated: true}, true, true
	case "½", "=", "=0", "h", "h0", "d":
		return Account{Halves: 1}, true, true
	case "0", "z", "l", "f", "f0", "u", "u0", "wd", "abs":
		return Account{}, saysBye, true
	}
	halves, ok := figureInHalves(rest)
	return Account{Halves: halves}, true, ok && s.forfeits == ""
}
