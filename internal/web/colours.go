package web

import (
	"math"

	"github.com/boardpress/boardpress/internal/draw/shape"
)

// scheme is the light or the dark form of a theme's colours.
type scheme struct{ isDark bool }

var (
	darkPaper = shape.Colour{R: 0x18, G: 0x19, B: 0x1c}
	darkInk   = shape.Colour{R: 0xe9, G: 0xe6, B: 0xe0}
)

// leastContrast is a little above what WCAG asks of small text.
const leastContrast = 4.6

// luminance and contrast are as WCAG defines them.
func luminance(c shape.Colour) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func contrast(a, b shape.Colour) float64 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x/y, y/x)
}

func mix(from, to shape.Colour, share float64) shape.Colour {
	between := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + share*(float64(b)-float64(a)))) }
	return shape.Colour{R: between(from.R, to.R), G: between(from.G, to.G), B: between(from.B, to.B)}
}

// readable moves an ink towards black or white until it stands out from its ground.
func readable(ink, ground shape.Colour, least float64) shape.Colour {
	const steps = 50
	goal := shape.Black
	if contrast(shape.White, ground) > contrast(shape.Black, ground) {
		goal = shape.White
	}
	for step := range steps {
		if c := mix(ink, goal, float64(step)/steps); contrast(c, ground) >= least {
			return c
		}
	}
	return goal
}

func isNeutral(c shape.Colour) bool { return max(c.R, c.G, c.B)-min(c.R, c.G, c.B) < 16 }

func isPale(c shape.Colour) bool { return luminance(c) > 0.3 }

// ground darkens pale grounds, and keeps strong ones, unless they would be lost on dark paper.
func (s scheme) ground(c shape.Colour) shape.Colour {
	if !s.isDark {
		return c
	}
	if !isPale(c) {
		return readable(c, darkPaper, 1.3)
	}
	// What the colour takes from white paper, it adds to dark, and it keeps its hue.
	least := min(c.R, c.G, c.B)
	lift := func(paper, channel uint8) uint8 {
		return paper + min(255-max(c.R, c.G, c.B), 40) + min(255-least, 20)/2 + uint8(min(int(channel-least), 40))
	}
	return shape.Colour{R: lift(darkPaper.R, c.R), G: lift(darkPaper.G, c.G), B: lift(darkPaper.B, c.B)}
}

// turned returns what a colour becomes when a pale ground under it turns dark: greys change
// ends, and other colours are brightened without losing their hue.
func (s scheme) turned(c, ground shape.Colour) shape.Colour {
	brightest, dullest := max(c.R, c.G, c.B), min(c.R, c.G, c.B)
	switch {
	case !s.isDark || !isPale(ground):
		return c
	case isNeutral(c):
		return mix(darkInk, darkPaper, float64(brightest)/255*0.9)
	case isPale(c) && dullest > 128: // a quiet line
		return mix(darkPaper, c, 0.4)
	}
	gain := func(channel uint8) uint8 { return uint8(int(channel) * max(int(brightest), 215) / int(brightest)) }
	return mix(shape.Colour{R: gain(c.R), G: gain(c.G), B: gain(c.B)}, darkInk, 0.35)
}

// ink returns the colour of text that the theme puts on a ground.
func (s scheme) ink(c, ground shape.Colour) shape.Colour {
	const lost, strong = 2, 12
	c, ground = s.turned(c, ground), s.ground(ground)
	if isNeutral(c) && contrast(c, ground) < lost { // black was meant to stand out, not to become a dull grey
		return readable(c, ground, strong)
	}
	return readable(c, ground, leastContrast)
}
