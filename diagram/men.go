package diagram

import (
	"strconv"

	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/internal/draw/figure"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/rules"
)

// A man's owner is its side, or else neutral.
const neutral, owners = 2, 3

func ownerOf(piece rules.Piece) int {
	if piece.Neutral {
		return neutral
	}
	return int(piece.Side)
}

func (sc *scene) addMen() {
	for s := range sc.setup.Squares() {
		piece := sc.setup.Men[s]
		if piece.IsHole() {
			sc.addWall(s)
		}
		if !piece.IsMan() {
			continue
		}
		sc.place(sc.man(piece), s)
		if piece.Promoted {
			sc.place(symbol("promoted", promotedBadge), s)
		}
	}
}

// addWall draws what play has put on a square to block it: the duck, or bricks.
func (sc *scene) addWall(s rules.Square) {
	switch wall := sc.setup.Wall(s); wall {
	case "":
	case "duck":
		sc.place(sc.painted(figure.Man{Name: naming.Figure{Base: wall}, Tone: figure.Neutral}), s)
	default:
		sc.place(sc.painted(figure.Man{Name: naming.Figure{Base: "wall"}, Tone: figure.Black}), s)
	}
}

// figure says which picture a piece has.
func (sc *scene) figure(piece rules.Piece) figure.Man {
	wanted := figure.Man{Name: naming.Figure{Base: naming.Disc}, Letter: piece.Letter, Western: sc.options.Western}
	if man, ok := sc.setup.Variant.ManByLetter(piece.Letter); ok {
		wanted.Name = figureOf(man)
		if len(man.Written) > 0 {
			wanted.Letter = man.Written[0]
		}
	}
	turns := piece.Turns
	switch {
	case !figure.IsTile(wanted.Name.Base):
	case piece.Neutral:
		turns++
	case piece.Side != sc.bottomSide():
		turns += 2
	}
	wanted.Name.Quarters = (wanted.Name.Quarters + turns) & 3
	wanted.Tone = [owners]figure.Tone{rules.White: figure.White, rules.Black: figure.Black, neutral: figure.Neutral}[ownerOf(piece)]
	return wanted
}

func (sc *scene) man(piece rules.Piece) *shape.Symbol { return sc.painted(sc.figure(piece)) }

// painted returns a figure's symbol, which is opaque on any square.
func (sc *scene) painted(wanted figure.Man) *shape.Symbol {
	wanted.Coloured = sc.palette.style == Colour
	f, halo := figure.Of(wanted), sc.needsHalo()
	return symbol(f.Key+strconv.FormatBool(halo), func() (shapes []shape.Shape) {
		ink := shape.Black
		switch f.Hue {
		case figure.Red:
			ink = sc.palette.ink(Red)
		case figure.Green:
			ink = sc.palette.ink(Green)
		}
		body := shape.White
		if wanted.Name.Base == "duck" && wanted.Tone == figure.Neutral {
			body = sc.palette.duck()
		}
		if halo {
			shapes = append(shapes, shape.Stroke{Path: f.Body, Width: 2 * haloWidth, Colour: shape.White})
		}
		return append(shapes, shape.Fill{Path: f.Body, Colour: body}, shape.Fill{Path: f.Ink, Colour: ink})
	})
}

// needsHalo reports whether a black man would merge with the ground.
func (sc *scene) needsHalo() bool {
	dim := func(c shape.Colour) bool { return 3*int(c.R)+6*int(c.G)+int(c.B) < 1000 }
	hasDark := sc.markings.Style == rules.Chequered || sc.markings.Style == rules.Plain && len(sc.markings.Marked) > 0
	return hasDark && sc.palette.style == Hatched || dim(sc.palette.light) || sc.palette.style != Hatched && dim(sc.palette.dark)
}

// promotedBadge marks a man that turns back into a pawn when it is taken.
func promotedBadge() []shape.Shape {
	corner := shape.Pt(0.37, 0.37)
	return []shape.Shape{
		shape.Fill{Path: shape.Circle(corner, 0.125), Colour: shape.White},
		shape.Fill{Path: shape.Circle(corner, 0.08)},
	}
}
