package setup

import (
	"slices"
	"sync"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/fen"
)

// Record is the reverse of Build.
func Record(s *engine.State) *fen.Record {
	record := fen.NewRecord(s.Rules.Files, s.Rules.Ranks, s.Rules.Boards)
	fillRecord(record, s)
	return record
}

// spareRecords serves FEN. A file of games asks for one at the end of each, and
// a new Record costs as much as replaying ten moves.
var spareRecords = sync.Pool{New: func() any { return new(fen.Record) }}

// FEN is Record and Format, but reuses the record.
func FEN(s *engine.State) string {
	r := s.Rules
	record := spareRecords.Get().(*fen.Record)
	defer spareRecords.Put(record)
	*record = fen.Record{Files: r.Files, Ranks: r.Ranks, Boards: r.Boards, Cells: slices.Grow(record.Cells[:0], r.Cells)[:r.Cells]}
	fillRecord(record, s)
	return record.Format(r.Spec.Dialect())
}

func fillRecord(record *fen.Record, s *engine.State) {
	r := s.Rules
	for i := range record.Cells {
		writeSymbol(&record.Cells[i], r, s.Board[i])
	}
	record.HasHands = r.HasHands
	if r.HasHands {
		record.Hands = WriteHeld(r, &s.Hands)
	}
	record.Turn = s.Turn
	s.WriteMemory(record)
	record.Clock, record.Number, record.Played = int(s.Clock), int(s.Number), int(s.Played)
	record.Castling.Text = rightsField(s)
	if s.Played > 0 {
		record.Skipped.Text = enPassantField(s)
	} else {
		record.EnPassant.Text = enPassantField(s)
	}
}

// writeSymbol sets every field that FEN prints.
func writeSymbol(into *fen.Symbol, r *engine.Rules, p engine.Piece) {
	into.Side = p.Side()
	if into.Neutral = r.Neutral.Has(p.Kind()); into.Neutral {
		into.Side = engine.White
	}
	into.Promoted = p&engine.Promoted != 0
	switch p {
	case engine.Empty:
		into.Letter = ""
	case engine.Hole:
		into.Letter = fen.Hole
	default:
		into.Letter = r.Man(p).Letter
	}
}

// WriteHeld is the reverse of CountHeld.
func WriteHeld(r *engine.Rules, counts *engine.Counts) (men []fen.Symbol) {
	for side := range engine.Side(2) {
		for k := range r.NumKinds + 1 {
			for range counts[side][k] {
				men = append(men, fen.Symbol{})
				writeSymbol(&men[len(men)-1], r, engine.PieceOf(side, k))
			}
		}
	}
	return men
}
