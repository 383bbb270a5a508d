package spelling

import (
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/rules"
)

// NullMove stands for -- in a variant where passing is no legal move. Play
// accepts it; the methods of a rules.Position do not.
var NullMove rules.Move

// IllegalError says that no legal move fits.
type IllegalError struct{ Reason string }

func (e *IllegalError) Error() string { return e.Reason }

// AmbiguousError says that several legal moves fit.
type AmbiguousError struct{ Candidates []rules.Move }

func (e *AmbiguousError) Error() string { return fmt.Sprintf("%d moves fit", len(e.Candidates)) }

// UnreadableError says that the text names no move on this board.
type UnreadableError struct{ Reason string }

func (e *UnreadableError) Error() string { return e.Reason }

// Resolve finds the one legal move that w describes, whatever its marks. The
// error is an *IllegalError, an *AmbiguousError or an *UnreadableError.
func (d *Dialect) Resolve(pos *rules.Position, w Written) (rules.Move, error) {
	switch moves := d.Matches(nil, pos, &w); len(moves) {
	case 0:
		if p, off := d.offBoard(pos, &w); off {
			return NullMove, &UnreadableError{"this board has no " + placeName(p)}
		}
		return NullMove, &IllegalError{d.whyNot(pos, &w)}
	case 1:
		return moves[0], nil
	default:
		return NullMove, &AmbiguousError{moves}
	}
}

// Matches returns the legal moves that w describes, using buffer's memory.
// Those of a descriptive move come likeliest first.
func (d *Dialect) Matches(buffer []rules.Move, pos *rules.Position, w *Written) []rules.Move {
	moves := d.allMatches(buffer[:0], pos, w)
	if len(moves) < 2 {
		return moves
	}
	if d.IsDescriptive() && w.Shape != Described {
		moves = narrowByCheck(moves, pos, w)
	}
	return narrow(moves, func(m rules.Move) bool { return m == w.meant })
}

func (d *Dialect) allMatches(moves []rules.Move, pos *rules.Position, w *Written) []rules.Move {
	switch {
	case w.Shape == Null && d.traits.Walls:
		return slices.DeleteFunc(d.nullMoves(moves, pos), func(m rules.Move) bool { return !d.placesAsWritten(w, m) })
	case w.Shape == Null:
		return d.nullMoves(moves, pos)
	case w.Shape == Described:
		return d.describedMatches(moves, pos, w)
	case w.description.eitherSide:
		moves = pos.AppendMoves(moves, rules.Query{Kind: rules.CastleShort})
		return pos.AppendMoves(moves, rules.Query{Kind: rules.CastleLong})
	}
	q, ok := d.query(w)
	if !ok {
		return moves
	}
	if d.elaborate {
		return d.elaborateMatches(moves, pos, w, q)
	}
	moves = pos.AppendMoves(moves, q)
	if len(moves) == 1 && w.Shape == Step && w.victim == rules.NoKind && w.via == "" &&
		q.To != rules.NoSquare && (w.Man != rules.NoKind || q.Man != rules.NoKind && !moves[0].IsCapture()) {
		return moves // the common case, in which fits has nothing to test
	}
	kept := slices.DeleteFunc(moves, func(m rules.Move) bool { return !d.fits(pos, w, m) })
	switch {
	case len(kept) > 1:
		return d.preferLiteral(kept, w)
	case len(kept) == 0 && w.Shape == Step && w.from.isSquare() && d.traits.Castling:
		return d.castlingBySquares(kept, pos, w, q)
	}
	return kept
}

func (d *Dialect) nullMoves(moves []rules.Move, pos *rules.Position) []rules.Move {
	if d.traits.Passes {
		moves = pos.AppendMoves(moves, rules.Query{Kind: rules.Pass})
		if len(moves) > 0 {
			return moves
		}
	}
	if pos.InCheck() || pos.Outcome().Result != rules.Undecided {
		return moves
	}
	return append(moves, NullMove)
}

// query reports false if w names a rank that d does not count.
func (d *Dialect) query(w *Written) (q rules.Query, ok bool) {
	q = rules.Query{Man: w.Man, Promotion: w.promotion, Given: w.given, PushPromotion: w.pushPromotion}
	switch {
	case w.Shape == Castle && w.long:
		q.Kind = rules.CastleLong
	case w.Shape == Castle:
		q.Kind = rules.CastleShort
	case w.given != rules.NoKind:
		q.Kind = rules.Exchange
	case w.Shape == Drop:
		q.Kind = rules.Drop
	case w.Man == rules.NoKind && !w.from.isSquare():
		q.Man = d.pawn
	}
	if w.from != (WrittenSquare{}) {
		q.FromFile, q.FromRank = d.place(w.from)
		if w.from.rank != 0 && q.FromRank == 0 {
			return q, false
		}
	}
	if w.push.isSquare() {
		q.Push = d.square(w.push)
		if q.Push == rules.NoSquare {
			return q, false
		}
	}
	q.To = d.square(w.to)
	return q, q.To != rules.NoSquare || !w.to.isSquare()
}

// fits tests what a query cannot express.
func (d *Dialect) fits(pos *rules.Position, w *Written, m rules.Move) bool {
	switch {
	case w.Shape == WXF:
		return w.wxf.fits(pos, m)
	case w.Shape != Step:
		return true
	case d.traits.Effects && !d.goesAsWritten(pos, w, m):
		return false
	case w.victim != rules.NoKind:
		if kind, _ := pos.At(m.To()); !m.IsCapture() || kind != w.victim {
			return false
		}
	case w.to == WrittenSquare{}:
		return m.IsCapture()
	case w.to.rank == 0 && d.point(m.To()).file != w.to.file:
		return false
	}
	if w.Man == rules.NoKind && !w.from.isSquare() && d.hasPawns {
		// d5 is never exd5.
		if !d.men[m.Man()].Pawn || w.from.file == 0 && m.IsCapture() && m.From().File() != m.To().File() && !d.traits.FromTo {
			return false
		}
	}
	return w.via == "" || pos.CheckPath(m.From(), d.landings(w, m.To())) == nil
}

func (d *Dialect) landings(w *Written, last rules.Square) (squares []rules.Square) {
	for _, p := range w.via.unpack() {
		squares = append(squares, d.square(p))
	}
	if last == rules.NoSquare {
		return squares
	}
	return append(squares, last)
}

// preferLiteral prefers the moves that do nothing beyond what is written.
func (d *Dialect) preferLiteral(moves []rules.Move, w *Written) []rules.Move {
	prefer := func(good func(rules.Move) bool) { moves = narrow(moves, good) }
	prefer(func(m rules.Move) bool { return m.Promotion() == w.promotion })
	if d.traits.Pushes {
		prefer(func(m rules.Move) bool {
			to, promotion := m.Push()
			return to == d.square(w.push) && promotion == w.pushPromotion
		})
	}
	if !w.hasNoMarks() {
		prefer(func(m rules.Move) bool { return m.IsCapture() == w.captures })
	}
	if w.Shape == Step && w.Man == rules.NoKind && w.from == (WrittenSquare{}) && d.traits.WXF {
		// Programs that leave out the soldier's letter name its file only when it steps sideways.
		prefer(func(m rules.Move) bool { return m.From().File() == m.To().File() })
	}
	return moves
}

// castlingBySquares reads e1g1, and e1h1 where the king is moved onto its rook.
func (d *Dialect) castlingBySquares(moves []rules.Move, pos *rules.Position, w *Written, step rules.Query) []rules.Move {
	from := d.square(w.from)
	for _, wing := range [...]rules.MoveKind{rules.CastleShort, rules.CastleLong} {
		moves = pos.AppendMoves(moves, rules.Query{Kind: wing, Promotion: step.Promotion, Push: step.Push, PushPromotion: step.PushPromotion})
	}
	moves = slices.DeleteFunc(moves, func(m rules.Move) bool {
		leaps := max(m.To().File()-from.File(), from.File()-m.To().File()) > 1
		return m.From().OnBoard(1) != from || w.Man != rules.NoKind && w.Man != m.Man() || w.captures && w.Man == rules.NoKind ||
			m.Rook().OnBoard(1) != step.To && (m.To().OnBoard(1) != step.To || !leaps)
	})
	return d.preferLiteral(moves, w)
}

func (d *Dialect) matchesOnly(pos *rules.Position, w *Written, m rules.Move) bool {
	moves := d.Matches(nil, pos, w)
	return len(moves) == 1 && moves[0] == m
}

// namesOrigin is matchesOnly, but for the side effects that may be chosen as well.
func (d *Dialect) namesOrigin(pos *rules.Position, w *Written, m rules.Move) bool {
	if !d.traits.Effects {
		return d.matchesOnly(pos, w, m)
	}
	moves := d.Matches(nil, pos, w)
	return len(moves) > 0 && !slices.ContainsFunc(moves, func(other rules.Move) bool { return other.From() != m.From() })
}

// OnBoard reports whether every square of w lies on the board of pos.
func (d *Dialect) OnBoard(pos *rules.Position, w Written) bool {
	_, off := d.offBoard(pos, &w)
	return !off
}

func (d *Dialect) offBoard(pos *rules.Position, w *Written) (WrittenSquare, bool) {
	files, ranks := pos.Size()
	return d.firstOffBoard(files, ranks, w)
}

func (d *Dialect) firstOffBoard(files, ranks int, w *Written) (WrittenSquare, bool) {
	for _, p := range append([]WrittenSquare{w.from, w.to, w.push, w.placed.at, w.detour.aside, w.detour.through}, (w.via + w.taken).unpack()...) {
		if file, rank := d.place(p); file > files || rank > ranks || p.rank != 0 && rank == 0 {
			return p, true
		}
	}
	return WrittenSquare{}, false
}

func placeName(p WrittenSquare) string {
	switch {
	case p.isSquare():
		return "square " + p.String()
	case p.file != 0:
		return p.String() + "-file"
	}
	return "rank " + p.String()
}
