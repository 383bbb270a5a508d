package diagram

import (
	"math"

	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/rules"
)

// grid says where each square is drawn.
type grid struct {
	markings       rules.Board // with the setup's own size
	area           rules.Area  // the squares shown, of each board
	columns, rows  int
	flip           bool
	boards, across int
	gap            shape.Point // between boards
	shogi          bool
	rankLabels     RankLabels // in shogi
}

func newGrid(s *rules.Setup, o *Options) grid {
	g := grid{markings: s.Variant.Board(), flip: o.Flip, boards: max(s.Boards, 1), gap: shape.Pt(0.45, 0.85)}
	if g.shogi = isShogi(s.Variant); g.shogi {
		g.rankLabels = o.rankLabels()
	}
	if g.markings.Files != s.Files || g.markings.Ranks != s.Ranks {
		g.markings = rules.Board{Files: s.Files, Ranks: s.Ranks, Style: g.markings.Style}
	}
	g.area = areaBetween(rules.SquareAt(1, 1), rules.SquareAt(s.Files, s.Ranks))
	if o.Crop != (rules.Area{}) {
		g.area = areaBetween(o.Crop.Low, o.Crop.High)
	}
	g.columns = g.area.High.File() - g.area.Low.File() + 1
	g.rows = g.area.High.Rank() - g.area.Low.Rank() + 1
	// Up to three boards make a row; more make a block.
	g.across = g.boards
	if g.boards > 3 {
		g.across = int(math.Ceil(math.Sqrt(float64(g.boards))))
	}
	if o.Coordinates {
		g.gap = g.gap.Add(shape.Pt(coordinateRoom, coordinateRoom))
	}
	return g
}

func (g *grid) boardRect(board int) shape.Rect {
	width, height := float64(g.columns), float64(g.rows)
	column, row := float64((board-1)%g.across), float64((board-1)/g.across)
	return shape.XYWH(column*(width+g.gap.X), row*(height+g.gap.Y), width, height)
}

// shows reports whether the square is inside the crop.
func (g *grid) shows(s rules.Square) bool {
	return s.File() >= g.area.Low.File() && s.File() <= g.area.High.File() &&
		s.Rank() >= g.area.Low.Rank() && s.Rank() <= g.area.High.Rank()
}

// fileAndRank returns what is drawn in a column and a row, counted from 0 at
// the top left. Either may lie off the board.
func (g *grid) fileAndRank(column, row int) (file, rank int) {
	if g.flip {
		return g.area.High.File() - column, g.area.Low.Rank() + row
	}
	return g.area.Low.File() + column, g.area.High.Rank() - row
}

// local returns the middle of a square, measured from its own board's corner.
func (g *grid) local(s rules.Square) shape.Point {
	column, row := s.File()-g.area.Low.File(), g.area.High.Rank()-s.Rank()
	if g.flip {
		column, row = g.columns-1-column, g.rows-1-row
	}
	return shape.Pt(float64(column)+0.5, float64(row)+0.5)
}

func (g *grid) centre(s rules.Square) shape.Point { return g.boardRect(s.Board()).Min.Add(g.local(s)) }

// bottomSide returns the side whose men start at the foot of the diagram.
func (g *grid) bottomSide() rules.Side {
	if g.flip {
		return rules.Black
	}
	return rules.White
}

// playsBlack reports whether a side's signs are black. In shogi, those of the side that starts are.
func (g *grid) playsBlack(side rules.Side) bool { return (side == rules.Black) != g.shogi }
