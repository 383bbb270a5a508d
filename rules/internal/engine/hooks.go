package engine

import (
	"unsafe"

	"github.com/boardpress/boardpress/rules/internal/fen"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// Mechanism is the engine's view of a spec.Mechanism that is in play.
type Mechanism interface {
	// Install adds to the hooks, and says which shortcuts stay sound. The men's tables are not yet made.
	Install(Compiler) Promises
}

// Hook is what the mechanisms in play do at one point, in their order.
type Hook[T any] []T

// Add is called by Install.
func (h *Hook[T]) Add(more ...T) { *h = append(*h, more...) }

// Hooks are the points at which mechanisms change the game. A hook must not keep
// the State or the moves that it is given, nor store them on the heap: see lend.
type Hooks struct {
	Powers

	// Finding moves.

	// Moves appends candidates, if the filter asks for their type.
	Moves Hook[func(s *State, moves []Move, f Filter) []Move]
	// Steps appends further candidates of the man on a cell. Duplicates are then removed.
	Steps Hook[func(s *State, moves []Move, from Cell) []Move]
	// Offers may withhold a choice of promotion.
	Offers Hook[func(s *State, rule *Promotion, promoted Piece) bool]
	// Completes adds flags or choices to candidates.
	Completes Hook[Revision]
	// CompletesCaptures comes before it, for captures alone, and may change where they end.
	CompletesCaptures Hook[Revision]
	// Dangers and then Spoils protect the mover's king, and so count in IsSafe. Bans do not.
	Dangers Hook[Ban]
	Spoils  Hook[Spoiler]
	Bans    Hook[Ban]
	// Sifts revises the moves that Judge allows, which may be only those that fit a query.
	Sifts Hook[Revision]

	// Check.

	// Shelters reports that nothing checks a king on that cell.
	Shelters Hook[func(s *State, king Cell, by Side) bool]
	// Disarms reports that one man's attack is no check.
	Disarms Hook[func(s *State, from, king Cell) bool]

	// Threats returns a man that checks a king on that cell otherwise than by its own moves.
	Threats Hook[func(s *State, king Cell, by Side) (Cell, bool)]

	// Playing a move, in this order.

	// Prepares runs before any man moves.
	Prepares Hook[func(s *State, m Move)]
	// Captives and Promotes are told of a man that has just left the board.
	Captives Hook[func(s *State, captive Piece)]
	Promotes Hook[func(s *State, p Piece, to Kind)]
	// Effects are part of the move when it is judged. Sequels are not.
	Effects Hook[func(s *State, act Act) Act]
	Sequels Hook[func(s *State, m Move)]
	// Turns runs before the turn passes, when InCheck already tells of the opponent.
	Turns Hook[func(s *State) (goesOn bool)]

	// Ending the game.

	Fouls  Hook[End] // asked first, of the side that has just moved
	Ends   Hook[End] // asked of its opponent, and then of that side
	Claims Hook[End] // asked of the side to move, and do not stop the moves
	Mates  Hook[End] // asked of a side that is mated, and overrule the usual fate

	// State and words.

	// Numbered reports that the move's number bears on play here, so that Key counts it.
	Numbered Hook[func(s *State) bool]
	// Reads and Writes carry Memory from and to FEN.
	Reads  Hook[func(s *State, from *fen.Record) error]
	Writes Hook[func(s *State, into *fen.Record)]
	// Takes returns a capture's further victims, from a copy that has had MoveMen.
	Takes Hook[func(moved *State, m Move) Set]
	// WhyNots explains a query that no move fits, and SiftedWhy a move that Sifts removed; or they give "".
	WhyNots   Hook[func(s *State, q Query) string]
	SiftedWhy Hook[func(s *State, m Move) string]

	// Only one mechanism may set each of these.

	Stays    func(Move) bool                  // the man acts without leaving its cell, so it does not promote
	Arrival  func(Cell) Cell                  // where a man that moves to a cell ends up, which must be empty
	Becomes  func(k Kind, captured bool) Kind // how an effect changes the man that moved, for the solver
	Sees     func(s *State, side Side) Set
	Tiebreak *End // asked of every draw
}

// Revision changes a list of moves from start on.
type Revision func(s *State, moves []Move, start int) []Move

// Each returns the revision that replaces each move by those that a function appends for it.
func Each(appendFor func(s *State, moves []Move, m Move) []Move) Revision {
	return func(s *State, moves []Move, start int) []Move {
		end := len(moves)
		for i := start; i < end; i++ {
			moves = appendFor(s, moves, moves[i])
		}
		return append(moves[:start], moves[end:]...)
	}
}

// Ban is a rule that forbids moves, with its words for one that it forbids.
type Ban struct {
	Applies func(*State, Move) bool
	Why     func(*State, Move) string
}

// Spoiler is a Ban that is judged on the move's Preview, which all of them share.
type Spoiler struct {
	Ban
	Applies func(s, next *State) bool
}

// End is a rule that ends the game, with its words for the side whose fate it has settled.
type End struct {
	Fate func(*State, Side) spec.Fate
	Why  func(*State, Side) string
}

// Act is a move on its way through the effects, each of which keeps it up to date.
type Act struct {
	Move           Move
	Actor, Partner Cell  // the man that moved; and in castling its rook, or else itself
	Choices        Kinds // the promotions that the effects leave to be chosen
	Captive        Piece // the man taken by replacement or shooting, or Empty
	Over           bool  // the actor is gone, so no further effect follows
	Barred         bool  // an effect cannot be carried out, so neither can the move
}

// AddCaptureEffect adds an effect that does nothing unless the move captures.
func (c Compiler) AddCaptureEffect(effect func(s *State, act Act) Act) {
	c.Effects.Add(effect)
	c.captureEffects++
}

// Reserve returns the index of that many bytes of State.Memory, which are copied
// and hashed with the position. Memory must hold what all mechanisms together reserve.
func (c Compiler) Reserve(bytes int) int {
	c.memory += bytes
	return c.memory - bytes
}

// lend hides a pointer from escape analysis, as strings.Builder does. The compiler
// assumes that a func value keeps its arguments, and would otherwise move every
// position and list of moves to the heap, even in a game that has no hooks.
func lend[T any](p *T) *T {
	address := uintptr(unsafe.Pointer(p))
	return *(**T)(unsafe.Pointer(&address))
}

func (s *State) revise(hook Hook[Revision], moves []Move, start int) []Move {
	for _, revise := range hook {
		moves = revise(lend(s), *lend(&moves), start)
	}
	return moves
}

func (s *State) firstBan(bans Hook[Ban], m Move) *Ban {
	for i := range bans {
		if bans[i].Applies(lend(s), m) {
			return &bans[i]
		}
	}
	return nil
}

// ReadMemory takes the mechanisms' state from a written position.
func (s *State) ReadMemory(from *fen.Record) error {
	for _, read := range s.Rules.Reads {
		if err := read(lend(s), from); err != nil {
			return err
		}
	}
	return nil
}

// WriteMemory is the reverse of ReadMemory.
func (s *State) WriteMemory(into *fen.Record) {
	for _, write := range s.Rules.Writes {
		write(lend(s), into)
	}
}

// Seen returns the cells that a side sees, in a game with hidden men.
func (s *State) Seen(side Side) Set { return s.Rules.Sees(lend(s), side) }
