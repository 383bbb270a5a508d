package diagram

import (
	"github.com/boardpress/boardpress/internal/base/cache"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/rules"
)

// scene is one setup as it is being drawn. Its unit is a square, and its origin
// the top left corner of the first board.
type scene struct {
	panel
	grid
	setup   *rules.Setup
	options *Options
	palette palette
}

func drawScene(s *rules.Setup, o *Options) panel {
	placed, _ := o.onBoardOf(s) // they have been checked
	placed.Coordinates = o.Coordinates || !o.HideCoordinates && isShogi(s.Variant)
	sc := scene{grid: newGrid(s, &placed), setup: s, options: &placed}
	sc.palette = newPalette(o, sc.markings.Style)
	sc.board = sc.boardRect(1).Union(sc.boardRect(sc.boards)).Union(sc.boardRect(sc.across))
	sc.bounds, sc.squares = sc.board, sc.squareSpots()
	for board := 1; board <= sc.boards; board++ {
		sc.add(shape.Use{Symbol: sc.emptyBoard(board), At: sc.boardRect(board).Min, Scale: 1})
	}
	sc.addUnseen()
	sc.addLastMove()
	sc.addMarks(Highlight)
	// Shafts pass behind the men and heads lie over them, so that neither is lost.
	heads := sc.addArrowShafts()
	sc.addMen()
	sc.addMarks(Circle)
	sc.addMarks(Cross)
	sc.add(heads...)
	sc.addBoardNames()
	sc.addTurnSign()
	if sc.hasStands() {
		sc.addStands()
	} else {
		sc.addReserves()
	}
	sc.addCount()
	sc.description = sc.describe()
	return sc.panel
}

// place puts a symbol in the middle of a square, unless that is cropped away.
func (sc *scene) place(symbol *shape.Symbol, s rules.Square) {
	if sc.shows(s) {
		sc.add(shape.Use{Symbol: symbol, At: sc.centre(s), Scale: 1})
	}
}

// unitSquare is a square about the origin.
func unitSquare() shape.Rect { return shape.XYWH(-0.5, -0.5, 1, 1) }

// symbols holds what has been drawn, for the next diagram to use again.
var symbols cache.Memo[string, *shape.Symbol]

// symbol returns the symbol with that key, drawing it if need be.
func symbol(key string, draw func() []shape.Shape) *shape.Symbol {
	const limit = 2000 // far more than an issue needs
	if s, ok := symbols.Get(key); ok {
		return s
	}
	return symbols.Put(key, shape.NewSymbol(key, draw()...), limit)
}
