// Package fen reads and writes the text of positions. It knows no rules.
package fen

import (
	"fmt"
	"slices"
	"strings"
)

// Limits on a position's text.
const (
	MaxSize   = 16  // files, ranks and boards
	maxHeld   = 200 // men in all hands, or in all prisons
	maxLength = 8192
	maxNumber = 999999
)

// Hole is the Letter of a square that is not part of the board.
const Hole = "*"

// Span is a range of bytes in the text that a Record was read from.
type Span struct{ Start, End int }

// Side is the owner of a man. White's are written in capitals.
type Side uint8

// The sides, which serve as indexes.
const (
	White Side = iota
	Black
)

// Other returns the opponent.
func (s Side) Other() Side { return (s ^ 1) & 1 }

// Symbol is a man or a hole. The zero value is an empty square.
type Symbol struct {
	Letter   string // a capital, perhaps after "+"
	Side     Side
	Neutral  bool
	Promoted bool
	Turns    int
	Span     Span
}

// Field is a part of the text that only the rules can interpret. Its Text is
// "" if it was left out.
type Field struct {
	Text  string
	Start int
}

// Record is a position as written.
type Record struct {
	Files, Ranks, Boards int
	Cells                []Symbol // see Index
	Placement            Span

	Hands, Prisons       []Symbol // each man under his own colour
	HasHands, HasPrisons bool     // whether the brackets are written

	Turn      Side
	Castling  Field
	EnPassant Field
	Checks    [2]int // given by White and by Black
	Limit     int    // of the Clock, in a game that counts the moves of a mate; written for EnPassant
	Clock     int
	Number    int
	Played    int   // moves made in this series
	Skipped   Field // squares passed by double steps in this series

	Notes []Field // "name:value", for what the usual fields have no place for
}

// Dialect is what must be known of a game to read or write its positions.
type Dialect struct {
	Ranks  int  // with Hands, one rank more than this is the hands
	Boards int  // two may be written as one, with | before each man of the second
	Hands  bool // men may be held
	Checks int  // how many checks win, or 0
	Series bool
}

// Error is a fault in the text of a position.
type Error struct {
	Span
	Message string
}

func (e *Error) Error() string { return e.Message }

// Errorf returns an *Error at that place in the text.
func Errorf(at Span, format string, args ...any) error {
	return &Error{at, fmt.Sprintf(format, args...)}
}

// NewRecord returns an empty board with White to play move 1.
func NewRecord(files, ranks, boards int) *Record {
	return &Record{Files: files, Ranks: ranks, Boards: boards, Cells: make([]Symbol, files*ranks*boards), Number: 1}
}

// Index returns the place in Cells of a square, all counted from 0.
func (r *Record) Index(file, rank, board int) int { return (board*r.Ranks+rank)*r.Files + file }

// Men returns every man on the board, in a hand or in a prison.
func (r *Record) Men() []Symbol {
	return slices.DeleteFunc(slices.Concat(r.Cells, r.Hands, r.Prisons), func(p Symbol) bool { return !p.IsMan() })
}

// Note returns the value of the note with that name. Its Text is "" if there is none.
func (r *Record) Note(name string) Field {
	for _, note := range r.Notes {
		if value, found := strings.CutPrefix(note.Text, name+":"); found {
			return Field{value, note.Start + len(name) + 1}
		}
	}
	return Field{}
}

// AddNote adds a note, which is written after the other fields.
func (r *Record) AddNote(name, value string) {
	r.Notes = append(r.Notes, Field{Text: name + ":" + value})
}

// IsMan reports whether p is neither nothing nor a hole.
func (p Symbol) IsMan() bool { return p.Letter != "" && p.Letter != Hole }

// Span returns where the field is written.
func (f Field) Span() Span { return Span{f.Start, f.Start + len(f.Text)} }

// CutSquare reads a square's name from the start of text, counting from 0.
func CutSquare(text string) (file, rank int, rest string, ok bool) {
	if len(text) < 2 || text[0] < 'a' || text[0] >= 'a'+MaxSize || text[1] < '1' || text[1] > '9' {
		return 0, 0, text, false
	}
	file, rank, rest = int(text[0]-'a'), int(text[1]-'0'), text[2:]
	if rest != "" && isDigit(rest[0]) {
		rank, rest = rank*10+int(rest[0]-'0'), rest[1:]
	}
	return file, rank - 1, rest, rank <= MaxSize
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// WithoutSpans returns a copy of r that points into no text.
func (r *Record) WithoutSpans() *Record {
	next := *r
	next.Placement = Span{}
	for _, men := range []*[]Symbol{&next.Cells, &next.Hands, &next.Prisons} {
		*men = slices.Clone(*men)
		for i := range *men {
			(*men)[i].Span = Span{}
		}
	}
	return &next
}
