package pgn

import (
	"slices"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
)

// advance goes on to the next game, or to the end.
func (r *reader) advance() {
	if r.kif {
		r.found = skipSpace(r.text, r.at) < len(r.text)
		return
	}
	r.passed = source.Span{Start: r.at, End: len(r.text)}
	r.found = r.findGame()
	if r.found {
		r.passed.End = r.at
	}
}

// passedIsHeading reports whether the text that was passed stands apart from the game before it.
func (r *reader) passedIsHeading() bool {
	return hasBlankLine(r.text[r.passed.Start:skipSpace(r.text, r.passed.Start)])
}

// noteUnprinted lays each paragraph that was passed to the game just read,
// unless it has no words but those of the game's tags.
func (r *reader) noteUnprinted() {
	at, end, noted := r.passed.Start, r.passed.End, false
	r.passed = source.Span{}
	if at == end || skipSpace(r.text, at) >= end {
		return
	}
	for line := range strings.Lines(r.text[at:end]) {
		words := strings.TrimRightFunc(line, isBlank)
		noted = noted && words != ""
		if !noted && len(r.record.Unprinted) < maxDiagnostics && !atEscape(r.text, at) &&
			slices.ContainsFunc(strings.FieldsFunc(words, isOutsideWord), r.isNews) {
			span := source.Span{Start: skipSpace(r.text, at), End: at + len(words)}
			d := diag.At(r.file, span, diag.UnprintedText, "this text belongs to no game, and is not printed")
			d.Hints = []string{"to print it, put it in { } among a game's moves"}
			r.record.Unprinted, noted = append(r.record.Unprinted, d), true
		}
		at += len(line)
	}
}

func isOutsideWord(char rune) bool { return !unicode.IsLetter(char) && !unicode.IsDigit(char) }

// isNews reports whether a word says more than the game's heading does.
func (r *reader) isNews(word string) bool {
	word = strings.ToLower(word)
	return !slices.Contains([]string{"v", "vs", "game", "round"}, word) && !slices.ContainsFunc(r.tags, func(tag Tag) bool {
		return slices.Contains(strings.FieldsFunc(strings.ToLower(tag.Value), isOutsideWord), word)
	})
}
