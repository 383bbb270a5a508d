package figure_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/internal/draw/figure"
	"github.com/boardpress/boardpress/internal/draw/shape"
)

func TestEveryFigureFitsItsSquareAndIsUnlikeTheRest(t *testing.T) {
	square := shape.XYWH(-0.5, -0.5, 1, 1)
	seen := map[string]string{}
	for _, text := range naming.Figures() {
		name, ok := naming.ParseFigure(text)
		if !ok {
			t.Fatalf("%q does not parse", text)
		}
		overprinted := strings.HasPrefix(text, "janggi-") // so its ink is counted several times
		var ink [3]float64
		tones := figure.Tone(3)
		if figure.IsTile(name.Base) || name.Base == naming.Imitator || name.Base == "duck" {
			tones = 1
		}
		for tone := range tones {
			f := figure.Of(figure.Man{Name: name, Letter: "MD", Tone: tone})
			if square.Union(f.Ink.Bounds()) != square {
				t.Errorf("%s reaches %v", f.Key, f.Ink.Bounds())
			}
			ink[tone] = f.Ink.Area()
			if ink[tone] < 0.04 || f.Body.Area() < ink[tone]-1e-9 && !overprinted {
				t.Errorf("%s has ink %.3f on a body of %.3f", f.Key, ink[tone], f.Body.Area())
			}
			look := fmt.Sprint(f.Ink)
			if other, ok := seen[look]; ok {
				t.Errorf("%s looks like %s", f.Key, other)
			}
			seen[look] = f.Key
		}
		if tones > 1 && !overprinted && (ink[figure.White] >= ink[figure.Neutral] || ink[figure.Neutral] >= ink[figure.Black]) {
			t.Errorf("%s has ink %.3f as White, Black and neutral", text, ink)
		}
	}
}

func TestNames(t *testing.T) {
	for text, want := range map[string]naming.Figure{
		"Rook-90":                     {Base: "rook", Quarters: 1},
		"grasshopper":                 {Base: "queen", Quarters: 2},
		"nightrider-270":              {Base: "knight", Quarters: 1},
		"royal-chameleon-grasshopper": {Base: "queen", Quarters: 2, Royal: true, Chameleon: true},
		"royal-gnu":                   {Base: naming.Disc},
		"rook-45":                     {Base: naming.Disc},
		"":                            {Base: naming.Disc},
	} {
		if got, ok := naming.ParseFigure(text); got != want || ok == (want.Base == naming.Disc) {
			t.Errorf("%q gives %v, %t", text, got, ok)
		}
	}
}

func TestAFairyManIsNeverAnEmptyBox(t *testing.T) {
	keys := map[string]bool{}
	for _, g := range []figure.Glyph{
		figure.Figurine("grasshopper", "G", false), figure.Figurine("queen", "Q", false),
		figure.Figurine("shogi-rook", "R", false), figure.Figurine("janggi-general", "K", false), figure.Figurine("makruk-met", "M", false),
		figure.Figurine("gnu", "G", false), figure.Figurine("", "W", false), figure.Figurine("", "W", true),
	} {
		box := g.Path.Bounds()
		if keys[g.Key] || box.Min.X < 0 || box.Max.X > g.Advance || box.Min.Y > -0.6 || box.Max.Y < 0 {
			t.Errorf("%s lies at %v, with advance %.2f", g.Key, box, g.Advance)
		}
		keys[g.Key] = true
	}
}

func TestForRune(t *testing.T) {
	for _, r := range "☗☖♔♟⛀\U0001FA00\U0001FA22\U0001FA53\U0001FA6D" {
		if g, ok := figure.ForRune(r); !ok || g.Path.Area() < 0.04 {
			t.Errorf("no glyph for %U", r)
		}
	}
	if g, _ := figure.ForRune('♞'); g.Key != figure.Figurine("knight", "N", true).Key {
		t.Errorf("a typed black knight is %s", g.Key)
	}
	if _, ok := figure.ForRune('N'); ok {
		t.Error("a letter has a figurine")
	}
}
