package source

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"
)

// Rewrite returns the bytes of a file once its text, whose lines end with \n,
// has been edited. The encoding and the byte-order mark stay, a line that has
// not changed keeps its very bytes, and a new one ends as most do. It fails
// unless the bytes read back as the text.
func (e Encoding) Rewrite(raw []byte, text string) ([]byte, error) {
	s, err := e.scan(raw)
	if err != nil {
		return nil, err
	}
	out := bytes.Clone(raw[:s.offset])
	saved, lineEnd := savedLines(s)
	number := 0
	for line := range strings.Lines(text) {
		number++
		if same := saved[line]; len(same) > 0 && !joinsLineEnds(s.encoding, out, same[0]) {
			out = append(out, same[0]...)
			saved[line] = same[1:]
			continue
		}
		if body, ended := strings.CutSuffix(line, "\n"); ended {
			line = body + lineEnd
			if body == "" && joinsLineEnds(s.encoding, out, s.mustEncode(line)) {
				line = "\r"
			}
		}
		if out, err = s.encode(out, line); err != nil {
			return nil, fmt.Errorf("its encoding, %s, has no “%c”, which is on line %d", s.page.name, s.page.firstLacked(line), number)
		}
	}
	if back, err := Decode("", out); err != nil || back.In(e).Text != text {
		return nil, fmt.Errorf("in its encoding, %s, the text would be read back differently", s.name())
	}
	return out, nil
}

// AsUTF8 is Rewrite for a file that gives up its encoding, and keeps only its line ends.
func AsUTF8(raw []byte, text string) []byte {
	s, _ := Encoding{}.scan(raw) // what is not text has no lines
	_, lineEnd := savedLines(s)
	return []byte(strings.ReplaceAll(text, "\n", lineEnd))
}

// NameFor names the encoding in which a file is read, such as "UTF-8" or "windows-1250".
func (e Encoding) NameFor(raw []byte) string {
	s, _ := e.scan(raw) // what is not text has the zero encoding
	return s.name()
}

// scan returns a scanner at the first character of a file.
func (e Encoding) scan(raw []byte) (scanner, error) {
	f, markLength, err := sniff(raw)
	if err != nil {
		return scanner{}, err
	}
	return scanner{raw: raw, offset: markLength, encoding: chooseEncoding(f, raw[markLength:], e.page, &evidence{}, Place{})}, nil
}

// savedLines gives the bytes of a file's lines by their text, and its commonest line end.
func savedLines(s scanner) (lines map[string][][]byte, lineEnd string) {
	lines, lineEnd = map[string][][]byte{}, "\n"
	ends := map[string]int{}
	var line []byte
	for start := s.offset; s.offset < len(s.raw); {
		first, size := s.character()
		from := s.offset
		r := s.next()
		line = utf8.AppendRune(line, r)
		if r == '\n' {
			end := string(first)
			if s.offset > from+size {
				end = "\r\n"
			}
			ends[end]++
			if ends[end] > ends[lineEnd] {
				lineEnd = end
			}
		}
		if r == '\n' || s.offset == len(s.raw) {
			lines[string(line)] = append(lines[string(line)], s.raw[start:s.offset])
			line, start = line[:0], s.offset
		}
	}
	return lines, lineEnd
}

// joinsLineEnds reports whether a \r and a \n would meet, and make one line end of two.
func joinsLineEnds(e encoding, before, after []byte) bool {
	return bytes.HasSuffix(before, e.mustEncode("\r")) && bytes.HasPrefix(after, e.mustEncode("\n"))
}

func (e encoding) mustEncode(ascii string) []byte {
	raw, _ := e.encode(nil, ascii) // every encoding has ASCII
	return raw
}

func (e encoding) name() string {
	switch {
	case e.isUTF16():
		return "UTF-16"
	case e.form == codePageText:
		return e.page.name
	}
	return "UTF-8"
}

func (p *codePage) firstLacked(text string) rune {
	for _, r := range text {
		if _, err := p.encode(nil, string(r)); err != nil {
			return r
		}
	}
	return utf8.RuneError
}
