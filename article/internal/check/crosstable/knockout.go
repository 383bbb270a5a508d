package crosstable

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/doc"
)

// tiesOf joins all the pairings of two entrants into one tie, and decides who went through.
func tiesOf(pairings []*doc.Pairing) (ties []*doc.Pairing) {
	tieOf, lastRound := map[[2]*doc.Entrant]*doc.Pairing{}, map[*doc.Entrant]int{}
	for _, p := range slices.SortedStableFunc(slices.Values(pairings), func(a, b *doc.Pairing) int { return cmp.Compare(a.Round, b.Round) }) {
		tie := tieOf[p.Sides]
		if tie == nil || p.Sides[1] == nil {
			tie = &doc.Pairing{Source: p.Source, Sides: p.Sides, Round: p.Round, Stage: p.Stage}
			if !p.RoundGiven {
				tie.Round = max(lastRound[p.Sides[0]], lastRound[p.Sides[1]]) + 1
			}
			ties, tieOf[p.Sides], tieOf[p.Turned().Sides] = append(ties, tie), tie, tie
			lastRound[p.Sides[0]], lastRound[p.Sides[1]], lastRound[nil] = tie.Round, tie.Round, 0
		}
		if p.Sides != tie.Sides {
			p = p.Turned()
		}
		tie.Games = append(tie.Games, p)
		tie.Unstated = tie.Unstated || p.Unstated
		tie.Forfeit = p.Forfeit && len(tie.Games) == 1
	}
	slices.SortStableFunc(ties, func(a, b *doc.Pairing) int { return cmp.Compare(a.Round, b.Round) })
	for _, tie := range ties {
		tie.Halves = scoreOver(tie.Games)
		// A level tie was settled in some way that only the next round shows.
		lead := cmp.Or(tie.Halves[0]-tie.Halves[1], lastRound[tie.Sides[0]]-lastRound[tie.Sides[1]])
		switch {
		case tie.Sides[1] == nil, lead > 0 && !tie.Unstated:
			tie.Winner = tie.Sides[0]
		case lead < 0 && !tie.Unstated:
			tie.Winner = tie.Sides[1]
		}
	}
	return ties
}

// comebacks returns the ties in which one who has lost meets one who has not, and which one that is.
func comebacks(ties []*doc.Pairing) map[*doc.Pairing]*doc.Entrant {
	found, isOut := map[*doc.Pairing]*doc.Entrant{}, map[*doc.Entrant]bool{}
	for _, tie := range ties {
		for side, p := range tie.Sides {
			if isOut[p] && !isOut[tie.Sides[1-side]] {
				found[tie] = p
			}
		}
		for _, p := range tie.Sides {
			isOut[p] = isOut[p] || p != nil && tie.Winner != nil && p != tie.Winner
		}
	}
	return found
}

// isKnockOut reports whether pairings halve a field of four or more, round by round, down to one winner.
func isKnockOut(pairings []*doc.Pairing, entrants int) bool {
	ties := slices.DeleteFunc(tiesOf(pairings), func(tie *doc.Pairing) bool { return tie.Sides[1] == nil })
	if entrants < 4 || len(ties) != entrants-1 || len(comebacks(ties)) > 0 {
		return false
	}
	losers, played := map[*doc.Entrant]bool{}, map[*doc.Entrant]int{}
	for _, tie := range ties {
		for _, p := range tie.Sides {
			played[p]++
			if tie.Winner == nil || played[p] > bits.Len(uint(entrants-1)) {
				return false
			} else if p != tie.Winner {
				losers[p] = true
			}
		}
	}
	return len(losers) == entrants-1
}

func (t *Tournament) reportComebacks(ties []*doc.Pairing) {
	for tie, p := range comebacks(ties) {
		t.report(tie.Source, diag.DoubtfulResult, "%s plays on after losing in an earlier round", p.Name)
	}
}
