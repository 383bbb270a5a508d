package index

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/boardpress/boardpress/internal/base/naming"
)

// namesIn reads a player, an author or a composer, who may be several people.
// In a byline, "Ann Smith, Bob Jones" is two; of a player, it is "Surnames, Forenames".
func namesIn(text string, isByline bool) []name {
	var people [][]string
	for _, part := range strings.FieldsFunc(withoutBrackets(norm.NFC.String(text)), func(c rune) bool { return strings.ContainsRune(";/&+\n", c) }) {
		words := wordsOf(part)
		if i := slices.IndexFunc(words, func(word string) bool { return isAmong(strings.ToLower(word), remarks) }); i > 0 {
			words = words[:i]
		}
		if isByline {
			words = withoutLeadIn(words)
		}
		for len(words) > 0 {
			end := 0
			for end < len(words) && !partsNames(words[end:]) {
				end++
			}
			people = append(people, splitAtCommas(words[:end], isByline)...)
			words = words[min(end+1, len(words)):]
		}
	}
	var names []name
	for _, words := range slices.Backward(people) {
		if len(names) > 0 && areInitials(words) && strings.HasSuffix(words[0], ".") { // "K. and M. Platov"
			words = append(slices.Clone(words), names[0].surname)
		}
		if n := readName(words); strings.ContainsFunc(n.String(), unicode.IsLetter) {
			names = slices.Insert(names, 0, n)
		}
	}
	return names
}

// partsNames is true of words that start with "and", but not in "von Heydebrand und der Lasa".
func partsNames(words []string) bool {
	return isAmong(words[0], conjunctions) && (len(words) == 1 || words[0] != "und" || !isAmong(words[1], " der zu "))
}

// withoutLeadIn drops the "notes by" of "notes by Ann Smith".
func withoutLeadIn(words []string) []string {
	if i := slices.IndexFunc(words, func(word string) bool { return isAmong(word, credits) }); i >= 0 && i < len(words)-1 && !strings.HasSuffix(words[i], ",") {
		return words[i+1:]
	}
	if len(words) > 2 && isAmong(words[0], prepositions) && !isParticle(words[1]) && !strings.HasSuffix(words[1], ",") && !isAmong(words[2], conjunctions) {
		return words[1:]
	}
	return words
}

// splitAtCommas parts a list of people, but leaves "Surname, Forename" whole.
func splitAtCommas(words []string, isByline bool) [][]string {
	var parts [][]string
	start := 0
	for i, word := range words {
		if i == len(words)-1 || strings.HasSuffix(word, ",") && !naming.IsSuffix(words[i+1]) {
			parts, start = append(parts, words[start:i+1]), i+1
		}
	}
	isWhole := func(part []string) bool {
		return len(part) > 1 && !isParticle(part[0]) && !areInitials(part[len(part)-1:])
	}
	var people [][]string
	for len(parts) > 0 {
		taken := 1
		switch {
		case len(parts) == 1:
		case isWhole(parts[0]) && areInitials(parts[0][:1]) && len(parts[1]) == 1: // "J. Smith, London"
			parts = slices.Delete(parts, 1, 2)
		case isWhole(parts[0]) && isWhole(parts[1]) && (isByline || len(parts) > 2 || areInitials(parts[0][:1])):
		case len(parts)%2 == 1 && len(parts[0]) == 1 && len(parts[1]) == 1 && !areInitials(parts[1]): // three surnames
			return append(people, parts...)
		default:
			taken = 2
		}
		people, parts = append(people, slices.Concat(parts[:taken]...)), parts[taken:]
	}
	return people
}
