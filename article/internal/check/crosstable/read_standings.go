package crosstable

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/article/internal/check/crosstable/cells"
	"github.com/boardpress/boardpress/internal/base/diag"
)

// standingsLayout has a row for each player or team: a crosstable, or only totals.
type standingsLayout struct {
	headings
	header      cells.Row
	name, total int
	ofTeams     bool
	numbered    [][]int // the columns of each round or opponent
}

// standingsOf recognises a header that has a name, and points or numbered columns.
func standingsOf(header cells.Row, hs headings) (*standingsLayout, bool) {
	l := &standingsLayout{headings: hs, header: header, name: hs.of(neither, nameRole), total: hs.of(neither, totalRole)}
	if l.name < 0 {
		l.name, l.ofTeams = hs.of(neither, teamRole), true
	}
	if l.name < 0 {
		return nil, false
	}
	l.numbered = hs.numberedColumns()
	hasTeamTotals := l.ofTeams && max(hs.first(matchPointsRole), hs.first(gamePointsRole)) >= 0
	return l, l.total >= 0 || hasTeamTotals || len(l.numbered) > 1
}

// numberedColumns returns the columns of round or opponent 1, 2 and so on, as far
// as the numbers run. A heading may span several, of which only the first has it.
func (hs headings) numberedColumns() (groups [][]int) {
	for number := 1; ; number++ {
		var group []int
		for i, h := range hs {
			spans := hs.isSpare(i) && slices.Contains(group, i-1) && (number == 1 || len(group) < len(groups[0]))
			if spans || h.role == numberedRole && h.number == number {
				group = append(group, i)
			}
		}
		if group == nil {
			return groups
		}
		groups = append(groups, group)
	}
}

func (l *standingsLayout) holds(row cells.Row) bool {
	name, filled := row.At(l.name).Text, row.Filled()
	if len(filled) < 2 || isSumRow(name) || isSumRow(filled[0]) {
		return false
	}
	if slices.ContainsFunc(l.all(placeRole), func(column int) bool { return placeOf(row.At(column).Text) > 0 }) {
		return true
	}
	hasScore := row.At(l.total).Text != "" || row.At(l.first(matchPointsRole)).Text+row.At(l.first(gamePointsRole)).Text != "" ||
		slices.ContainsFunc(l.numbered, func(columns []int) bool { return spread(row, columns).Text != "" })
	isFooter := row.AfterGap && !slices.ContainsFunc(filled, isFigure)
	return name != "" && hasScore && !isFooter
}

// placeOf reads 3, "3.", "3=" or "3-5". It gives 0 for anything else.
func placeOf(text string) int {
	text = strings.TrimLeft(text, "=T#")
	return max(wholeNumber(text[:len(text)-len(strings.TrimLeft(text, "0123456789"))]), 0)
}

// spread joins the cells of some columns.
func spread(row cells.Row, columns []int) cells.Cell {
	whole := row.At(columns[0])
	for _, column := range columns[1:] {
		if cell := row.At(column); cell.Text != "" {
			whole = cells.Joined(whole, cell)
		}
	}
	return whole
}

func (l *standingsLayout) read(s *Sheet, all []tableRow) {
	var rows []cells.Row
	for _, row := range all {
		switch {
		case len(row.Cells) > len(l.headings) && len(cells.Row{Cells: row.Cells[len(l.headings):]}.Filled()) > 0:
			s.Report(row.Span, diag.UnreadableResult, tooManyCells)
		case row.At(l.name).Text == "":
			s.Report(row.Span, diag.UnreadableResult, "this row has no name")
		default:
			rows = append(rows, row.Row)
		}
	}
	switch {
	case len(rows) == 0 || len(rows) < len(all): // with a row missing, the others' opponents would be wrong
		return
	case len(rows) > maxPlayers || len(l.numbered) > maxColumns:
		s.Report(rows[0].Span, diag.Limit, "this crosstable has more than the limit of %d players or %d rounds", maxPlayers, maxColumns)
		return
	case len(s.Teams) > 0 || slices.ContainsFunc(s.Players, func(p Player) bool { return p.Number > 0 || p.Total.Stated }):
		s.Report(rows[0].Span, diag.UnreadableResult, "a second table starts here; give each a block of its own, or delete the header above if it is all one")
		return
	}
	if slices.ContainsFunc(l.headings, func(h heading) bool { return h.number > len(l.numbered) }) {
		s.Report(rows[0].Span, diag.DoubtfulResult, "no column is headed %d, so those with higher numbers are left out", len(l.numbered)+1)
	}
	withoutGames(rows, l.total)
	withoutPlaces(rows, l.name)
	g := grid{Sheet: s, ofTeams: l.ofTeams, numberings: l.numberings(rows)}
	for _, row := range rows {
		g.players = append(g.players, l.player(row))
		var results []cells.Cell
		for _, columns := range l.numbered {
			results = append(results, spread(row, columns))
		}
		g.cells = append(g.cells, results)
	}
	if len(l.numbered) == 0 {
		g.cells = unheadedGrid(rows)
	}
	hasGames := g.read()
	l.readPlaces(rows, g.players)
	l.readFigures(s, rows, g.players)
	if l.ofTeams {
		l.addTeams(s, rows, g.players)
		return
	}
	for i, row := range rows {
		if stated := pointsIn(s, row.At(l.total), len(g.cells) > 0 && len(g.cells[0]) > 0, false); stated.Stated {
			if sum := g.players[i].Total; sum.Stated && sum.Halves != stated.Halves {
				s.Report(stated.Span, diag.WrongTotal, "the rounds of %s add up to %g", g.players[i].Name, float64(sum.Halves)/2)
			}
			g.players[i].Total = stated
		}
	}
	s.Players = append(s.Players, g.players...)
	if hasGames && s.Scoring == (Scoring{}) {
		inferScoring(s)
	}
}

func (l *standingsLayout) player(row cells.Row) Player {
	p := playerIn(l.headings, row, sideColumns{l.name, l.first(titleRole), l.first(ratingRole), l.first(federationRole), -1})
	for _, column := range l.all(ratingRole) { // an international rating, and then a national one
		if p.Rating == 0 {
			p.Rating = ratingOf(row.At(column).Text)
		}
	}
	if forename := row.At(l.first(forenameRole)).Text; forename != "" {
		p.Name += ", " + forename
	}
	if !l.ofTeams {
		p.Team = row.At(l.first(teamRole)).Text
	}
	return p
}

// numberings are the ways in which cells may refer to rows: by each column of distinct numbers, or by their order.
func (l *standingsLayout) numberings(rows []cells.Row) (numberings [][]int) {
	for _, column := range append(l.all(placeRole), -1) {
		numbers := make([]int, len(rows))
		for i, row := range rows {
			if numbers[i] = placeOf(row.At(column).Text); column < 0 {
				numbers[i] = i + 1
			}
		}
		if sorted := slices.Compact(slices.Sorted(slices.Values(numbers))); len(sorted) == len(rows) && sorted[0] > 0 {
			numberings = append(numberings, numbers)
		}
	}
	return numberings
}

// withoutPlaces makes "Lasker" of "1. Lasker" in a column whose names are numbered in order.
func withoutPlaces(rows []cells.Row, column int) {
	names := make([]string, len(rows))
	for i, row := range rows {
		place, name, _ := strings.Cut(row.At(column).Text, " ")
		if names[i] = name; name == "" || wholeNumber(strings.TrimSuffix(place, ".")) != i+1 {
			return
		}
	}
	for i, name := range names {
		rows[i].Cells[column].Text = name
	}
}
