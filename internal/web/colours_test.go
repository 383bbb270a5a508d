package web

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/boardpress/boardpress/internal/draw/shape"
)

func TestContrastIsAsWCAGHasIt(t *testing.T) {
	for grey, want := range map[uint8]float64{0: 21, 0x76: 4.54, 0x59: 7.0} {
		if got := contrast(shape.Grey(grey), shape.White); math.Abs(got-want) > 0.01 {
			t.Errorf("grey %#x on white: %.2f, want %.2f", grey, got, want)
		}
	}
}

func TestAnyInkIsReadableOnAnyGround(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	colour := func() shape.Colour {
		return shape.Colour{R: uint8(random.Uint32()), G: uint8(random.Uint32()), B: uint8(random.Uint32())}
	}
	for range 2000 {
		for _, form := range []scheme{{}, {isDark: true}} {
			for _, ground := range []shape.Colour{shape.White, colour()} {
				ink := colour()
				if got := contrast(form.ink(ink, ground), form.ground(ground)); got < 4.5 {
					t.Fatalf("%s on %s, %+v: %.2f", ink.Hex(), ground.Hex(), form, got)
				}
			}
		}
	}
}
