package rules

import "github.com/boardpress/boardpress/rules/internal/engine"

// MoveKind tells the sorts of move apart.
type MoveKind uint8

// The sorts of move.
const (
	Step        MoveKind = iota // a man on the board moves or captures
	Drop                        // from the hand or the airfield
	Exchange                    // a prisoner is given, and the man regained is dropped
	CastleShort                 // towards the last file
	CastleLong                  // towards the a-file
	Pass                        // only where Traits.Passes
)

// Move is a legal move of some position. It is small and comparable, and the
// zero value is no move.
type Move struct {
	raw              engine.Move
	from, to, second Square
}

func (t *table) move(raw engine.Move) Move {
	m := Move{raw: raw, from: t.squares[raw.From()], to: t.squares[raw.To()]}
	if raw.IsDrop() {
		m.from = NoSquare
	} else if raw.Type() == engine.Pass {
		m.from, m.to = NoSquare, NoSquare
	}
	if raw.Is(engine.Pushes | engine.Places) {
		m.second = t.squares[raw.SecondTo()]
	}
	return m
}

// Kind returns the sort of move.
func (m Move) Kind() MoveKind { return MoveKind(m.raw.Type()) }

// Man returns the man that moves or is dropped, as it was before the move; in castling, the king.
func (m Move) Man() Kind { return Kind(m.raw.Man()) }

// From returns where the man stood, or NoSquare for a drop.
func (m Move) From() Square { return m.from }

// To returns the square that a score names: where the man (in castling, the king) goes
// or shoots, on the board where it starts.
func (m Move) To() Square { return m.to }

// Rook returns where the castling rook stood, or NoSquare.
func (m Move) Rook() Square {
	if !m.raw.IsCastling() {
		return NoSquare
	}
	return SquareAt(m.raw.RookFile()+1, m.from.Rank()).OnBoard(m.from.Board())
}

// IsCapture reports whether the move takes a man, by any method.
func (m Move) IsCapture() bool { return m.raw.Is(engine.Captures) }

// IsEnPassant reports whether the move captures en passant.
func (m Move) IsEnPassant() bool { return m.raw.Is(engine.EnPassant) }

// IsJump reports whether the man hops over another.
func (m Move) IsJump() bool { return m.raw.Is(engine.Jumps) }

// IsSwap reports whether the man changes places with the enemy on To, as in Messigny chess.
func (m Move) IsSwap() bool { return m.raw.Is(engine.Swaps) }

// Promotion returns what the mover, or a pawn that it repels, is promoted to, or NoKind.
func (m Move) Promotion() Kind { return Kind(m.raw.Promotion()) }

// Given returns the prisoner released in an Exchange, or NoKind.
func (m Move) Given() Kind {
	if m.Kind() != Exchange {
		return NoKind
	}
	return Kind(m.raw.Given())
}

// Push returns where the enemy pawn that the move pushes lands, or NoSquare, and
// what it is promoted to, or NoKind.
func (m Move) Push() (to Square, promotion Kind) { return m.secondIf(engine.Pushes) }

// Also returns a further square that the player chooses, or NoSquare, and the man chosen
// for it, or NoKind: a man that enters by a gate, a wall, or a captive that is reborn.
func (m Move) Also() (Square, Kind) { return m.secondIf(engine.Places) }

func (m Move) secondIf(flag engine.Move) (Square, Kind) {
	if !m.raw.Is(flag) {
		return NoSquare, NoKind
	}
	return m.second, Kind(m.raw.SecondKind())
}

// Query describes a move as far as a score does. Apart from Kind, a zero field
// matches anything. Squares match on every board.
type Query struct {
	Kind               MoveKind
	Man                Kind
	To                 Square
	FromFile, FromRank int // counted from 1
	Promotion          Kind
	Given              Kind
	Push               Square
	PushPromotion      Kind
	Also               Square
	AlsoKind           Kind
	Victim             Square // where the man that is captured stands
}

func (q *Query) fill(into *engine.Query) {
	into.Type, into.Man = engine.MoveType(q.Kind), engine.Kind(q.Man)
	into.From.File, into.From.Rank = uint8(min(uint(q.FromFile), MaxSize+1)), uint8(min(uint(q.FromRank), MaxSize+1))
	into.Promotion, into.Given, into.PushPromotion = engine.Kind(q.Promotion), engine.Kind(q.Given), engine.Kind(q.PushPromotion)
	into.To = q.To.place()
	into.Push, into.Also, into.Victim = q.Push.place(), q.Also.place(), q.Victim.place()
	into.AlsoKind = engine.Kind(q.AlsoKind)
}

func (s Square) place() engine.Place {
	if s == NoSquare {
		return engine.Place{}
	}
	return engine.Place{File: uint8(s.File()), Rank: uint8(s.Rank())}
}
