package check

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/article/internal/check/crosstable"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score/pgn"
)

// sheetOfGames takes only the players and results of a file. Its moves are
// not printed, so they are neither checked nor counted.
func (c *Checker) sheetOfGames(file *source.File, ofTeams bool) (sheet crosstable.Sheet) {
	var games []*pgn.Record
	for _, game := range pgn.Read(c.ctx, file, source.Span{End: len(file.Text)}, pgn.Options{Variant: noRules()}) {
		white, black := knownTag(game, "White"), knownTag(game, "Black")
		if white+black != "" && strings.Contains(strings.ToLower(game.Tag("Termination")), "bye") {
			white, black = cmp.Or(white, "bye"), cmp.Or(black, "bye")
		}
		row := crosstable.Row{Result: crosstable.Game(white, black, c.outcomeOf(file, game)), Span: game.Span}
		row.Round = crosstable.RoundNumber(game.Tag("Round"))
		if white == "" || black == "" {
			row.Err = errors.New("this game needs White and Black tags to count in a crosstable")
		}
		for _, side := range []string{"White", "Black"} {
			player := playerOf(game, side)
			if row.Err != nil || player.Name == "" || player.Name != row.White && player.Name != row.Black {
				continue
			}
			if player.Name == row.White && ofTeams {
				row.Teams[0] = knownTag(game, side+"Team")
			} else if ofTeams {
				row.Teams[1] = knownTag(game, side+"Team")
			}
			sheet.Players = append(sheet.Players, player)
		}
		sheet.Rows, sheet.Date, games = append(sheet.Rows, row), cmp.Or(sheet.Date, knownTag(game, "Date")), append(games, game)
	}
	sheet.Event = commonEvent(games)
	return sheet
}

func playerOf(game *pgn.Record, side string) crosstable.Player {
	rating, _ := strconv.ParseUint(knownTag(game, side+"Elo"), 10, 12)
	board, _ := strconv.Atoi(knownTag(game, "Board"))
	return crosstable.Player{
		Name: knownTag(game, side), Title: knownTag(game, side+"Title"), Rating: int(rating), Board: board,
		Federation: cmp.Or(knownTag(game, side+"Fed"), knownTag(game, side+"Country")),
	}
}

func (c *Checker) outcomeOf(file *source.File, game *pgn.Record) crosstable.Outcome {
	tagged := game.Tag("Result")
	outcome, ok := crosstable.ParseMarkedOutcome(tagged)
	if !ok || outcome.Unstated {
		outcome = crosstable.OutcomeOf(game.Result)
	}
	if !ok && outcome.Unstated && strings.Trim(tagged, "? ") != "" {
		c.add(diag.At(file, game.Span, diag.DoubtfulResult, "this game counts as unfinished, since its Result tag, %.40q, is not a result", tagged))
	}
	// A game with no moves may only have been left unrecorded, so something must say so.
	termination := strings.ToLower(game.Tag("Termination"))
	if game.Result.Forfeit || termination == "forfeit" || termination == "unplayed" || termination == "default" {
		outcome.Forfeit = true
	}
	return outcome
}
