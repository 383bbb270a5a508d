package check

import (
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/doc"
)

func (c *Checker) indexBlock(b *syntax.Fence, at doc.Extent) []doc.Block {
	c.refuseBody(b, "an index is made from the articles")
	index := &doc.Index{Extent: at, Brief: c.switchOf(b, "brief", false)}
	index.Of, _ = syntax.ParseIndexKind(b.Value("of").Text)
	for _, name := range b.Value("names").Split(";") {
		index.Names = append(index.Names, name.Text)
	}
	return []doc.Block{c.listed(index)}
}
