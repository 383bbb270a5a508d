package rules

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/spec"
)

// Kind is a kind of man within one variant: Variant.Men()[kind-1] describes it.
type Kind uint8

// NoKind is no man, or in a Query any man.
const NoKind Kind = 0

// Man describes a kind of man.
type Man struct {
	Kind Kind
	// Letter is the man's letter in FEN, as a capital: "N", or "+P" for a promoted form.
	Letter string
	// Written lists the letters that scores use for it, the usual one first:
	// "F" and "Q" for the fers, "MD" and "M" for the Miller's Daughter.
	Written []string
	// Name is in lower case unless it is a proper name: "knight", "Miller's Daughter".
	Name string
	// Figure names its picture: "knight", "xiangqi-cannon", "rook-180" for a turned
	// one, or "disc" for a disc with its letter.
	Figure string
	// Pawn is set if its moves are written without a letter, unless Traits.LetteredPawns.
	Pawn bool
	// Royal is set if the game turns on its safety.
	Royal bool
	// Neutral is set if either side may move it.
	Neutral bool
}

// BoardStyle says how a board is ruled.
type BoardStyle uint8

// The styles of board.
const (
	Chequered BoardStyle = iota // light and dark squares
	Plain                       // squares of one colour, with lines between
	Points                      // men stand where lines cross
)

// Area is a rectangle of squares, from its lower left to its upper right corner.
type Area struct{ Low, High Square }

// Board is the shape of a variant's board and what is drawn on it. A Setup has
// its own size, which may differ in a game that is played on any rectangle.
type Board struct {
	Files, Ranks, Boards int
	Style                BoardStyle
	GridFiles, GridRanks []int    // heavy lines run after these files and above these ranks
	River                int      // the river runs above this rank; 0 for none
	Palaces              []Area   // crossed by diagonals
	Marked               []Square // set apart, as a throne or a corner is
}

// Traits says what a reader, writer or painter of a variant must allow for.
type Traits struct {
	First    Side // who moves first, and so starts each move number
	Series   bool // turn n is a series of n moves, and has the number n
	Pushes   bool // a move goes on to push an enemy pawn: e4/d6
	Hands    bool // men may be held in hand and dropped: N@e4
	Prisons  bool // captives go to prison and are exchanged: (N~B)B@d5; hands are airfields
	Castling bool
	Passes   bool // passing is a legal move
	Gates    bool // a man in hand may enter on a square just left: Nf3/H
	Walls    bool // a move also places a wall, or the duck: e4,d5
	Check    bool // check exists, and so do the marks + and #
	Checks   int  // how many checks win; 0 if they are not counted
	Hidden   bool // each side sees only part of the board
	Shuffled bool // the array differs from game to game, so a game should give its own

	LetteredPawns bool // pawn moves carry their letter: Pi5
	FromTo        bool // a move is written as two squares, with no letter: b6-b1
	ListsCaptures bool // each man taken is written after the move: b6-b1xc1
	HopChains     bool // a move may be a chain of hops, written square by square: c7-c5-c3
	Jumps         bool // a move over a man may be marked: R^h1
	WXF           bool // Xiangqi's forms are read: C2=5, and ranks counted from 0

	Shogi          bool // moves are written as in shogi: P-7f, P*5e, Bx2b+
	Algebraic      bool // those are read, but boardpress itself writes Pc4 and Bxh8=H
	Janggi         bool // Janggi's numbered points are read: H02-83
	Effects        bool // side effects are written after a move: Rxd8[+bQd1]
	OptionalChecks bool // a check or a mate need not be marked
}

func menOf(def *spec.Definition) []Man {
	men := make([]Man, len(def.Men))
	for i, m := range def.Men {
		men[i] = Man{Kind: Kind(i + 1), Letter: m.Letter, Written: m.Written, Name: m.Name, Figure: m.Figure, Pawn: m.Pawn, Royal: m.Royal, Neutral: m.Neutral}
	}
	return men
}

func traitsOf(def *spec.Definition) Traits {
	return Traits{
		First:    Side(def.Start.Turn),
		Series:   def.Traits.Series,
		Pushes:   def.Traits.Pushes,
		Hands:    def.HasHands(),
		Prisons:  def.Captives.To == spec.Prison,
		Castling: def.Castling.Allowed,
		Passes:   def.Traits.Passes,
		Gates:    def.Traits.Gates,
		Walls:    def.Traits.Walls,
		Check:    def.Check.Binding && def.HasRoyal(),
		Checks:   def.Traits.Checks,
		Hidden:   def.Traits.Hidden,
		Shuffled: def.Shuffle != spec.FixedArray,

		LetteredPawns: def.Notation.LetteredPawns,
		FromTo:        def.Notation.FromTo,
		ListsCaptures: def.Capture.By == spec.Custody,
		HopChains:     slices.ContainsFunc(def.Men, func(m spec.Man) bool { return m.HasChains() }),
		Jumps:         def.Notation.Jumps,
		WXF:           def.Notation.WXF,

		Shogi:          def.Notation.Shogi,
		Algebraic:      def.Notation.Algebraic,
		Janggi:         def.Notation.Janggi,
		Effects:        def.Notation.Effects,
		OptionalChecks: def.Notation.OptionalChecks,
	}
}

func boardOf(def *spec.Definition) Board {
	b := Board{Files: def.Start.Files, Ranks: def.Start.Ranks, Boards: def.Start.Boards, Style: BoardStyle(def.Board.Style), River: def.Board.River}
	b.GridFiles, b.GridRanks = def.Board.GridFiles, def.Board.GridRanks
	regions := def.RegionResolver(b.Files, b.Ranks)
	for _, grid := range regions.Grids(def.Board.Palace) {
		if squares := b.squaresIn(grid); len(squares) > 0 {
			b.Palaces = append(b.Palaces, Area{squares[0], squares[len(squares)-1]})
		}
	}
	for _, grid := range regions.Grids(def.Board.Marked) {
		b.Marked = append(b.Marked, b.squaresIn(grid)...)
	}
	slices.Sort(b.Marked)
	b.Palaces, b.Marked = slices.Compact(b.Palaces), slices.Compact(b.Marked)
	return b
}

func (b *Board) squaresIn(grid spec.Grid) (squares []Square) {
	for rank := range b.Ranks {
		for file := range b.Files {
			if grid.Has(file, rank) {
				squares = append(squares, SquareAt(file+1, rank+1))
			}
		}
	}
	return squares
}
