package style

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/style/language"
	"github.com/boardpress/boardpress/internal/style/styled"
)

type column struct {
	head      string
	alignment styled.Alignment
	cell      func(*doc.Entrant) styled.Text
}

// figures makes a centred column of plain cells.
func figures(head string, cell func(*doc.Entrant) string) column {
	return column{head, styled.Centre, func(p *doc.Entrant) styled.Text { return styled.Plain(cell(p)) }}
}

func (s *styler) standings(standings *doc.Standings) []styled.Block {
	table := &styled.Table{Source: sourceOf(standings.Source), Crosstable: true, Rows: make([][]styled.Text, len(standings.Entrants))}
	for _, c := range s.columns(standings) {
		table.Alignments = append(table.Alignments, c.alignment)
		table.Head = append(table.Head, styled.Plain(c.head))
		for i, p := range standings.Entrants {
			table.Rows[i] = append(table.Rows[i], c.cell(p))
		}
	}
	return []styled.Block{table}
}

func (s *styler) columns(standings *doc.Standings) []column {
	columns := []column{
		{"", styled.Right, func(p *doc.Entrant) styled.Text { return styled.Plain(strconv.Itoa(p.Row)) }},
		{s.words.Player, styled.Left, func(p *doc.Entrant) styled.Text {
			return styled.Text{{Text: language.Punctuate(s.language, p.Name), Place: standings.Place()}}
		}},
	}
	if standings.System == doc.Swiss {
		columns = append(columns, s.roundColumns(standings.Rounds)...)
	} else {
		columns = append(columns, s.opponentColumns(standings.Entrants)...)
	}
	columns = append(columns, column{s.words.Points, styled.Centre, func(p *doc.Entrant) styled.Text {
		return styled.Text{{Text: fraction(2 * p.Halves), Style: styled.Bold}}
	}})
	for i, kind := range standings.TieBreaks {
		head := [...]string{doc.Buchholz: "Bh", doc.SonnebornBerger: "SB", doc.DirectEncounter: "DE", doc.Wins: s.words.Wins}[kind]
		columns = append(columns, figures(head, func(p *doc.Entrant) string { return fraction(p.TieBreaks[i]) }))
	}
	if slices.ContainsFunc(standings.Entrants, func(p *doc.Entrant) bool { return p.FirstRow != p.LastRow }) {
		columns = append(columns, figures(s.words.Place, place))
	}
	return columns
}

// roundColumns give each game as opponent, colour and score: 4w1.
func (s *styler) roundColumns(rounds int) []column {
	var columns []column
	for round := 1; round <= rounds; round++ {
		columns = append(columns, figures(strconv.Itoa(round), func(p *doc.Entrant) string {
			var games []string
			for _, m := range p.Meetings {
				switch {
				case m.Round != round:
				case m.Opponent == nil:
					games = append(games, s.words.Bye+" "+sign(m))
				default:
					games = append(games, strconv.Itoa(m.Opponent.Row)+s.words.Colours[m.Side]+sign(m))
				}
			}
			return strings.Join(games, " ")
		}))
	}
	return columns
}

func (s *styler) opponentColumns(players []*doc.Entrant) []column {
	var columns []column
	for _, opponent := range players {
		columns = append(columns, figures(strconv.Itoa(opponent.Row), func(p *doc.Entrant) string {
			if p == opponent {
				return "×"
			}
			return scoresAgainst(p, opponent)
		}))
	}
	byes := func(p *doc.Entrant) string { return scoresAgainst(p, nil) }
	if slices.ContainsFunc(players, func(p *doc.Entrant) bool { return strings.Trim(byes(p), "0 ") != "" }) {
		columns = append(columns, figures(s.words.Bye, byes))
	}
	return columns
}

func scoresAgainst(p, opponent *doc.Entrant) string {
	var scores []string
	for _, m := range p.Meetings {
		if m.Opponent == opponent {
			scores = append(scores, sign(m))
		}
	}
	return strings.Join(scores, " ")
}

func sign(m doc.Meeting) string {
	switch {
	case m.Unstated && m.Opponent != nil:
		return "*"
	case m.Forfeit && m.Halves == 2:
		return "+"
	case m.Forfeit && m.Halves == 0:
		return "−"
	}
	return fraction(2 * m.Halves)
}

// place is the player's row, or the rows of all who are level: 2–3.
func place(p *doc.Entrant) string {
	if p.FirstRow == p.LastRow {
		return strconv.Itoa(p.Row)
	}
	return fmt.Sprintf("%d–%d", p.FirstRow, p.LastRow)
}

func fraction(quarters int) string {
	part := [...]string{"", "¼", "½", "¾"}[quarters%4]
	if quarters < 4 && part != "" {
		return part
	}
	return strconv.Itoa(quarters/4) + part
}
