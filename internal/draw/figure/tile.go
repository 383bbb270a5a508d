package figure

import (
	"strings"
	"unicode/utf8"

	"github.com/boardpress/boardpress/fonts"
	"github.com/boardpress/boardpress/internal/draw/shape"
)

// tile is a five-sided man of the shogi family, which points at the enemy.
type tile struct {
	name     string
	kanji    string // or none, for the animal of its name
	letters  string
	size     float64
	promoted bool
}

var tiles = [...]tile{
	{"shogi-king", "玉", "K", 1, false},
	{"shogi-rook", "飛", "R", 0.98, false},
	{"shogi-bishop", "角", "B", 0.98, false},
	{"shogi-gold", "金", "G", 0.95, false},
	{"shogi-silver", "銀", "S", 0.95, false},
	{"shogi-knight", "桂", "N", 0.92, false},
	{"shogi-lance", "香", "L", 0.9, false},
	{"shogi-pawn", "歩", "P", 0.87, false},
	{"shogi-dragon", "龍", "+R", 0.98, true},
	{"shogi-horse", "馬", "+B", 0.98, true},
	{"shogi-promoted-silver", "全", "+S", 0.95, true},
	{"shogi-promoted-knight", "圭", "+N", 0.92, true},
	{"shogi-promoted-lance", "杏", "+L", 0.9, true},
	{"shogi-tokin", "と", "+P", 0.87, true},
	{"shogi-elephant", "象", "E", 0.98, false},
	{"shogi-prince", "太", "+E", 0.98, true},
	{"kyoto-tokin", "と", "T", 0.9, false},
	{"shogi-gold-cannon", "金砲", "U", 0.98, false},
	{"shogi-silver-cannon", "銀砲", "A", 0.98, false},
	{"shogi-copper-cannon", "銅砲", "C", 0.98, false},
	{"shogi-iron-cannon", "鉄砲", "I", 0.98, false},
	{"shogi-flying-gold-cannon", "金砲", "+U", 0.98, true},
	{"shogi-flying-silver-cannon", "銀砲", "+A", 0.98, true},
	{"shogi-flying-copper-cannon", "銅砲", "+C", 0.98, true},
	{"shogi-flying-iron-cannon", "鉄砲", "+I", 0.98, true},
	{"tori-phoenix", "鵬", "K", 1, false},
	{"tori-falcon", "鷹", "F", 1, false},
	{"tori-crane", "鶴", "C", 0.97, false},
	{"tori-pheasant", "雉", "P", 0.94, false},
	{"tori-left-quail", "左鶉", "L", 0.97, false},
	{"tori-right-quail", "右鶉", "R", 0.97, false},
	{"tori-swallow", "燕", "S", 0.88, false},
	{"tori-eagle", "鵰", "+F", 1, true},
	{"tori-goose", "鴈", "+S", 0.88, true},
	{"dobutsu-lion", "", "", 1, false},
	{"dobutsu-giraffe", "", "", 1, false},
	{"dobutsu-elephant", "", "", 1, false},
	{"dobutsu-chick", "", "", 1, false},
	{"dobutsu-hen", "", "", 1, true},
}

func tileOf(base string) (tile, bool) {
	for _, t := range tiles {
		if t.name == base {
			return t, true
		}
	}
	return tile{}, false
}

// IsTile reports whether a figure shows its side by the way it points, and not by its tone.
func IsTile(base string) bool {
	_, ok := tileOf(base)
	return ok
}

// Character returns the kanji on a tile, or nothing.
func Character(base string) string {
	t, _ := tileOf(base)
	return t.kanji
}

func (t tile) ink(m Man) shape.Path {
	tone := White
	if t.promoted && !m.Coloured {
		tone = Black
	}
	return plaque(pentagon(), t.emblem(m, tone), tone).Place(shape.Point{}, t.size)
}

func pentagon() shape.Path {
	return shape.Polygon(shape.Pt(0, -0.455), shape.Pt(0.335, -0.32), shape.Pt(0.42, 0.44), shape.Pt(-0.42, 0.44), shape.Pt(-0.335, -0.32))
}

func (t tile) emblem(m Man, tone Tone) shape.Path {
	middle := shape.Pt(0, 0.055)
	face := mincho
	if tone == Black {
		face = gothic
	}
	switch _, animal, _ := strings.Cut(t.name, "-"); {
	case t.kanji == "":
		return fitted(designs()[animal].ink(Black), 0.6, 0.64).Place(middle, 1)
	case m.Western:
		return fitted(Lettering(fonts.Sans(fonts.Bold), t.letters), 0.58, 0.42).Place(middle, 1)
	case t.name == "shogi-king" && m.Tone == Black:
		return column(face(), "王").Place(middle, 0.6) // Gote's has no dot
	case utf8.RuneCountInString(t.kanji) > 1:
		// Two characters are squat, as a carver makes them.
		squat := func(p shape.Point) shape.Point { return shape.Pt(0.54*p.X, 0.045+0.345*p.Y) }
		return column(face(), t.kanji).Map(squat)
	}
	return column(face(), t.kanji).Place(middle, 0.6)
}

// plaque returns a flat man with an emblem: outlined, or for Black solid with the emblem in white.
func plaque(edge, emblem shape.Path, tone Tone) shape.Path {
	if tone == Black {
		return append(edge, emblem.Reverse()...)
	}
	return append(append(edge, offset(edge, lineWidth).Reverse()...), emblem...)
}

// SideSign returns shogi's sign for a player, ☗ or ☖, an em tall about the origin.
func SideSign(tone Tone) shape.Path {
	edge := shape.Polygon(shape.Pt(0, -0.48), shape.Pt(0.35, -0.28), shape.Pt(0.43, 0.44), shape.Pt(-0.43, 0.44), shape.Pt(-0.35, -0.28))
	if tone == Black {
		return edge
	}
	return append(edge, offset(edge, 0.075).Reverse()...)
}
