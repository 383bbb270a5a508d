package crosstable

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/article/internal/check/crosstable/ranking"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/doc"
)

// rankList fills in standings that have only totals. Their figures can be held only to each other.
func (t *Tournament) rankList(s *doc.Standings, sides *roster, o Options, rules ranking.Rules) {
	for _, p := range s.Entrants {
		total := sides.stated[p].ranked(o.ByGamePoints)
		p.Points, p.Mark = total.Halves, total.Mark
	}
	s.Given = sides.givenColumns()
	t.holdCounts(sides, o)
	t.holdForAndAgainst(sides, o.At)
	t.rank(s, o, rules)
	t.placeList(s, sides)
	showOtherPoints(s, sides, o.ByGamePoints)
}

func (r *roster) givenColumns() (given []doc.GivenColumn) {
	var columns []Column
	for _, p := range r.all {
		said := r.stated[p]
		for i, cell := range said.Figures {
			c := said.columns[i]
			if !slices.Contains(columns, c) {
				columns = append(columns, c)
				given = append(given, doc.GivenColumn{Head: c.Head, Kind: c.Measure.column(), BeforePoints: c.BeforePoints, Cells: map[*doc.Entrant]string{}})
			}
			given[slices.Index(columns, c)].Cells[p] = inHouseFigures(cell.Text)
		}
	}
	return given
}

// inHouseFigures writes 13,25 as 13¼, like the points beside it, and a minus sign for a hyphen.
func inHouseFigures(text string) string {
	digits := strings.TrimPrefix(text, "-")
	sign := strings.Repeat("−", len(text)-len(digits))
	whole, part, _ := strings.Cut(strings.Replace(digits, ",", ".", 1), ".")
	quarters := slices.Index([]string{"", "25", "5", "75"}, strings.TrimRight(part, "0"))
	if points, err := strconv.ParseUint(whole, 10, 16); err == nil && quarters >= 0 && len(part) <= 2 {
		return sign + doc.Fraction(float64(points)+float64(quarters)/4)
	}
	return sign + digits
}

// tally is nil unless the wins, draws and losses are stated.
func (s statement) tally() map[doc.ColumnKind]int {
	won, drawn, lost := s.figure(Won), s.figure(Drawn), s.figure(Lost)
	if !won.Stated || !drawn.Stated || !lost.Stated {
		return nil
	}
	return map[doc.ColumnKind]int{doc.WonColumn: won.Halves / 2, doc.DrawnColumn: drawn.Halves / 2, doc.LostColumn: lost.Halves / 2}
}

// holdCounts holds each row's wins, draws and losses to its games and to its points.
func (t *Tournament) holdCounts(sides *roster, o Options) {
	scoring := cmp.Or(o.Scoring, sides.likeliestScoring(func(p *doc.Entrant) map[doc.ColumnKind]int { return sides.stated[p].tally() }))
	for _, p := range sides.all {
		said := sides.stated[p]
		tally := said.tally()
		if tally == nil {
			continue
		}
		won, drawn, lost := tally[doc.WonColumn], tally[doc.DrawnColumn], tally[doc.LostColumn]
		hold := func(total Total, sum int, unit string) {
			if total.Stated && total.Mark == "" && total.Halves != sum {
				t.report(said.locate(total.Span), diag.WrongTotal, "the %s of %s are given as %s, but %d won, %d drawn and %d lost make %s",
					unit, p.Name, doc.InPoints(max(total.Halves, 0)), won, drawn, lost, doc.InPoints(max(sum, 0)))
			}
		}
		hold(said.figure(Played), 2*(won+drawn+lost), "games")
		if scoring != (Scoring{}) {
			hold(said.points, scoring.pointsOf(tally), "points")
		}
	}
}

// holdForAndAgainst holds those columns to their difference, and to each other if the wins and losses show that no row is missing.
func (t *Tournament) holdForAndAgainst(sides *roster, at doc.Source) {
	scored, conceded, wins, isWhole := 0, 0, 0, true
	for _, p := range sides.all {
		said := sides.stated[p]
		own, others, difference := said.figure(For), said.figure(Against), said.figure(Difference)
		if own.Stated && others.Stated && difference.Stated && difference.Halves != own.Halves-others.Halves {
			t.report(said.locate(difference.Span), diag.WrongTotal, "the difference of %s is given as %g, but for and against make %g",
				p.Name, float64(difference.Halves)/2, float64(own.Halves-others.Halves)/2)
		}
		scored, conceded, isWhole = scored+own.Halves, conceded+others.Halves, isWhole && own.Stated && others.Stated
		wins += said.figure(Won).Halves - said.figure(Lost).Halves
	}
	if isWhole && wins == 0 && scored != conceded {
		// A penalty or a board that both teams left empty may explain it.
		t.report(at, diag.WrongTotal, "the points for add up to %g, but those against to %g", float64(scored)/2, float64(conceded)/2).Severity = diag.Note
	}
}

// showOtherPoints gives a league that states both kinds of points those that do not rank.
func showOtherPoints(s *doc.Standings, sides *roster, byGamePoints bool) {
	for _, p := range s.Entrants {
		said := sides.stated[p]
		if !said.points.Stated || !said.gamePoints.Stated {
			continue
		}
		other := doc.TieBreak{Kind: doc.GamePoints}
		if byGamePoints {
			other.Kind = doc.MatchPoints
		}
		s.TieBreaks, p.Figures[other] = []doc.TieBreak{other}, float64(said.ranked(!byGamePoints).Halves)/2
	}
}
