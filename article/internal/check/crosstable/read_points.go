package crosstable

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/article/internal/check/crosstable/cells"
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

// withoutGames makes 4½ of 4½/6 in a column. That is decided for all of it, since 1/2 may be a half or one out of two.
func withoutGames(rows []cells.Row, column int) {
	if !slices.ContainsFunc(rows, func(row cells.Row) bool {
		return strings.Count(row.At(column).Text, "/") == 1 && !isFigure(row.At(column).Text)
	}) {
		return
	}
	for _, row := range rows {
		text := row.At(column).Text
		if slash := strings.LastIndexByte(text, '/'); slash > 0 && wholeNumber(text[slash+1:]) > 0 {
			row.Cells[column].Text = strings.TrimSpace(text[:slash])
		}
	}
}

// pointsIn reads a total. One that cannot be read is an error unless the games give it.
func pointsIn(s *Sheet, cell cells.Cell, hasGames, isTeam bool) Total {
	figure := strings.TrimRight(cell.Text, "*†‡")
	halves, ok := figureInHalves(figure)
	if score, isScore := matchScore(figure); isScore && isTeam { // points for and against, as in 6:2
		halves, ok = score.Halves[0], true
	}
	switch {
	case ok || hasGames && cell.Text == "":
	case hasGames:
		s.Report(cell.Span, diag.DoubtfulResult, "the total %.40q is not in whole and half points, so it is not held to the games%s", cell.Text, spoiltBy(cell.Text))
	default:
		s.Report(cell.Span, diag.UnreadableResult, "the points of this row are %.40q, and not a figure such as 4 or 4½%s", cell.Text, spoiltBy(cell.Text))
	}
	return Total{Stated: ok, Halves: halves, Mark: cell.Text[len(figure):], Span: cell.Span}
}

// inferScoring finds what a win and an allocated bye are worth, if the usual
// points do not give the stated totals and some others give every one of them.
func inferScoring(s *Sheet) {
	for _, scoring := range commonScorings {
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
	if scoring != usualScoring {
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
