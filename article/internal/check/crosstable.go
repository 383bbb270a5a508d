package check

import (
	"errors"
	"sort"
	"strings"

	"github.com/boardpress/boardpress/article/internal/check/crosstable"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/doc"
)

func (c *Checker) crosstableBlock(b *syntax.Fence, at doc.Extent) []doc.Block {
	options, errorsBefore := c.crosstableOptions(b), diag.Count(c.article.Report.Diagnostics, diag.Error)
	var tournament crosstable.Tournament
	if b.Value("file").Text != "" {
		c.resultsOfFile(b, &tournament, options.Sides == crosstable.OfTeams)
	}
	c.resultsOfBody(b, &tournament, options)
	standings := tournament.Standings(options)
	c.add(tournament.Faults...)
	if standings == nil && diag.Count(c.article.Report.Diagnostics, diag.Error) == errorsBefore {
		code := diag.UnreadableResult
		if b.Value("file").Text == "" && len(b.BodyText()) == 0 {
			code = diag.BadMarkup // nothing is lost, and the results may be yet to come
		}
		c.report(b.Name.Span, code, "this crosstable has no results: give lines such as `Ann - Bob 1-0`, or a file")
	}
	if standings == nil {
		return nil
	}
	c.reportIdleKeys(b, standings)
	standings.Extent = at
	c.article.Report.Standings = append(c.article.Report.Standings, summaryOf(standings))
	return []doc.Block{standings}
}

func summaryOf(s *doc.Standings) diag.Standings {
	summary := diag.Standings{File: s.File.Name, Line: s.Place().Line}
	for _, p := range s.Entrants {
		row := diag.Standing{Name: p.Name, Points: float64(p.Points) / 2, Place: p.FirstRow, TieBreaks: []float64{}}
		for _, tieBreak := range s.TieBreaks {
			row.TieBreaks = append(row.TieBreaks, p.Figures[tieBreak])
		}
		summary.Rows = append(summary.Rows, row)
	}
	return summary
}

// resultsOfBody reads a pasted table, or else typed lines.
func (c *Checker) resultsOfBody(b *syntax.Fence, tournament *crosstable.Tournament, options crosstable.Options) {
	lines := b.BodyText()
	if len(lines) == 0 {
		return
	}
	var text strings.Builder
	starts := make([]int, len(b.Body))
	for i, line := range b.Body {
		starts[i] = text.Len()
		text.WriteString(line.Text + "\n")
	}
	inFile := func(offset int) int {
		i := sort.SearchInts(starts, offset+1) - 1
		return min(b.Body[i].Span.Start+offset-starts[i], b.Body[i].Span.End)
	}
	switch sheet, err := crosstable.ReadPasted(text.String()); {
	case errors.Is(err, crosstable.ErrNoTable):
		tournament.Add(crosstable.ReadLines(lines, options), c.source)
	case err != nil:
		c.report(lines[0].Span, diag.UnreadableResult, "this table gives no results: %v", err)
	default:
		tournament.Add(sheet, func(span source.Span) doc.Source {
			return c.source(source.Span{Start: inFile(span.Start), End: inFile(span.End)})
		})
	}
}

func (c *Checker) resultsOfFile(b *syntax.Fence, tournament *crosstable.Tournament, ofTeams bool) {
	name, file := b.Value("file"), c.readGamesFile(b)
	if file == nil {
		return
	}
	sheet, err := crosstable.ReadFile(file.Name, file.Text)
	if errors.Is(err, crosstable.ErrNoTable) {
		if sheet = c.sheetOfGames(file, ofTeams); len(sheet.Rows) > 0 {
			err = nil
		}
	}
	if err != nil {
		c.report(name.Span, diag.UnreadableResult, "%s gives no results: %v", name.Text, err)
		return
	}
	tournament.Add(sheet, func(span source.Span) doc.Source { return doc.Source{File: file, Span: span} })
}
