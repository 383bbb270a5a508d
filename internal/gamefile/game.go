// Package gamefile writes the games of a checked document as PGN, with their
// side lines and notes. Only a move that was replayed is written as a move; any
// other stays in a comment.
package gamefile

import (
	"strings"

	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/pgn"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// Game is a game with all that its article says of it.
type Game struct {
	Source doc.Source  // where it opens
	Start  *score.Node // the root of its tree of moves
	// Nodes are its first position, and the moment after each move of the main line that replayed.
	Nodes []*score.Node
	// Incomplete says that the main line has moves that were not replayed.
	Incomplete bool

	tags   []pgn.Tag
	result spelling.Points
	first  *ply
	plies  map[*score.Node]*ply
}

// ply is a move as it will be written, or a game's first position.
type ply struct {
	node          *score.Node
	parent        *ply
	replies       []*ply // the first goes on with the line
	isMain        bool
	signs         []spelling.Sign
	before, after []string // comments, safe to put between braces
}

func newGame(from doc.Source, first *score.Node) *Game {
	g := &Game{Source: from, Start: first.Root(), Nodes: []*score.Node{first}, first: &ply{node: first, isMain: true}}
	g.plies = map[*score.Node]*ply{first: g.first}
	return g
}

// Title names the players, or is empty.
func (g *Game) Title() string {
	white, black := g.tag("White"), g.tag("Black")
	if strings.Trim(white+black, "? ") == "" {
		return ""
	}
	return white + " – " + black
}

func (g *Game) add(after *ply, n *score.Node) *ply {
	p := &ply{node: n, parent: after}
	after.replies = append(after.replies, p)
	if g.plies[n] == nil {
		g.plies[n] = p
	}
	return p
}

// extend adds a move to the main line, in front of any side lines.
func (g *Game) extend(n *score.Node) *ply {
	last := g.last()
	p := &ply{node: n, parent: last, isMain: true}
	last.replies = append([]*ply{p}, last.replies...)
	g.Nodes, g.plies[n] = append(g.Nodes, n), p
	return p
}

func (g *Game) last() *ply { return g.plies[g.Nodes[len(g.Nodes)-1]] }

func (g *Game) variant() *rules.Variant { return g.Start.Dialect.Variant() }

// standard spells the move that led to a node as PGN does, in English letters.
func standard(n *score.Node) string {
	before := n.Parent.Position
	d := spelling.For(before.Variant(), spelling.English)
	return d.ShortText(before, n.Move)
}

// wording gives a mention as it stands in a comment.
func wording(m *score.Mention) string {
	if !m.Replayed() {
		return m.Text
	}
	text := standard(m.Node) + m.Move.Sign.Text()
	if m.EndsSentence() {
		text += "."
	}
	return text
}

// notReplayed opens the comment that holds the rest of a main line.
const notReplayed = "Not replayed:"
