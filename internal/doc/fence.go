package doc

import (
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/score"
)

// Fence is one of our own blocks as an editor sees it, even if it prints nothing.
type Fence struct {
	*syntax.Fence
	// Moves is the body of a game, moves or variation block.
	Moves Text
	// Shown is where those moves end, or where a problem's play starts.
	Shown *score.Node
}
