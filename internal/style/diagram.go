package style

import (
	"fmt"

	"github.com/boardpress/boardpress/diagram"
	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score/pgn"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/rules"
)

// group gives a diagram its board, if the position is known, and returns it
// as a group: of two if it shows what each player sees.
func (s *styler) group(from *doc.Diagram, d *styled.Diagram) *styled.Diagrams {
	d.Square = from.Options.Square
	group := &styled.Diagrams{Source: d.Source, Items: []*styled.Diagram{d}}
	board := styled.BoardAt(from.Node, from.Options)
	if from.Setup != nil {
		board.Position, board.Setup = nil, from.Setup
	} else if board.Position == nil {
		return group
	}
	d.Board = &board
	board.Options.Title = d.Caption.String()
	if board.Options.Count {
		board.Options.Count, d.Count = false, countOfMen(from.Men())
	}
	if board.Options.View == diagram.BothViews {
		blacks := board
		board.Options.View, blacks.Options.View = diagram.WhiteView, diagram.BlackView
		d.Above = append(d.Above, styled.Plain(s.words.Sees[rules.White]))
		above := []styled.Text{styled.Plain(s.words.Sees[rules.Black])}
		group.Items = append(group.Items, &styled.Diagram{Source: d.Source, Board: &blacks, Square: d.Square, Above: above})
	}
	s.current.Diagrams = append(s.current.Diagrams, group.Items...)
	return group
}

// countOfMen gives White's, Black's and any neutral men, as problemists do: (5+3).
func countOfMen(setup *rules.Setup) string {
	var men [2]int
	neutral := 0
	for _, piece := range setup.Men {
		switch man, _ := setup.Variant.ManByLetter(piece.Letter); {
		case !piece.IsMan() || man.Figure == naming.Imitator:
		case piece.Neutral:
			neutral++
		default:
			men[piece.Side]++
		}
	}
	if neutral > 0 {
		return fmt.Sprintf("(%d+%d+%d)", men[rules.White], men[rules.Black], neutral)
	}
	return fmt.Sprintf("(%d+%d)", men[rules.White], men[rules.Black])
}

var pens = map[byte]diagram.Pen{'G': diagram.Green, 'R': diagram.Red, 'B': diagram.Blue, 'Y': diagram.Yellow}

// Draw adds the arrows and marks of a PGN comment to a board that has a position.
func Draw(board *styled.Board, drawings []pgn.Drawing) {
	files, ranks := board.Position.Size()
	onBoard := func(s rules.Square) bool { return s.File() <= files && s.Rank() <= ranks }
	for _, d := range drawings {
		switch o := &board.Options; {
		case !onBoard(d.From):
		case d.To == rules.NoSquare:
			o.Marks = append(o.Marks, diagram.Mark{Square: d.From, Pen: pens[d.Colour]})
		case onBoard(d.To):
			o.Arrows = append(o.Arrows, diagram.Arrow{Squares: []rules.Square{d.From, d.To}, Pen: pens[d.Colour]})
		}
	}
}
