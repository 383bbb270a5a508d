package popeye

import (
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score/fairy"
)

// Text is some words, and where they come from.
type Text struct {
	Text string
	Span source.Span
}

// Join makes one text of several lines.
func Join(lines []Text, between string) (all Text) {
	for _, line := range lines {
		all = joined(all, line, between)
	}
	return all
}

func joined(first, second Text, between string) Text {
	if first.Text == "" {
		return second
	}
	return Text{first.Text + between + second.Text, source.Span{Start: first.Span.Start, End: second.Span.End}}
}

func (r *reader) peek() Text {
	start := len(r.text) - len(strings.TrimLeftFunc(r.text[r.at:], unicode.IsSpace))
	length := strings.IndexFunc(r.text[start:], unicode.IsSpace)
	if length < 0 {
		length = len(r.text) - start
	}
	return Text{r.text[start : start+length], source.Span{Start: start, End: start + length}}
}

func (r *reader) word() Text {
	word := r.peek()
	r.at = word.Span.End
	return word
}

// accept consumes the next word if it is one of those.
func (r *reader) accept(among ...keyword) keyword {
	found := match(r.peek().Text, r.language, among...)
	if found != "" {
		r.word()
	}
	return found
}

// atCommand reports whether a list of words has come to its end.
func (r *reader) atCommand(others ...keyword) bool {
	word := r.peek().Text
	return word == "" || len(word) > 2 && (match(word, r.language, commands...) != "" || match(word, r.language, others...) != "")
}

func (r *reader) atNumber() bool { return strings.IndexFunc(r.peek().Text, unicode.IsDigit) == 0 }

func (r *reader) restOfLine() Text {
	line, _, _ := strings.Cut(r.text[r.at:], "\n")
	text := strings.TrimSpace(line)
	start := r.at + strings.Index(line, text)
	r.at += len(line)
	return Text{text, source.Span{Start: start, End: start + len(text)}}
}

// squares reads any words that are lists of squares.
func (r *reader) squares() (all []string) {
	for fairy.SplitSquares(r.peek().Text) != nil {
		all = append(all, fairy.SplitSquares(r.word().Text)...)
	}
	return all
}
