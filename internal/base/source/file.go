// Package source holds the text of the files that people send, in whatever
// encoding they saved it, and turns offsets into lines and columns.
package source

import (
	"sort"
	"strings"
	"sync"
	"unicode/utf8"
)

// Span is a range of bytes in a File's Text.
type Span struct{ Start, End int }

// Shifted returns the span moved on by that many bytes.
func (s Span) Shifted(by int) Span { return Span{s.Start + by, s.End + by} }

// Place is a position as an editor shows it. Lines and columns count from 1,
// columns in characters. The zero Place is nowhere.
type Place struct {
	File         string
	Line, Column int
}

// File is decoded text: UTF-8, lines ended by \n, and no byte-order mark. It
// has the lines and columns of the file as it was saved. It is safe for
// concurrent use.
type File struct {
	Name string
	Text string
	// Uncertain is nil unless the file's code page was guessed, and is uncertain.
	Uncertain *UncertainEncoding

	raw                    []byte // as saved, if any of it is in a code page
	firstLine, firstColumn int

	indexed     sync.Once
	checkpoints []checkpoint
}

// A checkpoint records the place of an offset. There is one at the start of each
// line and at intervals along long ones, so a look-up never walks far.
type checkpoint struct{ offset, line, column int }

const checkpointInterval = 512

// New wraps text that needs no decoding.
func New(name, text string) *File { return Fragment(name, text, 1, 1) }

// Fragment wraps decoded text that starts at the given line and column of a
// longer file.
func Fragment(name, text string, line, column int) *File {
	return &File{Name: name, Text: text, firstLine: line, firstColumn: column}
}

// Slice returns the text of a span.
func (f *File) Slice(s Span) string { return f.Text[f.clamp(s.Start):f.clamp(max(s.Start, s.End))] }

// Place returns the line and column of an offset.
func (f *File) Place(offset int) Place {
	offset = f.clamp(offset)
	checkpoints := f.index()
	point := checkpoints[sort.Search(len(checkpoints), func(i int) bool { return checkpoints[i].offset > offset })-1]
	return Place{f.Name, point.line, point.column + utf8.RuneCountInString(f.Text[point.offset:offset])}
}

// Offset is the inverse of Place. A column past the end of its line gives the
// line's end.
func (f *File) Offset(line, column int) int {
	checkpoints := f.index()
	next := sort.Search(len(checkpoints), func(i int) bool {
		return checkpoints[i].line > line || checkpoints[i].line == line && checkpoints[i].column > column
	})
	point := checkpoints[max(next-1, 0)]
	if point.line < line {
		return len(f.Text)
	}
	offset := point.offset
	for c := point.column; c < column && offset < len(f.Text) && f.Text[offset] != '\n'; c++ {
		_, size := utf8.DecodeRuneInString(f.Text[offset:])
		offset += size
	}
	return offset
}

// Around returns the text of offset's line before and from it, each cut to at
// most reach characters and then marked with an ellipsis.
func (f *File) Around(offset, reach int) (before, from string) {
	offset = f.clamp(offset)
	start, end := offset, offset
	for n := 0; n < reach && start > 0 && f.Text[start-1] != '\n'; n++ {
		_, size := utf8.DecodeLastRuneInString(f.Text[:start])
		start -= size
	}
	for n := 0; n < reach && end < len(f.Text) && f.Text[end] != '\n'; n++ {
		_, size := utf8.DecodeRuneInString(f.Text[end:])
		end += size
	}
	before, from = f.Text[start:offset], f.Text[offset:end]
	if start > 0 && f.Text[start-1] != '\n' || start == 0 && f.firstColumn > 1 {
		before = "…" + before
	}
	if end < len(f.Text) && f.Text[end] != '\n' {
		from += "…"
	}
	// Copies, so that a diagnostic does not keep a streamed game in memory.
	return strings.Clone(before), strings.Clone(from)
}

func (f *File) clamp(offset int) int { return min(max(offset, 0), len(f.Text)) }

func (f *File) index() []checkpoint {
	f.indexed.Do(func() {
		line, column := f.firstLine, f.firstColumn
		f.checkpoints = []checkpoint{{0, line, column}}
		for offset, r := range f.Text {
			if column%checkpointInterval == 0 {
				f.checkpoints = append(f.checkpoints, checkpoint{offset, line, column})
			}
			column++
			if r == '\n' {
				line, column = line+1, 1
				f.checkpoints = append(f.checkpoints, checkpoint{offset + 1, line, column})
			}
		}
	})
	return f.checkpoints
}

// OneLine makes text fit to quote in a message.
func OneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
