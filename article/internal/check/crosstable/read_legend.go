package crosstable

import (
	"regexp"
	"strings"
	"sync"
)

// A legend is the footer in which a results site says what its columns TB1, TB2 and so on hold.
type legend map[int]string

var legendLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?im)^[\s"#;,]*(?:tie[- ]?break|tb|wertung|wtg)\.? ?(\d) ?:(.+)`)
})

func legendOf(text string) legend {
	l := legend{}
	for _, match := range legendLine().FindAllStringSubmatch(text, -1) {
		l[wholeNumber(match[1])] = foldHeading(match[2])
	}
	return l
}

// explain gives a heading such as TB1 the name of what it stands for, if that is known.
func (l legend) explain(head string) string {
	folded := foldHeading(head)
	number := strings.TrimPrefix(strings.TrimPrefix(folded, "tb"), "wtg")
	if number == folded {
		return head
	}
	meaning := l[wholeNumber(number)]
	for _, known := range [][2]string{
		{"points", "Pts"}, {"punkte", "Pts"}, {"matchpoints", "MP"}, {"matchpunkte", "MP"},
		{"buchholz", "Bh"}, {"sonneborn", "SB"}, {"directencounter", "DE"},
	} {
		if strings.HasPrefix(meaning, known[0]) && strings.Contains(meaning, "cut1") {
			return known[1] + "-C1"
		} else if strings.HasPrefix(meaning, known[0]) {
			return known[1]
		}
	}
	return head
}
