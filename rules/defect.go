package rules

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/fen"
	"github.com/boardpress/boardpress/rules/internal/setup"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// DefectKind names a way in which a playable position is impossible.
type DefectKind uint8

// The defects.
const (
	MissingKing     DefectKind = iota + 1
	ExtraKing                  // more royal men than at the start
	MisplacedMan               // a pawn on a back rank, a general outside its palace
	TooManyMen                 // more than the array and promotion can supply
	OppositeCheck              // the side that has just moved is in check
	ImpossibleCheck            // no move could have given these checks
	StaleCastling              // a right without its king or rook; it is dropped
	StaleEnPassant             // no pawn can just have passed that square; it is dropped
	ForeignArray               // not an array that this variant's shuffle can give
)

// Defect is something impossible in a position that can be played nevertheless.
type Defect struct {
	Kind       DefectKind
	Message    string
	Start, End int // byte offsets into the text that the Setup was read from
}

// Position makes the setup playable and lists its defects, which the caller may
// report or waive. It fails if the variant has no such men or no such board, with
// a *SyntaxError. Rights that the text left out are presumed where the men are at home.
func (s *Setup) Position() (Position, []Defect, error) { return s.variant().build(s.record()) }

// Position reads FEN and waives every defect.
func (v *Variant) Position(text string) (Position, error) {
	r, err := v.readFEN(text)
	if err != nil {
		return Position{}, syntaxError(err)
	}
	p, _, err := v.build(r)
	return p, err
}

func (v *Variant) build(r *fen.Record) (Position, []Defect, error) {
	// Two boards that are written as one have no | while the second is empty.
	// Without FEN's later fields it is more likely a picture of one of the two.
	if r.Boards == 1 && v.spec.Start.Boards == 2 && r.EnPassant.Text != "" {
		both := *r
		both.Boards, both.Cells = 2, slices.Concat(r.Cells, make([]fen.Symbol, len(r.Cells)))
		r = &both
	}
	if err := v.checkBoard(r); err != nil {
		return Position{}, nil, syntaxError(err)
	}
	t := v.table(r.Files, r.Ranks)
	state, found, err := setup.Build(t.Rules, r)
	if err != nil {
		return Position{}, nil, syntaxError(err)
	}
	var defects []Defect
	for _, d := range found {
		defects = append(defects, Defect{DefectKind(d.Kind), d.Message, d.Start, d.End})
	}
	return Position{state, t}, defects, nil
}

func (v *Variant) checkBoard(r *fen.Record) error {
	def, own := v.spec, v.spec.Start
	switch {
	case r.Boards != own.Boards:
		return fen.Errorf(r.Placement, `the position has %d board(s), but %s has %d; boards are joined by "|"`, r.Boards, def.Name, own.Boards)
	case !def.Board.AnySize && (r.Files != own.Files || r.Ranks != own.Ranks):
		return fen.Errorf(r.Placement, "the position has %d files and %d ranks, but %s has %d and %d", r.Files, r.Ranks, def.Name, own.Files, own.Ranks)
	case len(r.Cells) > spec.MaxCells:
		return fen.Errorf(r.Placement, "the boards have %d squares in all; the limit for play is %d", len(r.Cells), spec.MaxCells)
	}
	return nil
}
