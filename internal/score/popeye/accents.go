package popeye

import (
	"regexp"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/internal/base/source"
)

// texAccents gives the combining mark for each of TeX's accents.
var texAccents = map[string]string{
	"`": "\u0300", "'": "\u0301", "^": "\u0302", "~": "\u0303", "u": "\u0306", ".": "\u0307", `"`: "\u0308", "H": "\u030b", "v": "\u030c", "c": "\u0327",
}

// accented matches \'c, \v{c}, and German TeX's "u within a word.
var accented = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\\[\x60'^~."]\pL|\\\S\{\pL\}|\b"[aous]`)
})

// withAccents undoes the TeX in which names are written for Popeye to typeset.
func withAccents(t Text) Text {
	t.Text = source.Composed(accented().ReplaceAllStringFunc(t.Text, func(written string) string {
		parts := strings.Trim(written, `\}`)
		accent, letter := parts[:1], strings.TrimPrefix(parts[1:], "{")
		if accent+letter == `"s` {
			return "ß"
		}
		if mark, known := texAccents[accent]; known {
			return letter + mark
		}
		return written
	}))
	return t
}
