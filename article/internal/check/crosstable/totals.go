package crosstable

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/doc"
)

// holdTotals reports each total that is not the sum of its games. One that is marked as following a penalty stands.
func (t *Tournament) holdTotals(s *doc.Standings, sides *roster, byGamePoints bool) {
	for _, p := range s.Entrants {
		said := sides.stated[p]
		matchPoints, gamePoints, unit := 0, 0, "points"
		for _, m := range p.Meetings {
			matchPoints, gamePoints = matchPoints+m.MatchPoints, gamePoints+m.Halves
		}
		if total := said.ranked(byGamePoints); total.Stated && total.Mark != "" {
			p.Points, p.Mark = total.Halves, total.Mark
		}
		if s.OfTeams && byGamePoints && !said.gamePoints.Stated {
			said.points, said.gamePoints = Total{}, said.points // a table's only points are those that rank
		} else if s.OfTeams {
			unit = "match points"
		}
		hold := func(total Total, sum int, unit string) {
			if total.Stated && total.Halves != sum && (total.Mark == "" || p.Mark == "") {
				t.report(said.locate(total.Span), diag.WrongTotal, "the %s of %s are given as %s, but the results add up to %s",
					unit, p.Name, doc.InPoints(total.Halves), doc.InPoints(sum))
			}
		}
		hold(said.points, matchPoints, unit)
		hold(said.gamePoints, gamePoints, "game points")
		if slices.ContainsFunc(p.Meetings, func(m doc.Meeting) bool { return !m.IsPlayed() }) {
			continue // programs differ on how to count those
		}
		for measure, unit := range []string{Played: "games", Won: "wins", Drawn: "draws", Lost: "losses"} {
			hold(said.figure(Measure(measure)), 2*p.Tally()[Measure(measure).column()], unit)
		}
	}
}

// ranked is the total that decides places.
func (s statement) ranked(byGamePoints bool) Total {
	if byGamePoints && s.gamePoints.Stated || !s.points.Stated {
		return s.gamePoints
	}
	return s.points
}

// figure is the cell of a measure, if there is one that can be read.
func (s statement) figure(measure Measure) Total {
	i := slices.IndexFunc(s.columns, func(c Column) bool { return c.Measure == measure })
	if i < 0 || i >= len(s.Figures) {
		return Total{}
	}
	digits := strings.TrimLeft(s.Figures[i].Text, "+-–−")
	halves, ok := ParseHalves(digits)
	if sign := strings.TrimSuffix(s.Figures[i].Text, digits); sign != "" && sign != "+" {
		halves = -halves
	}
	return Total{Stated: ok, Halves: halves, Span: s.Figures[i].Span}
}

func (m Measure) column() doc.ColumnKind {
	if m > Lost {
		return doc.TieBreaksColumn
	}
	return doc.PlayedColumn + doc.ColumnKind(m)
}
