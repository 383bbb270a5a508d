package crosstable

import (
	"slices"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/article/internal/check/crosstable/cells"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/naming"
)

// findTableByContent tells the columns of a table that has no header, or one in words that are not known.
func findTableByContent(text string) (*table, bool) {
	for _, separator := range cells.Separators {
		t := &table{text: text, separator: separator, rows: cells.Split(text, separator)}
		body, width := commonestWidth(t.rows)
		if width < 3 {
			continue
		}
		var header cells.Row
		if len(body) > 1 && isUnknownHeader(body[0]) {
			header, body = body[0], body[1:]
		}
		hs := headingsByContent(header, body, width)
		if t.layout = layoutOf(header, hs); t.layout == nil {
			continue
		}
		if header.Cells != nil {
			t.rows = slices.DeleteFunc(t.rows, func(row cells.Row) bool { return row.Span.Start <= header.Span.Start })
		}
		t.reportGuess(header, body, hs)
		return t, true
	}
	return nil, false
}

// commonestWidth returns the rows that have the commonest number of cells, but for titles that are padded to it.
func commonestWidth(rows []cells.Row) (body []cells.Row, width int) {
	byWidth := map[int][]cells.Row{}
	for _, row := range rows {
		if n := len(row.Cells); len(row.Filled()) > 2 {
			if byWidth[n] = append(byWidth[n], row); len(byWidth[n]) > len(body) {
				body, width = byWidth[n], n
			}
		}
	}
	return body, width
}

func isUnknownHeader(row cells.Row) bool {
	filled := row.Filled()
	var hs headings
	for _, text := range filled {
		hs = append(hs, headingOf(text))
	}
	counts := slices.Index(filled, "1")
	return hs.known()-len(hs.all(numberedRole)) >= sureHeadings || counts >= 0 && slices.Equal(filled[counts:min(counts+3, len(filled))], []string{"1", "2", "3"}) ||
		!slices.ContainsFunc(filled, func(text string) bool {
			return contentOf(text) == resultRole || contentOf(text) == numberedRole || isFigure(text)
		})
}

// contentOf says what a cell looks like.
func contentOf(text string) role {
	if _, isScore := matchScore(text); isScore {
		return resultRole
	}
	if _, ok := gameOutcome(text); ok {
		return resultRole
	}
	if slices.ContainsFunc(swissStyles(), func(s swissStyle) bool { _, ok := s.parse(text); return ok && gamesIn(text) == nil }) {
		return numberedRole
	}
	switch {
	case isTitle(text):
		return titleRole
	case len(text) == 4 && ratingOf(text) >= 1000:
		return ratingRole
	case len(text) == 3 && strings.Trim(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == "":
		return federationRole
	case strings.ContainsFunc(text, unicode.IsLetter):
		return nameRole
	}
	return unknownRole
}

// headingsByContent keeps the headings that are known, and gives each other column the role of most of its cells.
func headingsByContent(header cells.Row, body []cells.Row, width int) headings {
	const sample = 100
	hs, diagonal, rounds := make(headings, width), diagonalStart(body), 0
	for column := range hs {
		hs[column] = headingOf(header.At(column).Text)
		if diagonal >= 0 && column >= diagonal && column < diagonal+len(body) {
			hs[column] = heading{role: numberedRole, number: column - diagonal + 1}
		}
		if hs[column].role > unknownRole || hs[column].party != neither {
			continue
		}
		var counts [numberedRole + 1]int
		inOrder := len(body) > 1
		for i, row := range body[:min(len(body), sample)] {
			if text := row.At(column).Text; text != "" {
				counts[contentOf(text)]++
			}
			inOrder = inOrder && placeOf(row.At(column).Text) == i+1
		}
		hs[column] = heading{role: role(slices.Index(counts[:], slices.Max(counts[:])))}
		if inOrder && hs[column].role == unknownRole {
			hs[column].role = placeRole
		}
		if hs[column].role == numberedRole {
			rounds++
			hs[column].number = rounds
		}
	}
	if names, codes := hs.all(nameRole), hs.all(federationRole); len(names) == 0 && len(codes) == 2 { // initials
		hs[codes[0]].role, hs[codes[1]].role = nameRole, nameRole
	}
	return hs
}

// reportGuess warns of what content alone cannot settle: who has White, and what the other columns are.
func (t *table) reportGuess(header cells.Row, body []cells.Row, hs headings) {
	var doubts []string
	if _, isPairings := t.layout.(*pairingsLayout); isPairings && header.Cells != nil {
		doubts = append(doubts, "the first name is taken for White's")
	}
	if unread := hs.first(unknownRole); unread >= 0 {
		doubts = append(doubts, "a column of figures is left out")
	}
	if doubts != nil {
		t.Report(body[0].Span, diag.DoubtfulResult, "this table has no headings that are known, so %s; head its columns with words such as %s",
			naming.List(doubts, "and"), "Round, White, Black and Result, or Name and Points")
	}
}
