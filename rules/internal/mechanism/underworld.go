package mechanism

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/fen"
)

// underworld keeps captured men that wait, each at a cell, in a position's memory. They are in
// the order of their cells, so that equal positions are equal, and on one cell the latest is first.
type underworld struct {
	note         string // in FEN, as in "ghosts:Rg2,pe4"
	offset, size int
	covered      bool // a man waits only while another stands on its cell
}

const slotSize = 2 // a piece, or Empty after the last, and its cell

func newUnderworld(c engine.Compiler, note string, size int, covered bool) *underworld {
	u := &underworld{note, c.Reserve(size * slotSize), size, covered}
	c.Reads.Add(u.read)
	c.Writes.Add(u.write)
	return u
}

func (u *underworld) slotsFrom(s *state, i int) []uint8 {
	return s.Memory[u.offset:][i*slotSize : u.size*slotSize]
}

// at returns the ith man and its cell, or Empty.
func (u *underworld) at(s *state, i int) (engine.Piece, cell) {
	if i == u.size {
		return engine.Empty, 0
	}
	slot := u.slotsFrom(s, i)
	return engine.Piece(slot[0]), cell(slot[1])
}

// find returns the place of the latest man at a cell, or where it would be.
func (u *underworld) find(s *state, c cell) (i int, found bool) {
	for ; ; i++ {
		if p, at := u.at(s, i); p == engine.Empty || at >= c {
			return i, p != engine.Empty && at == c
		}
	}
}

func (u *underworld) isFull(s *state) bool {
	p, _ := u.at(s, u.size-1)
	return p != engine.Empty
}

// add does nothing if there is no room.
func (u *underworld) add(s *state, p engine.Piece, c cell) {
	if u.isFull(s) {
		return
	}
	i, _ := u.find(s, c)
	slots := u.slotsFrom(s, i)
	copy(slots[slotSize:], slots)
	slots[0], slots[1] = uint8(p), uint8(c)
}

func (u *underworld) remove(s *state, i int) {
	slots := u.slotsFrom(s, i)
	clear(slots[copy(slots, slots[slotSize:]):])
}

func (u *underworld) write(s *state, into *fen.Record) {
	var men []string
	for i := range u.size {
		p, c := u.at(s, i)
		if p == engine.Empty {
			break
		}
		letter := s.Rules.Man(p).Letter
		if p.Side() == engine.Black {
			letter = strings.ToLower(letter)
		}
		men = append(men, letter+s.Rules.CellName(c))
	}
	if men != nil {
		into.AddNote(u.note, strings.Join(men, ","))
	}
}

func (u *underworld) read(s *state, from *fen.Record) error {
	r, field := s.Rules, from.Note(u.note)
	if field.Text == "" {
		return nil
	}
	for _, text := range slices.Backward(strings.Split(field.Text, ",")) {
		letter := text[:min(len(text), strings.IndexByte(text, '+')+2)]
		k := r.KindOf(strings.ToUpper(letter))
		file, rank, rest, ok := fen.CutSquare(text[len(letter):])
		switch {
		case k == 0 || !ok || rest != "" || file >= r.Files || rank >= r.Ranks:
			return fen.Errorf(field.Span(), "%q should be a man's letter and a square, such as Rg2", text)
		case r.Royal.Has(k):
			return fen.Errorf(field.Span(), "%q is a royal man, which is never left waiting", text)
		case u.covered && !s.Board[r.CellAt(file, rank, 0)].IsMan():
			return fen.Errorf(field.Span(), "%q would be on the board, since no man stands on its square", text)
		case u.isFull(s):
			return fen.Errorf(field.Span(), "there are more waiting men than the limit of %d", u.size)
		}
		owner := engine.White
		if letter != strings.ToUpper(letter) {
			owner = engine.Black
		}
		u.add(s, engine.PieceOf(owner, k), r.CellAt(file, rank, 0))
	}
	return nil
}
