package picture

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"
)

func TestASmallerPixelIsTheMeanOfItsArea(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 50 {
		width, height := 1+random.IntN(30), 1+random.IntN(30)
		across, down := 1+random.IntN(width), 1+random.IntN(height)
		m := image.NewGray(image.Rect(0, 0, width, height))
		for i := range m.Pix {
			m.Pix[i] = uint8(255 * random.IntN(2))
		}
		// On a grid that both sizes divide, a mean is a plain sum.
		want := make([]float64, across*down)
		for y := range height * down {
			for x := range width * across {
				want[y/height*across+x/width] += float64(m.GrayAt(x/across, y/down).Y) / float64(width*height)
			}
		}
		small := scaled(m, image.Rect(0, 0, across, down))
		for i, level := range want {
			if got, _, _, alpha := small.At(i%across, i/across).RGBA(); math.Abs(float64(got>>8)-level) > 1.5 || alpha != 0xffff {
				t.Fatalf("%d×%d to %d×%d: pixel %d is %d, want %.1f", width, height, across, down, i, got>>8, level)
			}
		}
	}
}

func TestAPhotographIsReducedAsItsPixelsAre(t *testing.T) {
	for ratio := range image.YCbCrSubsampleRatio410 + 1 {
		photo := image.NewYCbCr(image.Rect(0, 0, 203, 151), ratio)
		for y := range 151 {
			for x := range 203 {
				at := photo.COffset(x, y)
				photo.Y[photo.YOffset(x, y)], photo.Cb[at], photo.Cr[at] = uint8(60+(x+y)/3), uint8(100+x/4), uint8(150-y/4)
			}
		}
		plain := struct{ image.Image }{photo}
		for _, size := range []image.Rectangle{image.Rect(0, 0, 77, 56), image.Rect(0, 0, 200, 149)} {
			got, want := scaled(photo, size), scaled(plain, size)
			for i := range size.Dx() * size.Dy() {
				r, g, b, _ := got.At(i%size.Dx(), i/size.Dx()).RGBA()
				wantR, wantG, wantB, _ := want.At(i%size.Dx(), i/size.Dx()).RGBA()
				if max(max(r, wantR)-min(r, wantR), max(g, wantG)-min(g, wantG), max(b, wantB)-min(b, wantB)) > 5<<8 {
					t.Fatalf("%v at %v: pixel %d is off", ratio, size, i)
				}
			}
		}
	}
}
