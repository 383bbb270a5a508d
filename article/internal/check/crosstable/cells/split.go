package cells

import (
	"bufio"
	"encoding/csv"
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/internal/base/source"
)

// Row is a line of a table that is not blank.
type Row struct {
	Cells    []Cell
	Span     source.Span
	AfterGap bool  // a blank line or a rule stands before it
	Err      error // why it could not be cut
}

// At returns a cell, or an empty one at the row's place if it has none there.
func (r Row) At(column int) Cell {
	if column < 0 || column >= len(r.Cells) {
		return Cell{Span: r.Span}
	}
	return r.Cells[column]
}

// Filled returns the text of the cells that have any.
func (r Row) Filled() (texts []string) {
	for _, cell := range r.Cells {
		if cell.Text != "" {
			texts = append(texts, cell.Text)
		}
	}
	return texts
}

// Spaces is the separator that stands for two or more of them.
const Spaces = ' '

// Separators are those that Split takes.
const Separators = "\t;|, "

// mostColumns is far more than fit a page. Spreadsheets may save thousands of empty ones.
const mostColumns = 400

// Split cuts a text into rows at a separator.
func Split(text string, separator rune) (rows []Row) {
	s := splitter{text: text, separator: separator, buffer: bufio.NewReader(nil)}
	afterGap := false
	for at := 0; at < len(text); {
		var row Row
		row, at = s.row(at)
		row.Cells = row.Cells[:min(len(row.Cells), mostColumns)]
		if row.Err == nil && !slices.ContainsFunc(row.Cells, func(c Cell) bool { return strings.Trim(c.Text, "-=+|:_─ ") != "" }) {
			afterGap = true
			continue
		}
		row.AfterGap, afterGap = afterGap, false
		rows = append(rows, row)
	}
	return rows
}

type splitter struct {
	text      string
	separator rune
	buffer    *bufio.Reader
}

// row reads the one that starts at an offset, and says where the next starts.
func (s *splitter) row(start int) (row Row, next int) {
	line, _, _ := strings.Cut(s.text[start:], "\n")
	end := start + len(line)
	whole := trimmed(s.text, start, end)
	row.Span = whole.Span
	switch {
	case s.separator == Spaces:
		row.Cells = runs(s.text, whole.Span, "  ")
	case s.separator == '|':
		inner := trimmed(s.text, whole.Span.Start+len(whole.Text)-len(strings.TrimPrefix(whole.Text, "|")), end)
		inner.Span.End -= len(inner.Text) - len(strings.TrimSuffix(inner.Text, "|"))
		row.Cells = s.plain(inner.Span.Start, inner.Span.End)
	case strings.Contains(line, `"`):
		return s.quoted(row, start, end)
	default:
		row.Cells = s.plain(start, end)
	}
	return row, end + 1
}

func (s *splitter) plain(start, end int) (cells []Cell) {
	for field := range strings.SplitSeq(s.text[start:end], string(s.separator)) {
		cells = append(cells, tidy(trimmed(s.text, start, start+len(field))))
		start += len(field) + 1
	}
	return cells
}

// quoted reads a row that has quotation marks, within which there may be separators and line ends.
func (s *splitter) quoted(row Row, start, end int) (_ Row, next int) {
	var reader *csv.Reader
	read := func(text string, lazily bool) ([]string, error) {
		s.buffer.Reset(strings.NewReader(text))
		reader = csv.NewReader(s.buffer)
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = s.separator, lazily, s.separator != '\t'
		return reader.Read()
	}
	fields, err := read(s.text[start:], false)
	if line := s.text[start:end]; errors.Is(err, csv.ErrBareQuote) || err != nil && strings.Count(line, `"`)%2 == 0 {
		fields, err = read(line, true) // a nickname in quotes, or a space after the closing one
	}
	if err != nil {
		row.Err = errors.New("this row has a quotation mark that is stray or never closed")
		return row, end + 1
	}
	next = max(start+int(reader.InputOffset()), end+1)
	row.Span = trimmed(s.text, start, min(next, len(s.text))).Span
	for i, field := range fields {
		cell := Cell{field, row.Span}
		if line, column := reader.FieldPos(i); line == 1 {
			cell.Span.Start = min(start+column-1, cell.Span.End)
			cell.Span.End = min(cell.Span.End, cell.Span.Start+len(field)+strings.Count(s.text[cell.Span.Start:min(cell.Span.Start+1, end)], `"`)*2)
		}
		row.Cells = append(row.Cells, tidy(cell))
	}
	return row, next
}

// wrapping matches a cell in Markdown's bold or link, or in the ="…" and ' that keep a spreadsheet from reading it as a date.
var wrapping = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:\*\*([^*]+)\*\*|\[(.+)\]\(\S*\)|="(.*)"|'([-+=\d½].*)|\\(\*))$`)
})

func tidy(cell Cell) Cell {
	cell.Text = source.OneLine(strings.TrimFunc(cell.Text, isBlank))
	if strings.IndexAny(cell.Text, `*[='\`) == 0 {
		if match := wrapping().FindStringSubmatch(cell.Text); match != nil {
			return tidy(Cell{strings.Join(match[1:], ""), cell.Span})
		}
	}
	return cell
}
