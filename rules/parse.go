package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/rules/internal/fen"
)

// SyntaxError is a fault in the text of a position.
type SyntaxError struct {
	Start, End int // byte offsets into that text
	Message    string
}

func (e *SyntaxError) Error() string { return e.Message }

// ParseFEN reads FEN in any common dialect; trailing fields may be left out.
// Its error is a *SyntaxError.
func (v *Variant) ParseFEN(text string) (*Setup, error) {
	return v.setupOrError(v.readFEN(text))
}

// ParseMen reads a list such as "Kb1/Rc1 v Kb3/Bd3". Files and ranks of 0 mean the variant's own.
// The knight may be S. Its error is a *SyntaxError.
func (v *Variant) ParseMen(list string, files, ranks int) (*Setup, error) {
	start := v.spec.Start
	files, ranks = cmp.Or(files, start.Files), cmp.Or(ranks, start.Ranks)
	if SquareAt(files, ranks) == NoSquare {
		return nil, &SyntaxError{Message: fmt.Sprintf("a board has from 1 to %d files and ranks", MaxSize)}
	}
	r := fen.NewRecord(files, ranks, start.Boards)
	r.Turn = start.Turn
	err := r.ParseList(list, v.letterOf)
	v.readSAsKnight(r)
	return v.setupOrError(r, err)
}

// readSAsKnight follows problemists, where S can mean nothing else: the variant
// has no such man, and the list has no N, which to them is a nightrider.
func (v *Variant) readSAsKnight(r *fen.Record) {
	knight := slices.IndexFunc(v.men, func(m Man) bool { return naming.IsKnight(m.Figure, m.Written[0]) })
	otherGame := !v.HasRules() && (r.Files != v.spec.Start.Files || r.Ranks != v.spec.Start.Ranks)
	if knight < 0 || otherGame || v.spec.FindWritten("S") >= 0 ||
		slices.ContainsFunc(r.Cells, func(p fen.Symbol) bool { return p.Letter == v.men[knight].Letter }) {
		return
	}
	for i := range r.Cells {
		if r.Cells[i].Letter == "S" {
			r.Cells[i].Letter = v.men[knight].Letter
		}
	}
}

// ParseArray returns the start with another back rank, "NQRBBRKN", or White's and
// Black's with a "/" between. Its error is a *SyntaxError.
func (v *Variant) ParseArray(array string) (*Setup, error) {
	return v.setupOrError(v.spec.Start.WithArray(array))
}

// letterOf returns the FEN letter for a written one. A single letter that the
// variant lacks stands for itself, since a Setup may hold any man.
func (v *Variant) letterOf(written string) (string, bool) {
	i := v.spec.FindWritten(written)
	if written == "" {
		i = slices.IndexFunc(v.men, func(m Man) bool { return m.Pawn })
	}
	if i >= 0 {
		return v.men[i].Letter, true
	}
	return written, len(written) == 1 && written[0] >= 'A' && written[0] <= 'Z'
}

func (v *Variant) setupOrError(r *fen.Record, err error) (*Setup, error) {
	if err != nil {
		return nil, syntaxError(err)
	}
	return v.setupOf(r), nil
}

func syntaxError(err error) error {
	if fault, ok := errors.AsType[*fen.Error](err); ok {
		return &SyntaxError{fault.Start, fault.End, fault.Message}
	}
	return err
}
