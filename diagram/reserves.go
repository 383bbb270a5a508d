package diagram

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/boardpress/boardpress/fonts"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/rules"
)

// reserve is something that a player keeps off the board.
type reserve struct {
	kind string // "hand" or "prison", whatever its name
	name string
	men  []pieceCount
	note string // in place of men
}

// pieceCount is several men of one kind.
type pieceCount struct {
	piece rules.Piece
	count int
}

// reserves returns what a side keeps. One that the game has is shown even when
// it is empty, so that the diagrams of a game are all the same size.
func (sc *scene) reserves(side rules.Side) []reserve {
	s := sc.setup
	traits := sc.setup.Variant.Traits()
	var reserves []reserve
	if traits.Hands || len(s.Hands[rules.White])+len(s.Hands[rules.Black]) > 0 {
		hand := reserve{kind: "hand", name: "in hand", men: countPieces(s.Hands[side])}
		if traits.Prisons {
			hand.name = "airfield"
		}
		reserves = append(reserves, hand)
	}
	if traits.Prisons || len(s.Prisons[rules.White])+len(s.Prisons[rules.Black]) > 0 {
		reserves = append(reserves, reserve{kind: "prison", name: "prison", men: countPieces(s.Prisons[side])})
	}
	if traits.Checks > 0 {
		reserves = append(reserves, reserve{name: "checks given", note: fmt.Sprintf("%d of %d", s.ChecksGiven[side], traits.Checks)})
	}
	return reserves
}

func countPieces(pieces []rules.Piece) []pieceCount {
	var counts []pieceCount
	for _, piece := range pieces {
		i := slices.IndexFunc(counts, func(h pieceCount) bool { return h.piece == piece })
		if i < 0 {
			counts = append(counts, pieceCount{piece, 1})
		} else {
			counts[i].count++
		}
	}
	return counts
}

// The proportions of the trays that hold the reserves, in squares.
const (
	trayHeight    = 0.84
	trayGap       = 0.14
	trayPadding   = 0.14
	trayBaseline  = 0.54
	reserveScale  = 0.76
	heldWidth     = 0.86 * reserveScale
	narrowestTray = 3.0
)

// addReserves puts each side's trays at its own end of the board, where they add
// nothing to the width of the column that the diagram needs.
func (sc *scene) addReserves() {
	for _, side := range []rules.Side{sc.bottomSide(), sc.bottomSide().Other()} {
		reserves := sc.reserves(side)
		trays := sc.trays(reserves, max(sc.board.Width(), narrowestTray))
		if len(trays) == 0 {
			continue
		}
		top := sc.bounds.Max.Y + trayGap
		if side != sc.bottomSide() {
			top = sc.bounds.Min.Y - trayGap - shape.Bounds(trays...).Height() + hairline
		}
		trays = shape.Moved(trays, shape.Pt(sc.board.Min.X, top))
		sc.add(trays...)
		sc.held = append(sc.held, heldSpots(side, reserves, trays)...)
	}
}

// trays draws the reserves in one row if they fit, and otherwise one under another.
func (sc *scene) trays(reserves []reserve, width float64) (shapes []shape.Shape) {
	contents := make([][]trayItem, len(reserves))
	natural := make([]float64, len(reserves))
	widest := 0.0
	room := width - trayGap*float64(len(reserves)-1)
	spare := room
	for i, s := range reserves {
		contents[i] = sc.trayItems(s)
		natural[i] = 2 * trayPadding
		for _, item := range contents[i] {
			natural[i] += item.width
		}
		spare -= natural[i]
		widest = max(widest, natural[i])
	}
	var corner shape.Point
	count := float64(len(reserves))
	for i, items := range contents {
		own := natural[i] + spare/count
		switch {
		case spare < 0:
			own = width
		case widest <= room/count:
			own = room / count
		}
		tray, height := drawTray(items, own)
		shapes = append(shapes, shape.Moved(tray, corner)...)
		if spare < 0 {
			corner.Y += height + trayGap
		} else {
			corner.X += own + trayGap
		}
	}
	return shapes
}

// trayItem is a word or men of one kind, drawn from the top left corner of its place.
type trayItem struct {
	shapes []shape.Shape
	width  float64
}

func (sc *scene) trayItems(s reserve) []trayItem {
	word := func(l label) trayItem {
		return trayItem{[]shape.Shape{l.asSymbol(shape.Pt(0, trayBaseline))}, l.width() + trayPadding}
	}
	items := []trayItem{word(label{fonts.Italic, s.name, 0.4})}
	if s.note != "" {
		items = append(items, word(label{fonts.Bold, s.note, 0.44}))
	}
	for _, h := range s.men {
		man := shape.Use{Symbol: sc.man(h.piece), At: shape.Pt(heldWidth/2, trayHeight/2), Scale: reserveScale}
		item := trayItem{[]shape.Shape{man}, heldWidth}
		if h.count > 1 {
			number := label{fonts.Bold, strconv.Itoa(h.count), 0.42}
			item.shapes = append(item.shapes, number.asSymbol(shape.Pt(heldWidth-0.02, 0.72)))
			item.width += number.width() + 0.08
		}
		items = append(items, item)
	}
	return items
}

// drawTray sets the items in as many lines as they need, and frames them.
func drawTray(items []trayItem, width float64) (shapes []shape.Shape, height float64) {
	const slack = 1e-6
	pen := shape.Pt(trayPadding, 0)
	for i, item := range items {
		if i > 0 && pen.X+item.width > width-trayPadding+slack {
			pen = shape.Pt(trayPadding, pen.Y+trayHeight)
		}
		shapes = append(shapes, shape.Moved(item.shapes, pen)...)
		pen.X += item.width
	}
	height = pen.Y + trayHeight
	return append(shapes, outline(shape.XYWH(0, 0, width, height), hairline)...), height
}
