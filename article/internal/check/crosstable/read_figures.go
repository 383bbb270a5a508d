package crosstable

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/article/internal/check/crosstable/cells"
)

// measureWords are the headings of each Measure, in one language after another: a letter
// such as P or V means different things in each.
var measureWords = [][]string{
	{"p pl pld play played games matches", "w won win wins +", "d dr draw drawn draws =", "l lost loss losses -", "f for", "a ag against", "diff gd +/-"},
	{"g sp spl spiele partien begegnungen", "s siege +", "r u remis =", "n v niederlagen -"},
	{"sp spl spiele", "g", "r u", "v"},
	{"j pj", "g pg", "n e pe", "p pp"},
	{"g", "v", "n", "p"},
}

// measureIn is negative for a heading that is not among a language's.
func measureIn(language []string, head string) Measure {
	head = strings.TrimSuffix(plainSigns(head), ".")
	return Measure(slices.IndexFunc(language, func(words string) bool { return slices.Contains(strings.Fields(words), head) }))
}

func isMeasureWord(head string) bool {
	return slices.ContainsFunc(measureWords, func(language []string) bool { return measureIn(language, head) >= 0 })
}

// measuresOf finds the columns that count games, in the language that explains most of them.
func measuresOf(header cells.Row, name int) (best map[int]Measure) {
	for _, language := range measureWords {
		found, has := map[int]Measure{}, map[Measure]bool{}
		for column, cell := range header.Cells {
			measure := measureIn(language, cell.Text)
			if measure >= 0 && !has[measure] && column > name { // before the name, Pl is the place
				found[column], has[measure] = measure, true
			}
		}
		if has[Won] && has[Lost] && len(found) > len(best) {
			best = found
		}
	}
	return best
}

// A statedFigure is too short for an id or a telephone number.
var statedFigure = sync.OnceValue(func() *regexp.Regexp {
	const figure = `(?:\d{1,4}(?:[.,]\d+)? ?[½¼¾]?|[½¼¾])`
	return regexp.MustCompile(`^[-+–−]?` + figure + `(?: ?[-–:/] ?` + figure + `)? ?[%*]?$`)
})

// readFigures keeps the columns of figures that have no other use.
func (l *standingsLayout) readFigures(s *Sheet, rows []cells.Row, players []Player) {
	measures := measuresOf(l.header, l.name)
	points := l.total
	if matchPoints := l.first(matchPointsRole); l.ofTeams && matchPoints >= 0 {
		points = matchPoints
	}
	for column, h := range l.headings {
		measure, isMeasure := measures[column]
		if !isMeasure {
			measure = OtherMeasure
		}
		if !isMeasure && h.role != unknownRole && h.role != figureRole || !holdsFigures(rows, column) {
			continue
		}
		s.Columns = append(s.Columns, Column{Head: l.header.At(column).Text, Measure: measure, BeforePoints: column < points && measure > Lost})
		for i, row := range rows {
			players[i].Figures = append(players[i].Figures, row.At(column))
		}
	}
}

// holdsFigures reports whether most of what a column has is figures.
func holdsFigures(rows []cells.Row, column int) bool {
	balance := 0
	for _, row := range rows {
		if text := row.At(column).Text; statedFigure().MatchString(text) {
			balance++
		} else if !isDiagonal(text) {
			balance--
		}
	}
	return balance > 0
}

// readPlaces takes a row with no place, or only a sign, to be level with the one above.
func (l *standingsLayout) readPlaces(rows []cells.Row, players []Player) {
	column, place := slices.IndexFunc(l.headings[:l.name], func(h heading) bool { return h.isRank }), 0
	for i, row := range rows {
		place = cmp.Or(placeOf(row.At(column).Text), place)
		players[i].Place = place
	}
}
