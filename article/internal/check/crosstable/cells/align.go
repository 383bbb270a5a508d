package cells

import (
	"strings"
	"unicode/utf8"

	"github.com/boardpress/boardpress/internal/base/source"
)

// runs cuts a part of a text at each gap, and drops what is blank.
func runs(text string, span source.Span, gap string) (cells []Cell) {
	at := span.Start
	// Web pages space with no-break spaces, which are as long as two plain ones.
	spaced := strings.NewReplacer("\u00a0\u00a0", "    ", "\u00a0 ", "   ", " \u00a0", "   ").Replace(text[span.Start:span.End])
	for run := range strings.SplitSeq(spaced, gap) {
		inner := trimmed(run, 0, len(run)).Span
		if cell := trimmed(text, at+inner.Start, at+inner.End); cell.Text != "" {
			cells = append(cells, tidy(cell))
		}
		at += len(run) + len(gap)
	}
	return cells
}

// Words cuts a cell of a text at its spaces.
func Words(text string, span source.Span) []Cell { return runs(text, span, " ") }

// Under cuts a row that is spaced to stand under its headings, and may have
// blank cells or single spaces between cells. A word goes under the heading
// that it touches, or else with the word just before it, or else under the nearest.
func Under(text string, headings, row Row) Row {
	if len(row.Cells) == len(headings.Cells) {
		return row
	}
	words, over := Words(text, row.Span), extents(text, headings.Cells)
	row.Cells = make([]Cell, len(over))
	for i := range row.Cells {
		row.Cells[i].Span = row.Span
	}
	column, ends := 0, 0
	for i, at := range extents(text, words) {
		nearest := column
		for next := column + 1; next < len(over); next++ {
			if gap(at, over[next]) < gap(at, over[nearest]) {
				nearest = next
			}
		}
		if i == 0 || gap(at, over[nearest]) < 0 || at.Start > ends+1 {
			column = nearest
		}
		row.Cells[column], ends = Joined(row.Cells[column], words[i]), at.End
	}
	return row
}

// Beside parts off the words of a row that stand to the left and to the right of all its headings, and cuts the rest as Under does.
func Beside(text string, headings []Cell, row Row) (left, under, right []Cell) {
	words, over := Words(text, row.Span), extents(text, headings)
	var middle Cell
	for i, at := range extents(text, words) {
		switch {
		case at.End <= over[0].Start:
			left = append(left, words[i])
		case at.Start >= over[len(over)-1].End:
			right = append(right, words[i])
		default:
			under, middle = append(under, words[i]), Joined(middle, words[i])
		}
	}
	if middle.Text == "" {
		middle.Span = source.Span{Start: row.Span.End, End: row.Span.End}
	}
	return left, Under(text, Row{Cells: headings}, Row{Cells: under, Span: middle.Span}).Cells, right
}

// Around cuts a row that has only single spaces into a number of cells, of which one takes all the spare words.
func Around(text string, row Row, count, wide int) Row {
	words := Words(text, row.Span)
	if len(words) < count {
		return row
	}
	row.Cells = make([]Cell, count)
	for i, word := range words {
		if i > wide {
			i = max(wide, i-len(words)+count)
		}
		row.Cells[i] = Joined(row.Cells[i], word)
	}
	return row
}

// Joined makes one cell of two, with a space between.
func Joined(first, second Cell) Cell {
	if first.Text == "" {
		return second
	}
	return Cell{first.Text + " " + second.Text, source.Span{Start: first.Span.Start, End: second.Span.End}}
}

// extents gives the place of each cell of one line, in characters from its start.
func extents(text string, cells []Cell) (places []source.Span) {
	if len(cells) == 0 {
		return nil
	}
	at, column := strings.LastIndexByte(text[:cells[0].Span.Start], '\n')+1, 0
	for _, cell := range cells {
		start := column + utf8.RuneCountInString(text[at:cell.Span.Start])
		at, column = cell.Span.End, start+utf8.RuneCountInString(text[cell.Span.Start:cell.Span.End])
		places = append(places, source.Span{Start: start, End: column})
	}
	return places
}

// gap is negative by as much as two places overlap.
func gap(a, b source.Span) int { return max(a.Start, b.Start) - min(a.End, b.End) }
