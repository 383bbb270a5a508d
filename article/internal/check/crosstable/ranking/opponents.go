package ranking

import (
	"cmp"
	"slices"

	"github.com/boardpress/boardpress/internal/doc"
)

// countsAsPlayed is true of a forfeit too, unless the event is a Swiss (15.2).
func (e *event) countsAsPlayed(m doc.Meeting) bool {
	return m.Opponent != nil && (!m.Forfeit || e.System != doc.Swiss)
}

// isVoluntary reports whether the entrant stayed away, by a requested bye or a forfeit (16.1).
func (e *event) isVoluntary(m doc.Meeting) bool {
	return !e.countsAsPlayed(m) && !m.Unstated && m.Verdict != doc.Won
}

// everyRound returns an entrant's meetings. In a Swiss it adds a bye without
// points for each round that has none, and otherwise it leaves out the byes.
func (e *event) everyRound(p *doc.Entrant) []doc.Meeting {
	meetings := slices.Clone(p.Meetings)
	if e.System != doc.Swiss {
		return slices.DeleteFunc(meetings, func(m doc.Meeting) bool { return m.Opponent == nil })
	}
	for round := 1; round <= e.Rounds; round++ {
		if !slices.ContainsFunc(p.Meetings, func(m doc.Meeting) bool { return m.Round == round }) {
			meetings = append(meetings, doc.Meeting{Round: round})
		}
	}
	return meetings
}

// adjustedPoints counts as draws the byes after which an entrant never came back (16.3).
func (e *event) adjustedPoints(p *doc.Entrant) int {
	meetings, lastPresent, points := e.everyRound(p), 0, p.Points
	for _, m := range meetings {
		if !e.isVoluntary(m) {
			lastPresent = max(lastPresent, m.Round)
		}
	}
	for _, m := range meetings {
		if m.Opponent == nil && m.Round > lastPresent {
			points += e.Draw - m.Points
		}
	}
	return points
}

// A term is what one round adds to a sum over the opponents.
type term struct {
	opponent  int // the opponent's points
	value     float64
	voluntary bool
}

// sumOverOpponents adds up the opponents' points, each times a weight in halves.
func (e *event) sumOverOpponents(p *doc.Entrant, cut doc.TieBreak, weight func(doc.Meeting) int) float64 {
	var terms []term
	for _, m := range e.everyRound(p) {
		// An unplayed round is one against a dummy with the entrant's own points, up to a limit (16.4).
		points := e.adjusted[m.Opponent]
		if m.Opponent == nil {
			points = e.Draw * e.Rounds
		}
		if !e.countsAsPlayed(m) {
			points = min(points, p.Points)
		}
		terms = append(terms, term{points, float64(points*weight(m)) / 4, e.isVoluntary(m)})
	}
	slices.SortFunc(terms, func(a, b term) int { return cmp.Or(a.opponent-b.opponent, cmp.Compare(a.value, b.value)) })
	for range min(cut.Low, len(terms)) {
		least := leastSignificant(terms)
		terms = slices.Delete(terms, least, least+1)
	}
	sum := 0.0
	for _, t := range terms[:max(len(terms)-cut.High, 0)] {
		sum += t.value
	}
	return sum
}

// leastSignificant is the index of the term to cut: the lowest for a round that
// the entrant stayed away from, unless the weakest opponent's is worth more (16.5).
func leastSignificant(sorted []term) int {
	lowest := -1
	for i, t := range sorted {
		if t.voluntary && (lowest < 0 || t.value < sorted[lowest].value) {
			lowest = i
		}
	}
	if lowest < 0 || sorted[lowest].value < sorted[0].value {
		return 0
	}
	return lowest
}
