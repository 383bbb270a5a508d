package crosstable

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/article/internal/check/crosstable/cells"
	"github.com/boardpress/boardpress/internal/base/source"
)

// A bare grid is a crosstable as books and news sites print it: lined up with spaces, under a header that starts with 1, 2, 3.
// These headings are put before those, and have no place in the text.
var bareGridHeadings = []cells.Cell{{Text: "No"}, {Text: "Name"}, {Text: "Title"}, {Text: "Fed"}, {Text: "Rating"}}

// headBareGrid supplies what such a header lacks. It leaves any other as it is.
func headBareGrid(header []cells.Cell) []cells.Cell {
	if len(header) < 3 || header[0].Text != "1" || header[1].Text != "2" || header[2].Text != "3" {
		return header
	}
	for i, cell := range header {
		if cell.Text == strconv.Itoa((i+1)%10) { // 8 9 0 1 keeps the columns narrow
			header[i].Text = strconv.Itoa(i + 1)
		}
	}
	if header[len(header)-1].Text == strconv.Itoa(len(header)) {
		header = append(header, cells.Cell{Text: "Points"})
	}
	return slices.Concat(bareGridHeadings, header)
}

func isBareGrid(header cells.Row) bool { return header.At(0) == bareGridHeadings[0] }

// bareGridRow cuts one such as "1. Tal, Mikhail g LAT 2700 * ½ 1 1½ 2810". Any figures after the points are worked out afresh.
func (t *table) bareGridRow(row cells.Row) cells.Row {
	written := t.header.Cells[len(bareGridHeadings):]
	hasPoints := written[len(written)-1].Span != source.Span{}
	if !hasPoints {
		written = written[:len(written)-1]
	}
	left, under, right := cells.Beside(t.text, written, row)
	if len(left) == 0 || !slices.ContainsFunc(under, func(cell cells.Cell) bool { return cell.Text != "" && !isWord(cell.Text) }) {
		return cells.Row{Cells: []cells.Cell{{Text: t.text[row.Span.Start:row.Span.End], Span: row.Span}}, Span: row.Span, AfterGap: row.AfterGap}
	}
	if last := len(under) - 1; hasPoints && len(right) > 0 && under[last].Text == "" {
		under[last] = right[0]
	} else if len(right) > 0 && !hasPoints {
		under = append(under, right[0])
	}
	row.Cells = append(playerCells(left), under...)
	return row
}

func isWord(text string) bool {
	return strings.ContainsFunc(text, unicode.IsLetter) && !isDiagonal(text) && gamesIn(text) == nil && contentOf(text) != numberedRole
}

// playerCells sorts the words before the results under bareGridHeadings.
func playerCells(words []cells.Cell) []cells.Cell {
	var number, name cells.Cell
	if len(words) > 1 && placeOf(words[0].Text) > 0 {
		number, words = words[0], words[1:]
	}
	takeLast := func(fits func(string) bool) (taken cells.Cell) {
		if last := len(words) - 1; last > 0 && fits(words[last].Text) {
			taken, words = words[last], words[:last]
		}
		return taken
	}
	takeLast(func(text string) bool { return strings.IndexAny(text, "+-") == 0 }) // the performance, less the rating
	rating := takeLast(func(text string) bool { return ratingOf(text) > 0 })
	federation := takeLast(func(text string) bool { return rating.Text != "" && contentOf(text) == federationRole })
	title := takeLast(func(text string) bool {
		return rating.Text != "" && (isTitle(text) || text == strings.ToLower(text) && isTitle(fullTitle(text)))
	})
	for _, word := range words {
		name = cells.Joined(name, word)
	}
	return []cells.Cell{number, name, title, federation, rating}
}
