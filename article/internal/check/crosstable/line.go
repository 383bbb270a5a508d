package crosstable

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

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
	unmarked, forfeit := cutForfeit(words)
	// In "Ann 1-0 default", the word stands for the opponent.
	if forfeit && strings.EqualFold(words[len(words)-1], "default") {
		if result, err := parseSides(words, true, parseScore); err == nil && isForfeit(result.Black) {
			return result, nil
		}
	}
	return parseSides(unmarked, forfeit, parseScore)
}

func parseSides(words []string, forfeit bool, parseScore func(string) (Outcome, bool)) (Result, error) {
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
		return isVersus(word) || strings.TrimFunc(word, isScoreDash) == ""
	})
}

func isVersus(word string) bool { return word == "v" || word == "vs" }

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
