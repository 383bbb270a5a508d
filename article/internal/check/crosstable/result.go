// Package crosstable works out the standings of a tournament from its results.
package crosstable

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"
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

func wordsOfLine(line string) []string {
	return strings.Fields(strings.ReplaceAll(strings.TrimSpace(line), "\t", " "+tab+" "))
}

// Parse reads "NAME - NAME 1-0" or "NAME 1-0 NAME", perhaps followed by
// "forfeit", or "NAME bye" with perhaps a score.
func Parse(line string) (Result, error) {
	words := wordsOfLine(line)
	unmarked, _ := cutForfeit(words)
	if result, ok := parseBye(unmarked); ok {
		return result, nil
	}
	return parsePairing(words, ParseOutcome)
}

func parsePairing(words []string, parseScore func(string) (Outcome, bool)) (Result, error) {
	words, forfeit := cutForfeit(words)
	scoreOf := func(words []string) (Outcome, bool) {
		if len(words) > 1 && strings.HasPrefix(words[1], "½") && !strings.ContainsFunc(words[0], isScoreDash) {
			return Outcome{}, false // the figure ends a name, as in "Bath 2 ½-3½"
		}
		outcome, ok := parseScore(strings.TrimRight(join(words...), ".,;"))
		outcome.Forfeit = outcome.Forfeit || forfeit
		return outcome, ok
	}
	fault := errors.New("this line does not end with a result such as 1-0, ½-½ or +/-")
	// A result may be typed with spaces, so the longest one wins.
	for length := min(3, len(words)); length > 0; length-- {
		split := len(words) - length
		outcome, ok := scoreOf(words[split:])
		if !ok || length == 1 && endsScore(words) {
			continue
		}
		if white, black, ok := splitNames(words[:split]); ok {
			return Game(white, black, outcome), nil
		}
		fault = errors.New("two names are needed before the result, with a dash and spaces between them")
	}
	for _, length := range []int{1, 3} {
		for i := 1; i+length < len(words); i++ {
			score, white, black := words[i:i+length], join(words[:i]...), join(words[i+length:]...)
			if outcome, ok := scoreOf(score); ok && strings.ContainsAny(join(score...), "-–—−:") && isOneName(white) && isOneName(black) {
				return Game(white, black, outcome), nil
			}
		}
	}
	return Result{}, fault
}

// endsScore reports whether the last word is the second half of a score such as "3½ - ½", and so no draw.
func endsScore(words []string) bool {
	n := len(words)
	return n > 2 && words[n-1] == "½" && strings.TrimFunc(words[n-2], isScoreDash) == "" && strings.HasSuffix(words[n-3], "½")
}

// isOneName is false for what has a dash between two names, or no letter.
func isOneName(text string) bool {
	return strings.ContainsFunc(text, unicode.IsLetter) && !slices.ContainsFunc(strings.Fields(text), func(word string) bool {
		return word == "v" || word == "vs" || strings.TrimFunc(word, isScoreDash) == ""
	})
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
		if score, ok := ParseHalves(words[n-1]); ok && score <= 2 {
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
