package assemble

import (
	"github.com/boardpress/boardpress/article/internal/check/crosstable"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score/spelling"
)

// holdGamesToTables reports each printed game whose result a table contradicts. It
// adds only to this issue's copies of the articles, since the table may be in another.
func (a *assembly) holdGamesToTables() {
	ledger, hasTables := crosstable.Ledger{Year: crosstable.YearIn(a.Issue.Date)}, false
	for _, article := range a.articles {
		heading := ""
		eachBlock(article.Blocks, func(block doc.Block) {
			switch b := block.(type) {
			case *doc.Heading:
				heading = b.Text.Prose()
			case *doc.Standings:
				ledger.Add(b, heading, article.Title.Prose(), article.Subtitle.Prose())
				hasTables = true
			}
		})
	}
	if !hasTables {
		return
	}
	games := make([][]crosstable.Printed, len(a.articles))
	for i, article := range a.articles {
		games[i] = printedGames(article.Blocks)
		for _, game := range games[i] {
			ledger.Weigh(game)
		}
	}
	for i, article := range a.articles {
		for _, game := range games[i] {
			article.Report.Diagnostics = append(article.Report.Diagnostics, ledger.Hold(game)...)
		}
	}
}

func eachBlock(blocks []doc.Block, visit func(doc.Block)) {
	for _, block := range blocks {
		visit(block)
		switch b := block.(type) {
		case *doc.Container:
			eachBlock(b.Blocks, visit)
		case *doc.List:
			for _, item := range b.Items {
				eachBlock(item, visit)
			}
		}
	}
}

// printedGames returns those that have a result, in their keys or tags or after their moves.
func printedGames(blocks []doc.Block) (games []crosstable.Printed) {
	var open *doc.Game // that has had no result yet
	end := func(at doc.Source, result spelling.Points) {
		if open == nil || !result.IsStated() {
			return
		}
		games = append(games, crosstable.Printed{
			At: at, Halves: crosstable.OutcomeOf(result).Halves, Players: [2]string{open.Players[0].Name.Prose(), open.Players[1].Name.Prose()},
			Event: open.Event.Prose(), Site: open.Site.Prose(), Date: open.Date.Prose(), Round: open.Round.Prose(),
		})
		open = nil
	}
	eachBlock(blocks, func(block doc.Block) {
		switch b := block.(type) {
		case *doc.AnnotatedGame:
			// Its heading may leave out tags, or turn the names round.
			game, tag := b.Game, func(name string) doc.Text { return doc.Plain(b.Source, b.Record.Tag(name)) }
			game.Players[0].Name, game.Players[1].Name = tag("White"), tag("Black")
			game.Event, game.Date, game.Round, open = tag("Event"), tag("Date"), tag("Round"), &game
			end(b.Source, b.Record.Result)
			open = nil
		case *doc.Game:
			open = b
			if result, ok := spelling.ParsePoints(b.Result.Prose()); ok {
				end(b.Result[0].Source, result)
			}
		case *doc.Score:
			for i := len(b.Text) - 1; i >= 0 && !b.SideLine; i-- {
				if m := b.Text[i].Mention; m != nil {
					end(b.Text[i].Source, m.Points)
					break
				}
			}
		}
	})
	return games
}
