package naming

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Plain returns a text in small letters and without accents, for comparing names.
func Plain(text string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case unicode.Is(unicode.Mn, c):
			return -1
		case c == 'ł': // these two do not decompose
			return 'l'
		case c == 'ø':
			return 'o'
		}
		return c
	}, strings.ReplaceAll(norm.NFD.String(strings.ToLower(text)), "ß", "ss"))
}

// IsTitle reports whether a word is a player's title, such as GM or WFM.
func IsTitle(word string) bool {
	return slices.Contains([]string{"GM", "IM", "FM", "CM", "NM"}, strings.TrimPrefix(word, "W"))
}

// IsSuffix reports whether a word is one such as Jr, which follows a whole name. A stop or a comma may end it.
func IsSuffix(word string) bool {
	return slices.Contains([]string{"Jr", "Jnr", "Sr", "Snr", "jr", "sr", "jun", "sen", "II", "III", "IV"}, strings.TrimRight(word, ".,"))
}
