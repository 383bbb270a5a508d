package playback

import (
	"strings"

	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

const none = -1

// tree is the part of an issue's moves that one page may show.
type tree struct {
	nodes   []node
	indexes map[*rules.Position]int
}

type node struct {
	*score.Node
	printed string // the move as the page first prints it, or empty
	parent  int    // the nearest ancestor in the tree, or none
}

// add returns a node's index, and adds the node if it is new.
func (t *tree) add(n *score.Node, printed string) int {
	if t.indexes == nil {
		t.indexes = map[*rules.Position]int{}
	}
	index, ok := t.indexes[n.Position]
	if !ok {
		index = len(t.nodes)
		t.indexes[n.Position] = index
		t.nodes = append(t.nodes, node{Node: n, printed: printed, parent: none})
	}
	return index
}

// link joins each node to the one before it. Of those that the page does not
// print it adds only starts and public ones: any other may be part of a solution.
func (t *tree) link(public map[*rules.Position]bool) {
	for i := 0; i < len(t.nodes); i++ { // it grows
		for n := before(t.nodes[i].Node); n != nil; n = before(n) {
			if _, known := t.indexes[n.Position]; known || public[n.Position] || before(n) == nil {
				parent := t.add(n, "")
				t.nodes[i].parent = parent
				break
			}
		}
	}
}

// before returns the node that n was played from, or nil if its position is not known.
func before(n *score.Node) *score.Node {
	n = n.Parent
	for n != nil && n.Original != nil && n.Original.Position != nil {
		n = n.Original
	}
	if n == nil || n.Position == nil {
		return nil
	}
	return n
}

// label returns the move with its number, "12...Nf6", or nothing for a start.
func (n *node) label() string {
	if n.Token == nil || n.Parent == nil {
		return n.printed
	}
	move := n.printed
	if move == "" {
		move = n.Token.Text
	}
	move = strings.TrimSuffix(strings.ReplaceAll(move, "\u00a0", " "), ".")
	turn := n.Parent.Next
	if turn.Number == 0 {
		return move
	}
	number, _ := spelling.Dotted.Spell(turn)
	return number + move
}

// man names what has moved, for a listener, to whom "N" or a figurine says little.
func (n *node) man() string {
	if n.Token == nil || n.Move == (rules.Move{}) || n.Move.Kind() == rules.Pass || before(n.Node) == nil {
		return ""
	}
	return n.Position.Variant().Man(n.Move.Man()).Name
}
