// Package spec holds a variant's definition as plain data: what its file and its
// ancestors' files say, before anything is worked out for a board.
package spec

import (
	"cmp"
	"maps"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/fen"
)

// Limits on a game that has rules.
const (
	MaxCells = 256
	MaxKinds = 30
	MaxPaths = 64 // of one man from one square
)

// Definition is a whole definition. The values of each choice are in the order in
// which the loader lists their words.
type Definition struct {
	ID, Name     string
	Aliases      []string
	Caveat       string
	Notes        []string
	Sources      []string
	RulesUnknown bool

	Sides   [2]string
	Start   *fen.Record
	Shuffle Shuffle
	Board   Board
	Regions map[string]*Region
	Men     []Man

	Castling Castling
	Check    Check
	Capture  Capture
	Captives Captives
	Drops    Drops
	Ends     Ends
	Notation Notation

	Mechanisms []Mechanism // all that there are, with this game's settings
	InPlay     []Mechanism `json:"-"`
	Traits     Traits
}

// Shuffle says how arrays are drawn.
type Shuffle uint8

// The shuffles.
const (
	FixedArray Shuffle = iota
	MirroredArrays
	SeparateArrays
)

// Board is what the start position does not say of the board.
type Board struct {
	AnySize bool
	Style   int // as rules.BoardStyle
	River   int
	Palace  *Region
	Marked  *Region

	GridFiles, GridRanks []int // heavy lines run after these
}

// Castling is the rule by which a king and a rook move together.
type Castling struct {
	Allowed      bool
	King, Rook   string
	Short, Long  Landing
	Steps        int  // if not 0, the king goes this far and the rook to the square it crossed last
	ThroughCheck bool // attacks on the king's start and path do not matter
	AfterDrop    bool // men dropped on their home squares may castle
	MirroredKing bool // the king castles from the mirror image of its square in the start
}

// Landing is the files, from 1, on which castling ends. Zero means the usual ones.
type Landing struct{ King, Rook int }

// Landings returns where castling ends on a board of that many files.
func (c *Castling) Landings(files int) (short, long Landing) {
	return cmp.Or(c.Short, Landing{King: files - 1, Rook: files - 2}), cmp.Or(c.Long, Landing{King: 3, Rook: 4})
}

// Check says how royal men are protected.
type Check struct {
	Binding  bool // a royal man may not be left attacked
	NoFacing bool // royal men may not face each other on an open file
}

// CaptureMethod is a way of capturing.
type CaptureMethod uint8

// The methods.
const (
	Replacement CaptureMethod = iota
	Shooting
	Custody
	NoCapture
)

// Capture says how men are taken.
type Capture struct {
	By CaptureMethod
}

// Destination is where captives go.
type Destination uint8

// The stores.
const (
	OutOfPlay Destination = iota
	Hand
	Prison
	Partner // on another board
)

// Captives says what becomes of captured men.
type Captives struct {
	To       Destination
	KeepRank bool // a promoted man is not demoted
}

// Drops limits the placing of men from the hand.
type Drops struct {
	On         *Region
	Compulsory bool
}

// Fate is what an event means for the side that it befalls.
type Fate uint8

// The fates.
const (
	PlayOn Fate = iota
	Loss
	Win
	Draw
	FewerMenWins
	MoreMenWins
	WinIfFewer // and otherwise a draw
)

// Ends says what it means to have no move.
type Ends struct{ Mate, Stalemate Fate }

// Notation holds the habits of a game's scores.
type Notation struct{ LetteredPawns, FromTo, Jumps, WXF, Shogi, Algebraic, Janggi, Effects, OptionalChecks bool }

// New returns the game that a file without a parent starts from.
func New(mechanisms []Mechanism) *Definition {
	return &Definition{
		Mechanisms: mechanisms,
		Sides:      [2]string{"White", "Black"},
		Regions:    map[string]*Region{},
		Castling:   Castling{King: "K", Rook: "R"},
		Check:      Check{Binding: true},
		Ends:       Ends{Mate: Loss, Stalemate: Draw},
	}
}

// Child returns a copy for another file to change. Names, notes and sources are
// not inherited. Slices and maps that it shares are replaced, never edited.
func (def *Definition) Child() *Definition {
	child := *def
	child.ID, child.Name, child.Aliases, child.Notes, child.Sources = "", "", nil, nil, nil
	child.Regions, child.Men = maps.Clone(def.Regions), slices.Clone(def.Men)
	child.Mechanisms = cloneSettings(def.Mechanisms)
	return &child
}

// HasHands reports whether men are ever held for dropping.
func (def *Definition) HasHands() bool {
	return def.Captives.To != OutOfPlay || def.Start != nil && len(def.Start.Hands) > 0
}

// CanLoseKing reports whether a royal man can leave its side in play.
func (def *Definition) CanLoseKing() bool {
	return !def.Check.Binding || def.Traits.LosesKings
}

// Dialect returns what the game's FEN holds.
func (def *Definition) Dialect() fen.Dialect {
	d := fen.Dialect{Hands: def.HasHands(), Checks: def.Traits.Checks, Series: def.Traits.Series}
	if def.Start != nil {
		d.Ranks, d.Boards = def.Start.Ranks, def.Start.Boards
	}
	return d
}
