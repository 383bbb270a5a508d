package raster

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"io"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/boardpress/boardpress/internal/draw/shape"
)

// Animation is diagrams that are shown one after another, for ever.
type Animation struct {
	Frames int
	// Draw is called twice for each frame, so that none need be kept.
	Draw func(frame int) (*shape.Diagram, error)
	// Done is called when a frame has been written.
	Done func()
	// Width is in pixels. Zero suits a screen.
	Width int
	// Pace is how long a frame is shown, and Pause how long the last one is.
	Pace, Pause time.Duration
}

// MaxAnimationWidth is in pixels. It bounds the memory that an animation needs.
const MaxAnimationWidth = 2000

// WriteGIF gives every frame the same size, and the board the same place in it.
// After the first, a frame holds only the pixels that have changed.
func (a Animation) WriteGIF(w io.Writer) error {
	const pixelsPerSquare, mostPixels = 56, 4 * MaxAnimationWidth * MaxAnimationWidth
	stage, err := a.stage()
	if err != nil {
		return err
	}
	width := cmp.Or(a.Width, min(int(math.Round(stage.Width()*pixelsPerSquare)), MaxAnimationWidth))
	scale := float64(width) / stage.Width()
	bounds := image.Rect(0, 0, width, max(1, int(math.Round(stage.Height()*scale))))
	if width*bounds.Dy() > mostPixels {
		return fmt.Errorf("at %d pixels wide this animation would be %d high, which is too large", width, bounds.Dy())
	}
	now, before := canvas{make([]pixel, width*bounds.Dy()), bounds}, canvas{make([]pixel, width*bounds.Dy()), bounds}
	before.box(bounds, unpainted)
	for i := range a.Frames {
		d, err := a.Draw(i)
		if err != nil {
			return err
		}
		now.box(bounds, pixelOf(shape.White))
		now.paint(shape.Moved(d.Shapes, d.Board.Min.Add(stage.Min).Mul(-1)), transform{scale: scale}, "")
		if err := a.writeFrame(w, i, now.changesFrom(&before), bounds); err != nil {
			return err
		}
		now, before = before, now
		a.Done()
	}
	return nil
}

// stage is the room that all the frames need, measured from the board's corner.
func (a Animation) stage() (stage shape.Rect, err error) {
	for i := range a.Frames {
		d, err := a.Draw(i)
		if err != nil {
			return stage, err
		}
		stage = stage.Union(shape.XYWH(-d.Board.Min.X, -d.Board.Min.Y, d.Width, d.Height))
	}
	const margin = 0.1
	return shape.XYWH(stage.Min.X-margin, stage.Min.Y-margin, stage.Width()+2*margin, stage.Height()+2*margin), nil
}

// writeFrame encodes a frame as a file of its own, and writes what the whole
// needs of that. Given all the frames at once, image/gif would hold them all.
func (a Animation) writeFrame(w io.Writer, i int, frame *image.Paletted, bounds image.Rectangle) error {
	const (
		headerLength = 13
		loopForEver  = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
		tick         = 10 * time.Millisecond
	)
	isLast, delay := i == a.Frames-1, a.Pace
	if isLast {
		delay = a.Pause
	}
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &gif.GIF{
		Image: []*image.Paletted{frame}, Delay: []int{int(delay.Round(tick) / tick)}, Disposal: []byte{gif.DisposalNone},
		Config: image.Config{Width: bounds.Dx(), Height: bounds.Dy()},
	})
	if err != nil {
		return err
	}
	header, rest := file.Bytes()[:headerLength], file.Bytes()[headerLength:]
	if !isLast {
		rest = rest[:len(rest)-1] // less the byte that ends a file
	}
	if i == 0 {
		rest = slices.Concat(header, []byte(loopForEver), rest)
	}
	_, err = w.Write(rest)
	return err
}

// unpainted differs from every colour.
const unpainted pixel = 1 << 24

// changesFrom returns the pixels that differ from an earlier canvas's, with the others transparent.
func (c *canvas) changesFrom(before *canvas) *image.Paletted {
	var changed image.Rectangle
	uses, width := map[pixel]int{}, c.bounds.Dx()
	for i, p := range c.pixels {
		if p != before.pixels[i] {
			uses[p]++
			changed = changed.Union(image.Rect(i%width, i/width, i%width+1, i/width+1))
		}
	}
	if changed.Empty() { // as when a hidden move is played
		changed = image.Rect(0, 0, 1, 1)
	}
	palette, indexes := paletteFor(uses)
	frame := image.NewPaletted(changed, palette)
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		old, out := before.row(y, changed.Min.X, changed.Max.X), frame.Pix[frame.PixOffset(changed.Min.X, y):]
		for x, p := range c.row(y, changed.Min.X, changed.Max.X) {
			if p != old[x] {
				out[x] = indexes[p]
			}
		}
	}
	return frame
}

// paletteFor starts with a transparent entry. The commonest colours are exact,
// which is mostly all of them; any other takes the nearest, with no dithering.
func paletteFor(uses map[pixel]int) (color.Palette, map[pixel]uint8) {
	const size = 256
	palette, indexes := color.Palette{color.RGBA{}}, map[pixel]uint8{}
	for _, p := range slices.SortedFunc(maps.Keys(uses), func(a, b pixel) int { return cmp.Or(uses[b]-uses[a], cmp.Compare(a, b)) }) {
		colour := color.RGBA{R: uint8(p >> 16), G: uint8(p >> 8), B: uint8(p), A: 0xff}
		if len(palette) < size {
			palette, indexes[p] = append(palette, colour), uint8(len(palette))
		} else {
			indexes[p] = uint8(1 + palette[1:].Index(colour))
		}
	}
	return palette, indexes
}
