// Package crosstable works out the standings of a tournament from its results.
package crosstable

import (
	"errors"
	"strconv"
	"strings"
	"unicode"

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

func halves(score string) (int, bool) {
	switch score {
	case "0":
		return 0, true
	case "½", "1/2", "0.5", "0,5", ".5":
		return 1, true
	case "1":
		return 2, true
	}
	return 0, false
}

// ParseRound reads a line such as "Round 3", in any language that is printed.
func ParseRound(line string) (int, bool) {
	line = strings.ToLower(strings.Trim(line, "#:. \t"))
	number := strings.TrimLeftFunc(line, unicode.IsLetter)
	round, err := strconv.Atoi(strings.TrimSpace(number))
	switch line[:len(line)-len(number)] {
	case "round", "r", "runde", "ronde", "turno":
		return round, err == nil && round > 0
	}
	return 0, false
}

// tab stands for a tab among a line's words: it may be all that parts two names.
const tab = "\x00"

// Parse reads "NAME - NAME 1-0", perhaps followed by "forfeit", or "NAME bye"
// with perhaps a score.
func Parse(line string) (Result, error) {
	words, forfeit := cutForfeit(strings.Fields(strings.ReplaceAll(strings.TrimSpace(line), "\t", " "+tab+" ")))
	if result, ok := parseBye(words); ok {
		return result, nil
	}
	fault := errors.New("this line does not end with a result such as 1-0, ½-½ or +/-")
	// A result may be typed with spaces, so the longest one wins.
	for length := min(3, len(words)); length > 0; length-- {
		split := len(words) - length
		outcome, ok := ParseOutcome(strings.TrimRight(join(words[split:]...), ".,;"))
		if !ok {
			continue
		}
		outcome.Forfeit = outcome.Forfeit || forfeit
		if white, black, ok := splitNames(words[:split]); ok {
			return Game(white, black, outcome), nil
		}
		fault = errors.New("two names are needed before the result, with a dash and spaces between them")
	}
	return Result{}, fault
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

func parseBye(words []string) (Result, bool) {
	words = strings.Fields(join(words...))
	result := Result{Outcome: Outcome{Unstated: true}}
	if n := len(words); n > 2 {
		if score, ok := halves(words[n-1]); ok {
			result.Outcome, words = Outcome{Halves: [2]int{score}}, words[:n-1]
		}
	}
	n := len(words)
	if n < 2 || !isBye(words[n-1]) {
		return Result{}, false
	}
	if score, ok := map[string]int{"zero-point": 0, "half-point": 1, "full-point": 2}[strings.ToLower(words[n-2])]; ok {
		result.Outcome, n = Outcome{Halves: [2]int{score}}, n-1
	}
	result.White = strings.TrimRight(join(words[:n-1]...), " -–—:")
	return result, result.White != ""
}

// splitNames parts two names at the surest sign that the words hold just one of.
func splitNames(words []string) (white, black string, ok bool) {
	both := strings.Trim(strings.Join(words, " "), tab+" ,:;")
	for _, sign := range []string{" - ", " – ", " — ", " − ", " -- ", " v ", " vs ", " vs. ", " v. ", tab, "–", "—", "-"} {
		if strings.Count(both, sign) == 1 {
			white, black, _ = strings.Cut(both, sign)
			white, black = join(white), join(black)
			return white, black, white != "" && black != ""
		}
	}
	return "", "", false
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
