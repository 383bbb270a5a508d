package rules

import (
	"errors"
	"fmt"
	"math/bits"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/setup"
)

// Position is a state of play. It is a plain value of about 500 bytes with no
// shared parts: assignment copies it. The zero value is not usable.
type Position struct {
	state engine.State
	table *table
}

// Variant returns the rules that p is played under.
func (p *Position) Variant() *Variant { return p.table.variant }

// Size returns the number of files and ranks.
func (p *Position) Size() (files, ranks int) { return p.table.Files, p.table.Ranks }

// Turn returns the side to move.
func (p *Position) Turn() Side { return Side(p.state.Turn) }

// Number returns the number of the move, or of the series, to be played.
func (p *Position) Number() int { return int(p.state.Number) }

// Played returns how many moves of the present series have been made.
func (p *Position) Played() int { return int(p.state.Played) }

// At returns the man on a square, or NoKind.
func (p *Position) At(s Square) (Kind, Side) {
	c, ok := p.table.cell(s)
	if man := p.state.Shown(c); ok && man.IsMan() {
		return Kind(man.Kind()), Side(man.Side())
	}
	return NoKind, White
}

// Key returns a hash of all that bears on play: not the move number, unless it is a series'.
func (p *Position) Key() uint64 { return p.state.Key() }

// FEN writes the position.
func (p *Position) FEN() string { return setup.FEN(&p.state) }

// Setup returns the arrangement, for drawing.
func (p *Position) Setup() *Setup { return p.Variant().setupOf(setup.Record(&p.state)) }

// View returns what one side sees: all of it, unless Traits.Hidden.
func (p *Position) View(s Side) *Setup {
	view := p.Setup()
	if !p.Variant().traits.Hidden {
		return view
	}
	seen := p.state.Seen(engine.Side(s & 1))
	view.Unseen = map[Square]bool{}
	for i, square := range p.table.squares[:p.table.Cells] {
		if !seen.Has(engine.Cell(i)) && !view.Men[square].IsHole() {
			view.Unseen[square] = true
			delete(view.Men, square)
		}
	}
	return view
}

// Legal returns every legal move, in a fixed order. A finished game has none.
func (p *Position) Legal() []Move {
	if p.table.Spec.RulesUnknown {
		return nil
	}
	var space [64]engine.Move
	found := p.state.Legal(space[:0])
	return p.table.appendMoves(make([]Move, 0, len(found)), found)
}

// AppendMoves appends the legal moves that fit q. When q names a square it generates
// only the moves to that square, and allocates nothing if moves has room.
func (p *Position) AppendMoves(moves []Move, q Query) []Move {
	if p.table.Spec.RulesUnknown {
		return moves
	}
	if q.Kind == Step && q.To != NoSquare && q.Promotion|q.Given|q.PushPromotion == NoKind && q.Push == NoSquare {
		if m, origins, ok := p.state.StepsTo(engine.Kind(q.Man), q.To.File()-1, q.To.Rank()-1); ok {
			for ; origins != 0; origins &= origins - 1 {
				c := bits.TrailingZeros64(origins)
				if from := p.table.squares[c]; (q.FromFile == 0 || q.FromFile == from.File()) && (q.FromRank == 0 || q.FromRank == from.Rank()) {
					moves = append(moves, Move{raw: m | engine.Move(c), from: from, to: q.To.OnBoard(1)})
				}
			}
			return moves
		}
	}
	return p.selectMoves(moves, &q)
}

func (p *Position) selectMoves(moves []Move, q *Query) []Move {
	var query engine.Query
	var space [8]engine.Move
	q.fill(&query)
	return p.table.appendMoves(moves, p.state.Select(space[:0], &query))
}

func (t *table) appendMoves(moves []Move, raw []engine.Move) []Move {
	for _, m := range raw {
		moves = append(moves, t.move(m))
	}
	return moves
}

// WhyNot says in a player's words why no legal move fits q: "the knight on c3 is pinned
// by the bishop on b4". It returns "" if one does.
func (p *Position) WhyNot(q Query) string {
	switch {
	case p.table.Spec.RulesUnknown:
		return "the rules of " + p.table.Spec.Name + " are not known"
	case len(p.AppendMoves(nil, q)) > 0:
		return ""
	}
	var query engine.Query
	q.fill(&query)
	return explain.WhyNot(&p.state, &query)
}

// Play makes a move in place. It must be a legal move of p.
func (p *Position) Play(m Move) { p.state.Play(m.raw) }

// After returns the position after a legal move, and leaves p as it was.
func (p *Position) After(m Move) Position {
	next := *p
	next.Play(m)
	return next
}

// Pass gives the turn to the opponent in place, whatever the rules: a null move. It ends a series.
func (p *Position) Pass() { p.state.Pass() }

// InCheck reports whether the side to move is in check. It costs nothing.
func (p *Position) InCheck() bool { return p.state.InCheck() }

// IsMate reports whether the last move earns the mark #: the side to move is in
// check with no way out, or its king has been blown up.
func (p *Position) IsMate() bool { return p.state.IsMate() }

// Captures returns the squares of the enemy men that a legal move takes.
func (p *Position) Captures(m Move) []Square {
	var squares []Square
	cells := p.state.Captured(m.raw)
	for c := range cells.All() {
		squares = append(squares, p.table.squares[c])
	}
	return squares
}

// Path returns the squares that a legal move lands on, from its first hop to m.To().
// For a chain of hops it is a shortest route; otherwise it is m.To() alone.
func (p *Position) Path(m Move) []Square {
	if m.to == NoSquare {
		return nil
	}
	var squares []Square
	for _, c := range p.state.Landings(m.raw) {
		squares = append(squares, p.table.squares[c])
	}
	return squares
}

// CheckPath reports why the man on from cannot land on just these squares in
// turn, or nil if it can. A single landing may be reached by any route.
func (p *Position) CheckPath(from Square, landings []Square) error {
	man, side := p.At(from)
	if man == NoKind || side != p.Turn() || len(landings) == 0 {
		return fmt.Errorf("%s has no man on %s to move", p.Variant().SideName(p.Turn()), from)
	}
	cells := make([]engine.Cell, len(landings))
	for i, square := range landings {
		var ok bool
		cells[i], ok = p.table.cell(square)
		if !ok {
			return fmt.Errorf("%s is not on the board", square)
		}
	}
	why := ""
	if origin, _ := p.table.cell(from); len(cells) > 1 {
		why = explain.WhyNoPath(&p.state, origin, cells)
	}
	if why == "" {
		why = p.WhyNot(Query{Man: man, To: landings[len(landings)-1], FromFile: from.File(), FromRank: from.Rank()})
	}
	if why != "" {
		return errors.New(why)
	}
	return nil
}
