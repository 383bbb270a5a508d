package board

import (
	"slices"

	"github.com/boardpress/boardpress/diagram"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/rules"
)

// Diagram returns the edit that asks for a diagram of the point's position, as the editor sees it.
func (p *Point) Diagram(look Look, check Checker) (Edit, error) {
	switch {
	case p.node.Position == nil:
		return Edit{}, refusal(p.whyUnknown())
	case source.IsKIF(p.text.Text):
		return Edit{}, errKIF
	case p.source != nil && p.source.kind == pgnGame && (p.within != nil || !p.text.takesBlocks()):
		return p.diagramMark(check)
	case !p.text.takesBlocks():
		return Edit{}, refusal("A diagram can be put only in Markdown, or after a move in PGN.")
	}
	var seen []string
	if look.Flip {
		seen = append(seen, "flip: true")
	}
	variant := p.node.Dialect.Variant()
	if view := p.text.optionsFor(look).View; view != diagram.FullView && variant.Traits().Hidden {
		seen = append(seen, "view: "+[]string{diagram.WhiteView: "white", diagram.BlackView: "black"}[view])
	}
	edits := []Edit{p.block("diagram", seen...)}
	for _, name := range p.habitsFor(p.node).namesOf(p.node) {
		edits = append(edits, p.block("diagram", slices.Concat([]string{"after: " + name}, seen)...))
	}
	edits = append(edits, p.block("diagram", slices.Concat([]string{p.variantKey(variant), "fen: " + p.node.Position.FEN()}, seen)...))
	isDrawn := func(then *Point) bool {
		return then.within != nil && then.within.kind == diagramBlock && hasPositionOf(then.node, p.node)
	}
	return p.text.firstSound(edits, check, isDrawn, "A diagram here would change how the moves after it are read. Try it a little further on.")
}

func (p *Point) diagramMark(check Checker) (Edit, error) {
	const mark = "{[#]}"
	var edits []Edit
	if p.last == nil {
		edits = append(edits, p.text.apart(p.source.body, mark, ""))
	} else if !p.last.inComment {
		edits = append(edits, insertion(p.text.afterSigns(p.last), " "+mark, ""))
	}
	isThere := func(then *Point) bool { return hasPositionOf(then.node, p.node) }
	return p.text.firstSound(edits, check, isThere, "PGN cannot mark a diagram within a comment. Put the move in a side line first.")
}

// variantKey returns the line by which a block names a variant. It has no value if the article's is that.
func (p *Point) variantKey(variant *rules.Variant) string {
	if variant == p.text.dialect.Variant() {
		return "variant: "
	}
	for _, passage := range p.text.passages { // it may be in a file
		if passage.fence != nil && passage.fence.Value("variant").Text != "" && passage.start.Dialect.Variant() == variant {
			return "variant: " + passage.fence.Value("variant").Text
		}
	}
	return "variant: " + variant.ID()
}
