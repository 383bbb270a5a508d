package check

import (
	"cmp"
	"errors"
	"strings"

	"github.com/boardpress/boardpress/article/internal/check/crosstable"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score/pgn"
)

// results is a tournament, and where each of its results is written.
type results struct {
	crosstable.Tournament
	places []writtenAt
	faulty bool // an error has been reported
}

type writtenAt struct {
	file *source.File
	span source.Span
}

// count adds a row to the tournament, or reports why it is no result.
func (c *Checker) count(tournament *results, file *source.File, row crosstable.Row) {
	if row.Err == nil {
		row.Err = tournament.Add(row.Result)
	}
	if row.Err != nil {
		tournament.faulty = true
		c.add(diag.At(file, row.Span, diag.UnreadableResult, "%v", row.Err))
		return
	}
	tournament.places = append(tournament.places, writtenAt{file, row.Span})
	c.add(diag.RightToLeftIn(file, row.Span)...)
}

func (c *Checker) crosstableBlock(b *syntax.Fence, at doc.Extent) []doc.Block {
	system, tieBreaks := doc.System(c.choiceOf(b, "system", "all-play-all", "swiss")+1), c.tieBreaks(b)
	var tournament results
	if b.Value("file").Text != "" {
		c.resultsOfFile(b, &tournament)
	}
	c.resultsOfLines(b, &tournament)
	if len(tournament.places) == 0 && !tournament.faulty {
		code := diag.UnreadableResult
		if b.Value("file").Text == "" && len(b.BodyText()) == 0 {
			code = diag.BadMarkup // nothing is lost, and the results may be yet to come
		}
		c.report(b.Name.Span, code, "this crosstable has no results: give lines such as `Ann - Bob 1-0`, or a file")
	}
	for _, doubt := range tournament.Doubts() {
		at := tournament.places[doubt.Result]
		c.add(diag.At(at.file, at.span, diag.DoubtfulResult, "%s", doubt.Reason))
	}
	standings, err := tournament.Standings(system, tieBreaks)
	if err != nil {
		c.report(b.Name.Span, diag.Limit, "%v", err)
	}
	if standings == nil || len(standings.Entrants) == 0 {
		return nil
	}
	standings.Extent = at
	return []doc.Block{standings}
}

func (c *Checker) tieBreaks(b *syntax.Fence) []doc.TieBreak {
	v := b.Value("tie-breaks")
	if v.Text == "" {
		return nil
	}
	chosen := []doc.TieBreak{}
	if strings.EqualFold(v.Text, "none") {
		return chosen
	}
	for _, name := range v.Split(",") {
		if i := c.among("tie-breaks", name, "buchholz", "sonneborn-berger", "direct-encounter", "wins"); i >= 0 {
			chosen = append(chosen, doc.TieBreak(i))
		}
	}
	return chosen
}

func (c *Checker) resultsOfLines(b *syntax.Fence, tournament *results) {
	round := 0
	for _, line := range b.BodyText() {
		if number, ok := crosstable.ParseRound(line.Text); ok {
			round = number
			continue
		}
		result, err := crosstable.Parse(line.Text)
		result.Round = round
		c.count(tournament, c.file, crosstable.Row{Result: result, Span: line.Span, Err: err})
	}
}

func (c *Checker) resultsOfFile(b *syntax.Fence, tournament *results) {
	name, file := b.Value("file"), c.readGamesFile(b)
	if file == nil {
		tournament.faulty = true
		return
	}
	sheet, cause := crosstable.ReadFile(file.Name, file.Text)
	rows := sheet.Rows
	if errors.Is(cause, crosstable.ErrNoTable) {
		rows = c.rowsOfGames(file)
	}
	if len(rows) == 0 {
		tournament.faulty = true
		c.report(name.Span, diag.UnreadableResult, "%s gives no results: %v", name.Text, cause)
	}
	for _, row := range rows {
		c.count(tournament, file, row)
	}
}

// rowsOfGames takes only the players and results of a file. Its moves are
// not printed, so they are neither checked nor counted.
func (c *Checker) rowsOfGames(file *source.File) (rows []crosstable.Row) {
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
		rows = append(rows, row)
	}
	return rows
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
