package crosstable

import (
	"regexp"
	"sync"
)

var spoilt = sync.OnceValue(func() [2]*regexp.Regexp {
	return [2]*regexp.Regexp{
		regexp.MustCompile(`^(?:\d{1,2}[-. /]+\pL{3,9}\.?(?:[-. /]+\d{2,4})?|\pL{3,9}\.?[-. /]+\d{1,2}|\d{1,4}[-./]\d{1,2}[-./]\d{1,4}(?:[ T][\d:]+)?|[34]\d{4}|0\d:\d\d(?::\d\d)?|\d:\d\d(?::\d\d)?(?: [AP]M)?)$`),
		regexp.MustCompile(`^(?:#\pL.*|Err:\d+|=.+|-\d+)$`),
	}
})

// spoiltBy explains a cell that a spreadsheet has taken for a date or a formula. It gives "" for any other.
func spoiltBy(text string) string {
	for i, what := range []string{"a date or a time", "a formula"} {
		if spoilt()[i].MatchString(text) {
			return "; a spreadsheet seems to have taken it for " + what + ", so format the column as text and type it again"
		}
	}
	return ""
}
