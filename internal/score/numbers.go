package score

import (
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score/spelling"
)

// WrittenTurn returns the turn that a move number announces.
func WrittenTurn(number *spelling.Token) spelling.Turn {
	return spelling.Turn{Number: number.Number, Second: number.Black}
}

// Following returns the turn after t where the sides alternate.
func Following(t spelling.Turn) spelling.Turn {
	if t.Second {
		return spelling.Turn{Number: t.Number + 1}
	}
	return spelling.Turn{Number: t.Number, Second: true}
}

// Preceding is the inverse of Following.
func Preceding(t spelling.Turn) spelling.Turn {
	if t.Second {
		return spelling.Turn{Number: t.Number}
	}
	return spelling.Turn{Number: t.Number - 1, Second: true}
}

// order grows along a line.
func order(t spelling.Turn) int {
	if t.Second || t.Inner {
		return 2*t.Number + 1
	}
	return 2 * t.Number
}

// IsSeries reports whether a turn has several moves, as in Progressive Chess.
func (n *Node) IsSeries() bool { return n.Dialect.Variant().Traits().Series }

// Count numbers the moves from n, whose position is known.
func (n *Node) Count() spelling.Count { return spelling.CountFrom(n.Dialect, n.Position, n.Next) }

// Settle gives n, whose position is known, a dialect that may count ranks or moves otherwise.
func (n *Node) Settle(d *spelling.Dialect) {
	if n.Next == n.Dialect.TurnOf(n.Position) && (n.Parent != nil || !n.Origin.FreeNumber) {
		n.Next = d.TurnOf(n.Position)
	}
	n.Dialect = d
	n.Next = n.Reads(n.Next)
}

// Renumbered returns n's position as the start of a line with other numbers.
func (n *Node) Renumbered(turn spelling.Turn) *Node {
	return &Node{Origin: n.Origin, Dialect: n.Dialect, Position: n.Position, Unknown: n.Unknown, Next: turn}
}

// Reads returns a written number as n's game means it: a series has no second half, nor has a move that is numbered singly.
func (n *Node) Reads(t spelling.Turn) spelling.Turn {
	t.Second = t.Second && !n.Dialect.NumbersEachTurn()
	return t
}

// Offers reports whether a move with the written number t would be played from n, which may be nil.
func (n *Node) Offers(t spelling.Turn) bool {
	return n != nil && n.Next.Number == t.Number && n.Next == n.Reads(t)
}

// At returns the node of n's line, up to n, that offers t, or nil.
func (n *Node) At(t spelling.Turn) *Node {
	if n == nil {
		return nil
	}
	for wanted := order(n.Reads(t)); n != nil && order(n.Next) > wanted; {
		if n.jump != nil && order(n.jump.Next) > wanted {
			n = n.jump
		} else {
			n = n.Parent
		}
	}
	if !n.Offers(t) {
		return nil
	}
	return n
}

// Label names the move that led to n: "7...Nc6".
func (n *Node) Label() string {
	if n.Token == nil {
		return "the start"
	}
	return Label(n.Parent.Next, n.Token)
}

// Label names a written move, without its ! or ?. A turn numbered 0 is left out.
func Label(turn spelling.Turn, t *spelling.Token) string {
	move, check, _ := t.Parts()
	if turn.Number == 0 {
		return source.OneLine(move + check)
	}
	return turn.Label(source.OneLine(move + check))
}
