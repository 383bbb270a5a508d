// Package figure has the pictures of the men, for diagrams and as figurines in
// text, and the lettering of diagrams.
package figure

import (
	"fmt"
	"strings"

	"github.com/boardpress/boardpress/internal/base/cache"
	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/internal/draw/shape"
)

// Tone is the colour of a man.
type Tone uint8

// The tones, in the order in which Unicode has them.
const (
	White Tone = iota
	Black
	Neutral // black on the left and white on the right
)

// Man says which picture is wanted.
type Man struct {
	Name    naming.Figure
	Letter  string // shown if the figure is the disc
	Tone    Tone
	Western bool // a disc or a tile has a figure or a letter in place of its character
	// Coloured says that the ink will be of the figure's Hue, so that nothing need be white on black.
	Coloured bool
}

// Figure is a picture that fits a square of side 1 about the origin.
type Figure struct {
	Key  string     // the same for figures that look the same
	Ink  shape.Path // to fill in black, over
	Body shape.Path // the silhouette, to fill in white
	Hue  Hue
}

// Hue is the ink that a man's players would give it, where there is more than black.
type Hue uint8

// The hues.
const (
	NoHue Hue = iota
	Red
	Green
)

func hueOf(m Man) Hue {
	t, _ := tileOf(m.Name.Base)
	_, isJanggi := octagonOf(m.Name.Base)
	switch {
	case t.promoted, isJanggi && m.Tone == Black, strings.HasPrefix(m.Name.Base, "xiangqi-") && m.Tone == White:
		return Red
	case isJanggi && m.Tone == White:
		return Green
	}
	return NoHue
}

var figures cache.Memo[Man, *Figure]

// Of returns a man's picture, which is shared and must not be changed.
func Of(m Man) *Figure {
	if m.Name.Base != naming.Disc {
		m.Letter = ""
	}
	if f, ok := figures.Get(m); ok {
		return f
	}
	ink := upright(m)
	for range m.Name.Quarters {
		ink = ink.Map(shape.Point.Turn)
	}
	body := ink
	if _, isJanggi := octagonOf(m.Name.Base); isJanggi && m.Tone != Neutral || IsTile(m.Name.Base) {
		body = ink.Contours()[0] // its character would only swell the file
	}
	ink, body = badged(ink, m.Name), silhouette(badged(body, m.Name))
	return figures.Put(m, &Figure{Key: fmt.Sprint(m), Ink: ink, Body: body, Hue: hueOf(m)}, cache.NoLimit)
}

// upright returns a man's ink. Its outer contours run clockwise.
func upright(m Man) shape.Path {
	if ink, ok := fromFont(m); ok {
		return ink
	}
	if t, ok := tileOf(m.Name.Base); ok {
		return t.ink(m)
	}
	if m.Name.Base == naming.Imitator {
		return shape.Circle(shape.Point{}, 0.27)
	}
	if m.Name.Base == "duck" && m.Tone == Neutral {
		m.Tone = White // to be tinted, not halved
	}
	if m.Tone == Neutral {
		// The halves overlap a little, so that no seam shows between them.
		const overlap = 0.012
		white, black := m, m
		white.Tone, black.Tone = White, Black
		return append(upright(black).Clip(shape.Pt(1, 0), overlap), upright(white).Clip(shape.Pt(-1, 0), 0)...)
	}
	if d, ok := designs()[m.Name.Base]; ok {
		return d.ink(m.Tone)
	}
	if o, ok := octagonOf(m.Name.Base); ok {
		return o.ink(m)
	}
	return disc(m)
}

// silhouette returns the ink without its holes.
func silhouette(ink shape.Path) shape.Path {
	var body shape.Path
	for _, c := range ink.Contours() {
		if c.Area() > 0 {
			body = append(body, c...)
		}
	}
	return body
}

// clockwise returns ink with its outer contours running clockwise.
func clockwise(ink shape.Path) shape.Path {
	if ink.Area() < 0 {
		return ink.Reverse()
	}
	return ink
}
