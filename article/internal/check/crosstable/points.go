package crosstable

import (
	"cmp"

	"github.com/boardpress/boardpress/article/internal/check/crosstable/ranking"
	"github.com/boardpress/boardpress/internal/doc"
)

var (
	usualScoring, usualMatchScoring = Scoring{Win: 2, Draw: 1}, Scoring{Win: 4, Draw: 2}
	commonScorings                  = []Scoring{usualScoring, usualMatchScoring, {6, 2, 0}, {6, 4, 2}}
)

// addUp gives the entrants their meetings and points, and returns what it took a meeting to be worth.
func (t *Tournament) addUp(s *doc.Standings, o Options) ranking.Rules {
	scoring, boards := cmp.Or(o.Scoring, t.said.Scoring, usualScoring), t.meet(s)
	if s.OfTeams {
		scoring = cmp.Or(o.Scoring, t.teams.likeliestScoring((*doc.Entrant).Tally), usualMatchScoring)
	}
	rules := ranking.Rules{Win: scoring.Win, Draw: scoring.Draw, Unrated: o.Unrated}
	byGamePoints := s.OfTeams && o.ByGamePoints || s.System == doc.KnockOut
	if byGamePoints {
		rules.Win, rules.Draw = 2*boards, boards
	}
	for _, p := range s.Entrants {
		for i := range p.Meetings {
			m := &p.Meetings[i]
			if m.IsPlayed() || m.Verdict != doc.Lost { // a loss is worth something only if it is played
				m.MatchPoints = [...]int{scoring.Loss, scoring.Draw, scoring.Win}[m.Verdict]
			}
			m.Points = m.MatchPoints
			if byGamePoints {
				m.Points = m.Halves
			}
			p.Points += m.Points
		}
	}
	return rules
}

// meet gives the entrants their meetings, and returns how many boards those have.
func (t *Tournament) meet(s *doc.Standings) (boards int) {
	boards = 1
	for _, match := range s.Pairings {
		if s.OfTeams {
			boards = max(boards, len(match.Games), (match.Halves[0]+match.Halves[1]+1)/2)
		}
	}
	for _, pairing := range s.Pairings {
		for _, view := range []*doc.Pairing{pairing, pairing.Turned()} {
			if p := view.Sides[0]; p != nil && (view == pairing || !t.oneSided[pairing]) {
				p.Meetings = append(p.Meetings, meetingOf(view, s, boards))
			}
		}
	}
	return boards
}

func (s Scoring) pointsOf(tally map[doc.ColumnKind]int) int {
	return s.Win*tally[doc.WonColumn] + s.Draw*tally[doc.DrawnColumn] + s.Loss*tally[doc.LostColumn]
}

// likeliestScoring is the common one that gives most of the stated totals, or else the zero value.
func (r *roster) likeliestScoring(tallyOf func(*doc.Entrant) map[doc.ColumnKind]int) (best Scoring) {
	widest := 0
	for _, scoring := range commonScorings {
		majority := 0
		for p, said := range r.stated {
			switch tally := tallyOf(p); {
			case !said.points.Stated || said.points.Mark != "" || tally == nil:
			case scoring.pointsOf(tally) != said.points.Halves:
				majority--
			case said.points.Halves > 0: // nought fits them all
				majority++
			}
		}
		if majority > widest {
			best, widest = scoring, majority
		}
	}
	return best
}

// meetingOf is a pairing as its first side sees it.
func meetingOf(p *doc.Pairing, s *doc.Standings, boards int) doc.Meeting {
	m := doc.Meeting{
		Source: p.Source, Opponent: p.Sides[1], Round: p.Round, Colour: p.Colour,
		Halves: p.Halves[0], Forfeit: p.Forfeit, Unstated: p.Unstated,
	}
	isAllocated := m.Opponent == nil && m.Unstated && s.System == doc.Swiss
	switch {
	case isAllocated && s.OfTeams:
		m.Verdict, m.Halves = doc.Drawn, boards
	case isAllocated:
		m.Verdict, m.Halves = doc.Won, 2
	case m.Unstated, p.Halves == [2]int{}:
	case !s.OfTeams:
		m.Verdict = doc.Verdict(m.Halves)
	case (m.Opponent == nil || m.Forfeit) && p.Halves[0]+p.Halves[1] <= 2: // it stands for every board
		m.Verdict, m.Halves = doc.Verdict(m.Halves), m.Halves*boards
	case m.Opponent == nil:
		m.Verdict = doc.Drawn + doc.Verdict(cmp.Compare(m.Halves, boards))
	default:
		m.Verdict = doc.Drawn + doc.Verdict(cmp.Compare(m.Halves, p.Halves[1]))
	}
	return m
}
