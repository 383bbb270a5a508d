package engine

// Promises is what a mechanism leaves true of the game. A shortcut is taken only if
// every mechanism in play makes its promise, so one that makes none is slow but right.
type Promises uint16

// The promises.
const (
	// QuietChecks: a move that captures nothing changes only its own cells (with castling),
	// and a check is an open ray to a king.
	QuietChecks Promises = 1 << iota
	localCaptures
	// PlainPlay: the sides alternate, the legal moves are the men's own that leave
	// the king safe, and only mate and stalemate end the game. It has no Sequels.
	PlainPlay
	// Travels: a move carries one man along one of its rays (if it is of the Borrowers, one of any
	// man's), or castles, and removes only what it captures. Men change only by promotion, or as Hooks.Becomes says.
	Travels
	checksAnew
	// PlacesAnyMan: a move, castling apart, brings a man to one cell at most, though he may be of either side.
	PlacesAnyMan
	// PlacesOneOfEach: it brings at most one of the mover's men to a cell, and one of the enemy's.
	PlacesOneOfEach
	// BarsOnlyChecks: a side has a legal move if it has a safe one that gives no check.
	BarsOnlyChecks
	allowsChecks
	// WonByChecks: a side that cannot attack the king cannot win.
	WonByChecks
	// WonByMate: nor can one with too few men to mate.
	WonByMate
	// KeepsArmy: a side gains men only by promotion.
	KeepsArmy
	// KeepsPlaces: a man stands only where its own moves or a drop could bring it.
	KeepsPlaces
	// Placeless: its rule is the same on every cell and in every direction.
	Placeless

	// Shifts promises more: no man borrows, and a move checks only by a ray that was not open before.
	Shifts = Travels | checksAnew
	// PlacesOneMan promises both, and so that the one man is the mover's.
	PlacesOneMan = PlacesAnyMan | PlacesOneOfEach
	// LocalChecks promises more than QuietChecks: a capture too changes only its own cells (with en passant).
	LocalChecks = QuietChecks | localCaptures
	// NeverTraps promises more: a side has a legal move if it has a safe one.
	NeverTraps = BarsOnlyChecks | allowsChecks
	// OnlyForbids is true of a mechanism that does nothing but forbid moves.
	OnlyForbids = keepsMoves | WonByChecks | WonByMate
	// OnlyEnds is true of one that does nothing but end the game.
	OnlyEnds = keepsMoves | NeverTraps
	// Everything is true of one that has no bearing on play.
	Everything = OnlyForbids | OnlyEnds | PlainPlay | Placeless

	keepsMoves = LocalChecks | Shifts | PlacesOneMan | KeepsArmy | KeepsPlaces
)

// Promised reports whether every mechanism in play makes all those promises.
func (r *Rules) Promised(all Promises) bool { return r.promises&all == all }
