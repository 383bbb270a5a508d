package source

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

const dosEndMark = 0x1a

// scanner reads a file's bytes character by character.
type scanner struct {
	encoding
	raw    []byte
	offset int

	checkedUntil int // the end of the line that lineIsUTF8 is about
	lineIsUTF8   bool
}

// decode appends the text of the characters that start before limit.
func (s *scanner) decode(out []byte, limit int) []byte {
	for s.offset < limit {
		if !s.isUTF16() {
			plain := s.raw[s.offset:limit]
			plain = plain[:plainPrefix(plain)]
			out = append(out, plain...)
			s.offset += len(plain)
			if s.offset == limit {
				break
			}
		}
		out = utf8.AppendRune(out, s.next())
	}
	return out
}

// plainPrefix measures the leading bytes that decode as themselves.
func plainPrefix(raw []byte) int {
	const spaces, highBits = 0x2020202020202020, 0x8080808080808080
	for i := 0; i < len(raw); i++ {
		for ; i+8 < len(raw); i += 8 { // eight printable characters at a time
			if word := binary.LittleEndian.Uint64(raw[i:]); (word|(word-spaces))&highBits != 0 {
				break
			}
		}
		if b := raw[i]; b-' ' >= utf8.RuneSelf-' ' && b != '\n' {
			return i
		}
	}
	return len(raw)
}

// next reads one character, giving any line end as \n.
func (s *scanner) next() rune {
	r, size := s.character()
	s.offset += size
	switch r {
	case '\r':
		if s.offset < len(s.raw) {
			if following, size := s.character(); following == '\n' {
				s.offset += size
			}
		}
		return '\n'
	case dosEndMark:
		return ' '
	}
	return r
}

func (s *scanner) character() (rune, int) {
	raw := s.raw[s.offset:]
	if s.isUTF16() {
		return s.utf16Character(raw)
	}
	r, size := utf8.DecodeRune(raw)
	if r < utf8.RuneSelf || s.page == nil || s.takesAsUTF8(size) {
		return r, size
	}
	return s.page.character(raw)
}

// takesAsUTF8 decides about the next character, given its size in UTF-8: 1 if it has none.
func (s *scanner) takesAsUTF8(size int) bool {
	rest := s.raw[s.offset:]
	switch {
	case s.form == utf8Text:
		return size > 1
	case s.page == western:
		// "ß“" in Windows-1252 is also valid UTF-8, so there only the sequences
		// that start European letters, punctuation and chessmen count as UTF-8.
		return size > 1 && strings.IndexByte("\xc2\xc3\xc4\xc5\xd0\xd1\xe2\xef", rest[0]) >= 0
	case s.offset >= s.checkedUntil:
		// In other code pages any sequence may come by chance, but hardly a line of them.
		line := firstLine(rest)
		s.checkedUntil = s.offset + len(line)
		s.lineIsUTF8 = isPlainlyUTF8(line, s.page)
	}
	return s.lineIsUTF8
}

func firstLine(raw []byte) []byte {
	if end := bytes.IndexAny(raw, "\r\n"); end >= 0 {
		return raw[:end]
	}
	return raw
}

func (f form) utf16Character(raw []byte) (rune, int) {
	if len(raw) < 2 {
		return utf8.RuneError, len(raw)
	}
	unit := func(at int) rune {
		if f == utf16Big {
			return rune(binary.BigEndian.Uint16(raw[at:]))
		}
		return rune(binary.LittleEndian.Uint16(raw[at:]))
	}
	if len(raw) >= 4 {
		if r := utf16.DecodeRune(unit(0), unit(2)); r != utf8.RuneError {
			return r, 4
		}
	}
	if utf16.IsSurrogate(unit(0)) {
		return utf8.RuneError, 2
	}
	return unit(0), 2
}
