package engine

import (
	"encoding/binary"
	"math/bits"
	"unsafe"
)

// Counts holds a number for each side and kind of man.
type Counts [2][32]uint8

// State is a position. Assignment copies it. Its methods change it only where they say so.
type State struct {
	header
	Board     [256]Piece
	enPassant [maxEnPassant]EnPassantTarget
	Hands     Counts
	Memory    [72]uint8 // the mechanisms' own: see Reserve
}

type header struct {
	Rules           *Rules
	Occupied        [2]Set
	holes           uint64 // among the first 64 cells
	Number          int32
	Clock           int32
	Played          int32 // moves made in this series
	Turn            Side
	King            [2]Cell // meaningful when Royals is 1
	plainChecks     bool    // see PlainlyChecked
	Royals          [2]uint16
	inCheck         bool // the side to move is in check
	opponentInCheck bool
	numEnPassant    uint8
}

// CopyFrom is a faster *s = *from, which leaves out what the game never uses.
func (s *State) CopyFrom(from *State) {
	if !from.Rules.compact {
		*s = *from
		return
	}
	s.header, s.enPassant = from.header, from.enPassant
	*(*[64]Piece)(s.Board[:]) = [64]Piece(from.Board[:])
}

// Put places a man or a hole on an empty cell. Call Refresh after setting up a position.
func (s *State) Put(c Cell, p Piece) {
	s.Board[c] = p
	if p == Hole {
		s.holes |= 1 << c
		return
	}
	side := p.Side()
	s.Occupied[side].Add(c)
	if s.Rules.Royal.Has(p.Kind()) {
		s.King[side] = c
		s.Royals[side]++
		if s.Rules.Neutral.Has(p.Kind()) {
			s.King[side.Other()] = c
			s.Royals[side.Other()]++
		}
	}
}

// Remove takes the man off a cell, and with it any right that depends on it.
func (s *State) Remove(c Cell) Piece {
	p := s.Board[c]
	side := p.Side()
	s.Board[c] = Empty
	s.Occupied[side].Remove(c)
	if s.Rules.Royal.Has(p.Kind()) {
		s.loseRoyal(side)
		if s.Rules.Neutral.Has(p.Kind()) {
			s.loseRoyal(side.Other())
		}
	}
	if p&Unmoved != 0 {
		s.normaliseRights(side)
		if s.Rules.Neutral.Has(p.Kind()) {
			s.normaliseRights(side.Other())
		}
	}
	return p &^ Unmoved
}

func (s *State) loseRoyal(side Side) {
	if s.Royals[side]--; s.Royals[side] != 1 {
		return
	}
	men := s.MenOf(side)
	for c := range men.All() {
		if s.Rules.Royal.Has(s.Board[c].Kind()) {
			s.King[side] = c
		}
	}
}

// Refresh works out what follows from the men and the turn.
func (s *State) Refresh() {
	if s.Rules.Neutral != 0 {
		s.lendNeutrals()
	}
	s.normaliseRights(White)
	s.normaliseRights(Black)
	s.inCheck, s.opponentInCheck = s.KingAttacked(s.Turn), s.KingAttacked(s.Turn.Other())
	if s.opponentInCheck && s.Rules.Spec.Traits.SelfCheck {
		s.inCheck = false // as in Play
	}
}

// Shown returns what a reader sees on a cell.
func (s *State) Shown(c Cell) Piece {
	if s.Board[c] == Empty && s.Rules.Shows != nil {
		return s.Rules.Shows(lend(s), c)
	}
	return s.Board[c]
}

// Count returns how many men of those kinds the side has on the board.
func (s *State) Count(side Side, kinds Kinds) int {
	n := 0
	for c := range s.Occupied[side].All() {
		if kinds.Has(s.Board[c].Kind()) {
			n++
		}
	}
	return n
}

// Held returns how many men of those kinds the side has in hand.
func (s *State) Held(side Side, kinds Kinds) int {
	if !s.Rules.HasHands {
		return 0
	}
	n := 0
	for k := range s.Rules.NumKinds + 1 {
		if kinds.Has(k) {
			n += int(s.Hands[side][k])
		}
	}
	return n
}

// MenLeft counts a side's men, on the board and in hand.
func (s *State) MenLeft(side Side) int { return s.Occupied[side].Count() + s.Held(side, AnyKind) }

// Key returns a hash of all that bears on play.
func (s *State) Key() uint64 {
	r := s.Rules
	key := mix(uint64(s.Turn) | uint64(s.Played)<<32)
	board := (*[256]byte)(unsafe.Pointer(&s.Board))
	key = mixBytes(key, board[:(r.Cells+7)&^7])
	if !r.compact {
		key = mixBytes(key, s.Memory[:(r.memory+7)&^7])
		if r.HasHands {
			key = mixBytes(mixBytes(key, s.Hands[White][:]), s.Hands[Black][:])
		}
	}
	for _, matters := range r.Numbered {
		if matters(lend(s)) {
			key = mix(key ^ uint64(s.Number))
		}
	}
	for _, p := range s.EnPassantTargets() {
		if s.Played > 0 || s.CanTakeEnPassant(p) {
			key += mix(uint64(p.Skipped)<<8 | uint64(p.Victim))
		}
	}
	return key
}

func mixBytes(key uint64, data []byte) uint64 {
	for ; len(data) >= 8; data = data[8:] {
		key = mix(key ^ binary.LittleEndian.Uint64(data))
	}
	return key
}

func mix(x uint64) uint64 {
	high, low := bits.Mul64(x^0x2d358dccaa6c78a5, 0x9e3779b97f4a7c15)
	return high ^ low
}
