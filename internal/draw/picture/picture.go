// Package picture reads the editor's picture files. What it returns is ready
// for the page, so a picture that passes a check cannot fail to print.
package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/boardpress/boardpress/internal/draw/pdfread"
	"github.com/boardpress/boardpress/internal/draw/svgread"
)

// Picture is a file's image without its metadata. It is shared: do not change it.
type Picture struct {
	Width, Height int // in pixels, as it is stored
	Orientation   Orientation
	Colours       Colours
	// tallness is a pixel's height over its width, or 0 if the file does not say.
	tallness float64

	// JPEG is a photograph in its own compression, and nil for any other picture.
	JPEG []byte
	// workingCopy, if not nil, gives it unpacked and reduced.
	workingCopy func() (image.Image, bool)
	// Samples are the pixels of any other, a byte to each channel, filtered
	// and deflated as in a PNG. Alpha is their opacity, or nil if all are opaque.
	Samples, Alpha []byte
	// Profile is the ICC profile of its colours, or nil.
	Profile []byte

	// An SVG file has a Drawing and a PDF file a Page, in place of pixels.
	// Their Width and Height give only their proportions.
	Drawing *svgread.Drawing
	Page    *pdfread.Page
	preview func() (*Picture, error) // of a Page

	// Caveat says, to follow the file's name, how the picture differs from it.
	Caveat string
	// MaybeDamaged says that the picture prints, but has signs of damage.
	MaybeDamaged bool
}

// Colours says what the channels of a picture mean.
type Colours int

// A JPEG may have any of these, and other pictures the first two.
const (
	Grey Colours = iota
	RGB
	YCbCr
	CMYK
	InvertedCMYK // as Adobe's programs store inks
)

// UprightSize returns the width and height of the picture as it prints, in square pixels.
func (p *Picture) UprightSize() (width, height int) {
	width, height = p.Width, p.Height
	if p.tallness > 1 {
		height = int(math.Round(float64(height) * p.tallness))
	} else if p.tallness > 0 {
		width = int(math.Round(float64(width) / p.tallness))
	}
	if p.Orientation.Matrix()[0] == 0 {
		return height, width
	}
	return width, height
}

// tallness is the shape of a pixel, given how many make up one length across
// and down. It is 0 for a shape that no scanner has, which is a slip in the file.
func tallness(across, down float64) float64 {
	const most = 5
	if ratio := across / down; ratio >= 1.0/most && ratio <= most {
		return ratio
	}
	return 0
}

const maxMegapixels = 64

// Any other error of Read is of a file, perhaps a sound one, whose kind is not printed.
var (
	ErrDamaged    = errors.New("it is cut short or damaged")
	ErrTooLarge   = fmt.Errorf("it has more than the limit of %d million pixels", maxMegapixels)
	ErrTooComplex = svgread.ErrTooComplex
)

func damaged(how string) error { return fmt.Errorf("%w (%s)", ErrDamaged, how) }

func unsupported(kind string) error {
	return fmt.Errorf("it is %s; save it as an ordinary JPEG or PNG", kind)
}

func checkSize(width, height int) error {
	switch {
	case width < 1 || height < 1:
		return damaged("it has no pixels")
	case float64(width)*float64(height) > maxMegapixels*1e6:
		return ErrTooLarge
	}
	return nil
}

// read goes by a file's content, whatever its name says.
func read(data []byte) (*Picture, error) {
	switch {
	case pdfread.Is(data):
		return readPDF(data)
	case svgread.Is(data):
		return readSVG(data)
	}
	return readBitmap(data)
}

func readBitmap(data []byte) (*Picture, error) {
	if bytes.HasPrefix(data, []byte{0xff, startOfImage}) {
		p, err := readJPEG(data)
		if err == nil {
			p.keepWorkingCopy()
		}
		return p, err
	}
	return readPixels(data)
}

// otherKinds are files that are often sent as pictures, by a mark near their start.
var otherKinds = []struct{ mark, name string }{
	{"ftypavi", "an AVIF picture"},
	{"ftyphei", "a HEIC picture"},
	{"ftypmif1", "a HEIC picture"},
	{"\x0cjP  ", "a JPEG 2000 picture"},
	{"\x0cJXL ", "a JPEG XL picture"},
	{"8BPS", "a Photoshop file"},
	{"%!PS", "a PostScript file"},
	{"<html", "a web page"},
}

func unknownKind(data []byte) error {
	if len(data) == 0 {
		return errors.New("the file is empty")
	}
	start := data[:min(len(data), 512)]
	for _, kind := range otherKinds {
		if bytes.Contains(start, []byte(kind.mark)) {
			return unsupported(kind.name)
		}
	}
	return errors.New("it is not a JPEG, PNG, GIF, TIFF, WebP, BMP, SVG or PDF picture")
}
