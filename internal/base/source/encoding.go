package source

import (
	"bytes"
	"encoding/binary"
	"errors"
	"unicode/utf16"
	"unicode/utf8"
)

// ErrNotText is the error for a file that holds something other than text.
var ErrNotText = errors.New("this is not a text file; save it as plain text")

// form is what most of a text is in.
type form uint8

const (
	utf8Text form = iota
	codePageText
	utf16Little
	utf16Big
)

// encoding is how some bytes are read. Files joined from several sources hold
// both UTF-8 and a code page.
type encoding struct {
	form
	page *codePage // nil if all is Unicode
}

const sniffLength = 4096

// Decode reads UTF-8 or UTF-16, with or without a byte-order mark, or else the
// likeliest code page, with any line ends. Its only error is ErrNotText.
func Decode(name string, raw []byte) (*File, error) {
	f, markLength, err := sniff(raw)
	if err != nil {
		return nil, err
	}
	return decode(name, f, raw[markLength:], nil), nil
}

// In returns the file as it reads in a code page that the user has named. A
// file that is all Unicode stays as it is.
func (f *File) In(e Encoding) *File {
	if f.raw == nil || e.page == nil {
		return f
	}
	return decode(f.Name, utf8Text, f.raw, e.page)
}

func decode(name string, f form, raw []byte, named *codePage) *File {
	var found evidence
	s := scanner{raw: raw, encoding: chooseEncoding(f, raw, named, &found, Place{name, 1, 1})}
	file := New(name, string(s.decode(make([]byte, 0, len(raw)), len(raw))))
	if s.page != nil {
		file.raw, file.Uncertain = raw, found.doubt()
	}
	return file
}

// sniff tells UTF-16 from eight-bit text by the start of a file.
func sniff(raw []byte) (f form, markLength int, err error) {
	head := raw[:min(len(raw), sniffLength)]
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(head, []byte("\xef\xbb\xbf")):
		return utf8Text, 3, nil
	case bytes.HasPrefix(head, []byte("\xff\xfe\x00\x00")): // UTF-32
		return 0, 0, ErrNotText
	case bytes.HasPrefix(head, []byte("\xff\xfe")):
		return utf16Little, 2, nil
	case bytes.HasPrefix(head, []byte("\xfe\xff")):
		return utf16Big, 2, nil
	case zeros[1] > len(head)/8 && zeros[0] <= zeros[1]/16:
		return utf16Little, 0, nil
	case zeros[0] > len(head)/8 && zeros[1] <= zeros[0]/16:
		return utf16Big, 0, nil
	case zeros[0]+zeros[1] > 0, bytes.HasPrefix(head, []byte("%PDF-")), bytes.HasPrefix(head, []byte(`{\rtf`)):
		return 0, 0, ErrNotText
	}
	return utf8Text, 0, nil
}

// chooseEncoding judges bytes that start at a place. Unless a code page
// is named, it adds them to the evidence.
func chooseEncoding(f form, raw []byte, named *codePage, found *evidence, from Place) encoding {
	if f.isUTF16() || utf8.Valid(raw) {
		return encoding{form: f}
	}
	if named == nil {
		named = pageOfKIF(raw)
	}
	e := encoding{codePageText, named}
	mostlyUTF8 := isMostlyUTF8(raw)
	if named == nil {
		found.gather(raw, from, mostlyUTF8)
		e.page = found.likeliest()
	}
	if mostlyUTF8 && !e.page.isChinese() {
		e.form = utf8Text
	}
	return e
}

func isMostlyUTF8(raw []byte) bool {
	balance := 0
	for len(raw) > 0 {
		r, size := utf8.DecodeRune(raw)
		switch {
		case size > 1 && isLikely(r):
			balance += 3
		case size > 1:
			balance++
		case r == utf8.RuneError:
			balance -= 3
		}
		raw = raw[size:]
	}
	return balance > 0
}

// isLikely tells the characters that people write from those that a code
// page's bytes make by chance when they are taken for UTF-8.
func isLikely(r rune) bool {
	return r < 0x180 || r >= 0x218 && r <= 0x21b || r >= 0x300 && r <= 0x30c || r >= 0x386 && r <= 0x45f ||
		r >= 0x1e00 && r < 0x2800 || r >= 0x2a00 && r != utf8.RuneError
}

func hasUTF8(raw []byte) bool {
	return bytes.ContainsFunc(raw, func(r rune) bool { return r >= utf8.RuneSelf && isLikely(r) })
}

// isPlainlyUTF8 judges a word or a line in a file that is otherwise in a code page.
func isPlainlyUTF8(raw []byte, page *codePage) bool {
	return utf8.Valid(raw) && !bytes.ContainsFunc(raw, func(r rune) bool {
		return !isLikely(r) || page.isChinese() && utf8.RuneLen(r) == 2
	})
}

func (f form) isUTF16() bool { return f == utf16Little || f == utf16Big }

func (e encoding) encode(out []byte, text string) ([]byte, error) {
	switch e.form {
	case utf16Little:
		return binary.Append(out, binary.LittleEndian, utf16.Encode([]rune(text)))
	case utf16Big:
		return binary.Append(out, binary.BigEndian, utf16.Encode([]rune(text)))
	case codePageText:
		return e.page.encode(out, text)
	}
	return append(out, text...), nil
}
