package index

import (
	"strings"

	"github.com/boardpress/boardpress/internal/base/source"
)

// codeOf drops what some databases add to an ECO code, as in B90a and D38/26.
func codeOf(typed string) string {
	const length = len("B90")
	code := strings.ToUpper(typed)
	if len(code) > length && 'A' <= code[0] && code[0] <= 'E' && strings.Trim(code[1:length], "0123456789") == "" {
		return code[:length]
	}
	return code
}

// nameCodes gives each code as much of an opening's name as is true of all its games.
func nameCodes(entries []*entry) {
	for _, e := range entries {
		var names []string
		for _, u := range e.uses {
			if opening := source.OneLine(u.credits.Opening); opening != "" {
				names = append(names, opening)
			}
		}
		if len(names) == 0 {
			continue
		}
		e.surname = names[0]
		if len(names) < len(e.uses) { // the others may be of any line
			e.surname, _, _ = strings.Cut(e.surname, ":")
		}
		for _, other := range names {
			e.surname = familyOf(e.surname, other)
		}
	}
}

// familyOf returns what two names of openings share, as far as a colon or a comma: "Sicilian Defence".
func familyOf(a, b string) (family string) {
	ends := func(name string, at int) bool { return at == len(name) || name[at] == ':' || name[at] == ',' }
	for at := range min(len(a), len(b)) + 1 {
		if ends(a, at) && ends(b, at) && strings.EqualFold(a[:at], b[:at]) {
			family = a[:at]
		}
	}
	return family
}
