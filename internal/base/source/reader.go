package source

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"
)

const chunkLength = 64 << 10

// NewReader decodes a stream as Decode does a whole file. Its first Read
// fails with ErrNotText if the stream is not text.
func NewReader(r io.Reader) *Reader { return Encoding{}.NewReader(r) }

// NewReader decodes a stream as File.In does a whole file.
func (e Encoding) NewReader(r io.Reader) *Reader {
	return &Reader{from: r, named: e.page, place: Place{Line: 1, Column: 1}}
}

// Reader gives a stream as UTF-8. It reads each chunk in the code page that is
// likeliest on all the evidence so far.
type Reader struct {
	from  io.Reader
	named *codePage
	form  form
	raw   []byte // read but not yet decoded; nil before the first chunk
	text  []byte // the decoded chunk
	sent  int    // how much of text has been read
	err   error

	place    Place // where the next chunk starts
	evidence evidence
	guessed  *codePage          // for the latest chunk that needed one
	misread  *UncertainEncoding // about an earlier chunk, in the light of a later one
}

func (r *Reader) Read(p []byte) (int, error) {
	for r.sent == len(r.text) {
		if r.err != nil {
			return 0, r.err
		}
		r.fill()
	}
	n := copy(p, r.text[r.sent:])
	r.sent += n
	return n, nil
}

// Uncertain returns nil unless the code page of what has been read is uncertain.
func (r *Reader) Uncertain() *UncertainEncoding {
	if r.misread != nil {
		return r.misread
	}
	return r.evidence.doubt()
}

func (r *Reader) fill() {
	first := r.raw == nil
	if first {
		r.raw = make([]byte, 0, chunkLength)
	}
	n, err := io.ReadFull(r.from, r.raw[len(r.raw):chunkLength])
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = io.EOF
	}
	r.err = err
	raw := r.raw[:len(r.raw)+n]
	if first {
		form, markLength, err := sniff(raw)
		if err != nil {
			r.err = err
			return
		}
		r.form = form
		raw = raw[markLength:]
	}
	limit := len(raw)
	if r.err == nil {
		limit = r.form.wholeLength(raw)
	}
	s := scanner{raw: raw, encoding: r.encodingOf(raw[:limit])}
	r.text = s.decode(r.text[:0], limit)
	r.sent = 0
	r.raw = append(r.raw[:0], raw[s.offset:]...)
	if last := bytes.LastIndexByte(r.text, '\n'); last >= 0 {
		r.place = Place{Line: r.place.Line + bytes.Count(r.text, []byte("\n")), Column: 1 + utf8.RuneCount(r.text[last+1:])}
	} else {
		r.place.Column += utf8.RuneCount(r.text)
	}
}

func (r *Reader) encodingOf(raw []byte) encoding {
	if r.named == nil && r.place.Line == 1 {
		r.named = pageOfKIF(raw)
	}
	earlier := r.evidence.samples
	e := chooseEncoding(r.form, raw, r.named, &r.evidence, r.place)
	if e.page == nil || e.page == r.guessed {
		return e
	}
	if s, differs := difference(earlier, r.guessed, e.page); differs && r.misread == nil {
		r.misread = doubtOf(s, r.guessed, e.page)
	}
	r.guessed = e.page
	return e
}

// wholeLength leaves out a tail that may hold part of a character, or of a line.
func (f form) wholeLength(raw []byte) int {
	limit := len(raw) - utf8.UTFMax
	if f.isUTF16() {
		return limit
	}
	for _, ends := range []string{"\n\r", " "} {
		if last := bytes.LastIndexAny(raw[:limit], ends); last >= 0 {
			return last + 1
		}
	}
	for back := range utf8.UTFMax {
		if utf8.RuneStart(raw[limit-back]) {
			return limit - back
		}
	}
	return limit
}
