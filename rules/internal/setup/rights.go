package setup

import (
	"cmp"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/fen"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// backRank returns the cells of a side's back rank, on every board, that hold its men.
func backRank(s *engine.State, side engine.Side) []engine.Cell {
	cells := make([]engine.Cell, 0, fen.MaxSize)
	men := s.MenOf(side)
	for c := range men.All() {
		if s.Rules.RankOf(c) == s.Rules.Castling.Rank[side] {
			cells = append(cells, c)
		}
	}
	return cells
}

// castlers returns the men of those kinds that stand where they could castle from.
func castlers(s *engine.State, side engine.Side, kinds engine.Kinds) []engine.Cell {
	r := s.Rules
	return slices.DeleteFunc(backRank(s, side), func(c engine.Cell) bool {
		anywhere := r.Spec.Shuffle != spec.FixedArray && r.Castling.Allowed
		return !kinds.Has(s.Board[c].Kind()) || !anywhere && !r.IsHome(c, s.Board[c])
	})
}

// readRights reads KQkq, or the files of men that have not moved.
func (b *builder) readRights() {
	field := b.record.Castling
	for side := range engine.Side(2) {
		if field.Text == "" || b.IsPlacing(side) && b.MayGainRights(side) {
			b.presumeRights(side)
		}
	}
	for i, letter := range []byte(field.Text) {
		side := engine.Side(letter >> 5 & 1)
		if letter == '-' {
			continue
		}
		if fault := b.grantRight(side, letter|0x20); fault != "" {
			b.report(StaleCastling, fen.Span{Start: field.Start + i, End: field.Start + i + 1},
				"the castling right %c is impossible: %s", letter, fault)
		}
	}
}

// presumeRights takes men on their starting squares not to have moved.
func (b *builder) presumeRights(side engine.Side) {
	r, men := b.Rules, backRank(&b.State, side)
	if r.Spec.Shuffle != spec.FixedArray {
		if len(men) == r.Files {
			for _, c := range men {
				if b.HasGates(side) {
					b.Board[c] |= engine.Unmoved
				}
			}
			b.grantRight(side, 'k')
			b.grantRight(side, 'q')
		}
		return
	}
	for _, c := range men {
		p := b.Board[c]
		if r.IsHome(c, p) || keepsMark(&b.State, p) && !r.Resized && r.Spec.Start.Cells[c].Letter == r.Man(p).Letter {
			b.Board[c] |= engine.Unmoved
		}
	}
}

// keepsMark reports whether it matters, castling apart, that a man has not moved.
func keepsMark(s *engine.State, p engine.Piece) bool {
	return s.Rules.Man(p).HasFirstMove() || s.HasGates(p.Side())
}

// grantRight gives the right that a lower-case letter names, or says why it cannot.
func (b *builder) grantRight(side engine.Side, letter byte) (fault string) {
	r := b.Rules
	kings, rooks := castlers(&b.State, side, 1<<r.Castling.King), castlers(&b.State, side, r.Castling.Rooks)
	namesWing := r.Castling.Allowed && r.Spec.Shuffle == spec.FixedArray && (letter == 'k' || letter == 'q')
	for _, c := range backRank(&b.State, side) {
		isRook := slices.Contains(rooks, c)
		awaitsPartner := slices.Contains(kings, c) && (b.MayGainRights(side) || r.Castling.NewRooks) ||
			isRook && r.Castling.NewKings && r.Spec.Shuffle == spec.FixedArray
		spentGate := r.Spec.Traits.Gates && !isRook
		if r.FileOf(c) == int(letter-'a') && !namesWing && (keepsMark(&b.State, b.Board[c]) || awaitsPartner || spentGate) {
			b.Board[c] |= engine.Unmoved
			return ""
		}
	}
	switch {
	case b.HasGates(side) && letter != 'k' && letter != 'q':
		return "that side has no man on that file of its back rank"
	case r.Resized:
		return "there is no castling on this size of board"
	case !r.Castling.Allowed:
		return "there is no castling in " + r.Spec.Name
	case len(kings) == 0:
		return "the king is not on its starting square"
	}
	rook, found := findRook(r, kings[0], rooks, letter)
	if !found {
		return "the rook is not on its starting square"
	}
	b.Board[kings[0]] |= engine.Unmoved
	b.Board[rook] |= engine.Unmoved
	return ""
}

// findRook takes k and q for the outermost rook of a wing, and other letters for files.
func findRook(r *engine.Rules, king engine.Cell, rooks []engine.Cell, letter byte) (engine.Cell, bool) {
	rooks = slices.DeleteFunc(rooks, func(c engine.Cell) bool { return r.BoardOf(c) != r.BoardOf(king) })
	onFile := slices.IndexFunc(rooks, func(c engine.Cell) bool { return r.FileOf(c) == int(letter-'a') })
	switch {
	case len(rooks) == 0:
		return 0, false
	case onFile >= 0 && (letter != 'k' || r.Spec.Shuffle != spec.FixedArray):
		return rooks[onFile], true
	case letter == 'k':
		return rooks[len(rooks)-1], rooks[len(rooks)-1] > king
	}
	return rooks[0], letter == 'q' && rooks[0] < king
}

// rightsField gives each side's rights to castle, and then the files of its other unmoved men.
func rightsField(s *engine.State) string {
	var field []byte
	for side := range engine.Side(2) {
		r, found, men := s.Rules, s.Castlers(side), backRank(s, side)
		castles := r.Castling.Allowed && found.HasKing && found.Rooks.Count() > 0
		for _, c := range slices.Backward(men) {
			if castles && found.Rooks.Has(c) {
				field = append(field, castlingLetter(s, side, found.King, c)|byte(side)<<5)
			}
		}
		// A rook's file alone would name only a gate.
		namesKing := s.HasGates(side) && r.Spec.Shuffle != spec.FixedArray
		for _, c := range men {
			implied := castles && (found.Rooks.Has(c) || c == found.King && !namesKing)
			if p := s.Board[c]; p&engine.Unmoved != 0 && !implied && (keepsMark(s, p) || !r.Spec.Drops.Compulsory) {
				field = append(field, 'A'+byte(r.FileOf(c))|byte(side)<<5)
			}
		}
	}
	return string(field)
}

// castlingLetter returns the capital that records the right to castle with a rook.
func castlingLetter(s *engine.State, side engine.Side, king, rook engine.Cell) byte {
	r, wing := s.Rules, byte('q')
	if rook > king {
		wing = 'k'
	}
	outermost, _ := findRook(r, king, castlers(s, side, r.Castling.Rooks), wing)
	if outermost != rook || r.Spec.Shuffle != spec.FixedArray {
		return 'A' + byte(r.FileOf(rook))
	}
	return wing &^ 0x20
}

// readEnPassant reads the squares that were skipped. Among them may be those of the men that skipped them.
func (b *builder) readEnPassant() {
	r, field, side := b.Rules, b.record.EnPassant, b.Turn.Other()
	if b.Played > 0 {
		field, side = b.record.Skipped, b.Turn
	}
	var named []engine.Cell
	for file, rank, rest, ok := fen.CutSquare(field.Text); ok; file, rank, rest, ok = fen.CutSquare(rest) {
		if file >= r.Files || rank >= r.Ranks {
			b.report(StaleEnPassant, field.Span(), "no pawn can just have passed %c%d", 'a'+file, rank+1)
			continue
		}
		named = append(named, r.CellAt(file, rank, 0))
	}
	for i, c := range named {
		ways := b.LongStepsOver(c, side)
		namesVictim := b.Board[c].IsOf(side) && len(named) > 1
		switch {
		case len(ways) > 0 && (!namesVictim || b.Played > 0 || r.Spec.Traits.Series):
			b.AddEnPassantTarget(likeliestWay(ways, named[i+1:], named))
		case b.Played == 0 && !namesVictim && !b.skipsNothing(c, side) && !b.passesSafely(c, side):
			b.report(StaleEnPassant, field.Span(), "no pawn can just have passed %s", r.CellName(c))
		}
	}
}

// passesSafely reports whether the man beyond a cell has a double step that cannot be caught, after which programs may name the cell.
func (b *builder) passesSafely(c engine.Cell, side engine.Side) bool {
	r, rank := b.Rules, b.Rules.RankOf(c)+engine.Forward(side)
	if rank < 0 || rank >= r.Ranks {
		return false
	}
	beyond := b.Board[r.CellAt(r.FileOf(c), rank, 0)]
	return beyond.IsOf(side) && r.Man(beyond).DoubleStep != nil && r.Man(beyond).EnPassant == nil
}

// skipsNothing reports whether a cell holds a man that has a leap for its long step, which Fairy-Stockfish names all the same.
func (b *builder) skipsNothing(c engine.Cell, side engine.Side) bool {
	return b.Board[c].IsOf(side) && b.Rules.Man(b.Board[c]).HasMovement(func(m spec.Movement) bool { return m.Long })
}

// likeliestWay prefers the man whose square is named next, and then one that is named at all.
func likeliestWay(ways []engine.EnPassantTarget, later, all []engine.Cell) engine.EnPassantTarget {
	for _, c := range slices.Concat(later[:min(len(later), 1)], all) {
		if i := slices.IndexFunc(ways, func(p engine.EnPassantTarget) bool { return p.Victim == c }); i >= 0 {
			return ways[i]
		}
	}
	return ways[0]
}

func victimName(r *engine.Rules, p engine.EnPassantTarget) string {
	if r.FileOf(p.Victim) == r.FileOf(p.Skipped) {
		return ""
	}
	return r.CellName(p.Victim)
}

// enPassantField names the squares where a capture is legal, or within a series all of them.
func enPassantField(s *engine.State) string {
	r := s.Rules
	passages := slices.Clone(s.EnPassantTargets())
	slices.SortFunc(passages, func(a, b engine.EnPassantTarget) int {
		return cmp.Or(r.FileOf(a.Skipped)-r.FileOf(b.Skipped), int(a.Skipped)-int(b.Skipped))
	})
	var field strings.Builder
	for _, p := range passages {
		if s.Played > 0 || s.CanTakeEnPassant(p) {
			field.WriteString(r.CellName(p.Skipped) + victimName(r, p))
		}
	}
	return field.String()
}
