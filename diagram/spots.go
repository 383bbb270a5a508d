package diagram

import (
	"strings"

	"github.com/boardpress/boardpress/internal/base/cache"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/rules"
)

// arrangement is all that decides where the squares lie.
type arrangement struct {
	area   rules.Area
	flip   bool
	boards int
	gap    shape.Point
}

var arrangements cache.Memo[arrangement, []shape.Spot]

// squareSpots returns the squares that are shown.
func (sc *scene) squareSpots() []shape.Spot {
	const limit = 200
	key := arrangement{sc.area, sc.flip, sc.boards, sc.gap}
	spots, ok := arrangements.Get(key)
	if ok {
		return spots
	}
	for board := 1; board <= sc.boards; board++ {
		for row := range sc.rows {
			for column := range sc.columns {
				s := rules.SquareAt(sc.fileAndRank(column, row)).OnBoard(board)
				spots = append(spots, shape.Spot{Name: sc.algebraicName(s), Rect: unitSquare().Move(sc.centre(s))})
			}
		}
	}
	return arrangements.Put(key, spots, limit)
}

// heldSpots finds a side's men among the shapes of its trays, where they stand in order.
func heldSpots(side rules.Side, reserves []reserve, trays []shape.Shape) (spots []shape.Spot) {
	var names []string
	for _, r := range reserves {
		for _, h := range r.men {
			names = append(names, r.kind+" "+strings.ToLower(side.String())+" "+h.piece.Letter)
		}
	}
	for _, s := range trays {
		if man, ok := s.(shape.Use); ok && man.Scale == reserveScale {
			box := shape.XYWH(man.At.X-heldWidth/2, man.At.Y-trayHeight/2, heldWidth, trayHeight)
			spots = append(spots, shape.Spot{Name: names[len(spots)], Rect: box})
		}
	}
	return spots
}
