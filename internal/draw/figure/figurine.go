package figure

import (
	"github.com/boardpress/boardpress/fonts"
	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/internal/draw/shape"
)

// Glyph is a man as a character in a line of text. Its unit is the em, its
// origin is on the baseline, and y runs down.
type Glyph struct {
	Key     string     // the same for glyphs that look the same
	Path    shape.Path // to fill by the non-zero rule
	Advance float64
}

// Figurine returns the figure of that name, or else a disc with the letter.
func Figurine(figureName, letter string, black bool) Glyph {
	name, _ := naming.ParseFigure(figureName)
	m := Man{Name: name, Letter: letter}
	if black {
		m.Tone = Black
	}
	f := Of(m)
	// A man stands a little below the baseline, and is a little taller than a capital.
	const scale, sink = 0.98, 0.06
	return withSideBearings(f.Key, f.Ink.Place(shape.Pt(0, sink-footline*scale), scale))
}

// ForRune returns the glyph of a character that Unicode gives to a man.
func ForRune(r rune) (Glyph, bool) {
	switch {
	case r >= '♔' && r <= '♟':
		i := int(r - '♔')
		return Figurine(orthodoxNames[i%6], "", i >= 6), true
	case r == '☖' || r == '☗':
		return withSideBearings(string(r), SideSign(Tone(r-'☖')).Place(shape.Pt(0, -0.34), 0.84)), true
	case r >= '⛀' && r <= '⛃', r >= '\U0001FA00' && r <= '\U0001FA53', r >= '\U0001FA60' && r <= '\U0001FA6D':
		ink := Lettering(fonts.Pieces(), string(r))
		return withSideBearings(string(r), ink.Place(shape.Pt(0, 0.05), 1)), true
	}
	return Glyph{}, false
}

func withSideBearings(key string, ink shape.Path) Glyph {
	const bearing = 0.04
	box := ink.Bounds()
	return Glyph{key, ink.Place(shape.Pt(bearing-box.Min.X, 0), 1), box.Width() + 2*bearing}
}
