package gamefile

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score"
)

// passage is a block that holds no other, or a table's row. Blocks across which a sentence runs are one passage.
type passage struct {
	block  doc.Block // the first
	text   doc.Text
	inNote bool
	last   doc.Block
	// displayed is the moves that stand in displayed side lines.
	displayed []*score.Mention
}

// passagesOf lists blocks in reading order, with each footnote after the passage that cites it.
// It never looks into a problem, so no solution can pass this way.
func passagesOf(blocks []doc.Block, inNote bool) (all []passage) {
	for _, block := range blocks {
		var texts []doc.Text
		switch b := block.(type) {
		case *doc.Container:
			if b.Kind != syntax.PullQuote { // which only repeats the text
				all = append(all, passagesOf(b.Blocks, inNote)...)
			}
		case *doc.List:
			all = append(all, passagesOf(slices.Concat(b.Items...), inNote)...)
		default:
			texts = textsOf(block)
		}
		for _, text := range texts {
			p := passage{block: block, last: block, text: text, inNote: inNote}
			if p.endsWithSideLine() {
				p.displayed = movesIn(text)
			}
			all = appendPassage(all, p)
			for _, inline := range text {
				if inline.Kind == doc.Footnote {
					all = append(all, passagesOf(inline.Note, true)...)
				}
			}
		}
	}
	return all
}

// appendPassage adds a passage, or joins it to the one whose sentence it goes on with.
func appendPassage(all []passage, next passage) []passage {
	i := len(all) - 1
	for i >= 0 && all[i].inNote {
		i--
	}
	if next.inNote || i < 0 || !all[i].runsInto(&next, i < len(all)-1) {
		return append(all, next)
	}
	p := &all[i]
	p.text = slices.Concat(p.text, doc.Text{{Text: " "}}, next.text)
	p.last, p.displayed = next.last, append(p.displayed, next.displayed...)
	return all
}

// runsInto reports whether a sentence goes on from a paragraph to displayed moves, or
// from a displayed side line to a paragraph.
func (p *passage) runsInto(next *passage, hasNotes bool) bool {
	if _, isParagraph := next.block.(*doc.Paragraph); isParagraph {
		first, _ := utf8.DecodeRuneInString(wordsOf(next.text))
		return p.endsWithSideLine() && unicode.IsLower(first)
	}
	_, isParagraph := p.last.(*doc.Paragraph)
	line, isScore := next.block.(*doc.Score)
	if !isParagraph || !isScore {
		return false
	}
	if !line.SideLine {
		// The words before a game are its preface. Footnotes would fall behind the moves, which only a side line is worth.
		moves := movesIn(line.Text)
		if len(moves) == 0 || moves[0].Node.Depth() <= 1 || hasNotes && movesIn(p.text) == nil {
			return false
		}
	}
	last, _ := utf8.DecodeLastRuneInString(wordsOf(p.text))
	return last == ':' || last == ',' || unicode.IsLetter(last)
}

func (p *passage) endsWithSideLine() bool {
	line, isScore := p.last.(*doc.Score)
	return isScore && line.SideLine
}

// closed ends a heading or a caption with a stop, since a comment runs it into the text that follows.
func closed(text doc.Text) doc.Text {
	if last, _ := utf8.DecodeLastRuneInString(wordsOf(text)); unicode.IsLetter(last) || unicode.IsDigit(last) {
		return slices.Concat(text, doc.Text{{Text: "."}})
	}
	return text
}

func textsOf(block doc.Block) (texts []doc.Text) {
	switch b := block.(type) {
	case *doc.Paragraph:
		return []doc.Text{b.Text}
	case *doc.Heading:
		return []doc.Text{closed(b.Text)}
	case *doc.Score:
		return []doc.Text{b.Text}
	case *doc.Diagram:
		return []doc.Text{closed(b.Caption)}
	case *doc.Picture:
		if len(movesIn(b.Caption)) > 0 {
			return []doc.Text{closed(b.Caption)}
		}
	case *doc.Code:
		for _, line := range b.Lines {
			texts = append(texts, doc.Plain(doc.Source{File: b.File, Span: line.Span}, line.Text))
		}
		return texts
	case *doc.Table:
		for _, row := range slices.Concat([][]doc.Text{b.Head}, b.Rows) {
			var text doc.Text
			for _, cell := range row {
				text = append(append(text, cell...), doc.Inline{Text: " "})
			}
			texts = append(texts, text)
		}
		return texts
	}
	return []doc.Text{nil}
}

// offset is where the passage starts in its file.
func (p *passage) offset() int {
	if _, isTable := p.block.(*doc.Table); isTable {
		if i := slices.IndexFunc(p.text, func(in doc.Inline) bool { return in.File != nil }); i >= 0 {
			return p.text[i].Span.Start
		}
	}
	return p.block.Where().Span.Start
}

func movesIn(text doc.Text) (moves []*score.Mention) {
	for _, inline := range text {
		if m := inline.Mention; m != nil && m.Node != nil {
			moves = append(moves, m)
		}
	}
	return moves
}

// inlineWords gives an inline as plain text. Page numbers and the marks of notes mean nothing off the page.
func inlineWords(in *doc.Inline) string {
	switch in.Kind {
	case doc.Mention:
		return wording(in.Mention)
	case doc.PageReference:
		return "…"
	case doc.Footnote, doc.NoteMark:
		return ""
	}
	return in.Text
}
