package gamefile

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score"
)

// passage is a block that holds no other, or a table's row.
type passage struct {
	block  doc.Block
	text   doc.Text
	inNote bool
	// displayed is how many inlines at the text's end are those of a displayed side line.
	displayed int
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
			p := passage{block: block, text: text, inNote: inNote}
			if line, ok := block.(*doc.Score); ok && line.SideLine {
				p.displayed = len(text)
				if n := len(all); n > 0 && all[n-1].runsOn() {
					p.text, all = slices.Concat(all[n-1].text, doc.Text{{Text: " "}}, text), all[:n-1]
				}
			}
			all = append(all, p)
			for _, inline := range text {
				if inline.Kind == doc.Footnote {
					all = append(all, passagesOf(inline.Note, true)...)
				}
			}
		}
	}
	return all
}

// runsOn reports whether the passage is a paragraph whose last sentence is unfinished.
func (p *passage) runsOn() bool {
	_, isParagraph := p.block.(*doc.Paragraph)
	last, _ := utf8.DecodeLastRuneInString(wordsOf(p.text))
	return isParagraph && !p.inNote && (last == ':' || last == ',' || unicode.IsLetter(last))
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
