package diagram

import (
	"fmt"

	"github.com/boardpress/boardpress/fonts"
	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/rules"
)

func (sc *scene) addBoardNames() {
	if sc.boards == 1 {
		return
	}
	for board := 1; board <= sc.boards; board++ {
		name := label{fonts.Italic, boardName(board), 0.46}
		r := sc.boardRect(board)
		baseline := r.Max.Y + 0.5
		if sc.options.Coordinates {
			baseline += coordinateRoom
		}
		sc.add(name.asSymbol(shape.Pt(r.Centre().X-name.width()/2, baseline)))
	}
}

// addTurnSign puts a triangle of the mover's colour at the mover's end of the
// board, pointing the way that side plays.
func (sc *scene) addTurnSign() {
	if sc.options.HideTurn {
		return
	}
	const half, height = 0.16, 0.3
	at := shape.Pt(sc.board.Max.X+0.3, sc.board.Max.Y-0.5)
	direction := -1.0
	if sc.setup.Turn != sc.bottomSide() {
		at.Y, direction = sc.board.Min.Y+0.5, 1
	}
	if sc.hasStands() {
		at = shape.Pt(sc.stand(sc.setup.Turn).Centre().X, at.Y-direction*0.28)
	} else if sc.shogi && sc.options.Coordinates {
		at.X += coordinateRoom
	}
	fill := shape.White
	if sc.playsBlack(sc.setup.Turn) {
		fill = shape.Black
	}
	sign := symbol(fmt.Sprint("turn ", direction, fill), func() []shape.Shape {
		base := -direction * height / 2
		triangle := shape.Polygon(shape.Pt(0, -base), shape.Pt(half, base), shape.Pt(-half, base))
		return []shape.Shape{shape.Fill{Path: triangle, Colour: fill}, shape.Stroke{Path: triangle, Width: 0.034}}
	})
	sc.add(shape.Use{Symbol: sign, At: at, Scale: 1})
}

// addCount gives the numbers of white, black and any neutral men.
func (sc *scene) addCount() {
	if !sc.options.Count {
		return
	}
	var men [owners]int
	for _, piece := range sc.setup.Men {
		if piece.IsMan() && sc.figure(piece).Name.Base != naming.Imitator {
			men[ownerOf(piece)]++
		}
	}
	sum := fmt.Sprintf("%d+%d", men[rules.White], men[rules.Black])
	if men[neutral] > 0 {
		sum += fmt.Sprintf("+%d", men[neutral])
	}
	count := label{fonts.Regular, "(" + sum + ")", 0.48}
	sc.add(count.asSymbol(shape.Pt(sc.board.Max.X-count.width(), sc.bounds.Max.Y+0.52)))
}
