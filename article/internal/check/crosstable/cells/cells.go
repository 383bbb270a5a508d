// Package cells cuts a table into its cells, as a spreadsheet saves it or as it is pasted. It knows no chess.
package cells

import (
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/internal/base/source"
)

// Cell is text, and where it stands.
type Cell struct {
	Text string
	Span source.Span
}

// Lines returns the lines that are not blank, without the space round them.
func Lines(text string) (lines []Cell) {
	at := 0
	for line := range strings.Lines(text) {
		if cell := trimmed(text, at, at+len(line)); cell.Text != "" {
			lines = append(lines, cell)
		}
		at += len(line)
	}
	return lines
}

func trimmed(text string, start, end int) Cell {
	start = end - len(strings.TrimLeftFunc(text[start:end], isBlank))
	end = start + len(strings.TrimRightFunc(text[start:end], isBlank))
	return Cell{text[start:end], source.Span{Start: start, End: end}}
}

func isBlank(c rune) bool { return unicode.IsSpace(c) || c == '\ufeff' || c == '\u200b' }
