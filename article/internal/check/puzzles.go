package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score/fairy"
	"github.com/boardpress/boardpress/internal/score/pgn"
)

// longestPuzzle, in plies, parts puzzles from games that start from a position.
const longestPuzzle = 15

// arePuzzles reports whether games are several short lines, each from a
// position of its own, and none with a diagram marked in it.
func arePuzzles(games []*pgn.Record) bool {
	return len(games) > 1 && !slices.ContainsFunc(games, func(game *pgn.Record) bool {
		return !game.HasOwnStart() || game.Summary.Plies > longestPuzzle || game.Dialect.Variant().Traits().Shuffled ||
			slices.ContainsFunc(game.Main.Items, func(item pgn.Item) bool { return item.Comment != nil && item.Comment.Diagram })
	})
}

// puzzleSheet is a grid of problems, and then their solutions.
func (c *Checker) puzzleSheet(set *gameSet) []doc.Block {
	blocks := c.puzzles(&syntax.Fence{}, set)
	solved := false
	for _, block := range blocks {
		problem := block.(*doc.Problem)
		problem.Sequence = c.file.Name
		solved = solved || problem.Solution != nil
	}
	if !solved {
		return blocks
	}
	end := c.source(source.Span{Start: len(c.file.Text), End: len(c.file.Text)})
	return append(blocks, c.listed(&doc.Solutions{Extent: doc.Extent{Source: end}, OfSheet: true}))
}

// puzzlesBlock is a problem block that names a PGN file.
func (c *Checker) puzzlesBlock(b *syntax.Fence) []doc.Block {
	for _, key := range []string{"fen", "setup", "array", "board", "turn", "twins"} {
		if b.Has(key) {
			c.report(b.Value(key).Span, diag.BadValue, "%s does not go with file, whose games give the positions", key)
		}
	}
	posing := pgn.Posing{Surroundings: surroundings(b), Stipulation: b.Value("stipulation").Text, Intended: c.intendedOf(b)}
	if named, _ := fairy.ParseConditions(posing.Condition, nil); named != nil {
		posing.Condition = fairy.Join(named) // which is the name of their game
	}
	return c.puzzles(b, c.readGames(b, posing))
}

// puzzles makes a problem of each game. The block's keys hold for each.
func (c *Checker) puzzles(b *syntax.Fence, set *gameSet) []doc.Block {
	var blocks []doc.Block
	style := c.gameStyle(b, syntax.PuzzleStyleKeys)
	style.DiagramEvery, style.Clocks, style.Arrows = 0, doc.NoClocks, max(style.Arrows, doc.ArrowsOnDiagrams) // a solution runs on
	for i, game := range set.games {
		problem := c.newProblem(b, set.extentOf(game))
		if i > 0 {
			problem.Number = ""
		}
		if problem.Author == nil && problem.Origin == nil {
			problem.Credits, problem.ForenameFirst = *set.creditsOf(game).Only(style.Heading()), style.ForenameFirst
		}
		stipulated := cmp.Or(b.Value("stipulation").Text, game.Tag("Stipulation"))
		if stipulated != "" {
			problem.Stipulation = doc.Text{{Text: stipulated, Literal: true}}
		}
		if game.Condition != "" && !strings.Contains(stipulated, game.Condition) {
			problem.Condition = doc.Text{{Text: game.Condition, Literal: true}}
		}
		problem.Caption, problem.Task = c.label(b.Entry("caption").Text), taskOf(game)
		if problem.Task != nil && problem.Caption == nil && stipulated == "" && !style.HidesMates {
			problem.Task.MateIn = game.MateIn(c.ctx, c.Cache)
		}
		at := b.Name.Span
		if problem.File == c.file {
			at = problem.Span
		}
		c.markTested(b, problem, game.Sound, at)
		if slices.ContainsFunc(game.Main.Items, saysSomething) {
			solution := doc.Game{Extent: problem.Extent, Credits: set.creditsOf(game)}
			problem.Solution = []doc.Block{&doc.AnnotatedGame{Game: solution, Record: game, Style: style, IsSolution: true}}
		}
		if c.switchOf(b, "diagram", true) {
			problem.Node = game.Main.Start
			if problem.Node.Position == nil {
				problem.Setup = game.Setup
			}
		}
		c.readDrawing(b, &problem.Diagram, c.problemDrawing(true))
		blocks = append(blocks, problem)
	}
	return blocks
}

func saysSomething(item pgn.Item) bool {
	if item.SideLine != nil {
		return slices.ContainsFunc(item.SideLine.Items, saysSomething)
	}
	return item.Comment == nil || item.Comment.Text != "" || item.Comment.Diagram && item.Comment.Node.Position != nil
}

// taskOf says who is to play in a puzzle. It is nil without a position.
func taskOf(game *pgn.Record) *doc.Task {
	switch start := game.Main.Start; {
	case start.Position != nil:
		return &doc.Task{Side: start.Position.Turn()}
	case game.Setup != nil:
		return &doc.Task{Side: game.Setup.Turn}
	}
	return nil
}
