package check

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score/pgn"
)

// pasted is a game in PGN that stands among an article's paragraphs, or in code.
type pasted struct {
	syntax.Extent
	text   syntax.Text
	isCode bool
}

var (
	tagPair = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\[[A-Z]\w+ +["“][^\]]*["”]\]\s*\[[A-Z]`) })
	// pgnParts matches what may hide a result, or else one.
	pgnParts = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\[[^\]]*\]|\{[^}]*\}|\s(1[-–]0|0[-–]1|1/2[-–]1/2|½[-–]½|\*)(\s|$)`)
	})
)

// textOf returns the content of a paragraph or of code, and nil for any other block.
func textOf(block syntax.Block) syntax.Text {
	switch b := block.(type) {
	case *syntax.Paragraph:
		return b.Text
	case *syntax.Code:
		var text syntax.Text
		for _, line := range b.Lines {
			text = append(text, syntax.Inline{Text: line.Text, Span: line.Span}, syntax.Inline{Kind: syntax.LineBreak, Text: "\n", Span: lineEnd(line.Span)})
		}
		return text
	}
	return nil
}

// cutPasted takes from the start of some blocks a game that has tags and ends
// with its result. It returns that with the words round it, and how many blocks it has used.
func cutPasted(blocks []syntax.Block) (parts []syntax.Block, used int) {
	const mostBlocks = 50
	text := textOf(blocks[0])
	if !slices.ContainsFunc(text, func(in syntax.Inline) bool { return strings.Contains(in.Text, "]") }) {
		return nil, 0
	}
	for used = 1; ; used++ {
		joined := text.String()
		tags := tagPair().FindStringIndex(joined)
		if tags == nil && (used > 1 || !strings.HasPrefix(joined, "[")) {
			return nil, 0
		}
		if end := endOfResult(joined, tags); end > 0 {
			rest, after := cutText(text, end)
			before, game := cutText(rest, tags[0])
			_, isCode := blocks[0].(*syntax.Code)
			return slices.Concat(asParagraph(before), []syntax.Block{&pasted{extentOf(game), game, isCode}}, asParagraph(after)), used
		}
		if used == min(len(blocks), mostBlocks) || textOf(blocks[used]) == nil {
			return nil, 0
		}
		lineBreak := syntax.Inline{Kind: syntax.LineBreak, Text: "\n", Span: lineEnd(text[len(text)-1].Span)}
		text = slices.Concat(text, syntax.Text{lineBreak}, textOf(blocks[used]))
	}
}

// endOfResult returns the offset after the first result that follows some tags, or 0.
func endOfResult(text string, tags []int) int {
	if tags == nil {
		return 0
	}
	for _, match := range pgnParts().FindAllStringSubmatchIndex(text[tags[0]:], -1) {
		if match[3] > 0 {
			return tags[0] + match[3]
		}
	}
	return 0
}

// cutText parts a text at an offset into its words.
func cutText(text syntax.Text, offset int) (before, after syntax.Text) {
	for i, inline := range text {
		if offset == 0 {
			return text[:i:i], text[i:]
		}
		if offset < len(inline.Text) {
			head, tail := inline, inline
			head.Text, tail.Text = inline.Text[:offset], inline.Text[offset:]
			head.Span.End = min(inline.Span.Start+offset, inline.Span.End)
			tail.Span.Start = head.Span.End
			return append(text[:i:i], head), slices.Concat(syntax.Text{tail}, text[i+1:])
		}
		offset -= len(inline.Text)
	}
	return text, nil
}

func extentOf(text syntax.Text) syntax.Extent {
	return syntax.Extent{Span: source.Span{Start: text[0].Span.Start, End: text[len(text)-1].Span.End}}
}

func asParagraph(text syntax.Text) []syntax.Block {
	if isBlank(text.String()) {
		return nil
	}
	return []syntax.Block{&syntax.Paragraph{Extent: extentOf(text), Text: text}}
}

// pastedGames checks such a game. It is read from a copy of its part of the file
// with all but its words blanked out, so that every move keeps its line and column.
func (c *Checker) pastedGames(b *pasted) []doc.Block {
	c.flush()
	whole := b.Span
	text := []byte(c.file.Slice(whole))
	for i := range text {
		if text[i] != '\n' {
			text[i] = ' '
		}
	}
	for _, inline := range b.text {
		if strings.TrimSpace(inline.Text) != "" && whole.Start <= inline.Span.Start && inline.Span.End <= whole.End {
			copy(text[inline.Span.Start-whole.Start:inline.Span.End-whole.Start], inline.Text)
		}
	}
	place := c.file.Place(whole.Start)
	set := &gameSet{file: source.Fragment(c.file.Name, strings.ToValidUTF8(string(text), " "), place.Line, place.Column)}
	set.games = pgn.Read(c.ctx, set.file, source.Span{End: len(set.file.Text)}, c.pgnOptions())
	for _, game := range set.games {
		c.proof.PastedPGN(game, whole, b.isCode)
		c.add(game.Unprinted...)
	}
	blocks, games := c.annotate(set, c.Issue.Games)
	c.foundGames = append(c.foundGames, games...)
	return blocks
}
