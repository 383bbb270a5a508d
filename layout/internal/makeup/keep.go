package makeup

import (
	"slices"

	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/layout/internal/flow"
	"github.com/boardpress/boardpress/layout/internal/galley"
)

const (
	// briefIntroduction is the most rows that go everywhere with a game's heading and its first moves.
	briefIntroduction = 4
	// The costs of parting what belongs together, by a column and by a page.
	partedCost, turnedCost = flow.Avoid / 3, 20 * flow.Avoid
)

// content returns a part's block, or nil for a title.
func (p *part) content() styled.Block {
	if p.block == titleBlock {
		return nil
	}
	return p.article.Blocks[p.block]
}

// markBreaks tells the flow what only a block's neighbours show: where a figure
// may come between them, and which of them stay together.
func (m *maker) markBreaks(slugs []*galley.Slug, owners []*part) {
	for start, end := 0, 0; start < len(slugs); start = end {
		p := owners[start]
		for end < len(slugs) && owners[end] == p {
			end++
		}
		first := slugs[start] // these marks are the same every time, so it needs no copy
		first.Seam = !galley.ResumesSentence(p.content())
		if p.shorter || p.longer {
			first.Lines, first.Shorter, first.Longer = int32(end-start), p.shorter, p.longer
		}
		switch block := p.content().(type) {
		case *styled.Box:
			for i := start + 1; i < end && galley.TotalRows(p.Slugs) <= m.geometry.Rows*2/3; i++ {
				s := galley.Edit(slugs, i)
				s.Break, s.Turn = max(s.Break, 3*flow.Avoid), 2*flow.Avoid
			}
		case *styled.GameHeading:
			m.keepWithMoves(slugs[end:], owners[end:], p.article)
		case *styled.Diagrams:
			if slices.ContainsFunc(block.Items, func(d *styled.Diagram) bool { return len(d.Number) > 0 }) {
				m.keepComment(slugs[end:], owners[end:], p.article)
			}
		}
	}
}

// keepWithMoves holds what follows a game's heading to it, as far as the first moves, if they are near.
func (m *maker) keepWithMoves(slugs []*galley.Slug, owners []*part, a *styled.Article) {
	rows := 0
	for i := 0; i < len(slugs) && owners[i].article == a && rows <= m.geometry.Rows/2; i++ {
		switch owners[i].content().(type) {
		case *styled.Paragraph, *styled.Diagrams:
			rows += slugs[i].Rows
			continue
		case *styled.Score:
			for n := range i + 1 {
				if s := galley.Edit(slugs, n); rows <= briefIntroduction {
					s.Break = flow.Never
				} else {
					s.Break, s.Turn = s.Break+partedCost, s.Turn+turnedCost
				}
			}
		}
		return
	}
}

// keepComment holds the paragraphs under a problem on its page: the first of
// them firmly, and others as far as they are likely to be about it.
func (m *maker) keepComment(slugs []*galley.Slug, owners []*part, a *styled.Article) {
	for i := 0; i < min(len(slugs), m.geometry.Rows/3) && owners[i].article == a; i++ {
		switch owners[i].content().(type) {
		case *styled.Paragraph, *styled.Score, *styled.Quotation:
		default:
			return
		}
		switch s := galley.Edit(slugs, i); {
		case i == 0:
			s.Break, s.Turn = s.Break+8*partedCost, s.Turn+turnedCost
		case owners[i] == owners[0]:
			s.Turn += turnedCost / 2
		default:
			s.Turn += turnedCost / 8
		}
	}
}
