package galley

import (
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/layout/internal/flow"
	"github.com/boardpress/boardpress/layout/internal/page"
	"github.com/boardpress/boardpress/layout/internal/text"
)

func (b *builder) contents(c *styled.Contents, f frame) {
	first := len(b.Slugs)
	f = f.within(page.Contents)
	look := &b.Theme.Contents
	for _, section := range c.Sections {
		start, within := len(b.Slugs), f
		if issue := section.Issue; issue != nil {
			style := f.styleOf(look.Title)
			style.Type |= styled.Bold
			b.contentsEntry(&styled.Article{ID: issue.ID, ShortTitle: styled.Plain(issue.Name)}, style, f.within(page.ContentsItem))
			if len(section.Articles) > 0 {
				b.keepWithNext(start)
			}
			within = f.within(page.Contents)
		}
		for _, a := range section.Articles {
			b.contentsEntry(a, f.styleOf(look.Title), within.within(page.ContentsItem))
		}
		b.spaceAround(start, 1, 1)
	}
	b.discourageBreaks(first)
}

// contentsEntry leads from a title to its page number, with the author beneath.
func (b *builder) contentsEntry(a *styled.Article, title text.Style, f frame) {
	look, em := &b.Theme.Contents, f.style.Size
	numberStyle := f.styleOf(look.Page)
	numberStyle.Align = text.Right
	_, numberWidth := b.Setter.Widths(PageNumber(a.ID), numberStyle)
	words := f
	words.width = max(f.width-max(numberWidth, 1.6*em)-0.6*em, em)

	first := len(b.Slugs)
	title.Indent = -em
	b.lines(ForRepeating(a.ShortTitle), title, words, flow.Fixed)
	if len(b.Slugs) == first {
		return
	}
	last := &b.Slugs[len(b.Slugs)-1]
	end := last.PageItems[0].Content.(*page.TextLine).Right
	for _, number := range b.set(PageNumber(a.ID), numberStyle, max(f.width, numberWidth+roundingAllowance)) {
		if look.Leaders {
			last.PageItems = append(last.PageItems, b.leader(f, end, number.Left))
		}
		last.PageItems = append(last.PageItems, b.lineItem(number, f.left, 0, f.tag))
	}
	b.lines(ForRepeating(a.Author), f.styleOf(look.Author), words.inset(em, 0), flow.Fixed)
	for i, s := range b.printed(first) {
		link := page.Link{Width: words.width, Height: b.Leading, Target: "#" + a.ID}
		s.PageItems = append(s.PageItems, page.Item{At: shape.Pt(f.left, 0), Tag: f.tag, Content: link})
		if i > 0 {
			s.Break = flow.Never
		}
	}
}

// leader draws dots between two points of a line. They are shapes rather than
// full stops, so that they do not copy, and they line up from entry to entry.
func (b *builder) leader(f frame, from, to float64) page.Item {
	pitch, side := 0.4*f.style.Size, 0.08*f.style.Size
	var dots shape.Path
	for x := pitch * float64(int(from/pitch)+2); x < to-pitch; x += pitch {
		dots = append(dots, shape.XYWH(x, 0, side, side).Path()...)
	}
	picture := &shape.Picture{Width: f.width, Height: side}
	if len(dots) > 0 {
		picture.Shapes = []shape.Shape{shape.Fill{Path: dots, Colour: f.styleOf(b.Theme.Contents.Title).Colour}}
	}
	return page.Item{At: shape.Pt(f.left, b.Baseline()-side), Content: page.Drawing{Picture: picture, Scale: 1}}
}
