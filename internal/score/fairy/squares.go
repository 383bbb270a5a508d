package fairy

import (
	"regexp"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/rules"
)

// Squares spells a move by its first and last squares and its promotion, with S for the knight: g7-f8=S.
func Squares(v *rules.Variant, m rules.Move) string {
	text := m.From().String() + "-" + m.To().String()
	switch {
	case m.Kind() == rules.Pass:
		return "--"
	case m.From() == rules.NoSquare:
		return lettersOf(v.Man(m.Man())) + "@" + m.To().String()
	case m.Promotion() != rules.NoKind:
		return text + "=" + lettersOf(v.Man(m.Promotion()))
	}
	return text
}

func lettersOf(m rules.Man) string {
	if m.Name == "knight" {
		return "S"
	}
	return strings.TrimLeft(m.Written[0], "nrcu")
}

var squarePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[a-p](?:1[0-6]|[1-9])`) })

// SplitSquares reads squares that are run together, as in a8b8, or returns nil.
func SplitSquares(word string) []string {
	word = strings.ReplaceAll(strings.ToLower(word), ",", "")
	if squares := squarePattern().FindAllString(word, -1); strings.Join(squares, "") == word {
		return squares
	}
	return nil
}
