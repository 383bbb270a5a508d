package styled

import (
	"github.com/boardpress/boardpress/diagram"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/rules"
)

// Board is a position and how to draw it. It is drawn only when printed.
type Board struct {
	// Position is nil where the men cannot be played, and then Setup has them.
	Position *rules.Position
	Setup    *rules.Setup
	Options  diagram.Options
	Node     *score.Node // its place in a line of play, or nil
}

// Draw draws the board.
func (b *Board) Draw() (*diagram.Drawing, error) {
	if b.Position != nil {
		return diagram.DrawPosition(b.Position, b.Options)
	}
	return diagram.Draw(b.Setup, b.Options)
}

// BoardAt shows the position at a node, which may be nil, and the move that led to it.
func BoardAt(n *score.Node, options diagram.Options) Board {
	board := Board{Options: options, Node: n}
	if n != nil && n.Position != nil {
		board.Position = n.Position
		if n.Token != nil && n.Original == nil {
			board.Options.SetPlayed(n.Parent.Position, n.Move)
		}
	}
	return board
}

// MainLine is a game's start, and the moment after each move that replayed.
type MainLine struct {
	Title string // "White – Black", or empty
	Nodes []*score.Node
}
