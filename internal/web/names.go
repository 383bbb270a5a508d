package web

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/boardpress/boardpress/internal/base/safefile"
)

// names hands out names that are safe in an address and on any disk, each only once.
// They have no underscore, which leaves such ids free for notes and the like.
type names map[string]bool

func (taken names) fresh(wanted, otherwise string) string {
	stem := cmp.Or(slug(wanted), otherwise)
	if safefile.IsDevice(stem) {
		stem += "-" + otherwise
	}
	return safefile.Unused(stem, taken)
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
