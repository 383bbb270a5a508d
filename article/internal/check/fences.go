package check

import (
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/base/yamlfile"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score/stipulation"
)

// fence gives the block's id to the first thing that it makes.
func (c *Checker) fence(b *syntax.Fence, at doc.Extent) []doc.Block {
	c.flush()
	c.follows, c.pictured = false, false
	typed := &doc.Fence{Fence: b}
	c.article.Fences = append(c.article.Fences, typed)
	blocks := c.fenceBlocks(b, doc.Extent{Source: at.Source})
	typed.Shown = c.proof.Shown()
	c.reportRightToLeft(b)
	switch {
	case at.ID == "":
	case len(blocks) == 0:
		return []doc.Block{&at}
	default:
		blocks[0].Where().ID = at.ID
	}
	return blocks
}

func (c *Checker) fenceBlocks(b *syntax.Fence, at doc.Extent) []doc.Block {
	switch b.Kind {
	case syntax.GameFence:
		return c.gameBlock(b, at)
	case syntax.MovesFence:
		return c.movesBlock(b, at)
	case syntax.VariationFence:
		return c.variationBlock(b, at)
	case syntax.DiagramFence:
		return c.diagramBlock(b, at)
	case syntax.PGNFence:
		return c.pgnBlock(b)
	case syntax.ProblemFence:
		return c.problemBlock(b, at)
	case syntax.SolutionsFence:
		c.refuseBody(b, "the solutions come from the problem blocks")
		return []doc.Block{c.listed(&doc.Solutions{Extent: at, BackIssue: b.Value("from")})}
	case syntax.CrosstableFence:
		return c.crosstableBlock(b, at)
	case syntax.IndexFence:
		return c.indexBlock(b, at)
	}
	c.refuseBody(b, "the contents are made from the articles' titles")
	return []doc.Block{c.listed(&doc.Contents{Extent: at})}
}

// reportRightToLeft looks over what a block prints without reading it as prose.
func (c *Checker) reportRightToLeft(b *syntax.Fence) {
	printed := []syntax.Value{b.Value("result"), b.Value("number"), b.Value("stipulation"), b.Value("condition"), b.Value("twins")}
	if b.Kind != syntax.ProblemFence && !c.switchOf(b, "hidden", false) {
		printed = append(printed, b.Body...)
	}
	for _, v := range printed {
		c.add(diag.RightToLeftIn(c.file, v.Span)...)
	}
}

// switchOf reads true or false. A key with no value turns it on.
func (c *Checker) switchOf(b *syntax.Fence, key string, absent bool) bool {
	v := b.Value(key)
	if v.Text == "" {
		return absent || b.Has(key)
	}
	value, ok := yamlfile.ParseBool(v.Text)
	if !ok {
		c.report(v.Span, diag.BadValue, "%s takes true or false", key)
		return absent
	}
	return value
}

// intendedOf reads how many solutions a problem should have.
func (c *Checker) intendedOf(b *syntax.Fence) int {
	return c.numberOf(b, "intended", stipulation.MostSolutions)
}

// numberOf gives 0 for a key that is absent or at fault.
func (c *Checker) numberOf(b *syntax.Fence, key string, most int) int {
	v := b.Value(key)
	n, err := strconv.Atoi(v.Text)
	if v.Text != "" && (err != nil || n < 1 || n > most) {
		c.report(v.Span, diag.BadValue, "%s takes a whole number from 1 to %d", key, most)
		return 0
	}
	return n
}

// choiceOf returns the index of a key's value among the choices, or -1 if it is
// absent or at fault.
func (c *Checker) choiceOf(b *syntax.Fence, key string, choices ...string) int {
	return c.among(key, b.Value(key), choices...)
}

// among is choiceOf for a part of a key's value.
func (c *Checker) among(key string, v syntax.Value, choices ...string) int {
	i := slices.Index(choices, yamlfile.FoldKey(v.Text))
	if i < 0 && v.Text != "" {
		diag.Offer(c.report(v.Span, diag.BadValue, "%s takes one of: %s", key, strings.Join(choices, ", ")), c.file, v.Span, choices)
	}
	return i
}

// refuseBody reports a body where there should be none.
func (c *Checker) refuseBody(b *syntax.Fence, why string) {
	if lines := b.BodyText(); len(lines) > 0 {
		c.report(lines[0].Span, diag.BadValue, `this line is not "key: value", and %s`, why)
	}
}
