package style

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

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
		posedIn := cmp.Or(listing.BackIssue, s.issue)
		where := onPage(s.words.Page, posedIn.Qualify(listing.ID))
		if s.isAbsent(posedIn) {
			where = styled.Plain(s.nameOf(posedIn))
		}
		out = append(out, s.solution(listing, where)...)
	}
	return out
}

// isAbsent is true of a back issue that is not bound with this one, and so has no pages to refer to.
func (s *styler) isAbsent(issue *doc.Issue) bool { return issue != s.issue && issue.ID == "" }

// nameOf says which back issue is meant.
func (s *styler) nameOf(back *doc.Issue) string {
	if back.Number != "" {
		return s.words.Issue + noBreakSpace + back.Number
	}
	return language.Punctuate(back.Language, cmp.Or(back.Date, back.Title))
}

// dropWordForPage takes back a "page" or a "p." that an issue's name is to follow.
func (w *writer) dropWordForPage() {
	if len(w.out) == 0 || w.out[len(w.out)-1].Kind != styled.Words {
		return
	}
	last := &w.out[len(w.out)-1]
	words := strings.TrimRight(last.Text, " "+noBreakSpace)
	before := strings.TrimRightFunc(strings.TrimSuffix(words, "."), unicode.IsLetter)
	word, isShort := strings.CutSuffix(strings.ToLower(words[len(before):]), ".")
	if page := strings.ToLower(w.words.Page); word == page || isShort && word != "" && strings.HasPrefix(page, word) {
		last.Text = before
	}
}

// solution starts with its problem's number, and with the author and where to
// find the problem unless that is empty.
func (s *styler) solution(listing *doc.Listing, where styled.Text) []styled.Block {
	if listing == nil {
		return nil
	}
	p, own := listing.Problem, s.in(listing.Language)
	own.posedIn = cmp.Or(listing.BackIssue, s.issue)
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
