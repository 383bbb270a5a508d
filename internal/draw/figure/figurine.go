package figure

import (
	"unicode/utf8"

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
	if character := characterInText(name); character != "" {
		return withSideBearings(character, Kanji(character).Place(shape.Pt(0, -0.33), 0.92))
	}
	m := Man{Name: name, Letter: letter}
	if black {
		m.Tone = Black
	}
	f := Of(m)
	// A man stands a little below the baseline, and is a little taller than a capital.
	const sink, shortest = 0.06, 0.68
	scale := 0.98
	if _, designed := designs()[name.Base]; designed && name.Quarters == 0 {
		scale = max(scale, shortest/f.Ink.Bounds().Height())
	}
	return withSideBearings(f.Key, f.Ink.Place(shape.Pt(0, sink-footline*scale), scale))
}

// HasCharacter reports whether the figure of that name bears a character of shogi or Janggi.
func HasCharacter(figureName string) bool {
	name, _ := naming.ParseFigure(figureName)
	return Character(name.Base) != "" || characterInText(name) != ""
}

// characterInText returns what stands for a man in a score, where its tile would leave it too small to read.
func characterInText(name naming.Figure) string {
	if name != (naming.Figure{Base: name.Base}) {
		return ""
	}
	if name.Base == "janggi-general" {
		return "將" // either side's
	}
	if o, ok := octagonOf(name.Base); ok {
		return o.han
	}
	if character := Character(name.Base); utf8.RuneCountInString(character) == 1 {
		return character
	}
	return ""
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
