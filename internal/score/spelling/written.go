// Package spelling reads and writes moves, move numbers, results and
// annotation signs. Reading needs no board: text becomes a Written move, which
// Resolve then matches against a position.
package spelling

import (
	"strconv"

	"github.com/boardpress/boardpress/rules"
)

// Shape is the family of spellings that a written move belongs to.
type Shape uint8

// The shapes.
const (
	Step      Shape = iota // Nf3, e2-e4, g1f3, c7-c5-c3, b6-b1xc1
	Drop                   // N@f3, (N~B)B@d5
	Castle                 // O-O, 0-0-0
	Null                   // --, Z0, <>
	WXF                    // C2=5, 炮二平五
	Described              // P-K4, Kt x B P, K. Kt. to B's 3d.
)

// CheckSign is what a written move says about check.
type CheckSign uint8

// The marks.
const (
	Unmarked    CheckSign = iota
	Check                 // +
	DoubleCheck           // ++, which some write for mate
	Mate                  // #
	MateWord              // mate
	MaybeCheck            // a + that may belong to an evaluation, as in Qf3+=
)

// WrittenSquare is a square as written, or part of one. It is compared with a board
// only through a Dialect, which knows the number of the first rank.
type WrittenSquare struct {
	file byte // the letter, or 0
	rank byte // one more than the number, or 0
}

func (p WrittenSquare) isSquare() bool { return p.file != 0 && p.rank != 0 }

func (p WrittenSquare) String() string {
	text := ""
	if p.file != 0 {
		text = string(rune(p.file))
	}
	if p.rank != 0 {
		text += strconv.Itoa(int(p.rank) - 1)
	}
	return text
}

// points is a list of whole squares, packed so that Written stays comparable.
type points string

func (l points) len() int                    { return len(l) / 2 }
func (l points) with(p WrittenSquare) points { return l + points([]byte{p.file, p.rank}) }

func (l points) unpack() (all []WrittenSquare) {
	for i := 0; i < len(l); i += 2 {
		all = append(all, WrittenSquare{l[i], l[i+1]})
	}
	return all
}

// Written is a move as spelt. It has meaning only with the Dialect that read it.
type Written struct {
	Shape Shape
	Man   rules.Kind // NoKind if none is written
	Mark  CheckSign
	Sign  Sign // ! and its kin, written on the move

	from, to  WrittenSquare
	link      byte // between from and to: 0 or '-'; in a drop, '@' or '*'; in castling, 'O', '0' or the 'C' of Castles; in WXF, the style of Chinese
	captures  bool
	colon     colon
	jumps     bool
	enPassant bool
	long      bool // castling on the queen's side
	saysPass  bool // a null move is written as the word

	promotion rules.Kind
	equals    bool       // the promotion has its = sign
	victim    rules.Kind // a4-c6xMD
	given     rules.Kind // (N~B)

	push          WrittenSquare // e4/d6
	pushPromotion rules.Kind

	placed  placing // Nf3/H, e4,d5
	literal bool    // the man is written +P, where a letter would name others too

	detour  detour
	effects effects // [+bQd8], =b

	script    script
	player    player // ☗
	turnsOver byte   // promotes, declines or demotes
	bearing   bearing

	wxf         wxfMove
	description description
	meant       rules.Move // see Meaning

	via   points // the landing squares of a chain before the last
	taken points // b6-b1xc1
}

// IsSquare reports whether the text is only a square, such as b8, which prose
// uses for much besides a pawn's move.
func (w Written) IsSquare() bool { return w == Written{to: w.to, meant: w.meant} && w.to.isSquare() }

// IsDescriptive reports whether the move is in descriptive notation. Kt-f3 and O-O are not.
func (w Written) IsDescriptive() bool { return w.Shape == Described || w.description != description{} }

// Meaning returns the same written move, for which Matches returns only m
// wherever m is among the moves that fit.
func (w Written) Meaning(m rules.Move) Written {
	w.meant = m
	return w
}

// Bare returns the move without its marks and signs.
func (w Written) Bare() Written {
	w.Sign, w.enPassant = 0, false
	if !w.isOpenEnded() {
		w.Mark = Unmarked
	}
	return w
}

// FromAnywhere returns the move without its origin, if it has a man's letter.
func (w Written) FromAnywhere() Written {
	if w.Man != rules.NoKind {
		w.from, w.description.mover, w.bearing = WrittenSquare{}, epithet{}, 0
	}
	return w
}

// IsExchange reports whether the move begins with an exchange of hostages.
func (w Written) IsExchange() bool { return w.given != rules.NoKind }

// Captures reports whether the move carries a capture sign.
func (w Written) Captures() bool { return w.captures }

// isCoordinates reports whether the move is two bare squares, as programs write them.
func (w *Written) isCoordinates() bool {
	return w.Shape == Step && w.Man == rules.NoKind && w.link == 0 && !w.captures && !w.jumps && w.from.isSquare()
}

// hasNoMarks reports whether the move's form has no signs for capture and check.
func (w *Written) hasNoMarks() bool {
	return w.Shape == WXF || w.Shape == Null || w.isCoordinates() || w.isOpenEnded() || w.script == kanji
}

// place converts to the numbers of package rules, where 0 is "not given".
func (d *Dialect) place(p WrittenSquare) (file, rank int) {
	if p.file != 0 {
		file = int(p.file-'a') + 1
	}
	if p.rank != 0 {
		rank = int(p.rank) - d.FirstRank()
	}
	return file, rank
}

func (d *Dialect) square(p WrittenSquare) rules.Square { return rules.SquareAt(d.place(p)) }

func (d *Dialect) point(s rules.Square) WrittenSquare {
	if s == rules.NoSquare {
		return WrittenSquare{}
	}
	return WrittenSquare{byte('a' + s.File() - 1), byte(s.Rank() + d.FirstRank())}
}

// Symbol returns the mark as it is written close up to its move, if it is.
func (m CheckSign) Symbol() string {
	return [...]string{Check: "+", DoubleCheck: "++", Mate: "#", MaybeCheck: ""}[m]
}
