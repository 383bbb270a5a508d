// Package setup turns a written position into a playable one, saying what is
// impossible about it, and back again.
package setup

import (
	"strings"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/fen"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

type builder struct {
	engine.State
	record  *fen.Record
	defects []Defect
}

// Build makes a position from a record of the rules' size. Its error is a *fen.Error.
func Build(r *engine.Rules, record *fen.Record) (engine.State, []Defect, error) {
	b := builder{record: record}
	b.Rules = r
	b.Turn = record.Turn
	b.Number, b.Clock = int32(max(record.Number, 1)), int32(record.Clock)
	if r.Spec.Traits.Series {
		b.Played = min(int32(record.Played), b.Number-1)
	}
	if err := b.placeMen(); err != nil {
		return engine.State{}, nil, err
	}
	b.readRights()
	b.readEnPassant()
	b.Refresh()
	b.findDefects()
	return b.State, b.defects, nil
}

func (b *builder) placeMen() error {
	r := b.Rules
	for i, written := range b.record.Cells {
		isHole := written.Letter == fen.Hole || !r.Resized && !r.Spec.Traits.Walls && r.Spec.Start.Cells[i].Letter == fen.Hole
		switch {
		case written.IsMan() && isHole:
			return fen.Errorf(written.Span, "%s is a hole in this game's board", r.CellName(engine.Cell(i)))
		case isHole:
			b.Put(engine.Cell(i), engine.Hole)
		case written.IsMan():
			p, err := pieceOf(r, written)
			if err != nil {
				return err
			}
			b.Put(engine.Cell(i), p)
		}
	}
	if hands := b.record.Hands; len(hands) > 0 && !r.HasHands {
		return fen.Errorf(hands[0].Span, "there are no men in hand in %s", r.Spec.Name)
	}
	if err := CountHeld(r, b.record.Hands, &b.Hands); err != nil {
		return err
	}
	if prisons := b.record.Prisons; len(prisons) > 0 && r.Spec.Captives.To != spec.Prison {
		return fen.Errorf(prisons[0].Span, "there are no prisons in %s", r.Spec.Name)
	}
	if err := b.ReadMemory(b.record); err != nil {
		return err
	}
	return b.checkNotes()
}

// checkNotes refuses a note that no mechanism has taken in.
func (b *builder) checkNotes() error {
	if b.record.Notes == nil {
		return nil
	}
	kept := Record(&b.State)
	for _, note := range b.record.Notes {
		if name, _, _ := strings.Cut(note.Text, ":"); kept.Note(name).Text == "" {
			return fen.Errorf(note.Span(), "%q means nothing in %s", note.Text, b.Rules.Spec.Name)
		}
	}
	return nil
}

// CountHeld counts written men that are off the board.
func CountHeld(r *engine.Rules, men []fen.Symbol, counts *engine.Counts) error {
	for _, written := range men {
		p, err := pieceOf(r, written)
		if err != nil {
			return err
		}
		counts[p.Side()][p.Kind()]++
	}
	return nil
}

func pieceOf(r *engine.Rules, written fen.Symbol) (engine.Piece, error) {
	def := r.Spec
	p := engine.PieceOf(written.Side, engine.Kind(def.FindWritten(written.Letter)+1))
	if written.Neutral && p.Kind() != 0 {
		p = engine.PieceOf(written.Side, r.NeutralForm(p.Kind()))
	}
	switch {
	case p.Kind() == 0:
		return 0, fen.Errorf(written.Span, "%s has no man with the letter %s", def.Name, written.Letter)
	case written.Neutral && r.Neutral != 0 && !r.Neutral.Has(p.Kind()):
		return 0, fen.Errorf(written.Span, "%s has no neutral %s", def.Name, r.Man(p).Name)
	case written.Neutral && r.Neutral == 0 || written.Turns != 0:
		return 0, fen.Errorf(written.Span, "%s has no rules for neutral or rotated men", def.Name)
	case written.Promoted && r.MarksPromoted(p):
		p |= engine.Promoted
	}
	return p, nil
}
