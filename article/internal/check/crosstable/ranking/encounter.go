package ranking

import (
	"math"
	"slices"

	"github.com/boardpress/boardpress/internal/doc"
)

// directEncounter parts entrants by the games among them, and then again any
// who are still level, for as long as that decides something (6.2).
func (e *event) directEncounter(level []*doc.Entrant) [][]*doc.Entrant {
	isLevel := map[*doc.Entrant]bool{}
	for _, p := range level {
		isLevel[p] = true
	}
	scored, possible, allMet := map[*doc.Entrant]float64{}, map[*doc.Entrant]float64{}, true
	for _, p := range level {
		points, met := e.scoreAmong(p, isLevel)
		unmet := len(level) - 1 - met
		scored[p], possible[p], allMet = points, points+float64(unmet*e.Win), allMet && unmet == 0
	}
	groups := part(level, func(p *doc.Entrant) float64 { return scored[p] })
	if !allMet && e.System == doc.Swiss {
		groups = beyondReach(slices.Concat(groups...), scored, possible)
	}
	if len(groups) == 1 {
		return [][]*doc.Entrant{level}
	}
	var parted [][]*doc.Entrant
	for _, group := range groups {
		// What has not been decided must not disturb the order.
		slices.SortFunc(group, func(a, b *doc.Entrant) int { return slices.Index(level, a) - slices.Index(level, b) })
		parted = append(parted, e.directEncounter(group)...)
	}
	return parted
}

// scoreAmong counts the average against an opponent who was met more than once (6.1.2).
func (e *event) scoreAmong(p *doc.Entrant, among map[*doc.Entrant]bool) (points float64, met int) {
	sums, games := map[*doc.Entrant]int{}, map[*doc.Entrant]int{}
	for _, m := range p.Meetings {
		if among[m.Opponent] && e.countsAsPlayed(m) && !m.Unstated {
			sums[m.Opponent] += m.Points
			games[m.Opponent]++
		}
	}
	for opponent, sum := range sums {
		points += float64(sum) / float64(games[opponent])
	}
	const precision = 1e6 // so that thirds are equal in whatever order they are added
	return math.Round(points*precision) / precision, len(sums)
}

// beyondReach parts off the leaders, one at a time, as long as no outcome of the
// missing games would let another catch them (6.3).
func beyondReach(sorted []*doc.Entrant, scored, possible map[*doc.Entrant]float64) (groups [][]*doc.Entrant) {
	for len(sorted) > 1 && !slices.ContainsFunc(sorted[1:], func(q *doc.Entrant) bool { return possible[q] >= scored[sorted[0]] }) {
		groups, sorted = append(groups, sorted[:1]), sorted[1:]
	}
	return append(groups, sorted)
}
