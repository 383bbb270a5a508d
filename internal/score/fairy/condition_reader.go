package fairy

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/rules"
)

// ParseConditions reads conditions as they are printed, or in Popeye's words: "Circe Rex inclusive,
// Hole a8b8". If the words are Popeye's own, they may be cut short.
func ParseConditions(text string, popeye *Language) ([]Condition, error) {
	r := conditionReader{popeye: popeye}
	var all []Condition
	for part := range strings.FieldsFuncSeq(strings.ReplaceAll(text, ",", ", "), func(c rune) bool { return c == ';' || c == '+' }) {
		r.words = strings.FieldsFunc(part, func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune("():.=", c) })
		for r.skipFillers(); len(r.words) > 0; r.skipFillers() {
			condition, err := r.condition()
			if err != nil {
				return nil, err
			}
			all = append(all, condition)
		}
	}
	return all, nil
}

type conditionReader struct {
	words  []string
	popeye *Language
	last   string // the word that named the latest entry
}

func (r *conditionReader) skipFillers() {
	for len(r.words) > 0 && slices.Contains([]string{"", "and", "type", "typ", "condition"}, fold(r.words[0])) && r.find(entries(), 2) == nil {
		r.words = r.words[1:]
	}
}

func (r *conditionReader) condition() (Condition, error) {
	first := r.words[0]
	e := r.take(entries())
	if e == nil {
		nearest, _ := naming.Nearest(first, printedNames())
		return nil, &UnknownError{What: "condition", Word: strings.TrimRight(first, ","), Nearest: nearest}
	}
	options := e.Options
	if e.Means != "" {
		options = e.meaning(rules.Black)[0].Options
	}
	var condition Condition
	for ; e != nil; e = r.takeOption(options) {
		if e.Refused {
			return nil, &UnknownError{What: "condition", Word: condition.String() + " " + strings.TrimRight(r.last, ",")}
		}
		part := clause{e, r.arguments(e.Takes)}
		if e.Takes != "" && part.arguments == nil {
			return nil, fmt.Errorf("%s must be followed by its %s", e.Names[0], e.Takes)
		}
		condition = append(condition, part)
	}
	return condition, nil
}

// takeOption leaves alone the start of another condition: "Circe, Mirror Circe", "Circe, Einstein", "Circe Take&MakeChess".
func (r *conditionReader) takeOption(options []entry) *entry {
	if r.find(entries(), 1) != nil && (strings.HasSuffix(r.last, ",") || withoutChess(fold(r.words[0])) != fold(r.words[0])) {
		return nil
	}
	if r.popeye == nil && r.find(entries(), 2) != nil && r.find(options, 2) == nil {
		return nil
	}
	e := r.take(options)
	if e == nil {
		r.skipFillers()
		e = r.take(options)
	}
	return e
}

// take consumes the most words that name an entry.
func (r *conditionReader) take(among []entry) *entry {
	const longestName = 4
	for n := longestName; n > 0; n-- {
		if e := r.find(among, n); e != nil {
			r.last, r.words = r.words[n-1], r.words[n:]
			return e
		}
	}
	return nil
}

// find returns the entry that the next n words name.
func (r *conditionReader) find(among []entry, n int) (found *entry) {
	if n > len(r.words) || n > 1 && (r.popeye != nil || strings.Contains(strings.Join(r.words[:n-1], ""), ",")) {
		return nil
	}
	typed, starts := fold(strings.Join(r.words[:n], "")), 0
	for i := range among {
		if slices.ContainsFunc(among[i].Names, func(name string) bool { return withoutChess(fold(name)) == withoutChess(typed) }) {
			return &among[i]
		}
		if slices.ContainsFunc(among[i].Names, func(name string) bool { return strings.HasPrefix(fold(name), typed) }) {
			found, starts = &among[i], starts+1
		}
	}
	if r.popeye == nil || starts != 1 {
		return nil
	}
	return found
}

func fold(name string) string {
	name = strings.NewReplacer("&", "and", "ä", "ae", "ö", "oe", "ü", "ue", "é", "e", "É", "e").Replace(strings.ToLower(name))
	return strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) || unicode.IsDigit(c) {
			return c
		}
		return -1
	}, name)
}

func withoutChess(name string) string {
	return strings.TrimSuffix(strings.TrimSuffix(name, "chess"), "schach")
}

func (r *conditionReader) arguments(kind argumentKind) (all []string) {
	for ; len(r.words) > 0; r.words = r.words[1:] {
		word := strings.Trim(r.words[0], ",")
		language := English
		if r.popeye != nil {
			language = *r.popeye
		}
		switch walk := language.WalkOf(strings.ToUpper(word)); {
		case kind == takesSquares && SplitSquares(word) != nil:
			all = append(all, SplitSquares(word)...)
		case kind == takesMen && walk != "":
			all = append(all, walk)
		case kind == takesNumber && all == nil && word != "" && strings.Trim(word, "0123456789") == "":
			all = append(all, word)
		default:
			return all
		}
	}
	return all
}

// Cut parts a text into the conditions that it names and its other words.
func Cut(text string) (rest string, named []Condition) {
	const mostWords = 40
	words := strings.Fields(text)
	var others []string
	for start := 0; start < len(words); {
		end := min(start+mostWords, len(words))
		for ; end > start; end-- {
			first, last := fold(words[start]), fold(words[end-1])
			isBare := first != "" && last != "" && !strings.ContainsAny(words[end-1], "#=<>→↔") && !strings.HasPrefix(words[end-1], "-")
			if found, _ := ParseConditions(strings.Join(words[start:end], " "), nil); isBare && found != nil {
				named = append(named, found...)
				if strings.HasPrefix(words[start], "+") {
					others = append(others, "+")
				}
				break
			}
		}
		if end == start {
			others, end = append(others, words[start]), start+1
		}
		start = end
	}
	if named == nil {
		return text, nil
	}
	return strings.TrimRight(strings.Join(others, " "), " ,;"), named
}
