package picture

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"
	"sync"

	"golang.org/x/image/draw"

	"github.com/boardpress/boardpress/internal/draw/shape"
)

// ForScreen returns the picture in grey or RGB, with about as many pixels as
// fill an upright width and height. A JPEG that cannot be unpacked stays as it is,
// and so does a Drawing. A Page becomes pixels, since it may hold inks and large pictures.
func (p *Picture) ForScreen(width, height float64) (*Picture, error) {
	switch {
	case p.Drawing != nil:
		return p, nil
	case p.Page != nil:
		const forSmallPrint, most = 4.0 / 3, 5000
		m, err := p.Page.Render(min(forSmallPrint*max(width, height), most))
		if err != nil {
			return nil, err
		}
		return pack(m, isGrey(m), false), nil
	}
	const smallFile, worthScaling = 16 << 10, 1.2
	inks := p.Channels() == 4
	if p.Orientation.Matrix()[0] == 0 {
		width, height = height, width
	}
	fewer := func(has int, needs float64) int {
		if float64(has) < worthScaling*needs {
			return has
		}
		return max(int(math.Ceil(needs)), 1)
	}
	size := image.Rect(0, 0, fewer(p.Width, width), fewer(p.Height, height))
	if !inks && p.bytes() < smallFile && size.Dx() == p.Width && size.Dy() == p.Height {
		return p, nil
	}
	m, ok := p.unpackFor(size.Max)
	if !ok {
		return p, nil
	}
	reduced := pack(scaled(m, size), p.Colours == Grey, p.JPEG != nil)
	if !inks && reduced.bytes() >= p.bytes() {
		return p, nil
	}
	reduced.Orientation = p.Orientation
	reduced.keepProfile(p.Profile)
	return reduced, nil
}

func (p *Picture) bytes() int { return len(p.JPEG) + len(p.Samples) + len(p.Alpha) }

// workingSide is the shorter side of a photograph's working copy, which is enough for a site and for a page on a screen.
const workingSide = 1440

func (p *Picture) workingSize() image.Point {
	shorter := max(min(p.Width, p.Height), workingSide)
	return image.Pt(p.Width, p.Height).Mul(workingSide).Div(shorter)
}

// keepWorkingCopy lets all the reductions of a colour photograph share one
// unpacking. From a camera, the copy takes about as much memory as the file.
func (p *Picture) keepWorkingCopy() {
	if p.Colours != YCbCr {
		return
	}
	p.workingCopy = sync.OnceValues(func() (image.Image, bool) {
		m, ok := p.unpack()
		if !ok {
			return nil, false
		}
		return scaled(m, image.Rectangle{Max: p.workingSize()}), true
	})
}

// unpackFor returns pixels, which must not be changed, from which to make some size.
func (p *Picture) unpackFor(size image.Point) (image.Image, bool) {
	if has := p.workingSize(); p.workingCopy != nil && min(size.X, p.Width) <= has.X && min(size.Y, p.Height) <= has.Y {
		return p.workingCopy()
	}
	return p.unpack()
}

func (p *Picture) unpack() (image.Image, bool) {
	_, colours, opacity := p.Files()
	m, _, err := decode(colours)
	if err != nil {
		return nil, false
	}
	if inks, ok := m.(*image.CMYK); ok {
		return onScreen(inks), true
	}
	if opacity == nil {
		return m, true
	}
	mask, _, _ := decode(opacity)
	alpha, ok := mask.(*image.Gray)
	if !ok {
		return nil, false
	}
	whole := image.NewRGBA(m.Bounds())
	draw.DrawMask(whole, whole.Rect, m, image.Point{}, (*image.Alpha)(alpha), image.Point{}, draw.Src)
	return whole, true
}

// onScreen converts inks in place. Package image's own formula makes them garish.
func onScreen(m *image.CMYK) *image.RGBA {
	for i := 0; i < len(m.Pix); i += pixelSize {
		p := m.Pix[i : i+pixelSize]
		c := shape.CMYK(float64(p[0])/255, float64(p[1])/255, float64(p[2])/255, float64(p[3])/255)
		p[0], p[1], p[2], p[3] = c.R, c.G, c.B, 255
	}
	return (*image.RGBA)(m)
}

// pack makes a JPEG of a photograph, and of any picture that it makes far
// smaller. Line art and lettering thus stay clean.
func pack(m image.Image, grey, photograph bool) *Picture {
	const quality, farSmaller = 80, 2
	box := m.Bounds()
	p := &Picture{Width: box.Dx(), Height: box.Dy(), Colours: RGB}
	var lossy bytes.Buffer
	if _, isPlanar := m.(*image.YCbCr); isPlanar && photograph && !grey && jpeg.Encode(&lossy, m, &jpeg.Options{Quality: quality}) == nil {
		p.JPEG, p.Colours = lossy.Bytes(), YCbCr
		return p
	}
	if !isOpaque(m) {
		p.Alpha = deflate(m, alphaChannel, 1)
	}
	solid := &image.RGBA{Stride: pixelSize * p.Width, Rect: box}
	for row := range rows(m) {
		solid.Pix = append(solid.Pix, row...)
	}
	for i := alphaChannel; i < len(solid.Pix); i += pixelSize {
		solid.Pix[i] = 255
	}
	var source image.Image = solid
	if grey {
		levels := image.NewGray(box)
		draw.Draw(levels, box, solid, image.Point{}, draw.Src)
		source, p.Colours = levels, Grey
	}
	err := jpeg.Encode(&lossy, source, &jpeg.Options{Quality: quality}) // it refuses a side that is too long
	if err != nil || !photograph {
		p.Samples = deflate(solid, 0, p.Channels())
		if err != nil || len(p.Samples) < farSmaller*lossy.Len() {
			return p
		}
	}
	p.Samples, p.JPEG = nil, lossy.Bytes()
	if !grey {
		p.Colours = YCbCr
	}
	return p
}
