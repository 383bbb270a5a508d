package engine

import (
	"iter"
	"math/bits"

	"github.com/boardpress/boardpress/rules/internal/fen"
)

// Side is White or Black, just as in a written position.
type Side = fen.Side

// The sides, which serve as indexes.
const (
	White = fen.White
	Black = fen.Black
)

// Kind is a kind of man: its index in the definition, plus 1. Zero is none.
type Kind uint8

// Kinds is a set of kinds, one bit for each.
type Kinds uint32

// AnyKind is the set of all kinds.
const AnyKind = ^Kinds(0)

// Has reports whether k is in the set.
func (s Kinds) Has(k Kind) bool { return s>>(k&31)&1 != 0 }

// All yields the kinds in order.
func (s Kinds) All() iter.Seq[Kind] {
	return func(yield func(Kind) bool) {
		for s != 0 && yield(s.First()) {
			s &= s - 1
		}
	}
}

// First returns the lowest kind of a set that is not empty.
func (s Kinds) First() Kind { return Kind(bits.TrailingZeros32(uint32(s))) }

// Piece is what stands on a cell: a kind, a side and two marks. It is one byte, so that
// positions are quick to copy: any other lasting trait of a man makes it a kind of its own,
// as being royal, neutral or a chameleon does.
type Piece uint8

// Pieces that are not men, and the marks of those that are.
const (
	Empty    Piece = 0
	Hole     Piece = 31
	Promoted Piece = 1 << 6 // it returns to a pawn when captured
	Unmoved  Piece = 1 << 7 // it may castle, or make its first move
)

// PieceOf returns an unmarked man.
func PieceOf(s Side, k Kind) Piece { return Piece(s&1)<<5 | Piece(k&31) }

// Kind returns the kind of a man.
func (p Piece) Kind() Kind { return Kind(p & 31) }

// Side returns the owner of a man.
func (p Piece) Side() Side { return Side(p >> 5 & 1) }

// Unmarked returns p without its marks.
func (p Piece) Unmarked() Piece { return p & 63 }

// IsMan reports whether p is neither Empty nor a Hole.
func (p Piece) IsMan() bool { return p != Empty && p != Hole }

// IsOf reports whether p is a man of that side.
func (p Piece) IsOf(s Side) bool { return p.IsMan() && p.Side() == s }

// Forward returns the change of rank when a side's man advances.
func Forward(side Side) int { return 1 - 2*int(side) }
