package diagram

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/boardpress/boardpress/fonts"
	"github.com/boardpress/boardpress/internal/draw/figure"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/rules"
)

// The proportions of the stands, which hold shogi's men in hand, in squares.
const (
	standGap   = 0.18
	standWidth = 0.6
	countRoom  = 0.36 // beside tiles
	standKanji = 0.56 // the em
	standTile  = 0.74
	turnRoom   = 0.62 // for the sign of the side to move, at the stand's foot
)

// standItem is one entry in a stand, drawn about the origin.
type standItem struct {
	symbol *shape.Symbol
	height float64
	spot   string // its name, if it is a man
}

// hasStands reports whether the men in hand go beside the board, and not in trays.
func (sc *scene) hasStands() bool {
	reserves := sc.reserves(rules.White)
	return sc.shogi && len(reserves) == 1 && reserves[0].kind == "hand"
}

// inKanji reports whether the stands list characters, as Japanese diagrams do, and not tiles.
func (sc *scene) inKanji() bool {
	return !sc.options.Western && figure.Character(figureOf(sc.setup.Variant.Men()[0]).Base) != ""
}

// stand returns the column at a player's right hand. It is as wide when it is empty,
// so that the diagrams of a game are all the same size.
func (sc *scene) stand(side rules.Side) shape.Rect {
	const shortest = 4.0
	width, height := standWidth, max(sc.board.Height(), shortest)
	if side != sc.bottomSide() {
		return shape.XYWH(sc.board.Min.X-standGap-width, sc.board.Min.Y, width, height)
	}
	left := sc.board.Max.X + standGap
	if sc.options.Coordinates {
		left += coordinateRoom
	}
	return shape.XYWH(left, sc.board.Max.Y-height, width, height)
}

// addStands lists each hand so that its owner reads it downwards, ending at his own edge of the board.
func (sc *scene) addStands() {
	for _, side := range []rules.Side{sc.bottomSide(), sc.bottomSide().Other()} {
		stand, items := sc.stand(side), sc.standItems(side)
		sc.bounds = sc.bounds.Union(stand)
		if !sc.inKanji() {
			sc.bounds = sc.bounds.Union(stand.Move(shape.Pt(countRoom*sc.outwards(side), 0)))
		}
		length := 0.0
		for _, item := range items {
			length += item.height
		}
		scale := min(1, (stand.Height()-turnRoom)/length)
		y, direction := stand.Max.Y-turnRoom-length*scale, 1.0
		if side != sc.bottomSide() {
			y, direction = stand.Min.Y+turnRoom+length*scale, -1
		}
		for _, item := range items {
			height := item.height * scale
			middle := y + direction*height/2
			sc.add(shape.Use{Symbol: item.symbol, At: shape.Pt(stand.Centre().X, middle), Scale: scale})
			if item.spot != "" {
				sc.held = append(sc.held, shape.Spot{Name: item.spot, Rect: shape.XYWH(stand.Min.X, middle-height/2, stand.Width(), height)})
			}
			y += direction * height
		}
	}
}

func (sc *scene) standItems(side rules.Side) []standItem {
	turned, inKanji := side != sc.bottomSide(), sc.inKanji()
	inked := func(key string, height float64, ink func() shape.Path) standItem {
		return standItem{height: height, symbol: symbol(fmt.Sprint("stand ", key, turned), func() []shape.Shape {
			if turned {
				return []shape.Shape{shape.Fill{Path: ink().Place(shape.Point{}, -1)}}
			}
			return []shape.Shape{shape.Fill{Path: ink()}}
		})}
	}
	kanji := func(text string) standItem {
		height := standKanji*float64(utf8.RuneCountInString(text)) + 0.1
		return inked(text, height, func() shape.Path { return figure.Kanji(text).Place(shape.Point{}, standKanji) })
	}
	tone := figure.White
	if sc.playsBlack(side) {
		tone = figure.Black
	}
	items := []standItem{inked(side.String(), 0.74, func() shape.Path { return figure.SideSign(tone).Place(shape.Point{}, 0.54) })}
	men := countPieces(sc.setup.Hands[side])
	if len(men) == 0 && inKanji {
		return append(items, kanji("なし"))
	}
	for _, h := range men {
		man, _ := sc.setup.Variant.ManByLetter(h.piece.Letter)
		var item standItem
		switch character := figure.Character(figureOf(man).Base); {
		case !inKanji || character == "":
			item = sc.countedTile(h)
		case h.count > 1:
			item = kanji(character + kanjiNumber(h.count))
		default:
			item = kanji(character)
		}
		item.spot = "hand " + strings.ToLower(side.String()) + " " + h.piece.Letter
		items = append(items, item)
	}
	return items
}

// countedTile returns a man with his number, which stays upright, on the side away from the board.
func (sc *scene) countedTile(h pieceCount) standItem {
	man, outwards := sc.man(h.piece), sc.outwards(h.piece.Side)
	return standItem{height: standTile, symbol: symbol(fmt.Sprint("stand ", man.Key, h.count), func() []shape.Shape {
		shapes := []shape.Shape{shape.Use{Symbol: man, Scale: standTile}}
		if h.count == 1 {
			return shapes
		}
		number := label{fonts.Bold, strconv.Itoa(h.count), 0.46}
		number.size *= min(1, (countRoom-0.04)/number.width())
		return append(shapes, shape.Fill{Path: number.path(shape.Pt((standWidth+countRoom+0.02)/2*outwards-number.width()/2, 0.15))})
	})}
}

// outwards is the way along x from the board to a side's stand.
func (sc *scene) outwards(side rules.Side) float64 {
	if side == sc.bottomSide() {
		return 1
	}
	return -1
}
