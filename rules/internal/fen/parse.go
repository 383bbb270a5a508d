package fen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Parse reads FEN. Trailing fields may be left out. Its error is an *Error.
func Parse(text string, d Dialect) (*Record, error) {
	fields, err := split(text, unicode.IsSpace)
	if err != nil {
		return nil, err
	}
	first := fields[0].Span()
	// Some programs put a space before the hands.
	for len(fields) > 1 && strings.IndexByte("[{", fields[1].Text[0]) >= 0 {
		gap := fields[1].Start - first.End
		text = text[:first.End] + fields[1].Text + strings.Repeat(" ", gap) + text[fields[1].Span().End:]
		first.End += len(fields[1].Text)
		fields = fields[1:]
	}
	s := scanner{text, first.Start, first.End}
	r, err := s.placement(d)
	if err != nil {
		return nil, err
	}
	rest, err := r.takeChecks(r.takeNotes(fields[1:]), d)
	if err != nil {
		return nil, err
	}
	return r, r.readFields(rest, d)
}

// split returns at least one field.
func split(text string, isGap func(rune) bool) ([]Field, error) {
	if len(text) > maxLength {
		return nil, Errorf(Span{}, "the position is longer than the limit of %d characters", maxLength)
	}
	var fields []Field
	at := 0
	for word := range strings.FieldsFuncSeq(text, isGap) {
		at += strings.Index(text[at:], word)
		fields = append(fields, Field{word, at})
		at += len(word)
	}
	if len(fields) == 0 {
		return nil, Errorf(Span{}, "the position is empty")
	}
	return fields, nil
}

// takeNotes reads and removes the fields that have a name.
func (r *Record) takeNotes(fields []Field) []Field {
	return slices.DeleteFunc(fields, func(f Field) bool {
		isNote := strings.IndexByte(f.Text, ':') > 0
		if isNote {
			r.Notes = append(r.Notes, f)
		}
		return isNote
	})
}

// takeChecks reads and removes "1+3", the checks still needed, or "+2+0", those given.
func (r *Record) takeChecks(fields []Field, d Dialect) ([]Field, error) {
	var rest []Field
	for _, f := range fields {
		counts, given := strings.CutPrefix(f.Text, "+")
		white, black, found := strings.Cut(counts, "+")
		if !found {
			rest = append(rest, f)
			continue
		}
		if d.Checks == 0 {
			return nil, Errorf(f.Span(), "%q counts checks, which this game does not", f.Text)
		}
		for side, text := range []string{white, black} {
			n, err := strconv.Atoi(text)
			if err != nil || n < 0 || n > d.Checks {
				return nil, Errorf(f.Span(), "%q should be two counts of checks from 0 to %d", f.Text, d.Checks)
			}
			r.Checks[side] = n
			if !given {
				r.Checks[side] = d.Checks - n
			}
		}
	}
	return rest, nil
}

func (r *Record) readFields(fields []Field, d Dialect) error {
	if len(fields) == 0 {
		return nil
	}
	switch strings.ToLower(fields[0].Text) {
	case "w", "r": // Xiangqi programs write r for Red
	case "b":
		r.Turn = Black
	default:
		return Errorf(fields[0].Span(), "the side to move is w or b, not %q", fields[0].Text)
	}
	fields = fields[1:]
	for _, into := range []*Field{&r.Castling, &r.EnPassant} {
		if len(fields) > 0 && !isDigit(fields[0].Text[0]) {
			*into, fields = plainDash(fields[0]), fields[1:]
		}
	}
	if err := checkCastling(r.Castling); err != nil {
		return err
	}
	if err := r.readCounters(fields, d); err != nil {
		return err
	}
	return cmp.Or(checkSquares(r.EnPassant), checkSquares(r.Skipped))
}

func (r *Record) readCounters(fields []Field, d Dialect) error {
	counters := []*int{&r.Clock, &r.Number}
	switch {
	case len(fields) == 1 && r.EnPassant.Text == "": // "w KQkq 12" gives only the move number
		counters = counters[1:]
	case len(fields) == 3 && r.EnPassant.Text == "" && r.Castling.Text != "" && !d.Series: // Makruk's count
		counters = []*int{&r.Limit, &r.Clock, &r.Number}
	case d.Series:
		counters = append(counters, &r.Played)
		if len(fields) == 4 {
			r.Skipped, fields = plainDash(fields[3]), fields[:3]
		}
	}
	for i, f := range fields {
		if i == len(counters) {
			return Errorf(f.Span(), "%q is one field too many", f.Text)
		}
		n, err := strconv.Atoi(f.Text)
		if plainDash(f).Text != "-" && (err != nil || n < 0 || n > maxNumber) {
			return Errorf(f.Span(), "%q should be a whole number from 0 to %d", f.Text, maxNumber)
		}
		*counters[i] = n
	}
	r.Number = max(r.Number, 1)
	if r.Played >= r.Number {
		return Errorf(fields[2].Span(), "series %d is over after %d moves", r.Number, r.Number)
	}
	return nil
}

// plainDash undoes a word processor's improvement of "-".
func plainDash(f Field) Field {
	if strings.TrimFunc(f.Text, func(r rune) bool { return r == '−' || unicode.Is(unicode.Pd, r) }) == "" {
		f.Text = "-"
	}
	return f
}

func checkCastling(f Field) error {
	if strings.Trim(f.Text, "-abcdefghijklmnopqABCDEFGHIJKLMNOPQ") != "" {
		return Errorf(f.Span(), "the castling rights are letters such as KQkq, or -, not %q", f.Text)
	}
	return nil
}

func checkSquares(f Field) error {
	for rest := f.Text; rest != "" && f.Text != "-"; {
		var ok bool
		_, _, rest, ok = CutSquare(rest)
		if !ok {
			return Errorf(f.Span(), "the en passant field is a square or -, not %q", f.Text)
		}
	}
	return nil
}
