package raster

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"slices"
	"testing"
	"time"

	"github.com/boardpress/boardpress/internal/draw/shape"
)

// animate returns the file, and its frames as a viewer shows them.
func animate(t *testing.T, width int, diagrams ...*shape.Diagram) (*gif.GIF, []*image.RGBA) {
	t.Helper()
	var file bytes.Buffer
	a := Animation{Frames: len(diagrams), Width: width, Pace: time.Second / 2, Pause: 3 * time.Second, Done: func() {}}
	a.Draw = func(i int) (*shape.Diagram, error) { return diagrams[i], nil }
	if err := a.WriteGIF(&file); err != nil {
		t.Fatal(err)
	}
	decoded, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	var shown []*image.RGBA
	screen := image.NewRGBA(image.Rect(0, 0, decoded.Config.Width, decoded.Config.Height))
	for _, frame := range decoded.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		shown = append(shown, &image.RGBA{Pix: slices.Clone(screen.Pix), Stride: screen.Stride, Rect: screen.Rect})
	}
	return decoded, shown
}

// underTray is a red board of one square, below a black tray of some height.
func underTray(height float64) *shape.Diagram {
	board := shape.XYWH(0, height, 1, 1)
	return &shape.Diagram{Board: board, Picture: shape.Picture{Width: 1, Height: 1 + height, Shapes: []shape.Shape{
		shape.Box{Rect: shape.XYWH(0, 0, 1, height), Colour: shape.Black}, shape.Box{Rect: board, Colour: shape.Colour{R: 0xff}},
	}}}
}

func TestBoardStaysPutAsATrayGrows(t *testing.T) {
	file, shown := animate(t, 12, underTray(1), underTray(2), underTray(2), underTray(1))
	if !slices.Equal(file.Delay, []int{50, 50, 50, 300}) || file.LoopCount != 0 || shown[0].Rect != image.Rect(0, 0, 12, 32) {
		t.Errorf("delays %v, loops %d, size %v", file.Delay, file.LoopCount, shown[0].Rect)
	}
	white, black, red := color.RGBA{255, 255, 255, 255}, color.RGBA{A: 255}, color.RGBA{R: 255, A: 255}
	for i, top := range []color.RGBA{white, black, black, white} {
		if got := []color.RGBA{shown[i].RGBAAt(5, 5), shown[i].RGBAAt(5, 20), shown[i].RGBAAt(5, 21)}; !slices.Equal(got, []color.RGBA{top, black, red}) {
			t.Errorf("frame %d has %v", i, got)
		}
	}
	if got := file.Image[1].Rect; got != image.Rect(1, 1, 11, 11) {
		t.Errorf("the second frame covers %v, not just what changed", got)
	}
}

func TestColoursBeyondThePaletteTakeTheNearest(t *testing.T) {
	d := &shape.Diagram{Picture: shape.Picture{Width: 30, Height: 1}}
	for i := range 300 {
		d.Shapes = append(d.Shapes, shape.Box{Rect: shape.XYWH(float64(i)/10, 0, 0.1, 1), Colour: shape.Colour{R: uint8(i / 2), B: uint8(i % 2)}})
	}
	_, shown := animate(t, 302, d)
	for i := range 300 {
		if got := shown[0].RGBAAt(i+1, 5); got.A != 255 || got.G != 0 || int(got.R) < i/2-25 || int(got.R) > i/2 {
			t.Errorf("stripe %d is %v", i, got)
		}
	}
}
