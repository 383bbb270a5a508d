package crosstable

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/article/internal/check/crosstable/cells"
	"github.com/boardpress/boardpress/internal/base/diag"
)

// mostTitleRows is how far down a table's header is looked for.
const mostTitleRows = 60

// A layout reads the rows under one header.
type layout interface {
	// holds tells a row of results from a title, a note or a footer.
	holds(row cells.Row) bool
	read(s *Sheet, rows []tableRow)
}

type tableRow struct {
	cells.Row
	round int // as a line above it says, or 0
}

// table is a text cut at one separator. It may have several headers, as for each round or match.
type table struct {
	Sheet
	text      string
	legend    legend
	separator rune
	rows      []cells.Row
	header    cells.Row // the one in force
	layout    layout    // nil above the first header
	body      []tableRow
	strays    []cells.Row // since the last row of the body
	round     int
}

// findHeadedTable takes the separator that gives the first header, and the one with the most known headings.
func findHeadedTable(text string) (best *table, ok bool) {
	bestAt, bestKnown, footer := 0, 0, legendOf(text)
	for _, separator := range cells.Separators {
		t := &table{text: text, legend: footer, separator: separator, rows: cells.Split(text, separator)}
		for _, row := range t.rows[:min(len(t.rows), mostTitleRows)] {
			_, hs, l := t.asHeader(row)
			if l == nil {
				continue
			}
			if at := row.Span.Start; best == nil || at < bestAt || at == bestAt && separator != cells.Spaces && hs.known() > bestKnown {
				best, bestAt, bestKnown = t, at, hs.known()
			}
			break
		}
	}
	return best, best != nil
}

// asHeader reads a row as headings. Its layout is nil if they make none.
func (t *table) asHeader(row cells.Row) (header cells.Row, hs headings, l layout) {
	// Where spaces part the headings, "White Elo" may be one or two.
	for _, inPairs := range []bool{true, false} {
		header, hs = row, nil
		if t.separator == cells.Spaces {
			header.Cells = headBareGrid(t.headingsIn(row, inPairs))
		}
		header.Cells = slices.Clone(header.Cells)
		for i, cell := range header.Cells {
			header.Cells[i].Text = t.legend.explain(cell.Text)
			hs = append(hs, headingOf(header.Cells[i].Text))
		}
		if l = layoutOf(header, hs); l != nil || t.separator != cells.Spaces {
			break
		}
	}
	return header, hs, l
}

// headingsIn parts a row's cells at single spaces too, where most of the words are headings.
func (t *table) headingsIn(row cells.Row, inPairs bool) (all []cells.Cell) {
	for _, cell := range row.Cells {
		var parts []cells.Cell
		known := 0
		for _, word := range cells.Words(t.text, cell.Span) {
			if last := len(parts) - 1; inPairs && last >= 0 && makeOneHeading(parts[last].Text, word.Text) {
				parts[last] = cells.Joined(parts[last], word)
			} else {
				parts = append(parts, word)
			}
		}
		for _, part := range parts {
			// A letter counts in "F A" and "L F A Pts", but not in "Team A".
			if headingOf(part.Text).role != unknownRole || isMeasureWord(part.Text) && (len(parts) > 2 || isMeasureWord(parts[0].Text)) {
				known++
			}
		}
		if 3*known < 2*len(parts) {
			parts = []cells.Cell{cell}
		}
		all = append(all, parts...)
	}
	return all
}

func makeOneHeading(first, second string) bool {
	return !isFigure(first) && foldHeading(first) != "" && foldHeading(second) != "" && headingOf(first+" "+second).role != unknownRole
}

func layoutOf(header cells.Row, hs headings) layout {
	if l, ok := pairingsOf(header, hs); ok {
		return l
	}
	if l, ok := standingsOf(header, hs); ok {
		return l
	}
	return nil
}

func (t *table) read() (Sheet, error) {
	for _, row := range t.rows {
		t.take(row)
	}
	t.finish()
	if len(t.Rows)+len(t.Players)+len(t.Teams)+len(t.Matches)+len(t.Faults) == 0 {
		return Sheet{}, errors.New("it has no row of results under its headings")
	}
	return t.Sheet, nil
}

func (t *table) take(row cells.Row) {
	if legendLine().MatchString(t.text[row.Span.Start:row.Span.End]) {
		return
	}
	if row.Err != nil {
		if t.layout != nil {
			t.Report(row.Span, diag.UnreadableResult, "%v", row.Err)
		}
		return
	}
	if header, hs, l := t.asHeader(row); l != nil && (t.layout == nil || !isRowOfFigures(l, hs)) {
		t.finish()
		t.header, t.layout = header, l
		return
	}
	if round, ok := roundOfTitle(row.Filled()); ok {
		t.round = round
		return
	}
	row.AfterGap = row.AfterGap || len(t.strays) > 0 && len(t.body) > 0 && t.strays[0].AfterGap // all of a footer is
	if row = t.aligned(row); t.layout == nil || !t.layout.holds(row) {
		t.strays = append(t.strays, row)
		return
	}
	t.leaveOut(func(cells.Row) bool { return len(t.body) > 0 || t.header.Cells != nil })
	t.body = append(t.body, tableRow{row, t.round})
}

// isRowOfFigures tells a row such as "Team A 2 1 1 0" from a second header, whose numbers would be in order.
func isRowOfFigures(l layout, hs headings) bool {
	_, isStandings := l.(*standingsLayout)
	return isStandings && !slices.IsSortedFunc(hs.all(numberedRole), func(a, b int) int { return hs[a].number - hs[b].number })
}

// aligned puts the words of a row under their headings, if spaces are all that parts them.
func (t *table) aligned(row cells.Row) cells.Row {
	if t.separator != cells.Spaces || t.header.Cells == nil {
		return row
	}
	if isBareGrid(t.header) {
		return t.bareGridRow(row)
	}
	if len(row.Cells) > 1 {
		return cells.Under(t.text, t.header, row)
	}
	if l, ok := t.layout.(*standingsLayout); ok && !strings.Contains(t.text[t.header.Span.Start:t.header.Span.End], "  ") && !row.AfterGap {
		return cells.Around(t.text, row, len(t.header.Cells), l.name)
	}
	return row
}

// finish reads what stands under the header in force. Titles and footers are passed over.
func (t *table) finish() {
	t.leaveOut(func(row cells.Row) bool {
		return t.layout != nil && !row.AfterGap && len(row.Filled()) > 1 && !isSumRow(row.Filled()[0])
	})
	if t.layout != nil {
		t.layout.read(&t.Sheet, t.body)
	}
	t.body = nil
}

var resultAtEnd = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\pL.*[\s,;|](?:1 ?[-–:] ?0|0 ?[-–:] ?1|(?:½|1/2) ?[-–:] ?(?:½|1/2))[\s,;|]*$`)
})

// leaveOut drops the stray rows, and warns of those that are doubtful. A result
// that does not fit the columns is never taken for a title or a footer.
func (t *table) leaveOut(isDoubtful func(cells.Row) bool) {
	for _, row := range t.strays {
		if resultAtEnd().MatchString(t.text[row.Span.Start:row.Span.End]) && (t.layout != nil || len(row.Filled()) > 1) {
			t.Report(row.Span, diag.UnreadableResult, "this result is not in the columns of a header above it; part its cells with %s, as the header does", separatorName(t.separator))
		} else if isDoubtful(row) {
			t.Report(row.Span, diag.DoubtfulResult, "this line stands among the results and has none, so it is left out")
		}
	}
	t.strays = nil
}

func separatorName(separator rune) string {
	return map[rune]string{'\t': "tabs", ';': "semicolons", '|': "bars", ',': "commas", cells.Spaces: "two spaces or more"}[separator]
}

var roundTitle = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[#\s]*(?:(\pL+)\.? ?(\d{1,3})|(\d{1,3})(?:\.|st|nd|rd|th)? ?(\pL+))(?:$|[\s,:.(])`)
})

// roundOfTitle reads a row such as "Round 3", "3. Runde" or "Round 3 on 2026/05/01 at 14:00".
func roundOfTitle(texts []string) (int, bool) {
	if len(texts) == 0 || len(texts) > 2 {
		return 0, false
	}
	match := roundTitle().FindStringSubmatch(strings.Join(texts, " "))
	if match == nil || headingOf(match[1]+match[4]).role != roundRole {
		return 0, false
	}
	return wholeNumber(match[2] + match[3]), true
}

// nearestHeader says what is amiss with the row that comes nearest to being a header, and how many of its headings are known.
func nearestHeader(text string) (remark string, most int) {
	for _, separator := range cells.Separators {
		t := table{text: text, separator: separator}
		rows := cells.Split(text, separator)
		for _, row := range rows[:min(len(rows), mostTitleRows)] {
			header, hs, _ := t.asHeader(row)
			if known := hs.known() - len(hs.all(numberedRole)); known > most {
				most = known
				remark = fmt.Sprintf("; line %d has %.120s", strings.Count(text[:row.Span.Start], "\n")+1, strings.Join(header.Filled(), ", "))
			}
		}
	}
	return remark, most
}

// isSumRow tells the row of totals under a table.
func isSumRow(name string) bool {
	return slices.Contains(strings.Fields("total totals sum summe gesamt totaal totale average итого"), foldHeading(name))
}
