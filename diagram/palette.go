package diagram

import (
	"image/color"

	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/rules"
)

// Widths of line, in squares. At 6 mm a hairline is 0.37 pt, which any press holds.
const (
	hairline   = 0.022
	frameWidth = 0.06
	haloWidth  = 0.045 // the white that parts a man or a mark from the hatching
)

// palette is a style with the editor's colours.
type palette struct {
	style       Style
	light, dark shape.Colour
}

func newPalette(o *Options, board rules.BoardStyle) palette {
	p := palette{style: o.Style, light: shape.White}
	switch o.Style {
	case Grey:
		p.dark = shape.Grey(196)
	case Colour:
		p.light, p.dark = shape.Colour{R: 0xf4, G: 0xe8, B: 0xcd}, shape.Colour{R: 0xc2, G: 0x9a, B: 0x6b}
		if board != rules.Chequered {
			p.light = shape.Colour{R: 0xf1, G: 0xdc, B: 0xb0}
		}
	}
	if o.Light != nil {
		p.light = onPaper(o.Light)
	}
	if o.Dark != nil {
		p.dark = onPaper(o.Dark)
	}
	return p
}

// onPaper returns a colour as it looks over white.
func onPaper(c color.Color) shape.Colour {
	if own, ok := c.(shape.Colour); ok {
		return own
	}
	r, g, b, a := c.RGBA()
	level := func(v uint32) uint8 { return uint8((v + 0xffff - a) >> 8) }
	return shape.Colour{R: level(r), G: level(g), B: level(b)}
}

func mix(a, b shape.Colour, share float64) shape.Colour {
	level := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share) }
	return shape.Colour{R: level(a.R, b.R), G: level(a.G, b.G), B: level(a.B, b.B)}
}

// darkGround returns what makes a light square dark.
func (p palette) darkGround(r shape.Rect) shape.Shape {
	if p.style == Hatched {
		return shape.Hatch{Rect: r, Pitch: 1.0 / 7, Width: 0.031, Colour: p.dark}
	}
	return shape.Box{Rect: r, Colour: p.dark}
}

// tinted returns a square about the origin with a wash of colour over it.
func (p palette) tinted(dark bool, wash shape.Colour) []shape.Shape {
	share := 0.45
	if p.style != Colour {
		wash, share = shape.Black, 0.16
	}
	if p.style != Hatched {
		p.dark = mix(p.dark, wash, share)
	}
	r := unitSquare().Grow(-frameWidth / 2)
	shapes := []shape.Shape{shape.Box{Rect: r, Colour: mix(p.light, wash, share)}}
	if dark && p.style == Hatched {
		r = r.Grow(-0.08) // hatching would fray a mark's frame
	}
	if dark {
		shapes = append(shapes, p.darkGround(r))
	}
	return shapes
}

// ink returns a pen's colour, which is dark enough to copy well.
func (p palette) ink(pen Pen) shape.Colour {
	if p.style != Colour {
		return shape.Black
	}
	switch pen {
	case Red:
		return shape.Colour{R: 0xb8, G: 0x1f, B: 0x1a}
	case Blue:
		return shape.Colour{R: 0x1c, G: 0x4f, B: 0xb0}
	case Yellow:
		return shape.Colour{R: 0xb8, G: 0x7c, B: 0x00}
	}
	return shape.Colour{R: 0x15, G: 0x72, B: 0x2c}
}

// duck returns the colour of the duck, which is neither side's.
func (p palette) duck() shape.Colour {
	if p.style == Colour {
		return shape.Colour{R: 0xff, G: 0xd2, B: 0x1f}
	}
	return shape.Grey(205)
}

func isDark(s rules.Square) bool { return (s.File()+s.Rank())%2 == 0 }
