package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"math"
	"slices"

	"github.com/klauspost/compress/zlib"
	"golang.org/x/image/draw"

	"github.com/boardpress/boardpress/internal/draw/raster"
)

// Rendition is a picture as a file that any browser shows upright, with no metadata but its colours.
type Rendition struct {
	Width, Height int
	Extension     string // ".jpg" or ".png"
	Data          []byte
}

// Renditions returns the picture at some widths, which
// start with the largest. It is never enlarged, so there may be fewer.
func (p *Picture) Renditions(widths []int) ([]Rendition, error) {
	const tallest = 3 // widths; a strip would otherwise take more pixels than any screen needs
	fullWidth, fullHeight := p.UprightSize()
	m, err := p.pixels(widths[0], float64(widths[0])*min(max(float64(fullHeight)/float64(fullWidth), 1), tallest))
	if err != nil && p.JPEG != nil { // browsers unpack more kinds than Go does
		return []Rendition{{fullWidth, fullHeight, ".jpg", p.Orientation.marking(p.JPEG)}}, nil
	}
	if err != nil {
		return nil, err
	}
	grey, limit := p.Colours == Grey, fullWidth
	if p.IsVector() {
		grey, limit = isGrey(m), min(m.Bounds().Dx()+1, widths[0]) // it may have been rounded down
	}
	var all []Rendition
	for _, width := range widths {
		width = min(width, limit)
		if n := len(all); n > 0 && width > all[n-1].Width*4/5 {
			continue
		}
		r := Rendition{Width: width, Height: p.HeightAt(width)}
		size := image.Rect(0, 0, r.Width, r.Height)
		if p.Orientation.Matrix()[0] == 0 {
			size = image.Rect(0, 0, r.Height, r.Width)
		}
		m = scaled(m, size)
		r.Extension, r.Data = p.encode(p.Orientation.upright(m), grey)
		all = append(all, r)
	}
	return all, nil
}

// HeightAt returns the height of the rendition that has some width.
func (p *Picture) HeightAt(width int) int {
	fullWidth, fullHeight := p.UprightSize()
	return max(int(math.Round(float64(width)*float64(fullHeight)/float64(fullWidth))), 1)
}

// pixels unpacks the picture for a width, or paints a Page or a Drawing with so many along its longer side.
func (p *Picture) pixels(width int, longer float64) (image.Image, error) {
	if p.Page != nil {
		return p.Page.Render(longer)
	}
	if p.Drawing != nil {
		return paintDrawing(p.Drawing, longer), nil
	}
	m, ok := p.unpackFor(image.Pt(width, width))
	if !ok {
		return nil, ErrDamaged
	}
	return m, nil
}

func (o Orientation) upright(m image.Image) image.Image {
	if o <= 1 {
		return m
	}
	t, width, height := o.Matrix(), float64(m.Bounds().Dx()), float64(m.Bounds().Dy())
	if t[0] == 0 {
		width, height = height, width
	}
	out := image.NewRGBA(image.Rect(0, 0, int(width), int(height)))
	draw.NearestNeighbor.Transform(out, [6]float64{t[0], t[2], t[4] * width, t[1], t[3], t[5] * height}, m, m.Bounds(), draw.Src, nil)
	return out
}

// marking returns a JPEG with the Exif data that says how to turn it.
func (o Orientation) marking(file []byte) []byte {
	const head = "\xff\xe1\x00\x22" + exifPrefix + "MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00"
	return slices.Concat(file[:2], []byte(head), []byte{byte(max(o, 1))}, make([]byte, 6), file[2:])
}

// encode gives pixels of the picture a file, and its profile if that still fits them.
func (p *Picture) encode(m image.Image, grey bool) (extension string, file []byte) {
	profile := p.Profile
	if p.Channels() == 4 || grey {
		profile = nil
	}
	if !isOpaque(m) {
		var out bytes.Buffer
		_ = png.Encode(&out, m) // a Buffer never fails
		return ".png", withPNGProfile(out.Bytes(), profile)
	}
	format, file, _ := pack(m, grey, p.JPEG != nil).Files()
	if format == "png" {
		return ".png", withPNGProfile(file, profile)
	}
	const signature = "ICC_PROFILE\x00\x01\x01" // the first part of one
	if size := 2 + len(signature) + len(profile); profile != nil && size <= math.MaxUint16 {
		marker := binary.BigEndian.AppendUint16([]byte{0xff, 0xe2}, uint16(size))
		file = slices.Concat(file[:2], marker, []byte(signature), profile, file[2:])
	}
	return ".jpg", file
}

func withPNGProfile(file, profile []byte) []byte {
	if profile == nil {
		return file
	}
	const afterHeader = 33
	chunk := bytes.NewBufferString("profile\x00\x00")
	packer := zlib.NewWriter(chunk)
	_, _ = packer.Write(profile)
	_ = packer.Close()
	return slices.Concat(file[:afterHeader], raster.AppendChunk(nil, "iCCP", chunk.Bytes()), file[afterHeader:])
}
