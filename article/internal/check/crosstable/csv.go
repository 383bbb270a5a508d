package crosstable

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/internal/base/source"
)

// ErrNoTable says that a text is no table of results, so that it may be PGN.
var ErrNoTable = errors.New("it is neither PGN nor CSV with the columns White, Black and Result")

// ReadFile reads a file of results. Its error says why the file gives none.
func ReadFile(name, text string) (Sheet, error) {
	if looksLikeTRF(text) || source.HasExtension(name, ".trf", ".trfx") {
		return readTRF(text)
	}
	rows, isCSV := ReadCSV(text)
	switch extension := strings.ToLower(filepath.Ext(name)); {
	case !isCSV && (extension == ".csv" || extension == ".tsv"):
		return Sheet{}, errors.New("its first row must name the columns White, Black and Result")
	case !isCSV:
		return Sheet{}, ErrNoTable
	case len(rows) == 0:
		return Sheet{}, errors.New("it has no row under its headings")
	}
	return Sheet{Rows: rows}, nil
}

// ReadPasted reads the body of a block. It gives ErrNoTable for lines of results.
func ReadPasted(_ string) (Sheet, error) { return Sheet{}, ErrNoTable }

// layout says which column holds what. round is -1 if none does.
type layout struct{ white, black, result, round int }

// ReadCSV reads results parted by commas, semicolons or tabs. It reports false
// unless the first row names the columns White, Black and Result, or is itself
// those three.
func ReadCSV(text string) ([]Row, bool) {
	for _, separator := range ",;\t" {
		first, err := newCSVReader(text, separator).Read()
		if columns, headed, ok := layoutOf(first); err == nil && ok {
			reader := newCSVReader(text, separator)
			if headed {
				_, _ = reader.Read() // as it did just now
			}
			return columns.rows(reader, text), true
		}
	}
	return nil, false
}

func newCSVReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return reader
}

func layoutOf(first []string) (columns layout, headed, ok bool) {
	find := func(names ...string) int {
		return slices.IndexFunc(first, func(cell string) bool { return slices.Contains(names, strings.ToLower(join(cell))) })
	}
	columns = layout{find("white", "red"), find("black"), find("result"), find("round")}
	if min(columns.white, columns.black, columns.result) >= 0 {
		return columns, true, true
	}
	columns = layout{0, 1, 2, -1}
	_, err := columns.read(first)
	return columns, false, len(first) == 3 && err == nil
}

func (l layout) rows(reader *csv.Reader, text string) (rows []Row) {
	for {
		start := int(reader.InputOffset())
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows
		}
		line := strings.TrimLeft(text[start:reader.InputOffset()], "\r\n")
		start = int(reader.InputOffset()) - len(line)
		row := Row{Span: source.Span{Start: start, End: start + len(strings.TrimRight(line, "\r\n"))}}
		switch {
		case err != nil:
			row.Err = errors.New("this row has a quotation mark that is stray or never closed")
		case join(cells...) == "":
			continue
		default:
			row.Result, row.Err = l.read(cells)
		}
		rows = append(rows, row)
	}
}

func (l layout) read(cells []string) (Result, error) {
	cell := func(i int) string {
		if i < 0 || i >= len(cells) {
			return ""
		}
		return join(cells[i])
	}
	white, black, written := cell(l.white), cell(l.black), cell(l.result)
	if white == "" || black == "" {
		return Result{}, errors.New("this row needs two names, or a name and the word bye")
	}
	outcome, ok := ParseMarkedOutcome(written)
	if !ok {
		return Result{}, fmt.Errorf("the result of this row is %.40q, and not one such as 1-0, ½-½ or +/-", written)
	}
	result := Game(white, black, outcome)
	result.Round = RoundNumber(cell(l.round))
	return result, nil
}

// RoundNumber reads "3", or "3.1" for the first board of round 3. It gives 0 for anything else.
func RoundNumber(text string) int {
	round, _, _ := strings.Cut(text, ".")
	number, err := strconv.Atoi(round)
	if err != nil {
		return 0
	}
	return max(number, 0)
}
