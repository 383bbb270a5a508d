package crosstable

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
)

// figureInHalves is ParseHalves for a cell, in which = is a half too.
func figureInHalves(text string) (int, bool) { return ParseHalves(strings.ReplaceAll(text, "=", "½")) }

func isFigure(text string) bool {
	_, ok := figureInHalves(text)
	return ok
}

// total reads stated points, which may be blank.
func (s *Sheet) total(text string, at source.Span) Total {
	text = strings.TrimSpace(text)
	halves, ok := figureInHalves(text)
	if !ok && text != "" {
		s.Report(at, diag.DoubtfulResult, "the total %.40q is not in whole and half points, so it is not held to the games", text)
	}
	return Total{Stated: ok, Halves: halves, Span: at}
}

// inferScoring finds what a win and an allocated bye are worth, if the usual
// points do not give the stated totals and some others give every one of them.
func inferScoring(s *Sheet) {
	for _, scoring := range []Scoring{{2, 1, 0}, {6, 2, 0}, {4, 2, 0}, {6, 4, 2}} {
		for _, bye := range []int{2, 1, 0} {
			if !slices.ContainsFunc(s.Players, func(p Player) bool { return p.Total.Stated && p.Total.Halves != sumOf(p.Accounts, scoring, bye) }) {
				applyScoring(s, scoring, bye)
				return
			}
		}
	}
}

func sumOf(accounts []Account, scoring Scoring, bye int) (halves int) {
	worth := [3]int{scoring.Loss, scoring.Draw, scoring.Win}
	for _, a := range accounts {
		switch {
		case a.Unstated && a.Opponent == 0:
			halves += worth[bye]
		case a.Unstated, a.Halves == 0 && (a.Forfeit || a.Opponent == 0):
		default:
			halves += worth[a.Halves]
		}
	}
	return halves
}

// applyScoring sets a sheet's points. An allocated bye counts as a win if bye is 2, a draw if 1, and a loss if 0.
func applyScoring(s *Sheet, scoring Scoring, bye int) {
	if scoring != (Scoring{2, 1, 0}) {
		s.Scoring = scoring
	}
	for _, p := range s.Players {
		for i := range p.Accounts {
			if a := &p.Accounts[i]; a.Unstated && a.Opponent == 0 && bye != 2 {
				a.Unstated, a.Halves = false, bye
			}
		}
	}
}
