package galley

import (
	"cmp"
	"slices"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/internal/theme"
	"github.com/boardpress/boardpress/layout/internal/flow"
	"github.com/boardpress/boardpress/layout/internal/page"
	"github.com/boardpress/boardpress/layout/internal/text"
)

// Compositor sets the blocks of one issue. It is safe for concurrent use.
type Compositor struct {
	Grid
	Theme  *theme.Theme
	Setter *text.Setter
}

// Setting is where a block is set.
type Setting struct {
	Measure  float64
	Language string
	Tag      *page.Tag
	// Narrow says that the page has a wider measure to offer.
	Narrow bool
	// Small asks for the type of a colophon, and Centred for centred lines.
	Small, Centred bool
}

// Galley is one block, set.
type Galley struct {
	Slugs    []Slug
	Warnings []diag.Diagnostic
	// NeedsFullWidth says that a Narrow setting will not do.
	NeedsFullWidth bool
	// References lists the ids whose page numbers it prints.
	References []string
}

// A frame is the part of the measure that a block may use, and the type that it inherits.
type frame struct {
	left, width float64
	style       text.Style
	tag         *page.Tag
	maxRows     int // of one slug
	listDepth   int
	nested      bool
}

// inset narrows a frame, unless that would leave too little room for words.
func (f frame) inset(left, right float64) frame {
	const leastEms = 6
	if f.width-left-right >= leastEms*f.style.Size {
		f.left, f.width = f.left+left, f.width-left-right
	}
	f.nested = true
	return f
}

func (f frame) within(role page.Role) frame {
	f.tag = f.tag.Child(role)
	return f
}

// typeStyle returns the frame's style with another size, type and alignment.
func (f frame) typeStyle(scale float64, kind styled.Style, align text.Alignment) text.Style {
	return text.Style{Face: f.style.Face, Size: f.style.Size * scale, Type: kind, Colour: f.style.Colour, Align: align, Language: f.style.Language}
}

// styleOf returns a theme's style of type, at the frame's size and in its language.
// The text's face and black give way to those of a box round it.
func (f frame) styleOf(t theme.Type) text.Style {
	style := text.StyleOf(t, f.style.Size)
	style.Face, style.Colour = cmp.Or(t.Face, f.style.Face), cmp.Or(t.Colour, f.style.Colour)
	style.Language = f.style.Language
	style.Hyphenate, style.Balance = t.Align == theme.Justified, t.Align == theme.Centre
	return style
}

// dressed returns a frame whose prose is in a theme's type, and aligned as it was.
func (f frame) dressed(t theme.Type) frame {
	style := f.styleOf(t)
	f.style.Face, f.style.Size, f.style.Colour = style.Face, style.Size, style.Colour
	f.style.Type |= t.Style
	return f
}

// A builder gathers one Galley.
type builder struct {
	*Compositor
	Galley
	setting Setting
}

func (p *Compositor) newBuilder(s Setting) (*builder, frame) {
	f := frame{width: s.Measure, tag: s.Tag, maxRows: p.Rows}
	f.style = text.StyleOf(theme.Type{Size: 1, Align: p.Theme.Paragraph.Align}, p.Size)
	f.style.Hyphenate, f.style.Language = p.Theme.Paragraph.Hyphenate, s.Language
	if s.Small {
		f = f.dressed(p.Theme.Colophon)
	}
	if s.Centred {
		f.style.Align = text.Centre
		f.style.Hyphenate = false
		f.style.Balance = true
	}
	return &builder{Compositor: p, setting: s}, f
}

// Block sets blocks[i]. The blocks before it decide whether it is indented.
func (p *Compositor) Block(blocks []styled.Block, i int, s Setting) Galley {
	b, f := p.newBuilder(s)
	b.block(blocks, i, f)
	return b.Galley
}

func (b *builder) blocks(blocks []styled.Block, f frame) {
	for i := range blocks {
		b.block(blocks, i, f)
	}
}

func (b *builder) block(blocks []styled.Block, i int, f frame) {
	origin := blocks[i].Origin()
	b.anchor(origin.ID)
	first := len(b.Slugs)
	switch block := blocks[i].(type) {
	case *styled.Paragraph:
		b.paragraph(block, blocks[:i], f)
	case *styled.Heading:
		b.heading(block, f)
	case *styled.Quotation:
		b.quotation(block, f)
	case *styled.List:
		b.list(block, f)
	case *styled.Code:
		b.code(block, f)
	case *styled.Rule:
		b.ornament(f)
	case *styled.Table:
		b.table(block, f)
	case *styled.Picture:
		b.picture(block, f)
	case *styled.GameHeading:
		b.gameHeading(block, f)
	case *styled.Score:
		b.score(block, f)
	case *styled.Diagrams:
		b.diagrams(block.Items, f)
	case *styled.Contents:
		b.contents(block, f)
	case *styled.Index:
		b.index(block, blocks[:i], f)
	case *styled.Box:
		b.box(block, f)
	case *styled.Wide:
		if !b.askForFullWidth() {
			b.blocks(block.Blocks, f)
		}
	case *styled.Break:
		b.Slugs = append(b.Slugs, Slug{Item: flow.Item{NewColumn: !block.Page}, NewPage: block.Page})
	}
	for i := first; i < len(b.Slugs); i++ {
		if b.Slugs[i].Source == nil {
			b.Slugs[i].Source = origin
		}
	}
}

func (b *builder) anchor(id string) {
	if id != "" {
		b.Slugs = append(b.Slugs, Slug{IDs: []string{id}})
	}
}

// askForFullWidth reports whether the block will be set again, across the page.
func (b *builder) askForFullWidth() bool {
	b.NeedsFullWidth = b.setting.Narrow
	return b.NeedsFullWidth
}

// set breaks text into lines, keeping its warnings and page references.
func (b *builder) set(t styled.Text, style text.Style, measure float64) []*page.TextLine {
	for i := range t {
		if t[i].Kind == styled.PageReference {
			b.References = append(b.References, t[i].Target)
		}
	}
	set := b.Setter.Set(t, style, measure)
	b.Warnings = append(b.Warnings, set.Warnings...)
	return set.Lines
}

// add appends a slug, with the footnotes that its lines call.
func (b *builder) add(s Slug) {
	for _, item := range s.PageItems {
		if line, ok := item.Content.(*page.TextLine); ok && item.Tag != nil {
			for _, call := range line.Footnotes() {
				s.Footnotes = append(s.Footnotes, b.footnote(call)...)
			}
		}
	}
	b.Slugs = append(b.Slugs, s)
}

// printed returns the slugs that take room, from Slugs[first] on.
func (b *builder) printed(first int) []*Slug {
	var slugs []*Slug
	for i := first; i < len(b.Slugs); i++ {
		if b.Slugs[i].Rows > 0 {
			slugs = append(slugs, &b.Slugs[i])
		}
	}
	return slugs
}

// spaceAround puts blank rows above and below the slugs from Slugs[first] on.
func (b *builder) spaceAround(first, above, below int) {
	if slugs := b.printed(first); len(slugs) > 0 {
		slugs[0].Above, slugs[len(slugs)-1].Below = above, below
	}
}

// keepWithNext holds the slugs from Slugs[first] on together, and to whatever follows.
func (b *builder) keepWithNext(first int) {
	for _, s := range b.printed(first) {
		s.KeepWithNext = true
	}
}

// discourageBreaks makes a short block reluctant to divide.
func (b *builder) discourageBreaks(first int) {
	if TotalRows(b.Slugs[first:]) > b.Rows/3 {
		return
	}
	slugs := b.printed(first)
	for i := 1; i < len(slugs); i++ {
		slugs[i].Break = max(slugs[i].Break, 2*flow.Avoid)
	}
}

// ForRepeating returns text for printing a second time, as in a running head: it has
// no footnotes or links, and no fault is marked in it.
func ForRepeating(t styled.Text) styled.Text {
	quoted := slices.DeleteFunc(slices.Clone(t), func(r styled.Run) bool { return r.Kind == styled.Footnote })
	for i, run := range quoted {
		quoted[i] = styled.Run{Kind: run.Kind, Style: run.Style, Text: run.Text}
		switch run.Kind {
		case styled.Figurine, styled.PageReference:
			quoted[i].Target = run.Target
		case styled.LineBreak:
			quoted[i] = styled.Run{Text: " "}
		}
	}
	return quoted
}

// PageNumber is the text of the page on which an id lands.
func PageNumber(id string) styled.Text { return styled.Text{{Kind: styled.PageReference, Target: id}} }
