// Package engine plays any game that a definition describes. Compile turns the
// definition into tables for one size of board; State is a position under them.
//
// A move is generated as a candidate (generate.go), judged (legal.go) and played
// (play.go). The engine knows men, castling, promotion, hands and check; every other
// rule is a file of package mechanism, and comes in through hooks.go.
package engine

import (
	"sync/atomic"

	"github.com/boardpress/boardpress/rules/internal/spec"
)

// Rules is a game compiled for one size of board. It is immutable.
type Rules struct {
	Geometry
	Hooks
	Spec     *spec.Definition
	NumKinds Kind
	Men      [64]Man // by unmarked Piece
	First    Side
	// Resized is set on a board of another size than the game's own, which has no
	// castling and no moves from the starting squares.
	Resized bool

	Royal, Pawns Kinds
	Neutral      Kinds
	HasHands     bool
	Army         Counts // at the start, on the board and in hand
	Castling     Castling

	promises Promises
	// PlainMoves is PlainPlay, in a game whose checks follow rays and whose kings cannot be lost.
	PlainMoves bool
	// checksFollowRays promises that a move's checks follow from the lines through its squares.
	checksFollowRays bool
	farReaching      Move // the flags of the moves of which that is not so
	compact          bool // 64 cells at most, and neither hands nor memory
	memory           int  // the bytes of State.Memory in use

	bits         *bitboards // or nil
	plainSteps   *bitboards // the same, with PlainMoves, if no hook acts on a step
	checkOrigins [2][]Set   // by attacker and target: where an attack may come from
	checkPaths   [2][]Set   // by attacker and target: what it may pass over
	hasHoppers   bool
	hasChains    bool

	captureEffects int // how many of the Effects follow only a capture

	irreversible   Kinds // their moves reset the halfmove clock
	enPassantKinds Kinds
	oddHoppers     Kinds
	hasVariantEnds bool
	losesKing      [2]bool // the side has lost once it has no royal man
	demotes        bool    // promoted pawns are marked

	// MayBeUndecided is set by a mechanism that cannot always settle whether a move is legal.
	MayBeUndecided bool
	undecided      *atomic.Bool // see Watched
}

// Man is one side's kind of man.
type Man struct {
	*spec.Man
	raysPerCell int
	rays        []Ray // see RaysFrom
	// Origins holds, for each cell, those from which a ray may land on it.
	Origins            []Set
	raysByDisplacement []uint64 // bit i: ray i may cover it

	takes, hops    uint64 // sets of unmarked pieces
	mayRepeatMoves bool   // two routes may lead to the same cell
	hasOffRayMoves bool   // chains, odd hops, standing promotions or Hooks.Steps
	hasOddHops     bool
	specialTargets Set // where arriving involves a choice or a test
	hasFirstMove   bool

	Promotions []Promotion
	StopsOn    Set
	DropOn     Set
	capturedAs Kind
	plain      Kind
}

// KindOf returns the kind with that letter, or 0.
func (r *Rules) KindOf(letter string) Kind { return Kind(r.Spec.Find(letter) + 1) }

// KindsOf returns the kinds with those letters.
func (r *Rules) KindsOf(letters spec.Letters) (kinds Kinds) {
	for _, letter := range letters {
		kinds |= 1 << r.KindOf(letter)
	}
	return kinds &^ 1
}

// Plain returns the kind of which a neutral, royal or chameleon one is a form, or else the kind itself.
func (r *Rules) Plain(k Kind) Kind { return r.Men[k&31].plain }

// Man returns the tables of a piece.
func (r *Rules) Man(p Piece) *Man { return &r.Men[p&63] }

// WithoutFastPaths returns rules that judge every move by playing it, for tests.
func (r *Rules) WithoutFastPaths() *Rules {
	slow := *r
	slow.checksFollowRays, slow.compact, slow.PlainMoves, slow.bits = false, false, false, nil
	slow.promises, slow.plainSteps = 0, nil
	for i := range slow.Men {
		slow.Men[i].hasOffRayMoves, slow.Men[i].mayRepeatMoves = true, true
	}
	return &slow
}
