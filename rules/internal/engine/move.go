package engine

// MoveType is a sort of move.
type MoveType uint8

// The sorts of move, in the order of rules.MoveKind.
const (
	Step MoveType = iota
	Drop
	Exchange
	CastleShort
	CastleLong
	Pass
)

// Move is a move packed into one word, so that it travels in a register.
type Move uint64

// The places of a move's fields, after From in the lowest byte.
const (
	toShift         = 8
	detailShift     = 16 // the victim, the rook's file or the prisoner given
	secondShift     = 24 // a second man's cell: see WithSecond
	manShift        = 32
	promotionShift  = 37
	secondKindShift = 42
	typeShift       = 47
)

// The flags of a move.
const (
	Captures      Move = 1 << (50 + iota)
	EnPassant          // it takes the man on Victim
	Jumps              // it hops over a man
	Pushes             // its second man is an enemy pawn, pushed
	Standing           // it is a promotion as a move of its own
	LongStep           // it may be caught en passant
	PromotesOther      // its Promotion is that of a man that its effects displace
	Places             // it also puts a man or a wall on SecondTo, or takes one from there, by choice
	TakesAside         // it takes the man on Victim, but not en passant
	Swaps              // it changes places with the man on To, and has no effects

	// specialBits is set in all but a step that changes its two cells alone, without promoting.
	specialBits = EnPassant | TakesAside | Places | Swaps | 7<<typeShift | 31<<promotionShift
)

// NewMove returns a move without flags or choices.
func NewMove(t MoveType, man Kind, from, to Cell) Move {
	return Move(from) | Move(to)<<toShift | Move(man)<<manShift | Move(t)<<typeShift
}

// Type tells steps from drops, castling and passes.
func (m Move) Type() MoveType { return MoveType(m >> typeShift & 7) }

// Is reports whether the move has any of the flags.
func (m Move) Is(flags Move) bool { return m&flags != 0 }

// IsDrop reports whether a man comes from off the board.
func (m Move) IsDrop() bool { return m.Type() == Drop || m.Type() == Exchange }

// IsCastling reports whether the move castles, on either wing.
func (m Move) IsCastling() bool { return m.Type() == CastleShort || m.Type() == CastleLong }

// From returns where the man stands. For a drop it equals To.
func (m Move) From() Cell { return Cell(m) }

// To returns where the man, or the castling king, goes or shoots.
func (m Move) To() Cell { return Cell(m >> toShift) }

// Man returns the kind that moves.
func (m Move) Man() Kind { return Kind(m >> manShift & 31) }

// Promotion returns the kind chosen, or 0.
func (m Move) Promotion() Kind { return Kind(m >> promotionShift & 31) }

// Victim returns where the man taken by replacement or shooting stands.
func (m Move) Victim() Cell {
	if m.Is(EnPassant | TakesAside) {
		return Cell(m >> detailShift)
	}
	return m.To()
}

// TakingOn returns a step that captures the man on another cell than its last.
func (m Move) TakingOn(victim Cell) Move {
	return m | Captures | TakesAside | Move(victim)<<detailShift
}

// EndingOn returns the move with another last cell.
func (m Move) EndingOn(to Cell) Move { return m&^(255<<toShift) | Move(to)<<toShift }

// RookFile returns the file of a castling rook.
func (m Move) RookFile() int { return int(m >> detailShift & 255) }

// Given returns the prisoner that an Exchange releases.
func (m Move) Given() Kind { return Kind(m >> detailShift & 31) }

// Giving returns an Exchange that releases such a prisoner.
func (m Move) Giving(k Kind) Move { return m | Move(k)<<detailShift }

// Promoting returns the move with that choice of promotion.
func (m Move) Promoting(k Kind) Move { return m | Move(k)<<promotionShift }

// WithSecond returns a move that also brings a second man to a cell, as that kind or,
// with 0, as it is. The flag says which mechanism does so.
func (m Move) WithSecond(flag Move, to Cell, as Kind) Move {
	return m | flag | Move(to)<<secondShift | Move(as)<<secondKindShift
}

// SecondTo returns where the second man lands.
func (m Move) SecondTo() Cell { return Cell(m >> secondShift) }

// SecondKind returns what the second man becomes, or 0.
func (m Move) SecondKind() Kind { return Kind(m >> secondKindShift & 31) }
