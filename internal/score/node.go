// Package score holds the tree of moves that every line of play joins, whether
// it was written as PGN, in a block, in prose or in a solution.
package score

import (
	"slices"

	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// Node is a point in a line of play: its start, or the moment after a move.
// Lines go on through moves that could not be replayed, without positions, so
// that whatever hangs on them is known to be beyond checking.
type Node struct {
	Parent   *Node // nil at a start
	Origin   *Origin
	Dialect  *spelling.Dialect
	Position *rules.Position // nil if it is not known
	Unknown  string          // why it is not: "it hangs on a line that does not replay"
	Next     spelling.Turn   // the number of the move to come

	// Token is the move that led here, as it was first written. It is nil at a
	// start and after a pass.
	Token *spelling.Token
	Move  rules.Move

	// Original is the node of which this is a reading under other rules.
	Original *Node
	// Main says that it stands in a game's main line.
	Main bool
	// Certain says that no guess, and no flaw in a side line, lies on the way here.
	Certain bool
	// Passed says that a turn was skipped to come here, as for a threat.
	Passed bool
	// Unplaced says that this starts a line whose place is not known.
	Unplaced bool
	// Unmendable says that a fault in an article is never laid to this move: it
	// stands in a PGN game, or it is not part of a run.
	Unmendable bool
	// Fails and Works say how a problem's solution gives the move: with ? or with !.
	Fails, Works bool

	child, sibling *Node // those that were replayed, latest first
	skipped        *Node // the result of Pass
	jump           *Node // a far ancestor, so that a search up a line is logarithmic
	depth          int
}

// Origin is what a line starts from.
type Origin struct {
	Name  string       // "game 2", "the diagram on line 14"
	Setup *rules.Setup // as its block gave it, if one did
	// FreeNumber and FreeTurn say that the position does not settle the number
	// of its first move, or who plays it.
	FreeNumber, FreeTurn bool
}

// NewRoot starts a line. The position is nil if it is not known.
func NewRoot(d *spelling.Dialect, position *rules.Position, origin *Origin) *Node {
	n := &Node{Origin: origin, Dialect: d, Position: position, Next: spelling.Turn{Number: 1}}
	switch v := d.Variant(); {
	case !v.HasRules() && v.ID() != "none":
		n.Unknown = "the rules of " + v.Name() + " are not known"
	case !v.HasRules():
		n.Unknown = "its variant has no rules"
	case position == nil:
		n.Unknown = "its position is not known"
	}
	if position != nil {
		n.Next = d.TurnOf(position)
	}
	return n
}

// Nowhere starts a line whose place is not known, and says why.
func Nowhere(d *spelling.Dialect, turn spelling.Turn, why string) *Node {
	n := &Node{Origin: &Origin{}, Dialect: d, Unknown: why, Unplaced: true}
	n.Next = n.Reads(turn)
	return n
}

// IsKnown reports whether moves from n can be checked.
func (n *Node) IsKnown() bool { return n.Position != nil && n.Dialect.Variant().HasRules() }

// grow returns a new node after n, which is not yet among its children.
func (n *Node) grow() *Node {
	child := &Node{Parent: n, jump: n, depth: n.depth + 1, Origin: n.Origin, Dialect: n.Dialect, Unknown: n.Unknown}
	if j := n.jump; j != nil && j.jump != nil && n.depth-j.depth == j.depth-j.jump.depth {
		child.jump = j.jump
	}
	return child
}

// After returns the node that a legal move leads to, making it if it is new.
func (n *Node) After(m rules.Move, token *spelling.Token, position *rules.Position) *Node {
	child := n.Try(m, token, position)
	if n.childBy(m) == nil {
		child.sibling = n.child
		n.child = child
	}
	return child
}

// Try is After, but a new node does not become one of n's children.
func (n *Node) Try(m rules.Move, token *spelling.Token, position *rules.Position) *Node {
	if child := n.childBy(m); child != nil {
		return child
	}
	child := n.grow()
	child.Move, child.Token, child.Position = m, token, position
	child.Next = Following(n.Next)
	if n.Dialect.NumbersEachTurn() || position.Turn() == n.Position.Turn() {
		count := n.Count()
		child.Next = count.Turn(n.Dialect, position)
	}
	return child
}

// Unreplayed returns a node for each of the moves after n that cannot be
// replayed. It trusts their written numbers.
func (n *Node) Unreplayed(tokens []spelling.Token) []*Node {
	var nodes []*Node
	last := n
	for i := range tokens {
		switch t := &tokens[i]; {
		case t.Kind == spelling.Number && t.Number > 0 && last != n:
			last.Next = n.Reads(WrittenTurn(t))
		case t.Plays():
			next := last.grow()
			next.Token, next.Next = t, n.Dialect.Following(last.Next)
			if last.IsKnown() {
				next.Unknown = "it hangs on a line that does not replay"
			}
			nodes = append(nodes, next)
			last = next
		}
	}
	if last != n && n.IsSeries() {
		last.Next = spelling.Turn{Number: last.Next.Number + 1}
	}
	return nodes
}

// Pass returns the node at which the side to move at n has given up its turn.
func (n *Node) Pass() *Node {
	if n.skipped != nil && (n.skipped.Next == Following(n.Next) || n.skipped.Next == n.Dialect.Following(n.Next)) {
		return n.skipped
	}
	child := n.grow()
	child.Passed, child.Next = true, Following(n.Next)
	if n.Dialect.NumbersEachTurn() {
		child.Next = spelling.Turn{Number: n.Next.Number + 1}
	}
	if n.IsKnown() {
		child.Position = new(*n.Position)
		child.Position.Pass()
	}
	n.skipped = child
	return child
}

// Skipped returns the node that Pass has made, or nil.
func (n *Node) Skipped() *Node { return n.skipped }

// Detached returns a copy of n from which nothing has been played. What is
// played from the copy stays out of the tree.
func (n *Node) Detached() *Node {
	apart := *n
	apart.child, apart.sibling, apart.skipped = nil, nil, nil
	return &apart
}

// IsLeaf reports whether no move has been replayed from n.
func (n *Node) IsLeaf() bool { return n.child == nil }

// Children returns the moves that have been replayed from n, in the order of writing.
func (n *Node) Children() []*Node {
	var children []*Node
	for child := n.child; child != nil; child = child.sibling {
		children = append(children, child)
	}
	slices.Reverse(children)
	return children
}

func (n *Node) childBy(m rules.Move) *Node {
	child := n.child
	for child != nil && child.Move != m {
		child = child.sibling
	}
	return child
}

// ChildFor returns the node after a written move if it has been played from n, or nil.
func (n *Node) ChildFor(t *spelling.Token) *Node {
	if !n.IsKnown() || t.Kind != spelling.Move {
		return nil
	}
	if moves := n.Dialect.Matches(nil, n.Position, &t.Move); len(moves) == 1 {
		return n.childBy(moves[0])
	}
	return nil
}

// ReplayedSince returns the nodes with positions on the way to n, after an
// ancestor or else after the start.
func (n *Node) ReplayedSince(ancestor *Node) []*Node {
	var nodes []*Node
	for ; n != ancestor && n.Parent != nil; n = n.Parent {
		if n.Position != nil {
			nodes = append(nodes, n)
		}
	}
	slices.Reverse(nodes)
	return nodes
}

// Depth is the number of moves and passes since the start.
func (n *Node) Depth() int { return n.depth }

// Root returns the start of n's line.
func (n *Node) Root() *Node {
	for n.jump != nil {
		n = n.jump
	}
	return n
}

// First returns the node of n's line that follows its start: in a solution the
// key, the try or the set play. It is nil for a start, and for nil.
func (n *Node) First() *Node {
	if n == nil || n.Parent == nil {
		return nil
	}
	for n.depth > 1 {
		if n.jump.depth >= 1 {
			n = n.jump
		} else {
			n = n.Parent
		}
	}
	return n
}
