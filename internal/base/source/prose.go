package source

import (
	"io"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// judgedLength is how much of a text decides whether it is prose, in bytes.
const judgedLength = 64 << 10

// HoldsGames reports whether a file is PGN or bare moves: by its name, and for .txt by its content.
func HoldsGames(files Files, path string) bool {
	if !HasExtension(path, ".txt") {
		return IsPGN(path)
	}
	if info, err := files.Stat(path); err != nil || !info.Mode().IsRegular() {
		return true // a pipe can be read only once
	}
	f, err := files.Open(path)
	if err != nil {
		return true // whoever reads it says what is wrong
	}
	defer f.Close()
	head, _ := io.ReadAll(io.LimitReader(f, 3*judgedLength)) // enough in any encoding
	if file, err := Decode(path, head); err == nil {
		return !IsProse(file.Text)
	}
	return AdviceOnContent(head) == ""
}

// IsProse tells an article from a file of games, by the share of its words that
// stand in sentences outside brackets, or by its notes.
func IsProse(text string) bool {
	if IsKIF(text) {
		return false
	}
	text = strings.TrimSpace(text[:min(len(text), judgedLength)])
	var words, inSentences, notes int
	var hasTags, hasRule, inComment bool
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		hasTags = hasTags || IsTagLine(line)
		hasRule = hasRule || len(line) > 8 && strings.Trim(line, "-") == ""
		line, inComment = withoutAsides(line, inComment)
		fields := strings.Fields(line)
		words += len(fields)
		if openingOfNote().MatchString(line) {
			notes++
		}
		// A score may be headed by lines such as "event: a club match".
		if first, _ := utf8.DecodeRuneInString(line); !unicode.IsLower(first) || !strings.Contains(line, ":") {
			inSentences += wordsInSentences(fields)
		}
	}
	first, _, _ := strings.Cut(text, "\n")
	switch {
	case strings.HasPrefix(first, "[") && strings.Contains(first, ":") && !strings.Contains(first, ": ") && !hasTags:
		return false // OpenTafl's tags, such as [result:1]
	case IsTagLine(first):
		return inSentences > words/2
	case hasTags:
		return inSentences > words/4
	}
	return inSentences > words/10 || hasRule || notes > 1 || inSentences > 0 && descriptiveOpening().MatchString(text)
}

// descriptiveOpening matches a first move such as 1 P-K4, which only prose is tried for.
var descriptiveOpening = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\b1\.?\s*(P|Kt|N)\.? ?([-–—]|to) ?[KQ]`)
})

// openingOfNote matches a line whose first move follows a few words, as in "Better is 12 Nf3".
var openingOfNote = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\p{Lu}\p{Ll}+( \p{Ll}+)* [0-9]+[. …]+\pL{0,3}[a-h][1-8]`)
})

// IsTagLine reports whether a line is like [Event "Hastings"].
func IsTagLine(line string) bool {
	name, _, quoted := strings.Cut(line, `"`)
	return quoted && strings.HasPrefix(name, "[") && len(strings.Fields(name)) == 1
}

// withoutAsides removes from a line what PGN takes for a comment or a tag.
func withoutAsides(line string, inComment bool) (rest string, stillInComment bool) {
	if !inComment && strings.IndexAny(line, ";%") == 0 {
		return "", false
	}
	closer := rune(0)
	if inComment {
		closer = '}'
	}
	closesBracket := strings.Contains(line, "]")
	rest = strings.Map(func(c rune) rune {
		switch {
		case c == closer:
			closer = 0
		case closer != 0:
		case c == '{':
			closer = '}'
		case c == '[' && closesBracket:
			closer = ']'
		default:
			return c
		}
		return ' '
	}, line)
	rest, _, _ = strings.Cut(rest, " ;")
	return strings.TrimSpace(rest), closer == '}'
}

// wordsInSentences counts the words of a line that stand in a row with three in
// lower case. One is enough if a sentence opens the line and runs into moves.
func wordsInSentences(fields []string) (count int) {
	row, lower := 0, 0
	for i := range len(fields) + 1 {
		if i < len(fields) && isWord(fields[i]) {
			row++
			if first, _ := utf8.DecodeRuneInString(fields[i]); unicode.IsLower(first) {
				lower++
			}
			continue
		}
		if lower >= 3 || lower > 0 && row > 1 && row == i && i < len(fields) && strings.HasSuffix(fields[len(fields)-1], ".") {
			count += row
		}
		row, lower = 0, 0
	}
	return count
}

// isWord is false for most moves, even those with no digit, such as "ed", "PxP" or "O-O".
func isWord(field string) bool {
	word := strings.TrimFunc(field, unicode.IsPunct)
	_, size := utf8.DecodeRuneInString(word)
	return word != "" && !strings.ContainsFunc(word, unicode.IsDigit) && strings.ContainsFunc(word, unicode.IsLetter) &&
		!strings.ContainsFunc(word[size:], unicode.IsUpper) && (len(word) != 2 || word == "be" || strings.Trim(word, "abcdefgh") != "")
}
