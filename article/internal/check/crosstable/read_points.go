package crosstable

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
)

var figure = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\d{0,4}?)(?:[.,]0*|( ?½|[.,]50*|(?:^| )1[/⁄]2|=))?$`)
})

// figureInHalves reads 3, 3.0, 3½, 3,50 or 3 1/2.
func figureInHalves(text string) (int, bool) {
	match := figure().FindStringSubmatch(text)
	if match == nil || match[1]+match[2] == "" {
		return 0, false
	}
	return 2*wholeNumber(match[1]) + min(len(match[2]), 1), true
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
