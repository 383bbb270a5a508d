package check

import (
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/article/internal/check/crosstable"
	"github.com/boardpress/boardpress/article/internal/check/crosstable/ranking"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/base/yamlfile"
	"github.com/boardpress/boardpress/internal/doc"
)

func (c *Checker) crosstableOptions(b *syntax.Fence) crosstable.Options {
	o := crosstable.Options{
		At: c.source(b.Name.Span), Event: b.Value("event").Text, System: c.systemOf(b), Scoring: c.scoringOf(b),
		ByGamePoints: c.choiceOf(b, "rank-by", "match-points", "game-points") == 1,
		TieBreaks:    c.tieBreaks(b), Unrated: c.countOf(b, "unrated"),
		View: doc.View{Columns: c.columnsOf(b), Top: c.countOf(b, "top")},
	}
	if b.Has("teams") {
		o.Sides = crosstable.OfPlayers
		if c.switchOf(b, "teams", false) {
			o.Sides = crosstable.OfTeams
		}
	}
	for _, part := range listOf(b, "show") {
		choice := c.among("show", part, "table", "matches")
		o.ShowsTable, o.ShowsMatches = o.ShowsTable || choice == 0, o.ShowsMatches || choice == 1
	}
	return o
}

// listOf parts a value at its commas. It may be in the brackets of a YAML list.
func listOf(b *syntax.Fence, key string) []syntax.Value {
	v := b.Value(key)
	if strings.HasPrefix(v.Text, "[") && strings.HasSuffix(v.Text, "]") {
		v = v.Slice(1, len(v.Text)-1)
	}
	return slices.DeleteFunc(v.Split(","), func(part syntax.Value) bool { return part.Text == "" })
}

func (c *Checker) systemOf(b *syntax.Fence) doc.System {
	v := b.Value("system")
	switch yamlfile.FoldKey(v.Text) {
	case "round-robin", "league":
		return doc.AllPlayAll
	case "knockout":
		return doc.KnockOut
	}
	return doc.System(c.among("system", v, "all-play-all", "swiss", "knock-out", "match") + 1)
}

// countOf is 0 if the key is absent or at fault.
func (c *Checker) countOf(b *syntax.Fence, key string) int {
	const most = 9999
	v := b.Value(key)
	n, err := strconv.Atoi(v.Text)
	if v.Text != "" && (err != nil || n < 1 || n > most) {
		c.report(v.Span, diag.BadValue, "%s takes a whole number from 1 to %d", key, most)
		return 0
	}
	return n
}

func (c *Checker) scoringOf(b *syntax.Fence) crosstable.Scoring {
	v := b.Value("points")
	scoring, ok := crosstable.ParseScoring(v.Text)
	if !ok && v.Text != "" {
		c.report(v.Span, diag.BadValue, "points takes those for a win, a draw and a loss, such as 3-1-0")
	}
	return scoring
}

// tieBreaks is nil if none is named, and empty if none is wanted.
func (c *Checker) tieBreaks(b *syntax.Fence) (chosen []doc.TieBreak) {
	if strings.EqualFold(b.Value("tie-breaks").Text, "none") {
		return []doc.TieBreak{}
	}
	for _, name := range listOf(b, "tie-breaks") {
		if tieBreak, ok := ranking.Parse(name.Text); ok {
			chosen = append(chosen, tieBreak)
		} else {
			c.among("tie-breaks", name, ranking.Names()...)
		}
	}
	return chosen
}

func (c *Checker) columnsOf(b *syntax.Fence) (columns []doc.Column) {
	names := []string{
		doc.NameColumn: "name", doc.TitleColumn: "title", doc.RatingColumn: "rating", doc.FederationColumn: "federation",
		doc.TeamColumn: "team", doc.ResultsColumn: "results", doc.PlayedColumn: "played", doc.WonColumn: "won", doc.DrawnColumn: "drawn",
		doc.LostColumn: "lost", doc.PointsColumn: "points", doc.TieBreaksColumn: "tie-breaks", doc.PlaceColumn: "place",
	}
	synonyms := map[string]doc.ColumnKind{
		"player": doc.NameColumn, "club": doc.TeamColumn, "rounds": doc.ResultsColumn, "rank": doc.PlaceColumn, "score": doc.PointsColumn,
	}
	for _, name := range listOf(b, "columns") {
		folded := yamlfile.FoldKey(name.Text)
		figure, isFigure := ranking.Parse(folded)
		if kind, isSynonym := synonyms[folded]; isSynonym {
			columns = append(columns, doc.Column{Kind: kind})
		} else if isFigure && !slices.Contains(names, folded) {
			columns = append(columns, doc.Column{Kind: doc.FigureColumn, Figure: figure})
		} else if kind := c.among("columns", name, slices.Concat(names, ranking.Names())...); kind >= 0 {
			columns = append(columns, doc.Column{Kind: doc.ColumnKind(kind)})
		}
	}
	return columns
}

// reportIdleKeys warns of those that have no effect on such results.
func (c *Checker) reportIdleKeys(b *syntax.Fence, s *doc.Standings) {
	idle := func(why string, keys ...string) {
		for _, key := range keys {
			if b.Has(key) {
				c.report(b.Entry(key).Key.Span, diag.BadMarkup, "%s is ignored: %s", key, why)
			}
		}
	}
	if s.System == doc.KnockOut {
		idle("a knock-out is printed round by round", "columns", "top", "tie-breaks", "points", "rank-by")
	} else if !s.OfTeams {
		idle("these results are not of teams", "show", "rank-by")
	}
}
