package source

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Edit replaces the text Old, which starts at Line and Column, by New.
type Edit struct {
	Line, Column int
	Old, New     string
}

// Apply makes edits to a file's bytes as saved, and keeps every other byte,
// the encoding and the line ends. It fails if an edit's Old is not at its
// place, if two edits overlap, or if the bytes to write depend on a guess.
func (e Encoding) Apply(raw []byte, edits []Edit) ([]byte, error) {
	f, markLength, err := sniff(raw)
	if err != nil {
		return nil, err
	}
	edits = slices.SortedStableFunc(slices.Values(edits), func(a, b Edit) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	var found evidence
	s := scanner{raw: raw, offset: markLength, encoding: chooseEncoding(f, raw[markLength:], e.page, &found, Place{})}
	if e.page != nil && IsASCII(string(raw)) && !f.isUTF16() {
		s.encoding = encoding{codePageText, e.page}
	}
	out, err := apply(s, edits)
	if err != nil || s.form != codePageText || e.page != nil || s.page == shiftJIS {
		return out, err
	}
	if !needsNoGuess(s, edits, out, found.possible()) {
		return nil, errors.New("the repair depends on the file's code page, which is only guessed; name it with --encoding")
	}
	return out, nil
}

// needsNoGuess reports whether edits give the same bytes in each possible code
// page. Even the likeliest may be wrong, so they must also bring no character
// that the file does not already have.
func needsNoGuess(s scanner, edits []Edit, mended []byte, possible []*codePage) bool {
	var written string
	for _, edit := range edits {
		written += edit.New
	}
	if !IsASCII(written) {
		whole := s
		text := whole.decode(nil, len(s.raw))
		if strings.ContainsFunc(written, func(r rune) bool { return r >= utf8.RuneSelf && !bytes.ContainsRune(text, r) }) {
			return false
		}
	}
	for _, page := range possible[1:] {
		s.page = page
		if other, err := apply(s, edits); err != nil || !bytes.Equal(other, mended) {
			return false
		}
	}
	return true
}

func apply(s scanner, edits []Edit) (out []byte, err error) {
	at := cursor{scanner: s, line: 1, column: 1}
	raw := s.raw
	out = make([]byte, 0, len(raw))
	copied := 0
	for _, edit := range edits {
		found := at.seek(edit.Line, edit.Column)
		start := at.offset
		if !found || !at.skip(edit.Old) {
			return nil, fmt.Errorf("%q is not at line %d, column %d", edit.Old, edit.Line, edit.Column)
		}
		out, err = at.appendText(append(out, raw[copied:start]...), edit.New)
		if err != nil {
			return nil, err
		}
		copied = at.offset
	}
	return append(out, raw[copied:]...), nil
}

// cursor is a scanner that knows its line and column.
type cursor struct {
	scanner
	line, column int
	lineEnd      []byte // the latest one passed
}

func (c *cursor) advance() rune {
	start := c.offset
	r := c.next()
	c.column++
	if r == '\n' {
		c.line++
		c.column = 1
		c.lineEnd = c.raw[start:c.offset]
	}
	return r
}

func (c *cursor) seek(line, column int) bool {
	for c.offset < len(c.raw) && (c.line < line || c.line == line && c.column < column) {
		c.advance()
	}
	return c.line == line && c.column == column
}

func (c *cursor) skip(text string) bool {
	for _, want := range text {
		if c.offset == len(c.raw) || c.advance() != want {
			return false
		}
	}
	return true
}

// encodingOfLine keeps a line of UTF-8 whole, in a file that is otherwise in a code page.
func (c *cursor) encodingOfLine() encoding {
	if c.form != codePageText {
		return c.encoding
	}
	line := firstLine(c.raw[bytes.LastIndexAny(c.raw[:c.offset], "\r\n")+1:])
	if hasUTF8(line) && isPlainlyUTF8(line, c.page) {
		return encoding{form: utf8Text}
	}
	return c.encoding
}

func (c *cursor) appendText(out []byte, text string) ([]byte, error) {
	for line := range strings.Lines(text) {
		body, ended := strings.CutSuffix(line, "\n")
		if c.lineEnd == nil {
			body = line
		}
		var err error
		out, err = c.encodingOfLine().encode(out, body)
		if err != nil {
			return nil, err
		}
		if ended {
			out = append(out, c.lineEnd...)
		}
	}
	return out, nil
}

// IsASCII takes eight bytes at a step, since whole databases of games pass through it.
func IsASCII(text string) bool {
	var bits byte
	for ; len(text) >= 8; text = text[8:] {
		bits |= text[0] | text[1] | text[2] | text[3] | text[4] | text[5] | text[6] | text[7]
	}
	for i := range len(text) {
		bits |= text[i]
	}
	return bits <= unicode.MaxASCII
}
