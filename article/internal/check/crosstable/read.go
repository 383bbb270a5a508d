package crosstable

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/article/internal/check/crosstable/cells"
	"github.com/boardpress/boardpress/internal/base/source"
)

// ErrNoTable says that a text is no table of results, so that it may be PGN.
var ErrNoTable = errors.New("it is not PGN or TRF, and " + headingsWanted)

const headingsWanted = "no row of it names the columns: White, Black and Result for pairings, or Name with Points or with the rounds"

// sureHeadings is how many known headings make a row a header, whatever else it holds.
const sureHeadings = 4

// ReadFile reads a file of results. Its error says why the file gives none.
func ReadFile(name, text string) (Sheet, error) {
	lines := cells.Lines(text)
	switch {
	case len(lines) == 0:
		return Sheet{}, errors.New("it is empty")
	case looksLikeTRF(text) || source.HasExtension(name, ".trf", ".trfx"):
		return readTRF(text)
	case slices.ContainsFunc(lines, func(line cells.Cell) bool { return source.IsTagLine(line.Text) }):
		return Sheet{}, ErrNoTable
	case strings.HasPrefix(lines[0].Text, "<") && strings.Contains(strings.ToLower(text), "<table"):
		return Sheet{}, errors.New("it is a web page; open it in a browser, copy the table and paste it into the block")
	}
	if t, ok := findHeadedTable(text); ok {
		return t.read()
	}
	if t, ok := findTableByContent(text); ok {
		return t.read()
	}
	if areTyped(lines) {
		return Sheet{}, errors.New("it has lines such as `Ann - Bob 1-0`, which go in the block itself")
	}
	if source.HasExtension(name, ".csv", ".tsv") {
		remark, _ := nearestHeader(text)
		return Sheet{}, errors.New(headingsWanted + remark)
	}
	return Sheet{}, ErrNoTable
}

// ReadPasted reads the body of a block. It gives ErrNoTable for lines of results.
func ReadPasted(text string) (Sheet, error) {
	if looksLikeTRF(text) {
		return readTRF(text)
	}
	if t, ok := findHeadedTable(text); ok {
		return t.read()
	}
	if areTyped(cells.Lines(text)) {
		return Sheet{}, ErrNoTable
	}
	if t, ok := findTableByContent(text); ok {
		return t.read()
	}
	if remark, known := nearestHeader(text); known >= sureHeadings {
		return Sheet{}, errors.New(headingsWanted + remark)
	}
	return Sheet{}, ErrNoTable
}

// areTyped reports whether at least half of some lines are typed results or rounds.
func areTyped(lines []cells.Cell) bool {
	typed := 0
	for _, line := range lines {
		_, isRound := ParseRound(line.Text)
		if _, err := Parse(line.Text); err == nil || isRound {
			typed++
		}
	}
	return 2*typed >= len(lines)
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
