package check

import (
	"cmp"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/spelling"
)

func (c *Checker) gameBlock(b *syntax.Fence, at doc.Extent) []doc.Block {
	start := c.start(b, c.variant)
	c.gameVariant = cmp.Or(start.Variant, c.variant)
	if form := c.gameVariant.ForFEN(b.Value("fen").Text); form != c.gameVariant && start.Setup != nil {
		c.gameVariant, start.Variant, start.Setup.Variant = form, form, form
	}
	result := b.Value("result")
	game := &doc.Game{Extent: at, Credits: c.credits(b), Result: c.literal(result)}
	c.closeGame()
	c.game = game

	body := bodyOf(b)
	mentions := c.proof.Game(b.Span, start, result, body)
	c.extendGame(nil)
	blocks := c.score(b, body, mentions, &doc.Score{Extent: at})
	if !game.IsEmpty() {
		return append([]doc.Block{game}, blocks...)
	}
	if _, isScore := spelling.ParseScore(result.Text); !isScore && result.Text != "" { // such as "adjourned"
		c.report(result.Span, diag.UnprintedText, "this result is not printed: without players or an event, the game has no heading")
	}
	return blocks
}

func (c *Checker) movesBlock(b *syntax.Fence, at doc.Extent) []doc.Block {
	body, from := bodyOf(b), c.proof.MainLine()
	mentions, found := c.proof.Moves(b.Span, body)
	if found == nil {
		c.extendGame(from)
	}
	return c.score(b, body, mentions, &doc.Score{Extent: at})
}

func (c *Checker) variationBlock(b *syntax.Fence, at doc.Extent) []doc.Block {
	body := bodyOf(b)
	return c.score(b, body, c.proof.Variation(b.Value("after"), body), &doc.Score{Extent: at, SideLine: true})
}

// bodyOf returns a block's moves, with a line end between lines.
func bodyOf(b *syntax.Fence) []syntax.Value {
	var body []syntax.Value
	for i, line := range b.BodyText() {
		if i > 0 {
			body = append(body, syntax.Value{Text: "\n", Span: lineEnd(body[len(body)-1].Span)})
		}
		body = append(body, line)
	}
	return body
}

// score completes a block of moves, and returns it unless it is hidden or empty.
func (c *Checker) score(b *syntax.Fence, body []syntax.Value, mentions []score.Mention, block *doc.Score) []doc.Block {
	block.AsTable = c.choiceOf(b, "layout", "run", "table") == 1
	for _, fragment := range body {
		block.Text = append(block.Text, c.literal(fragment)...)
	}
	block.Text = block.Text.With(mentions)
	c.article.Fences[len(c.article.Fences)-1].Moves = block.Text
	if c.switchOf(b, "hidden", false) || len(body) == 0 {
		return nil
	}
	return []doc.Block{block}
}

// extendGame adds to the open game the main line's moves since a node, or since its start for nil.
func (c *Checker) extendGame(since *score.Node) {
	if c.game == nil {
		c.game = &doc.Game{}
	}
	nodes := c.proof.MainLine().ReplayedSince(since)
	if len(nodes) > 0 && c.game.Nodes == nil {
		c.game.Nodes = []*score.Node{nodes[0].Parent}
	}
	c.game.Nodes = append(c.game.Nodes, nodes...)
}

func (c *Checker) closeGame() {
	if c.game != nil && c.game.Nodes != nil {
		c.article.Games = append(c.article.Games, c.game)
	}
	c.game = nil
}
