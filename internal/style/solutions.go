package style

import (
	"cmp"
	"slices"

	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/style/language"
	"github.com/boardpress/boardpress/internal/style/styled"
)

func onPage(words, id string) styled.Text {
	return styled.Text{{Text: words + noBreakSpace}, {Kind: styled.PageReference, Target: id}}
}

// solutions prints those of a block, each with where to find its problem.
func (s *styler) solutions(block *doc.Solutions) []styled.Block {
	var out []styled.Block
	if at := sourceOf(block.Source); block.OfSheet {
		out = append(out, &styled.Break{Source: at, Page: true}, &styled.Heading{Source: at, Level: 1, Text: styled.Plain(s.words.Solutions)})
	}
	for _, listing := range s.issue.Solutions[block] {
		where := onPage(s.words.Page, listing.ID)
		if back := listing.BackIssue; back != nil && back.Number != "" {
			where = styled.Plain(s.words.Issue + noBreakSpace + back.Number)
		} else if back != nil {
			where = styled.Plain(language.Punctuate(back.Language, cmp.Or(back.Date, back.Title)))
		}
		out = append(out, s.solution(listing, where)...)
	}
	return out
}

// solution starts with its problem's number, and with the author and where to
// find the problem unless that is empty.
func (s *styler) solution(listing *doc.Listing, where styled.Text) []styled.Block {
	if listing == nil {
		return nil
	}
	p, own := listing.Problem, s.in(listing.Language)
	own.ofBackIssue = listing.BackIssue != nil
	blocks := own.blocks(p.Solution)
	if len(blocks) == 0 {
		return nil
	}
	head := styled.Text{{Text: listing.Number, Style: styled.Bold, Place: p.Place()}}
	if where != nil {
		author, _ := own.byline(p)
		head = slices.Concat(head, styled.Plain(" ("), join(", ", styled.Plain(author.String()), where), styled.Plain(")"))
	}
	// With a stop, or with nothing, the number would pass for that of a move.
	head = append(head, styled.Run{Text: ": "})
	first, ok := blocks[0].(*styled.Paragraph)
	if !ok {
		first = &styled.Paragraph{Source: *blocks[0].Origin()}
		blocks = slices.Insert(blocks, 0, styled.Block(first))
	}
	first.ID, first.Flush = listing.SolutionID, true
	if where != nil {
		first.Role = styled.Solution
	}
	first.Opens = &styled.SolutionExtent{Head: len(head), Blocks: len(blocks)}
	first.Text = trim(append(head, first.Text...))
	return blocks
}
