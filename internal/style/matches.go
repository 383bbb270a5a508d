package style

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/style/styled"
)

// headToHead gives a row to each player and a column to each game. A long match
// goes on in further bands, each under its own numbers, and so fits a column.
func (r results) headToHead() *styled.Table {
	const mostInBand = 8
	bands := (len(r.Pairings) + mostInBand - 1) / mostInBand
	width := (len(r.Pairings) + bands - 1) / bands
	var table *styled.Table
	for band := range bands {
		name := column{alignment: styled.Left, cell: r.fullName, namesRows: true}
		points := figures("", func(*doc.Entrant) string { return "" })
		if band == bands-1 {
			points = r.columnsFor(doc.Column{Kind: doc.PointsColumn})[0]
		}
		part := r.tableOf(slices.Concat([]column{name}, r.gameColumns(band*width, width), []column{points}), r.Entrants)
		if table == nil {
			table = part
			continue
		}
		numbers := each(part.Head, func(head styled.Text) styled.Text { return bold(head.String()) })
		table.Rows = slices.Concat(table.Rows, [][]styled.Text{numbers}, part.Rows)
	}
	return table
}

// fullName has the title and the rating, for a table that has no columns for them.
func (r results) fullName(p *doc.Entrant) styled.Text {
	if p == nil {
		return nil
	}
	name := r.typed(strings.TrimSpace(p.Title + " " + p.Name))
	if p.Rating > 0 {
		name = append(name, styled.Run{Text: " (" + rating(p) + ")"})
	}
	return name
}

func (r results) pairingsTable(head ...styled.Text) *styled.Table {
	alignments := []styled.Alignment{styled.Right, styled.Left, styled.Centre, styled.Right}
	return &styled.Table{Source: sourceOf(r.Source), Pairings: true, Head: head, Alignments: alignments[len(alignments)-len(head):]}
}

// scoreRow is two sides and their score, with any winner in bold.
func (r results) scoreRow(p *doc.Pairing) []styled.Text {
	row := []styled.Text{r.fullName(p.Sides[0]), styled.Plain(p.Score()), r.fullName(p.Sides[1])}
	if p.Sides[1] == nil && p.Unstated {
		row[1] = styled.Plain(r.words.Bye)
	}
	if side := slices.Index(p.Sides[:], p.Winner); p.Winner != nil && len(row[2*side]) > 0 {
		row[2*side][0].Style = styled.Bold
	}
	return row
}

// byRound makes a table of each round's pairings, under the name that it is given.
func (r results) byRound(pairings []*doc.Pairing, name func(first *doc.Pairing) string) (blocks []styled.Block) {
	var table *styled.Table
	for i, p := range pairings {
		if i == 0 || p.Round != pairings[i-1].Round {
			table = r.pairingsTable(r.typed(cmp.Or(p.Stage, name(p))), nil, nil)
			blocks = append(blocks, table)
		}
		table.Rows = append(table.Rows, r.scoreRow(p))
	}
	return blocks
}

func (r results) roundName(round int) string {
	return strings.ToUpper(r.words.Round[:1]) + r.words.Round[1:] + " " + strconv.Itoa(round)
}

// knockOut names the last rounds by how many are left in them.
func (r results) knockOut() []styled.Block {
	names, left := map[int]string{}, len(r.Entrants)
	for _, tie := range r.Ties {
		if names[tie.Round] == "" {
			names[tie.Round] = r.roundName(len(names) + 1)
			if stage := slices.Index([]int{2, 4, 8}, left); stage >= 0 {
				names[tie.Round] = r.words.Stages[stage]
			}
		}
		if tie.Sides[1] != nil {
			left--
		}
	}
	return r.byRound(r.Ties, func(tie *doc.Pairing) string { return names[tie.Round] })
}

// matches gives each match that has boards a table, and lists the scores of the others.
func (r results) matches() (blocks []styled.Block) {
	var bare []*doc.Pairing
	for _, match := range r.Pairings {
		if len(match.Games) == 0 {
			bare = append(bare, match)
			continue
		}
		soFar := *match
		soFar.Unstated = false
		table := r.pairingsTable(append([]styled.Text{nil}, r.scoreRow(&soFar)...)...)
		for board, game := range match.Games {
			table.Rows = append(table.Rows, append([]styled.Text{styled.Plain(strconv.Itoa(board + 1))}, r.scoreRow(game)...))
		}
		blocks = append(blocks, table)
	}
	if r.System == doc.KnockOut && r.ShowsTable { // which has the scores already
		return blocks
	}
	if !slices.ContainsFunc(bare, func(match *doc.Pairing) bool { return match.RoundGiven }) && len(bare) > 0 {
		table := r.pairingsTable(nil, nil, nil)
		table.Head, table.Rows = nil, each(bare, r.scoreRow)
		return append(blocks, table)
	}
	slices.SortStableFunc(bare, func(a, b *doc.Pairing) int { return cmp.Compare(a.Round, b.Round) })
	return append(blocks, r.byRound(bare, func(match *doc.Pairing) string { return r.roundName(match.Round) })...)
}
