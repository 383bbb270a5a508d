package ranking

import (
	"cmp"
	"math"
	"slices"

	"github.com/boardpress/boardpress/internal/doc"
)

// figure returns an entrant's value of a tie-break. Direct encounter has none until there is a tie.
func (e *event) figure(p *doc.Entrant, tieBreak doc.TieBreak) (value float64, has bool) {
	switch tieBreak.Kind {
	case doc.Buchholz:
		return e.sumOverOpponents(p, tieBreak, func(doc.Meeting) int { return 2 }), true
	case doc.SonnebornBerger:
		return e.sumOverOpponents(p, tieBreak, func(m doc.Meeting) int { return m.Points }), true
	case doc.TeamSonnebornBerger:
		return e.sumOverOpponents(p, tieBreak, func(m doc.Meeting) int { return m.Halves }), true
	case doc.Wins:
		return count(p, func(m doc.Meeting) bool { return m.Verdict == doc.Won }), true
	case doc.GamesWon:
		return count(p, func(m doc.Meeting) bool { return m.IsPlayed() && m.Verdict == doc.Won }), true
	case doc.GamesWithBlack:
		return count(p, func(m doc.Meeting) bool { return m.IsPlayed() && m.Colour == doc.WithBlack }), true
	case doc.WinsWithBlack:
		return count(p, func(m doc.Meeting) bool { return m.IsPlayed() && m.Colour == doc.WithBlack && m.Verdict == doc.Won }), true
	case doc.MatchPoints:
		return total(p, func(m doc.Meeting) int { return m.MatchPoints }), true
	case doc.GamePoints:
		return total(p, func(m doc.Meeting) int { return m.Halves }), true
	case doc.Progressive:
		// A round's points are in the running total of that round and of every later one.
		return total(p, func(m doc.Meeting) int { return m.Points * max(e.Rounds-max(m.Round-1, tieBreak.Low), 0) }), true
	case doc.Koya:
		return e.koya(p), true
	case doc.AverageBuchholz:
		return averageBuchholz(p)
	case doc.AverageRating, doc.Performance:
		return e.byRating(p, tieBreak)
	}
	return 0, false
}

func count(p *doc.Entrant, counts func(doc.Meeting) bool) (n float64) {
	for _, m := range p.Meetings {
		if counts(m) {
			n++
		}
	}
	return n
}

func total(p *doc.Entrant, halves func(doc.Meeting) int) (points float64) {
	for _, m := range p.Meetings {
		points += float64(halves(m)) / 2
	}
	return points
}

// koya is the points against those who have half of what could be scored (9.2).
func (e *event) koya(p *doc.Entrant) float64 {
	return total(p, func(m doc.Meeting) int {
		if m.Opponent == nil || 2*m.Opponent.Points < e.mostGames*e.Win {
			return 0
		}
		return m.Points
	})
}

func averageBuchholz(p *doc.Entrant) (float64, bool) {
	sum, games := 0.0, 0.0
	for _, m := range p.Meetings {
		if m.IsPlayed() {
			sum, games = sum+m.Opponent.Figures[doc.TieBreak{Kind: doc.Buchholz}], games+1
		}
	}
	return math.Round(100*sum/games) / 100, games > 0
}

// byRating gives the average rating of the opponents played (10.1), or the performance against them (10.2).
func (e *event) byRating(p *doc.Entrant, tieBreak doc.TieBreak) (float64, bool) {
	rating := func(m doc.Meeting) int { return cmp.Or(m.Opponent.Rating, e.Unrated) }
	games := slices.DeleteFunc(slices.Clone(p.Meetings), func(m doc.Meeting) bool { return !m.IsPlayed() || rating(m) == 0 })
	if len(games) <= tieBreak.Low+tieBreak.High {
		return 0, false
	}
	slices.SortStableFunc(games, func(a, b doc.Meeting) int { return rating(a) - rating(b) })
	games = games[tieBreak.Low : len(games)-tieBreak.High]
	ratings, halves := 0, 0
	for _, m := range games {
		ratings, halves = ratings+rating(m), halves+int(m.Verdict)
	}
	average := func(sum int) int { return (2*sum + len(games)) / (2 * len(games)) } // a half rounds up
	if tieBreak.Kind == doc.AverageRating {
		return float64(average(ratings)), true
	}
	percent := average(50 * halves)
	if percent < 50 {
		return float64(average(ratings) - ratingDifference[50-percent]), true
	}
	return float64(average(ratings) + ratingDifference[percent-50]), true
}

// ratingDifference is the table of FIDE's rating regulations, for each score from 50 to 100 per cent.
var ratingDifference = [51]int{
	0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141, 149, 158, 166, 175, 184, 193,
	202, 211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351, 366, 383, 401, 422, 444, 470, 501, 538, 589, 677, 800,
}
