package web

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// names hands out names that are safe in an address and on any disk, each only once.
// They have no underscore, which leaves such ids free for notes and the like.
type names map[string]bool

func (taken names) fresh(wanted, otherwise string) string {
	stem := cmp.Or(slug(wanted), otherwise)
	// Windows keeps these for devices, whatever their ending.
	if slices.Contains([]string{"con", "prn", "aux", "nul", "com", "lpt"}, strings.TrimRight(stem, "0123456789")) {
		stem += "-" + otherwise
	}
	name := stem
	for n := 2; taken[name]; n++ {
		name = stem + "-" + strconv.Itoa(n)
	}
	taken[name] = true
	return name
}

// slug keeps a text's ASCII letters and digits, in small letters and parted by hyphens.
func slug(text string) string {
	const longest = 60
	plain := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsMark(r), r == '’':
			return -1
		case r >= 'a' && r <= 'z', r >= '0' && r <= '9':
			return r
		}
		return ' '
	}, strings.ToLower(norm.NFKD.String(text)))
	joined := strings.Join(strings.Fields(plain), "-")
	return strings.TrimSuffix(joined[:min(len(joined), longest)], "-")
}
