package figure

import (
	"math"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/fonts"
	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/internal/draw/shape"
)

const (
	discRadius    = 0.39
	xiangqiRadius = 0.465
	discRim       = 0.042
)

// xiangqiIndex returns a Xiangqi figure's place in Unicode's order, or -1.
func xiangqiIndex(base string) int {
	man, ok := strings.CutPrefix(base, "xiangqi-")
	if !ok {
		return -1
	}
	return slices.Index([]string{"general", "adviser", "elephant", "horse", "chariot", "cannon", "soldier"}, man)
}

// disc returns the ink of a man that is a disc with an emblem.
func disc(m Man) shape.Path {
	isBanner := m.Name.Base == "xiangqi-banner"
	if i := xiangqiIndex(m.Name.Base); i >= 0 || isBanner && m.Western {
		// Both sides' discs are white: a figure in reverse would seem the enemy's.
		western := []string{"lance", "king", "fers", "alfil", "knight", "rook", "cannon", "pawn"}[i+1]
		emblem := upright(Man{Name: naming.Figure{Base: western}, Tone: m.Tone})
		scale := min(0.82, (xiangqiRadius-0.07)/radiusOf(emblem))
		return append(ring(xiangqiRadius, 0.03), emblem.Place(shape.Pt(0, -0.02), scale)...)
	}
	switch m.Name.Base {
	case "xiangqi-banner":
		return embossed(xiangqiRadius, column(mincho(), "旗").Place(shape.Point{}, 0.58), m.Tone)
	case "tafl-man":
		return embossed(discRadius-0.02, ring(0.235, 0.028), m.Tone)
	case "tafl-king":
		// A solid crown would make the white king look black.
		crown := design{body: "M50 19 L61 43 L78 31 L70 72 L50 72 |", lines: "M33 62 L67 62"}
		return embossed(discRadius+0.04, crown.ink(White), m.Tone)
	}
	return embossed(discRadius, initials(m.Letter), m.Tone)
}

// embossed returns a disc with an emblem that stands out against it.
func embossed(radius float64, emblem shape.Path, tone Tone) shape.Path {
	if tone == Black {
		return append(shape.Circle(shape.Point{}, radius), emblem.Reverse()...)
	}
	return append(ring(radius, discRim), emblem...)
}

func ring(radius, width float64) shape.Path {
	return append(shape.Circle(shape.Point{}, radius), shape.Circle(shape.Point{}, radius-width).Reverse()...)
}

// initials returns letters as large as fit on a disc.
func initials(letters string) shape.Path {
	ink := Lettering(fonts.Text(fonts.Bold), letters)
	ink = ink.Place(ink.Bounds().Centre().Mul(-1), 1)
	return ink.Place(shape.Point{}, min(0.6, (discRadius-2*discRim)/radiusOf(ink)))
}

// radiusOf returns how far the ink lies from the origin.
func radiusOf(ink shape.Path) float64 {
	farthest := math.SmallestNonzeroFloat64
	for _, s := range ink {
		if s.Op != shape.Close {
			farthest = max(farthest, s.To.Len())
		}
	}
	return farthest
}
