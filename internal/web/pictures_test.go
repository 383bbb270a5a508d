package web

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
)

// halves is red on the left, and on the right of the given colour.
func halves(width, height int, right color.Color) *image.NRGBA {
	m := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			m.Set(x, y, right)
			if x < width/2 {
				m.Set(x, y, color.NRGBA{R: 255, A: 255})
			}
		}
	}
	return m
}

// shown returns the copies of a picture that a page offers, the largest first.
func shown(t *testing.T, name string, file []byte) (copies []image.Image) {
	t.Helper()
	site := siteOf(t, contents{"a.md": "# A\n\n![](" + name + ")\n", name: string(file)}.writeTo(t, t.TempDir()))
	img := site.find(t, "index.html", "img")[0]
	choices := attr(img, "srcset")
	for choice := range strings.SplitSeq(choices+when(choices == "", attr(img, "src")), ", ") {
		m, format, err := image.Decode(strings.NewReader(site[strings.Fields(choice)[0]]))
		if err != nil || format != "jpeg" && format != "png" {
			t.Fatalf("%s became %s: %v", name, format, err)
		}
		copies = append(copies, m)
	}
	return copies
}

func isRed(c color.Color) bool {
	r, g, b, _ := c.RGBA()
	return r > 0xe000 && g+b < 0x4000
}

func TestPicturesComeInSizes(t *testing.T) {
	m := halves(1600, 80, color.White)
	for name, encode := range map[string]func(*bytes.Buffer) error{
		"a.jpg": func(b *bytes.Buffer) error { return jpeg.Encode(b, m, nil) },
		"a.png": func(b *bytes.Buffer) error { return png.Encode(b, m) },
		"a.gif": func(b *bytes.Buffer) error { return gif.Encode(b, m, nil) },
		"a.bmp": func(b *bytes.Buffer) error { return bmp.Encode(b, m) },
		"a.tif": func(b *bytes.Buffer) error { return tiff.Encode(b, m, nil) },
	} {
		var file bytes.Buffer
		must(t, encode(&file))
		var sizes []string
		for _, c := range shown(t, name, file.Bytes()) {
			sizes = append(sizes, c.Bounds().Size().String())
			if !isRed(c.At(5, 5)) || isRed(c.At(c.Bounds().Dx()-5, 5)) {
				t.Errorf("%s has lost its colours", name)
			}
		}
		wantList(t, sizes, "(1440,72)", "(960,48)", "(480,24)")
	}
	odd := siteOf(t, contents{"a.md": "![](a.jpg)\n", "a.jpg": read(t, "../draw/picture/testdata/sampled-3x1.jpg")}.writeTo(t, t.TempDir()))
	wantIn(t, odd[attr(odd.find(t, "index.html", "img")[0], "src")], "\xff\xd8")
	for _, name := range []string{"cmyk.jpg", "fax.tif", "lossless.webp", "lossy-turned.webp", "progressive.jpg"} {
		if copies := shown(t, name, []byte(read(t, "../draw/picture/testdata/"+name))); len(copies) != 1 {
			t.Errorf("%s is small, and has %d copies", name, len(copies))
		}
	}
}

func TestAPictureKeepsItsOpacity(t *testing.T) {
	var file bytes.Buffer
	must(t, png.Encode(&file, halves(40, 20, color.Transparent)))
	m := shown(t, "a.png", file.Bytes())[0]
	if _, _, _, alpha := m.At(35, 5).RGBA(); alpha != 0 || !isRed(m.At(5, 5)) {
		t.Errorf("its halves are %v and %v", m.At(5, 5), m.At(35, 5))
	}
}

func TestAPhotographIsTurnedUprightAndLosesItsMetadata(t *testing.T) {
	var file bytes.Buffer
	must(t, jpeg.Encode(&file, halves(64, 32, color.White), nil))
	// Orientation 6 says that the stored left edge is the top.
	exif := "Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00my home address"
	turned := "\xff\xd8\xff\xe1\x00" + string([]byte{byte(len(exif) + 2)}) + exif + file.String()[2:]
	m := shown(t, "a.jpg", []byte(turned))[0]
	if m.Bounds().Size() != image.Pt(32, 64) || !isRed(m.At(16, 5)) || isRed(m.At(16, 58)) {
		t.Errorf("it is %v, with %v at the top", m.Bounds(), m.At(16, 5))
	}
	for name, content := range siteOf(t, contents{"a.md": "![](a.jpg)\n", "a.jpg": turned}.writeTo(t, t.TempDir())) {
		if strings.Contains(content, "my home address") {
			t.Errorf("%s has the photograph's metadata", name)
		}
	}
}

func TestASecondBuildKeepsThePicturesOfTheFirst(t *testing.T) {
	var file bytes.Buffer
	must(t, jpeg.Encode(&file, halves(1000, 75, color.White), nil))
	issue, options := load(t, contents{"a.md": "![](a.jpg)\n", "a.jpg": file.String()}.writeTo(t, t.TempDir()))
	options.Folder = t.TempDir()
	build := func() contents {
		files, err := Site(t.Context(), issue, options)
		must(t, err)
		return contentsOf(t, files)
	}
	first := build()
	name := attr(first.find(t, "index.html", "img")[0], "src")
	marked := maps.Clone(first)
	marked[name] += "a mark"
	must(t, marked.build(options.Folder))
	if !maps.Equal(build(), marked) {
		t.Error("the pictures were made again, or the page has changed")
	}
	must(t, os.Remove(filepath.Join(options.Folder, name)))
	if !maps.Equal(build(), first) {
		t.Error("a lost picture was not made again")
	}
}
