package fen

import (
	"cmp"
	"strconv"
)

// Format writes the record as FEN.
func (r *Record) Format(d Dialect) string {
	out := make([]byte, 0, 128)
	for board := range r.Boards {
		if board > 0 {
			out = append(out, '|')
		}
		for rank := r.Ranks - 1; rank >= 0; rank-- {
			out = appendRow(out, r.Cells[r.Index(0, rank, board):][:r.Files])
			if rank > 0 {
				out = append(out, '/')
			}
		}
	}
	if r.HasHands || len(r.Hands) > 0 {
		out = append(appendRow(append(out, '['), r.Hands), ']')
	}
	if r.HasPrisons || len(r.Prisons) > 0 {
		out = append(appendRow(append(out, '{'), r.Prisons), '}')
	}
	for _, field := range r.fields(d) {
		out = append(append(out, ' '), cmp.Or(field, "-")...)
	}
	return string(out)
}

func (r *Record) fields(d Dialect) []string {
	fields := append(make([]string, 0, 8), [...]string{"w", "b"}[r.Turn], r.Castling.Text, r.EnPassant.Text)
	if r.Limit > 0 {
		fields[2] = strconv.Itoa(r.Limit)
	}
	if d.Checks > 0 {
		fields = append(fields, strconv.Itoa(d.Checks-r.Checks[0])+"+"+strconv.Itoa(d.Checks-r.Checks[1]))
	}
	fields = append(fields, strconv.Itoa(r.Clock), strconv.Itoa(r.Number))
	if d.Series {
		fields = append(fields, strconv.Itoa(r.Played), r.Skipped.Text)
	}
	for _, note := range r.Notes {
		fields = append(fields, note.Text)
	}
	return fields
}

func appendRow(out []byte, cells []Symbol) []byte {
	empty := int64(0)
	for i := range cells {
		if p := &cells[i]; p.Letter != "" {
			out = p.appendTo(out)
			continue
		}
		empty++
		if i+1 == len(cells) || cells[i+1].Letter != "" {
			out = strconv.AppendInt(out, empty, 10)
			empty = 0
		}
	}
	return out
}

func (p *Symbol) appendTo(out []byte) []byte {
	if p.Turns != 0 {
		out = append(out, '(')
	}
	if p.Neutral {
		out = append(out, '!')
	}
	out = append(out, p.Letter...)
	if p.Side == Black {
		out[len(out)-1] |= 0x20
	}
	if p.Turns != 0 {
		out = append(out, '0'+byte(p.Turns&3), ')')
	}
	if p.Promoted {
		out = append(out, '~')
	}
	return out
}
