// Package crosstable works out the standings of a tournament from its results.
package crosstable

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/boardpress/boardpress/internal/score/spelling"
)

// Result is one game, forfeit or bye.
type Result struct {
	White, Black string    // Black is empty for a bye
	Round        int       // 0 if it is not known
	NoColours    bool      // White is only the one who is named first
	Teams        [2]string // of White and Black, if the row says
	Outcome
}

// Outcome is what each side scored.
type Outcome struct {
	Halves   [2]int // half points
	Forfeit  bool
	Unstated bool // an unfinished game, or a bye with no score given
}

// ParseOutcome reads a result such as "1-0", "½–½" or "+/-".
func ParseOutcome(text string) (Outcome, bool) {
	points, ok := spelling.ParsePoints(strings.Join(strings.Fields(text), ""))
	return OutcomeOf(points), ok
}

// OutcomeOf returns the outcome of a game with the given result.
func OutcomeOf(p spelling.Points) Outcome {
	return Outcome{Halves: [2]int{int(p.Halves[0]), int(p.Halves[1])}, Forfeit: p.Forfeit, Unstated: !p.IsStated()}
}

// ParseMarkedOutcome reads a result that a word such as "forfeit" may follow.
func ParseMarkedOutcome(text string) (Outcome, bool) {
	words, forfeit := cutForfeit(strings.Fields(text))
	outcome, ok := ParseOutcome(join(words...))
	outcome.Forfeit = outcome.Forfeit || forfeit
	return outcome, ok
}

func cutForfeit(words []string) (rest []string, forfeit bool) {
	if last := len(words) - 1; last >= 0 && isForfeit(words[last]) {
		return words[:last], true
	}
	return words, false
}

// ParseHalves reads a number of points, such as "3½", "3.5", "3,5" or "3 1/2", as half points.
func ParseHalves(text string) (int, bool) {
	const mostDigits = 4
	whole, half := strings.TrimSpace(text), 0
	if i := strings.IndexAny(whole, ".,"); i >= 0 && i < len(whole)-1 {
		whole = strings.TrimRight(strings.TrimRight(whole, "0"), ".,")
	}
	for _, sign := range []string{"½", "1/2", ".5", ",5"} {
		if rest, found := strings.CutSuffix(whole, sign); found {
			whole, half = cmp.Or(strings.TrimSpace(rest), "0"), 1
			break
		}
	}
	points, err := strconv.ParseUint(whole, 10, 16)
	return 2*int(points) + half, err == nil && len(whole) <= mostDigits
}

func isScoreDash(c rune) bool { return strings.ContainsRune("-–—−‐‑:", c) }

// ParseScore reads the score of a match, such as "3½-2½" or "3,5:2,5", or any result of a game.
func ParseScore(text string) (Outcome, bool) {
	if outcome, ok := ParseOutcome(text); ok {
		return outcome, true
	}
	dash := strings.IndexFunc(text, isScoreDash)
	if dash < 0 {
		return Outcome{}, false
	}
	_, width := utf8.DecodeRuneInString(text[dash:])
	first, firstOK := ParseHalves(text[:dash])
	second, secondOK := ParseHalves(text[dash+width:])
	return Outcome{Halves: [2]int{first, second}}, firstOK && secondOK
}

// ParseScoring reads the points for a win, a draw and a loss, such as "3-1-0".
func ParseScoring(text string) (Scoring, bool) {
	var halves []int
	for _, word := range strings.FieldsFunc(strings.ReplaceAll(text, "1/2", "½"), func(c rune) bool { return isScoreDash(c) || c == ' ' || c == '/' }) {
		n, ok := ParseHalves(strings.TrimSuffix(word, ","))
		if !ok {
			return Scoring{}, false
		}
		halves = append(halves, n)
	}
	if len(halves) != 3 || halves[0] <= halves[2] || halves[1] > halves[0] || halves[1] < halves[2] {
		return Scoring{}, false
	}
	return Scoring{Win: halves[0], Draw: halves[1], Loss: halves[2]}, true
}

// Game makes the result of a pairing, which is a bye if either player is called so.
func Game(white, black string, outcome Outcome) Result {
	switch {
	case isBye(black):
		return Result{White: white, Outcome: Outcome{Halves: [2]int{outcome.Halves[0]}}}
	case isBye(white):
		return Result{White: black, Outcome: Outcome{Halves: [2]int{outcome.Halves[1]}}}
	}
	return Result{White: white, Black: black, Outcome: outcome}
}

// join puts words together with single spaces.
func join(words ...string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(strings.Join(words, " "), tab, "")), " ")
}

func isBye(word string) bool {
	switch strings.ToLower(strings.Trim(word, "()")) {
	case "bye", "spielfrei", "exempt", "riposo":
		return true
	}
	return false
}

func isForfeit(word string) bool {
	switch strings.ToLower(strings.Trim(word, "().")) {
	case "forfeit", "default", "ff", "f", "w/o", "kampflos", "forfait":
		return true
	}
	return false
}
