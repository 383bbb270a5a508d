package style

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/style/language"
	"github.com/boardpress/boardpress/internal/style/styled"
)

// results styles one block of standings.
type results struct {
	*doc.Standings
	words    *language.Words
	language string
}

func (s *styler) standings(standings *doc.Standings) (blocks []styled.Block) {
	r := results{standings, &s.words, s.language}
	switch {
	case !r.ShowsTable && r.OfTeams:
	case r.System == doc.KnockOut:
		blocks = r.knockOut()
	case r.System == doc.HeadToHead && r.Columns == nil && r.Rounds > 0:
		blocks = append(blocks, r.headToHead())
	default:
		blocks = append(blocks, r.table())
	}
	if r.ShowsMatches && r.OfTeams {
		blocks = append(blocks, r.matches()...)
	}
	return blocks
}

type column struct {
	head      string
	alignment styled.Alignment
	cell      func(*doc.Entrant) styled.Text
	namesRows bool
}

// figures makes a centred column of plain cells.
func figures(head string, cell func(*doc.Entrant) string) column {
	return column{head: head, alignment: styled.Centre, cell: func(p *doc.Entrant) styled.Text { return styled.Plain(cell(p)) }}
}

// typed makes a run of words that the editor gave.
func (r results) typed(words string) styled.Text {
	if words == "" {
		return nil
	}
	return styled.Text{{Text: language.Punctuate(r.language, words), Place: r.Place()}}
}

func bold(words string) styled.Text { return styled.Text{{Text: words, Style: styled.Bold}} }

func (r results) table() *styled.Table {
	shown := r.Entrants
	if r.Top > 0 && r.Top < len(shown) {
		shown = shown[:shown[r.Top-1].LastRow] // none who is level with the last is left out
	}
	table := r.tableOf(r.columns(shown), shown)
	if more := len(r.Entrants) - len(shown); more > 0 {
		// This says whom the higher numbers among the results stand for.
		row := make([]styled.Text, len(table.Head))
		row[table.RowHead-1] = styled.Text{{Text: fmt.Sprintf(r.words.AndMore, more), Style: styled.Italic}}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func (r results) tableOf(columns []column, entrants []*doc.Entrant) *styled.Table {
	table := &styled.Table{Source: sourceOf(r.Source), Crosstable: true, Rows: make([][]styled.Text, len(entrants))}
	for n, c := range columns {
		table.Alignments = append(table.Alignments, c.alignment)
		table.Head = append(table.Head, styled.Plain(c.head))
		if c.namesRows {
			table.RowHead = n + 1
		}
		for i, p := range entrants {
			table.Rows[i] = append(table.Rows[i], c.cell(p))
		}
	}
	return table
}

// chosen returns the editor's columns, with the name, or else the usual ones.
func (r results) chosen() []doc.Column {
	kinds := []doc.ColumnKind{doc.TitleColumn, doc.NameColumn, doc.RatingColumn, doc.FederationColumn, doc.ResultsColumn}
	counts := []doc.ColumnKind{doc.PlayedColumn, doc.WonColumn, doc.DrawnColumn, doc.LostColumn}
	switch name := (doc.Column{Kind: doc.NameColumn}); {
	case slices.Contains(r.Columns, name):
		return r.Columns
	case r.Columns != nil:
		return slices.Insert(slices.Clone(r.Columns), slices.Index(r.Columns, doc.Column{Kind: doc.TitleColumn})+1, name)
	case r.OfTeams:
		kinds = append([]doc.ColumnKind{doc.NameColumn}, counts...)
	case r.Rounds == 0:
		kinds = slices.Concat(kinds, []doc.ColumnKind{doc.TeamColumn}, counts)
	}
	return each(append(kinds, doc.PointsColumn, doc.TieBreaksColumn, doc.PlaceColumn), func(kind doc.ColumnKind) doc.Column { return doc.Column{Kind: kind} })
}

// columns starts with the places, or with the numbers of the rows if the results refer to those.
func (r results) columns(shown []*doc.Entrant) []column {
	chosen := r.chosen()
	isNumbered := r.Rounds > 0 && slices.Contains(chosen, doc.Column{Kind: doc.ResultsColumn})
	columns := []column{{alignment: styled.Right, cell: func(p *doc.Entrant) styled.Text {
		if isNumbered {
			return styled.Plain(strconv.Itoa(p.Row))
		}
		return styled.Plain(place(p))
	}}}
	sharePlaces := slices.ContainsFunc(shown, func(p *doc.Entrant) bool { return p.FirstRow != p.LastRow })
	for _, c := range chosen {
		switch {
		case c.Kind == doc.ResultsColumn:
			columns = append(columns, r.resultColumns()...)
		case c.Kind != doc.PlaceColumn || isNumbered && sharePlaces:
			columns = append(columns, slices.DeleteFunc(r.columnsFor(c), func(c column) bool {
				return !c.namesRows && !slices.ContainsFunc(shown, func(p *doc.Entrant) bool { return c.cell(p) != nil })
			})...)
		}
	}
	return columns
}

func (r results) columnsFor(c doc.Column) []column {
	words := func(head string, of func(*doc.Entrant) string) []column {
		cell := func(p *doc.Entrant) styled.Text { return r.typed(of(p)) }
		return []column{{head: head, alignment: styled.Left, cell: cell, namesRows: c.Kind == doc.NameColumn}}
	}
	switch c.Kind {
	case doc.NameColumn:
		head := r.words.Player
		if r.OfTeams {
			head = r.words.Team
		}
		return words(head, func(p *doc.Entrant) string { return p.Name })
	case doc.TitleColumn:
		return words("", func(p *doc.Entrant) string { return p.Title })
	case doc.FederationColumn:
		return words(r.words.Federation, func(p *doc.Entrant) string { return p.Federation })
	case doc.TeamColumn:
		return words(r.words.Club, func(p *doc.Entrant) string { return p.Team })
	case doc.RatingColumn:
		return []column{figures(r.words.Rating, rating)}
	case doc.PointsColumn:
		points := column{head: r.words.Points, alignment: styled.Centre, cell: func(p *doc.Entrant) styled.Text { return bold(doc.InPoints(p.Points) + p.Mark) }}
		return append(r.givenColumns(doc.TieBreaksColumn, true), points)
	case doc.TieBreaksColumn:
		return append(each(r.TieBreaks, r.figureColumn), r.givenColumns(c.Kind, false)...)
	case doc.FigureColumn:
		return []column{r.figureColumn(c.Figure)}
	case doc.PlaceColumn:
		return []column{figures(r.words.Place, place)}
	}
	if r.Rounds == 0 {
		return r.givenColumns(c.Kind, false)
	}
	return []column{figures(r.words.Tally[c.Kind-doc.PlayedColumn], func(p *doc.Entrant) string { return strconv.Itoa(p.Tally()[c.Kind]) })}
}

// givenColumns are those of one kind that a list of totals came with. The
// figures that stood before its points stay there, unless the editor chooses the columns.
func (r results) givenColumns(kind doc.ColumnKind, beforePoints bool) (columns []column) {
	for _, given := range r.Given {
		if given.Kind != kind || beforePoints != (given.BeforePoints && r.Columns == nil) {
			continue
		}
		if kind != doc.TieBreaksColumn {
			given.Head = r.words.Tally[kind-doc.PlayedColumn]
		}
		columns = append(columns, figures(given.Head, func(p *doc.Entrant) string { return given.Cells[p] }))
	}
	return columns
}

func rating(p *doc.Entrant) string {
	if p.Rating == 0 {
		return ""
	}
	return strconv.Itoa(p.Rating)
}

func (r results) figureColumn(tieBreak doc.TieBreak) column {
	head := [...]string{
		doc.Buchholz: "Bh", doc.SonnebornBerger: "SB", doc.DirectEncounter: "DE", doc.Wins: r.words.Wins, doc.GamesWon: "WON",
		doc.GamesWithBlack: "BPG", doc.WinsWithBlack: "BWG", doc.Progressive: "PS", doc.Koya: "Koya", doc.AverageBuchholz: "AOB",
		doc.AverageRating: "ARO", doc.Performance: "TPR", doc.MatchPoints: r.words.MatchPoints, doc.GamePoints: r.words.GamePoints,
		doc.TeamSonnebornBerger: "SB",
	}[tieBreak.Kind]
	if tieBreak.High > 0 {
		head += "-M" + strconv.Itoa(tieBreak.High)
	} else if tieBreak.Low > 0 {
		head += "-C" + strconv.Itoa(tieBreak.Low)
	}
	return figures(head, func(p *doc.Entrant) string {
		switch value, has := p.Figures[tieBreak]; {
		case !has:
			return ""
		case tieBreak.Kind == doc.AverageBuchholz:
			return strconv.FormatFloat(value, 'f', 2, 64)
		case tieBreak.Kind == doc.Performance: // which can be below zero
			return strconv.Itoa(int(value))
		default:
			return doc.Fraction(value)
		}
	})
}

// place is the entrant's row, or the rows of all who are level: 2–3.
func place(p *doc.Entrant) string {
	if p.FirstRow == p.LastRow {
		return strconv.Itoa(p.Row)
	}
	return fmt.Sprintf("%d–%d", p.FirstRow, p.LastRow)
}
