package crosstable

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/internal/doc"
)

// find returns the one player whom a name can mean, or nil.
func (t *ledgerTable) find(name string) *doc.Entrant {
	words := wordsOfName(name)
	var fitting []*doc.Entrant
	for _, word := range words {
		for _, p := range t.byWord[word] {
			own := wordsOfName(p.Name)
			if slices.Equal(own, words) && len(t.byWord[word]) == 1 {
				return p
			}
			if len(word) > 1 && !slices.Contains(fitting, p) && (abbreviates(words, own) || abbreviates(own, words)) {
				fitting = append(fitting, p)
			}
		}
	}
	if len(fitting) > 1 {
		fitting = slices.DeleteFunc(fitting, func(p *doc.Entrant) bool { return !slices.Equal(wordsOfName(p.Name), words) })
	}
	if len(fitting) != 1 {
		return nil
	}
	return fitting[0]
}

// abbreviates reports whether each word of a name is a word of the full name, or the initial of one.
func abbreviates(short, full []string) bool {
	left := slices.Clone(full)
	for _, word := range slices.SortedStableFunc(slices.Values(short), func(a, b string) int { return len(b) - len(a) }) {
		i := slices.Index(left, word)
		if i < 0 && len([]rune(word)) == 1 {
			i = slices.IndexFunc(left, func(whole string) bool { return strings.HasPrefix(whole, word) })
		}
		if i < 0 {
			return false
		}
		left = slices.Delete(left, i, i+1)
	}
	return true
}

// wordsOfName are sorted, so that the surname may come first or last. What follows in brackets is no part of it.
func wordsOfName(name string) []string {
	name, _, _ = strings.Cut(name, "(")
	return slices.Sorted(slices.Values(plainWords(name)))
}

// plainWords are in lower case, without accents or punctuation.
func plainWords(text string) []string {
	return strings.FieldsFunc(naming.Plain(text), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
}

// phraseOf is the name of an event without its year, with a space round each word.
func phraseOf(event string) string {
	words := slices.DeleteFunc(plainWords(event), func(word string) bool { return word == "the" || YearIn(word) > 0 })
	if len(words) == 0 {
		return ""
	}
	return " " + strings.Join(words, " ") + " "
}

// YearIn returns the first year that a text names, or 0.
func YearIn(text string) int {
	const earliest, latest = 1475, 2199
	for _, word := range plainWords(text) {
		if year, err := strconv.Atoi(word); err == nil && year >= earliest && year <= latest {
			return year
		}
	}
	return 0
}
