package rules

import (
	"cmp"
	"iter"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/fen"
)

// Piece is what stands on a square of a Setup, or lies in a hand. The zero value is nothing.
type Piece struct {
	Letter   string // a capital, as in Man.Letter, though the variant need not know it; "*" is a hole or a wall
	Side     Side
	Neutral  bool // belongs to both sides; FEN "!q"
	Promoted bool // FEN "Q~"
	Turns    int  // quarter turns clockwise, 0 to 3; FEN "(Q2)"
}

// IsMan reports whether p is neither an empty square nor a hole.
func (p Piece) IsMan() bool { return p.Letter != "" && !p.IsHole() }

// IsHole reports whether p is a hole in the board, or a wall: see [Setup.Wall].
func (p Piece) IsHole() bool { return p.Letter == "*" }

// Setup is any arrangement of men, possible or not. Draw setups; play positions.
type Setup struct {
	Variant              *Variant
	Files, Ranks, Boards int
	Men                  map[Square]Piece // holes too
	Unseen               map[Square]bool  // in a View, what the player cannot see
	Hands                [2][]Piece       // by owner, one entry for each man, like men together
	Prisons              [2][]Piece       // by captor: Prisons[White] holds black men
	ChecksGiven          [2]int
	Turn                 Side
	Number               int // the move number, or the number of the series

	read *fen.Record // for the other fields of FEN, and the places of men in its text
}

// Squares yields every square, empty or not: board by board, from the top rank down.
func (s *Setup) Squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for board := 1; board <= min(s.Boards, MaxSize); board++ {
			for rank := min(s.Ranks, MaxSize); rank >= 1; rank-- {
				for file := 1; file <= min(s.Files, MaxSize); file++ {
					if !yield(SquareAt(file, rank).OnBoard(board)) {
						return
					}
				}
			}
		}
	}
}

// Wall returns "duck" or "wall" if the * on a square was put there by play, and otherwise "".
func (s *Setup) Wall(at Square) string {
	if !s.Men[at].IsHole() || s.isHoleOfBoard(at) {
		return ""
	}
	return s.variant().spec.Traits.Wall
}

// isHoleOfBoard reports whether the game's own board lacks the square. Where players place walls, it lacks none.
func (s *Setup) isHoleOfBoard(at Square) bool {
	def := s.variant().spec
	start := def.Start
	return !def.Traits.Walls && s.Files == start.Files && s.Ranks == start.Ranks && s.Boards == start.Boards &&
		at.File() <= s.Files && at.Rank() <= s.Ranks && at.Board() >= 1 && at.Board() <= s.Boards &&
		start.Cells[indexIn(start, at)].Letter == fen.Hole
}

// FEN writes the setup.
func (s *Setup) FEN() string { return s.record().Format(s.variant().spec.Dialect()) }

// variant lets a Setup made by hand leave its Variant out.
func (s *Setup) variant() *Variant {
	if s.Variant == nil {
		return Chess()
	}
	return s.Variant
}

func (v *Variant) setupOf(r *fen.Record) *Setup {
	s := &Setup{
		Variant: v, Files: r.Files, Ranks: r.Ranks, Boards: r.Boards, Men: make(map[Square]Piece, 32),
		ChecksGiven: r.Checks, Turn: Side(r.Turn), Number: r.Number, read: r,
	}
	for square := range s.Squares() {
		if p := r.Cells[indexIn(r, square)]; p.Letter != "" {
			s.Men[square] = v.pieceOf(p)
		} else if s.isHoleOfBoard(square) {
			s.Men[square] = Piece{Letter: fen.Hole}
		}
	}
	for _, p := range v.sortedPieces(r.Hands) {
		s.Hands[p.Side] = append(s.Hands[p.Side], p)
	}
	for _, p := range v.sortedPieces(r.Prisons) {
		s.Prisons[p.Side.Other()] = append(s.Prisons[p.Side.Other()], p)
	}
	return s
}

func indexIn(r *fen.Record, s Square) int { return r.Index(s.File()-1, s.Rank()-1, s.Board()-1) }

// pieceOf gives a man its own FEN letter, where the text used another program's.
func (v *Variant) pieceOf(p fen.Symbol) Piece {
	if i := v.spec.FindWritten(p.Letter); i >= 0 {
		p.Letter = v.men[i].Letter
	}
	return Piece{Letter: p.Letter, Side: Side(p.Side), Neutral: p.Neutral, Promoted: p.Promoted, Turns: p.Turns}
}

// sortedPieces sorts held men into the order of the definition.
func (v *Variant) sortedPieces(held []fen.Symbol) []Piece {
	pieces := make([]Piece, len(held))
	for i, p := range held {
		pieces[i] = v.pieceOf(p)
	}
	slices.SortStableFunc(pieces, func(a, b Piece) int {
		return cmp.Or(v.spec.Find(a.Letter)-v.spec.Find(b.Letter), cmp.Compare(a.Letter, b.Letter))
	})
	return pieces
}

func (p Piece) symbol(at fen.Span) fen.Symbol {
	symbol := fen.Symbol{Letter: p.Letter, Neutral: p.Neutral, Promoted: p.Promoted, Turns: p.Turns & 3, Span: at}
	if p.Side == Black && p.IsMan() {
		symbol.Side = fen.Black
	}
	return symbol
}

func (s *Setup) record() *fen.Record {
	size := func(n int) int { return min(max(n, 1), MaxSize) }
	r := fen.NewRecord(size(s.Files), size(s.Ranks), size(s.Boards))
	if old := s.read; old != nil && old.Files == r.Files && old.Ranks == r.Ranks && old.Boards == r.Boards {
		*r = *old
		r.Cells = slices.Clone(old.Cells)
		r.Hands = nil
		r.Prisons = nil
	}
	for square := range s.Squares() {
		cell := &r.Cells[indexIn(r, square)]
		*cell = s.Men[square].symbol(cell.Span)
	}
	for side := range 2 {
		for _, p := range s.Hands[side] {
			r.Hands = append(r.Hands, p.symbol(r.Placement))
		}
		for _, p := range s.Prisons[1-side] {
			r.Prisons = append(r.Prisons, p.symbol(r.Placement))
		}
	}
	traits := s.variant().traits
	r.HasHands, r.HasPrisons = traits.Hands, traits.Prisons
	r.Turn = fen.Side(s.Turn & 1)
	r.Number = max(s.Number, 1)
	r.Checks = s.ChecksGiven
	return r
}
