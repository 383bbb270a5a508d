package crosstable

import (
	"cmp"
	"slices"

	"github.com/boardpress/boardpress/article/internal/check/crosstable/ranking"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/doc"
)

var usualScoring = Scoring{Win: 2, Draw: 1}

// addUp gives the entrants their meetings and points, and returns what it took a meeting to be worth.
func (t *Tournament) addUp(s *doc.Standings, o Options) ranking.Rules {
	scoring, boards := cmp.Or(o.Scoring, t.said.Scoring, usualScoring), 1
	if s.OfTeams {
		scoring = cmp.Or(o.Scoring, Scoring{Win: 4, Draw: 2})
		for _, match := range s.Pairings {
			boards = max(boards, len(match.Games), (match.Halves[0]+match.Halves[1]+1)/2)
		}
	}
	rules := ranking.Rules{Win: scoring.Win, Draw: scoring.Draw, Unrated: o.Unrated}
	byGamePoints := s.OfTeams && o.ByGamePoints || s.System == doc.KnockOut
	if byGamePoints {
		rules.Win, rules.Draw = 2*boards, boards
	}
	for _, pairing := range s.Pairings {
		for _, view := range []*doc.Pairing{pairing, pairing.Turned()} {
			p := view.Sides[0]
			if p == nil || view != pairing && t.oneSided[pairing] {
				continue
			}
			m := meetingOf(view, s, boards)
			if m.IsPlayed() || m.Verdict != doc.Lost { // a loss is worth something only if it is played
				m.MatchPoints = [...]int{scoring.Loss, scoring.Draw, scoring.Win}[m.Verdict]
			}
			m.Points = m.MatchPoints
			if byGamePoints {
				m.Points = m.Halves
			}
			p.Meetings, p.Points = append(p.Meetings, m), p.Points+m.Points
		}
	}
	return rules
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
	case m.Unstated:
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

// holdTotals reports each total that is not the sum of its games. With no games, the totals stand.
func (t *Tournament) holdTotals(s *doc.Standings, sides *roster, byGamePoints bool) {
	for _, p := range s.Entrants {
		said := sides.stated[p]
		if len(s.Pairings) == 0 {
			p.Points = said.points.Halves
			if byGamePoints || !said.points.Stated {
				p.Points = said.gamePoints.Halves
			}
			continue
		}
		matchPoints, gamePoints, unit := 0, 0, "points"
		for _, m := range p.Meetings {
			matchPoints, gamePoints = matchPoints+m.MatchPoints, gamePoints+m.Halves
		}
		if s.OfTeams && byGamePoints && !said.gamePoints.Stated {
			said.points, said.gamePoints = Total{}, said.points // a table's only points are those that rank
		} else if s.OfTeams {
			unit = "match points"
		}
		hold := func(total Total, sum int, unit string) {
			if total.Stated && total.Halves != sum {
				t.report(said.locate(total.Span), diag.WrongTotal, "the %s of %s are given as %s, but the results add up to %s",
					unit, p.Name, doc.InPoints(total.Halves), doc.InPoints(sum))
			}
		}
		hold(said.points, matchPoints, unit)
		hold(said.gamePoints, gamePoints, "game points")
	}
}

// rank applies the tie-breaks that the results allow, and reports the others.
func (t *Tournament) rank(s *doc.Standings, o Options, rules ranking.Rules) {
	asked := o.TieBreaks
	if asked == nil {
		asked = usualTieBreaks(s, o.ByGamePoints)
	}
	for _, tieBreak := range asked {
		if lack := lackFor(tieBreak.Kind, s, o.Unrated); lack != "" {
			t.report(o.At, diag.DoubtfulResult, "the tie-break %s is not used: %s", ranking.Name(tieBreak.Kind), lack)
		} else {
			s.TieBreaks = append(s.TieBreaks, tieBreak)
		}
	}
	ranking.Rank(s, rules)
	s.TieBreaks = asked
	if len(s.Pairings) > 0 || !s.OfTeams {
		return
	}
	// A league table that has only totals is still parted by its game points.
	for _, p := range s.Entrants {
		if said := t.teams.stated[p]; said.points.Stated && said.gamePoints.Stated && !o.ByGamePoints {
			s.TieBreaks = []doc.TieBreak{{Kind: doc.GamePoints}}
			p.Figures[s.TieBreaks[0]] = float64(said.gamePoints.Halves) / 2
		}
	}
}

func usualTieBreaks(s *doc.Standings, byGamePoints bool) []doc.TieBreak {
	switch {
	case len(s.Pairings) == 0 || s.System == doc.HeadToHead && !s.OfTeams:
		return nil
	case s.OfTeams && byGamePoints:
		return []doc.TieBreak{{Kind: doc.MatchPoints}, {Kind: doc.DirectEncounter}}
	case s.OfTeams:
		return []doc.TieBreak{{Kind: doc.GamePoints}, {Kind: doc.DirectEncounter}}
	case s.System == doc.Swiss:
		return []doc.TieBreak{{Kind: doc.Buchholz}, {Kind: doc.SonnebornBerger}}
	}
	return []doc.TieBreak{{Kind: doc.SonnebornBerger}}
}

// lackFor says what the results lack for a tie-break, if anything.
func lackFor(kind doc.TieBreakKind, s *doc.Standings, unrated int) string {
	if len(s.Pairings) == 0 {
		return "the table has totals, but no games"
	}
	switch kind {
	case doc.AverageRating, doc.Performance:
		if s.OfTeams {
			return "teams have no ratings"
		}
		if i := slices.IndexFunc(s.Entrants, func(p *doc.Entrant) bool { return p.Rating == 0 }); i >= 0 && unrated == 0 {
			return s.Entrants[i].Name + " has no rating; `unrated: 1400` would give one"
		}
	case doc.GamesWithBlack, doc.WinsWithBlack:
		if slices.ContainsFunc(s.Pairings, func(p *doc.Pairing) bool { return p.Colour == doc.NoColour && p.Sides[1] != nil && !p.Forfeit }) {
			return "the results do not say who had Black"
		}
	case doc.Progressive:
		if s.System != doc.Swiss && slices.ContainsFunc(s.Pairings, func(p *doc.Pairing) bool { return !p.RoundGiven }) {
			return "the results do not give their rounds"
		}
	}
	return ""
}
