// Package ranking puts entrants in order, by FIDE's tie-break regulations
// (Handbook C.07) as in force from March 2026. Its comments cite their articles.
package ranking

import (
	"cmp"
	"math"
	"slices"

	"github.com/boardpress/boardpress/internal/doc"
)

// Rules are what an event's meetings are worth, in half points.
type Rules struct {
	Win, Draw int // in the points that rank
	// Unrated is the rating of a player who has none. With 0 such opponents are left out.
	Unrated int
}

type event struct {
	*doc.Standings
	Rules
	adjusted  map[*doc.Entrant]int // the points that each is worth as an opponent
	mostGames int                  // that an entrant could score in
}

// Rank works out the figures that the standings need, and sorts the entrants,
// best first. Those who are level keep their order.
func Rank(s *doc.Standings, rules Rules) {
	e := event{Standings: s, Rules: rules, adjusted: map[*doc.Entrant]int{}}
	for _, p := range s.Entrants {
		e.adjusted[p], p.Figures = e.adjustedPoints(p), map[doc.TieBreak]float64{}
		e.mostGames = max(e.mostGames, len(e.everyRound(p)))
	}
	for _, c := range s.Columns {
		if c.Kind == doc.FigureColumn {
			e.workOut(c.Figure)
		}
	}
	groups := part(s.Entrants, func(p *doc.Entrant) float64 { return float64(p.Points) })
	for _, tieBreak := range s.TieBreaks {
		e.workOut(tieBreak)
		var finer [][]*doc.Entrant
		for _, level := range groups {
			finer = append(finer, e.breakTie(level, tieBreak)...)
		}
		groups = finer
	}
	place(s, groups)
}

func (e *event) workOut(tieBreak doc.TieBreak) {
	if tieBreak.Kind == doc.AverageBuchholz {
		e.workOut(doc.TieBreak{Kind: doc.Buchholz})
	}
	for _, p := range e.Entrants {
		if value, has := e.figure(p, tieBreak); has {
			p.Figures[tieBreak] = value
		}
	}
}

func (e *event) breakTie(level []*doc.Entrant, tieBreak doc.TieBreak) [][]*doc.Entrant {
	if tieBreak.Kind != doc.DirectEncounter {
		return part(level, func(p *doc.Entrant) float64 { return p.Figures[tieBreak] })
	}
	groups, rank := e.directEncounter(level), 1
	for _, group := range groups {
		for _, p := range group {
			if len(groups) > 1 && p.Figures[tieBreak] == 0 { // if it is asked for twice, the first use is shown
				p.Figures[tieBreak] = float64(rank)
			}
		}
		rank += len(group)
	}
	return groups
}

// part groups entrants by a value, greatest first.
func part(entrants []*doc.Entrant, value func(*doc.Entrant) float64) (groups [][]*doc.Entrant) {
	sorted := slices.Clone(entrants)
	slices.SortStableFunc(sorted, func(a, b *doc.Entrant) int { return cmp.Compare(value(b), value(a)) })
	for i, p := range sorted {
		if i == 0 || value(p) != value(sorted[i-1]) {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], p)
	}
	return groups
}

func place(s *doc.Standings, groups [][]*doc.Entrant) {
	s.Entrants = nil
	for _, level := range groups {
		above := len(s.Entrants)
		for i, p := range level {
			p.Row, p.FirstRow, p.LastRow = above+i+1, above+1, above+len(level)
		}
		s.Entrants = append(s.Entrants, level...)
	}
}

// RankAsGiven sorts entrants by places that are already known.
func RankAsGiven(s *doc.Standings, placeOf func(*doc.Entrant) int) {
	place(s, part(s.Entrants, func(p *doc.Entrant) float64 { return -float64(placeOf(p)) }))
}

// RankKnockOut sorts entrants by the round in which they went out, and then by
// any ties that they won after that, such as one for third place.
func RankKnockOut(s *doc.Standings) {
	out, consolations := map[*doc.Entrant]int{}, map[*doc.Entrant]int{}
	for _, tie := range s.Ties {
		for _, p := range tie.Sides {
			switch {
			case tie.Winner == nil || p == nil:
			case p != tie.Winner:
				out[p] = cmp.Or(out[p], tie.Round)
			case out[p] > 0:
				consolations[p]++
			}
		}
	}
	var groups [][]*doc.Entrant
	for _, level := range part(s.Entrants, func(p *doc.Entrant) float64 { return cmp.Or(float64(out[p]), math.Inf(1)) }) {
		groups = append(groups, part(level, func(p *doc.Entrant) float64 { return float64(consolations[p]) })...)
	}
	place(s, groups)
}
