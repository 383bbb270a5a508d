package index

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardpress/boardpress/internal/base/naming"
)

// The words, between spaces, that are no part of a name, or a special one.
const (
	titles       = " SIM IGM IA Dr Prof Professor Sir Rev Revd Mr Mrs Ms Miss Mme Mlle Herr Frau Ing Dott Capt Col "
	particles    = " van von vom zu zur de der den des del della dei degli di da das do dos du la le ten ter te op het 't ’t af av of al el y "
	conjunctions = " & + - – — and und et och og en ed with "
	// A byline's names start after one of the first, and after one of the second if that opens it.
	credits, prepositions = " by By from From ", " von Von par Par di Di door av af "
	// What follows one of these is not the composer.
	remarks = " after nach d'après d’après dopo version correction corrected dedicated "
)

func isAmong(word, list string) bool {
	return strings.Contains(list, " "+strings.TrimRight(word, ".,")+" ")
}

// A name is a person's, as an index has it.
type name struct {
	surname   string
	forenames string // with any particle that does not count, as in "Harold van der"
	suffix    string
	typed     string // if it is to be listed as that
	stated    bool   // whoever typed it has shown which is the surname
}

func (n name) String() string {
	if n.typed != "" {
		return n.typed
	}
	return strings.Join(slices.DeleteFunc([]string{n.surname, n.forenames, n.suffix}, func(part string) bool { return part == "" }), ", ")
}

// key is the same for "Van Wely, Loek" and "Loek van Wely".
func (n name) key() string { return keyOf(n.forenames + " " + n.surname + " " + n.suffix) }

func keyOf(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(c rune) bool { return c == '.' || c == ',' || unicode.IsSpace(c) }), " ")
}

func isParticle(word string) bool {
	return isAmong(strings.ToLower(word), particles) && !areInitials([]string{word})
}

func withoutBrackets(text string) string {
	depth := 0
	return strings.Map(func(c rune) rune {
		switch {
		case c == '(' || c == '[':
			depth++
		case c == ')' || c == ']':
			depth = max(depth-1, 0)
		case depth == 0:
			return c
		}
		return ' '
	}, text)
}

// wordsOf parts "Dr J.A.Smith,Jr" into words, less any title or rating. A comma stays with the word before it.
func wordsOf(text string) []string {
	var words []string
	for word := range strings.FieldsSeq(strings.NewReplacer(",", ", ", ".-", ".-", ".", ". ").Replace(text)) {
		isRating := len(words) > 0 && len(word) >= 4 && strings.Trim(word, "0123456789,") == ""
		if n := len(words); word == "," && n > 0 {
			words[n-1] += word
		} else if !isRating && !isAmong(word, titles) && !naming.IsTitle(strings.TrimRight(word, ".,")) {
			words = append(words, word)
		}
	}
	return words
}

// areInitials is true of "J.", "J", "J.-P." and "Yu.".
func areInitials(words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool {
		word = strings.TrimSuffix(word, ",")
		first, size := utf8.DecodeRuneInString(word)
		isShort := len(word) == size || strings.Contains(word, ".-") || strings.HasSuffix(word, ".") && utf8.RuneCountInString(word) <= 3
		return !unicode.IsUpper(first) || !isShort
	})
}

func isInCapitals(word string) bool {
	return word == strings.ToUpper(word) && word != strings.ToLower(word) && !areInitials([]string{word})
}

// readName finds the surname among one person's words.
func readName(words []string) name {
	var n name
	words = slices.Clone(words)
	if i := slices.IndexFunc(words, naming.IsSuffix); i > 0 {
		n.suffix = strings.TrimSuffix(words[i], ",")
		if i == len(words)-1 || strings.HasSuffix(words[i], ",") {
			words[i-1] = strings.TrimSuffix(words[i-1], ",") + words[i][len(n.suffix):]
		}
		words = slices.Delete(words, i, i+1)
	}
	comma := slices.IndexFunc(words, func(word string) bool { return strings.HasSuffix(word, ",") })
	for i := range words {
		words[i] = strings.TrimRight(words[i], ",")
	}
	whole, last := strings.Join(words, " "), len(words)-1
	var surname, forenames []string
	switch {
	case comma >= 0 && comma < last:
		surname, forenames, n.stated = words[:comma+1], words[comma+1:], true
	case last <= 0, areInitials(words), words[0] == "The", strings.ContainsAny(whole, "0123456789"): // "N. N.", "Stockfish 16"
		surname = words
	case areInitials(words[last:]) && !areInitials(words[:1]): // "Smith J A"
		first := slices.IndexFunc(words, func(word string) bool { return areInitials([]string{word}) })
		surname, forenames, n.typed = words[:first], words[first:], whole
	case isInCapitals(words[last]) && !isInCapitals(words[0]) && !areInitials(words[:1]) && utf8.RuneCountInString(words[last]) == 2: // "Smith JA"
		surname, forenames, n.typed = words[:last], words[last:], whole
	case isInCapitals(words[0]) && !isInCapitals(words[last]) && utf8.RuneCountInString(words[0]) > 2: // "MORPHY Paul"
		first := slices.IndexFunc(words, func(word string) bool { return !isInCapitals(word) })
		surname, forenames, n.stated = words[:first], words[first:], true
	default:
		first := last
		for first > 0 && isParticle(words[first-1]) && (first > 1 || !isAmong(words[0], " Al El ")) {
			first--
		}
		if first > 1 && words[first] == "y" { // "Ortega y Gasset"
			first--
		}
		surname, forenames = words[first:], words[:first]
	}
	// A particle counts only if it has a capital.
	for len(surname) > 1 && isAmong(surname[0], particles) {
		surname, forenames = surname[1:], slices.Concat(forenames, surname[:1])
	}
	n.surname, n.forenames = strings.Join(surname, " "), strings.Join(forenames, " ")
	return n
}

// looksLikeName tells a player from the other words that a heading may have on either side of a dash.
func looksLikeName(text string) bool {
	return !slices.ContainsFunc(wordsOf(withoutBrackets(text)), func(word string) bool {
		return !strings.ContainsFunc(word, unicode.IsUpper) && !isAmong(word, particles) && !isAmong(word, conjunctions)
	})
}
