package crosstable

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// gameOf makes a result of a row's cells. With loneScores, a single figure is White's score.
func gameOf(names [2]string, written string, loneScores bool) (Result, error) {
	outcome, ok := gameOutcome(written)
	halves, isLone := figureInHalves(written)
	isLone = isLone && halves <= 2
	player := cmp.Or(strings.TrimPrefix(names[0], "bye"), names[1])
	switch hasBye := isBye(names[0]) || isBye(names[1]); {
	case isBye(written) && (names[0] == "") != (names[1] == ""):
		return Result{White: names[0] + names[1], Outcome: Outcome{Unstated: true}}, nil
	case names[0] == "" || names[1] == "":
		return Result{}, errors.New("this row needs two names, or a name and the word bye")
	case hasBye && (isLone || written == "" || written == "+"):
		return Result{White: player, Outcome: Outcome{Halves: [2]int{halves}, Unstated: !isLone}}, nil
	case written == "":
		outcome = Outcome{Unstated: true}
	case isLone && loneScores:
		outcome = Outcome{Halves: [2]int{halves, 2 - halves}}
	case isLone && !ok:
		return Result{}, fmt.Errorf("the result of this row is only %q, which may be White's score or what a spreadsheet has made of 1-0 or 1/2-1/2 as a formula; "+
			"format the column as text, and write both scores", written)
	case !ok:
		advice := spoiltBy(written)
		if _, isScore := matchScore(written); isScore && advice == "" {
			advice = "; for matches, head the columns Home and Away"
		}
		return Result{}, fmt.Errorf("the result of this row is %.40q, and not one such as 1-0, ½-½ or +/-%s", written, advice)
	}
	return Game(names[0], names[1], outcome), nil
}

// gameOutcome also reads the spellings of spreadsheets and results sites: 1.0-0.0, =-=, 0,5, 1K-0K and remis.
func gameOutcome(text string) (Outcome, bool) {
	if outcome, ok := ParseMarkedOutcome(text); ok {
		return outcome, true
	}
	if halves, ok := figureInHalves(text); ok && halves == 1 || slices.Contains([]string{"remis", "remise", "nulle", "tablas", "patta"}, strings.ToLower(text)) {
		return Outcome{Halves: [2]int{1, 1}}, true
	}
	outcome, ok := matchScore(text)
	return outcome, ok && outcome.Halves[0]+outcome.Halves[1] == 2
}

// matchScore reads two figures, as in 3½-2½, =:= or 4K-0K, unless they look like a time or a season.
func matchScore(text string) (Outcome, bool) {
	const most = 2 * 400
	figures := strings.Map(func(c rune) rune {
		return cmp.Or(map[rune]rune{'=': '½', 'F': ' ', 'f': ' ', 'K': ' ', 'k': ' '}[c], c)
	}, text)
	score, ok := ParseScore(figures)
	score.Forfeit = strings.ContainsAny(text, "FfKk")
	isTime := spoiltBy(text) != "" && strings.Contains(text, ":0")
	return score, ok && strings.ContainsAny(figures, "0123456789½") && strings.ContainsFunc(figures, isScoreDash) && !isTime && score.Halves[0]+score.Halves[1] <= most
}

// isByeName knows what results sites put in place of an opponent.
func isByeName(name string) bool {
	return isBye(name) || slices.Contains(strings.Fields("bye notpaired unpaired nichtausgelost freilos spielfrei nonapparie noemparejado libre descansa vrij pauza"), foldHeading(name))
}

func byeOr(name string) string {
	if isByeName(name) {
		return "bye"
	}
	return name
}
