package index

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/naming"
)

// A spelling is a name without its accents, capitals and signs.
type spelling struct {
	*entry
	surname   string
	forenames []string
}

// bare returns words in small letters, without accents or signs.
func bare(text string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case unicode.IsLetter(c), unicode.IsDigit(c):
			return c
		case c == ' ', c == '-', c == '.':
			return ' '
		}
		return -1
	}, naming.Plain(text))
}

// twoSpellings notes each name that looks like another, where the rarer is first used.
func twoSpellings(entries []*entry) []diag.Diagnostic {
	spellings := make([]spelling, len(entries))
	for i, e := range entries {
		words := slices.DeleteFunc(strings.Fields(bare(e.forenames)), func(word string) bool { return isAmong(word, particles) })
		spellings[i] = spelling{e, strings.ReplaceAll(bare(e.surname), " ", ""), words}
	}
	slices.SortStableFunc(spellings, func(a, b spelling) int { return len(b.uses) - len(a.uses) })
	var notes []diag.Diagnostic
	for i, rare := range spellings {
		if j := slices.IndexFunc(spellings[:i], rare.mayBe); j >= 0 {
			usual := spellings[j]
			other := usual.uses[0].source.Place()
			note := diag.AtPlace(rare.uses[0].source.Place(), diag.TwoSpellings, "the index lists both %q and %q (%s:%d)", rare.String(), usual.String(), other.File, other.Line)
			note.Hints = []string{"if they are one person, spell the name in one way"}
			notes = append(notes, note)
		}
	}
	return notes
}

// mayBe allows one slip, in the surname or in a forename, and forenames that are cut short or left out.
func (a spelling) mayBe(b spelling) bool {
	slipped := a.surname != b.surname
	if slipped && !isSlip(a.surname, b.surname) || slipped && (len(a.forenames) == 0) != (len(b.forenames) == 0) || a.suffix != b.suffix {
		return false
	}
	for i := range min(len(a.forenames), len(b.forenames)) {
		x, y := a.forenames[i], b.forenames[i]
		if !strings.HasPrefix(x, y) && !strings.HasPrefix(y, x) && (slipped || !isSlip(x, y)) {
			return false
		}
	}
	return !slices.ContainsFunc(a.uses, func(u use) bool { return slices.Contains(u.opponents, b.entry) })
}

// isSlip allows one wrong letter, or two in a long word. Short words differ by one too often, and so do numbers.
func isSlip(a, b string) bool {
	const shortest, longest, longPair = 5, 60, 19
	length := max(len(a), len(b))
	if length < shortest || length > longest || length-min(len(a), len(b)) > 2 || a[0] != b[0] && a[len(a)-1] != b[len(b)-1] {
		return false
	}
	distance := naming.Distance(a, b)
	return (distance == 1 || distance == 2 && utf8.RuneCountInString(a+b) >= longPair) && !strings.ContainsAny(a+b, "0123456789")
}
