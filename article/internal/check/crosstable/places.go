package crosstable

import (
	"slices"

	"github.com/boardpress/boardpress/article/internal/check/crosstable/ranking"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/doc"
)

// placesContradictPoints finds an entrant who is stated to be below another with fewer points.
func (r *roster) placesContradictPoints() (below, above *doc.Entrant) {
	sorted := r.byStatedPlace()
	for i := 1; i < len(sorted); i++ {
		if sorted[i].Points > sorted[i-1].Points {
			return sorted[i], sorted[i-1]
		}
	}
	return nil, nil
}

// byStatedPlace is nil unless every entrant has one.
func (r *roster) byStatedPlace() []*doc.Entrant {
	if slices.ContainsFunc(r.all, func(p *doc.Entrant) bool { return r.stated[p].Place == 0 }) {
		return nil
	}
	return slices.SortedStableFunc(slices.Values(r.all), func(a, b *doc.Entrant) int { return r.stated[a].Place - r.stated[b].Place })
}

// holdPlaces says so if the usual tie-breaks overturn the order that a sheet states, since its event must have had others.
func (t *Tournament) holdPlaces(s *doc.Standings, sides *roster) {
	if below, _ := sides.placesContradictPoints(); below != nil {
		return // they are starting numbers, or a wrong total has been reported
	}
	stated := sides.byStatedPlace()
	for i, p := range stated {
		ours, said := s.Entrants[i], sides.stated[p]
		verdict, isWinnerWrong := "put them the other way round", i == 0
		if i == 0 && p.FirstRow == 1 && p.LastRow > 1 { // sites number the rows even of those who are level
			ours, verdict, isWinnerWrong = stated[1], "leave them level", false
		} else if ours.FirstRow >= p.FirstRow {
			continue
		}
		if said.Place >= sides.stated[ours].Place {
			continue
		}
		fault := t.report(said.locate(said.span), diag.DoubtfulResult, "%s is placed above %s here, but the usual tie-breaks %s", p.Name, ours.Name, verdict)
		fault.Hints = []string{"give the event's own, as in `tie-breaks: direct-encounter, wins`"}
		if !isWinnerWrong {
			fault.Severity = diag.Note
		}
		return
	}
}

// placeList gives a list the places that it states, which tie-breaks unknown to us may have settled.
func (t *Tournament) placeList(s *doc.Standings, sides *roster) {
	if sides.byStatedPlace() != nil {
		ranking.RankAsGiven(s, func(p *doc.Entrant) int { return sides.stated[p].Place })
	}
	if below, above := sides.placesContradictPoints(); below != nil {
		said := sides.stated[below]
		t.report(said.locate(said.span), diag.DoubtfulResult, "%s is placed below %s, who has fewer points; the places are printed as they are given", below.Name, above.Name)
	}
}
