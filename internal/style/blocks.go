package style

import (
	"cmp"
	"strings"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/style/styled"
)

// blocks styles blocks in order. It joins neighbouring diagrams into groups,
// which a problem's solution follows and does not part.
func (s *styler) blocks(blocks []doc.Block) []styled.Block {
	var out []styled.Block
	var open *styled.Diagrams
	for _, block := range blocks {
		for _, next := range s.withID(block) {
			switch b := next.(type) {
			case *styled.Diagrams:
				if open != nil {
					open.Items, open.EndLine = append(open.Items, b.Items...), b.EndLine
					continue
				}
				open = b
			case *styled.Paragraph:
				open = nil
				if putBeside(out, b) {
					continue
				}
			case *styled.Anchor:
			default:
				open = nil
			}
			out = append(out, next)
		}
		switch b := block.(type) {
		case *doc.Problem:
			if b.When == doc.Here {
				out = append(out, s.solution(s.issue.Problems[b], nil)...)
			}
		case *doc.Solutions:
			out, open = append(out, s.solutions(b)...), nil
		}
	}
	return out
}

// withID styles a block, and gives its id to the first thing that it prints.
// After a fault a draft is still printed, and there too an id has only one place.
func (s *styler) withID(block doc.Block) []styled.Block {
	if s.isAbsent(s.posedIn) {
		return s.block(block)
	}
	own := cmp.Or(block.Where().ID, s.posedIn.Anchors[block])
	if problem, ok := block.(*doc.Problem); ok {
		own = s.posedIn.Problems[problem].ID
	}
	id := s.posedIn.Qualify(own)
	if own == "" || s.ids[id] {
		return s.block(block)
	}
	s.ids[id] = true
	out := s.block(block)
	if len(out) == 0 {
		out = []styled.Block{&styled.Anchor{Source: sourceOf(block.Where().Source)}}
	}
	first := out[0]
	if group, ok := first.(*styled.Diagrams); ok {
		first, s.diagrams[id] = group.Items[0], group.Items[0]
	}
	first.Origin().ID = id
	return out
}

func sourceOf(from doc.Source) styled.Source {
	return styled.Source{Place: from.Place(), EndLine: from.EndLine()}
}

func (s *styler) block(block doc.Block) []styled.Block {
	var out styled.Block
	switch at := sourceOf(block.Where().Source); b := block.(type) {
	case *doc.Paragraph:
		out = &styled.Paragraph{Source: at, Text: s.text(b.Text), Flush: b.Flush}
	case *doc.Heading:
		out = &styled.Heading{Source: at, Level: b.Level, Text: s.text(b.Text)}
	case *doc.Container:
		out = container(b.Kind, at, s.blocks(b.Blocks))
	case *doc.List:
		out = &styled.List{Source: at, Labels: b.Labels, Items: each(b.Items, s.blocks)}
	case *doc.Code:
		out = &styled.Code{Source: at, Lines: each(b.Lines, func(line syntax.Value) styled.Text { return codeLine(b.File, line) })}
	case *doc.Rule:
		out = &styled.Rule{Source: at}
	case *doc.Table:
		cells := func(row []doc.Text) []styled.Text { return each(row, s.text) }
		out = &styled.Table{Source: at, Alignments: b.Alignments, Head: cells(b.Head), Rows: each(b.Rows, cells)}
	case *doc.Picture:
		out = s.picture(b)
	case *doc.Contents:
		contents := &styled.Contents{Source: at}
		s.contents[contents], out = s.part, contents
	case *doc.Index:
		return s.index(b)
	case *doc.Break:
		out = &styled.Break{Source: at, Page: b.Page}
	case *doc.Game:
		if b.IsEmpty() { // it was found, under whatever heading its author gave it
			return nil
		}
		out = s.gameHeading(b)
	case *doc.Score:
		out = s.score(b)
	case *doc.AnnotatedGame:
		return s.annotatedGame(b)
	case *doc.Diagram:
		out = s.group(b, &styled.Diagram{Source: at, Caption: s.text(b.Caption)})
	case *doc.Problem:
		out = s.problem(b)
	case *doc.Standings:
		return s.standings(b)
	default: // it has no more than an id, or solutions that follow it
		return nil
	}
	return []styled.Block{out}
}

// each styles every item of a list. It gives nil for none.
func each[From, To any](items []From, style func(From) To) []To {
	var out []To
	for _, item := range items {
		out = append(out, style(item))
	}
	return out
}

func container(kind syntax.ContainerKind, at styled.Source, blocks []styled.Block) styled.Block {
	switch kind {
	case syntax.Box:
		return &styled.Box{Source: at, Blocks: blocks}
	case syntax.Wide:
		return &styled.Wide{Source: at, Blocks: blocks}
	case syntax.Standfirst:
		return &styled.Wide{Source: at, Blocks: withRole(blocks, styled.Standfirst)}
	case syntax.PullQuote:
		return &styled.Quotation{Source: at, Blocks: blocks, Pulled: true}
	}
	return &styled.Quotation{Source: at, Blocks: blocks}
}

func withRole(blocks []styled.Block, role styled.Role) []styled.Block {
	for _, block := range blocks {
		if p, ok := block.(*styled.Paragraph); ok {
			p.Role = role
		}
	}
	return blocks
}

// markOpening finds an article's first paragraph, unless something other than a picture or a standfirst opens it.
func markOpening(blocks []styled.Block) {
	for _, block := range blocks {
		switch block := block.(type) {
		case *styled.Paragraph:
			if block.Role == styled.Body {
				block.Role = styled.Opening
			}
			return
		case *styled.Picture:
			if block.Beside != nil {
				return
			}
		case *styled.Wide, *styled.Anchor:
		default:
			return
		}
	}
}

// putBeside gives a paragraph to the picture before it, if text may run round that.
func putBeside(before []styled.Block, p *styled.Paragraph) bool {
	const enough = 8 // paragraphs, to pass any picture
	if len(before) == 0 {
		return false
	}
	picture, ok := before[len(before)-1].(*styled.Picture)
	if !ok || picture.Wrap == doc.Neither || picture.Columns > 1 || len(picture.Beside) == enough {
		return false
	}
	picture.Beside = append(picture.Beside, p)
	return true
}

func codeLine(file *source.File, line syntax.Value) styled.Text {
	if line.Text == "" {
		return nil
	}
	return styled.Text{{Text: strings.ReplaceAll(line.Text, "\t", "    "), Style: styled.Monospaced, Place: file.Place(line.Span.Start)}}
}

func (s *styler) picture(p *doc.Picture) *styled.Picture {
	return &styled.Picture{
		Source: sourceOf(p.Source), Data: p.Data, Pixels: p.Pixels, Share: p.Share, Width: p.Width,
		Caption: s.text(p.Caption), Credit: s.text(p.Credit), Placing: p.Placing,
	}
}

func (s *styler) score(b *doc.Score) *styled.Score {
	out := &styled.Score{Source: sourceOf(b.Source), SideLine: b.SideLine}
	if b.AsTable {
		out.Rows = s.rows(b.Text)
	} else {
		out.Text = s.text(b.Text)
	}
	return out
}
