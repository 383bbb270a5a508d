package style

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/pgn"
	"github.com/boardpress/boardpress/internal/style/styled"
)

// commentDiagram draws the position at a comment that calls for it, and reports whether the moves are interrupted.
func (w *gameWriter) commentDiagram(c *pgn.Comment, afterMove bool, depth int) bool {
	if c.Node.Position == nil {
		return false
	}
	if c.Drawings != nil && w.game.Style.Arrows != doc.ArrowsNever {
		w.undrawn[c.Node] = append(w.undrawn[c.Node], c.Drawings...)
	}
	if !w.callsForDiagram(c) && (c.Drawings == nil || !w.hasJustDrawn(c.Node)) {
		return false
	}
	w.show(c.Node, afterMove, c.Span, depth)
	return true
}

func (w *gameWriter) callsForDiagram(c *pgn.Comment) bool {
	return c.Diagram || c.Drawings != nil && w.game.Style.Arrows == doc.ArrowsAlways
}

func (w *gameWriter) hasJustDrawn(node *score.Node) bool {
	return w.drawn != nil && w.drawn.Position != nil && *w.drawn.Position == *node.Position
}

// countMove notes a move of the main line, and whether a regular diagram is
// due after it. None is if the author has one within half the interval.
func (w *gameWriter) countMove(m *pgn.Move, rest []pgn.Item) {
	if w.moveNumber == 0 {
		w.diagramAt = m.Turn.Number - 1
	}
	w.moveNumber = m.Turn.Number
	every := w.game.Style.DiagramEvery
	if every == 0 || m.Turn.Number-w.diagramAt < every || m.Node.Position == nil {
		return
	}
	next := slices.IndexFunc(rest, func(item pgn.Item) bool { return item.Move != nil })
	if next >= 0 && rest[next].Move.Turn.Number == m.Turn.Number || next < 0 && !m.Turn.Second {
		return // the move of this number is not over
	}
	for _, item := range rest {
		if item.Move != nil && item.Move.Turn.Number > m.Turn.Number+every/2 {
			break
		}
		if item.Comment != nil && item.Comment.Node.Position != nil && w.callsForDiagram(item.Comment) {
			return
		}
	}
	w.due = m
}

// regularDiagram draws the one that is due, if one is, and reports whether it did.
func (w *gameWriter) regularDiagram() bool {
	m := w.due
	if m != nil {
		w.due = nil
		w.show(m.Node, true, m.Span, 0)
	}
	return m != nil
}

// show draws a position with its arrows. Comments on one position share a diagram.
func (w *gameWriter) show(node *score.Node, afterMove bool, span source.Span, depth int) {
	if !w.hasJustDrawn(node) {
		board := styled.Board{Position: node.Position, Options: w.issue.Diagrams}
		if afterMove {
			board = styled.BoardAt(node, board.Options)
		}
		w.diagram(&board, span, depth > 0)
	}
	Draw(w.drawn, w.undrawn[node])
	delete(w.undrawn, node)
	if depth == 0 {
		w.diagramAt = w.moveNumber
	}
}

func (w *gameWriter) diagram(board *styled.Board, span source.Span, sideLine bool) {
	// An opening bracket stays with the words that follow the diagram.
	var held styled.Text
	if n := len(w.open); w.glued && n > 0 {
		held, w.open = styled.Text{w.open[n-1]}, trim(w.open[:n-1])
	}
	w.flush()
	w.open = held

	players, _ := w.ownCredits()
	board.Options.Flip = strings.EqualFold(w.game.Record.Tag("Orientation"), "black")
	board.Options.Title = players.String()
	d := &styled.Diagram{Source: w.sourceAt(span), Board: board, Square: board.Options.Square}
	if sideLine {
		d.Caption = styled.Plain(w.words.Analysis)
	}
	w.out = append(w.out, &styled.Diagrams{Source: d.Source, Items: []*styled.Diagram{d}})
	w.current.Diagrams = append(w.current.Diagrams, d)
	w.drawn = board
}
