package layout_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/internal/base/safefile"
	"github.com/boardpress/boardpress/internal/testenv"
	"github.com/boardpress/boardpress/layout"
)

// loadFolder loads an issue made of some files.
func loadFolder(t *testing.T, files map[string]string) *article.Document {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		if err := safefile.WriteBytes(filepath.Join(dir, name), []byte(content)); err != nil {
			t.Fatal(err)
		}
	}
	document, err := article.Load(dir, article.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return document
}

func pdfAndFirstSVG(t *testing.T, document *article.Document, o layout.Options) (pdf, svg *bytes.Buffer) {
	t.Helper()
	pages, _ := layout.Set(document, o)
	pdf, svg = &bytes.Buffer{}, &bytes.Buffer{}
	if err := pages.WritePDF(pdf, layout.PDFOptions{}); err != nil {
		t.Fatal(err)
	}
	if err := pages.WriteSVG(svg, 0); err != nil {
		t.Fatal(err)
	}
	return pdf, svg
}

// The quarters of an upright portrait, row by row.
var portraitQuarters = [4]color.RGBA{{255, 0, 255, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {0, 255, 255, 255}}

// exifSides says, as the Exif standard does, on which sides of the upright
// picture its first stored row and column lie.
var exifSides = [...]string{1: "top left", "top right", "bottom right", "bottom left", "left top", "right top", "right bottom", "left bottom"}

// portrait returns a file that is 32 by 64 pixels when upright.
func portrait(t *testing.T, format string, orientation int) string {
	t.Helper()
	sides := exifSides[orientation]
	sideways := strings.HasPrefix(sides, "left") || strings.HasPrefix(sides, "right")
	m := image.NewRGBA(image.Rect(0, 0, 32, 64))
	if sideways {
		m = image.NewRGBA(image.Rect(0, 0, 64, 32))
	}
	for i := range 32 * 64 {
		x, y := i%32, i/32
		colour := portraitQuarters[x/16+2*(y/32)]
		if strings.Contains(sides, "right") {
			x = 31 - x
		}
		if strings.Contains(sides, "bottom") {
			y = 63 - y
		}
		if sideways {
			x, y = y, x
		}
		m.Set(x, y, colour)
	}
	exif := "MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(rune(orientation)) + "\x00\x00private!"
	var b bytes.Buffer
	if format == "jpg" {
		if err := jpeg.Encode(&b, m, nil); err != nil {
			t.Fatal(err)
		}
		return "\xff\xd8\xff\xe1\x00\x26Exif\x00\x00" + exif + "\xff\xfe\x00\x09private" + b.String()[2:] + "private"
	}
	if err := png.Encode(&b, m); err != nil {
		t.Fatal(err)
	}
	const afterHeader = 33
	chunk := binary.BigEndian.AppendUint32([]byte("\x00\x00\x00\x1eeXIf"+exif), crc32.ChecksumIEEE([]byte("eXIf"+exif)))
	return string(slices.Insert(b.Bytes(), afterHeader, chunk...))
}

// wantPortrait renders a page, and wants the four quarters in their order, each twice as high as wide.
func wantPortrait(t *testing.T, file io.Reader, program string, arguments ...string) {
	t.Helper()
	cmd := exec.Command(testenv.Program(t, program), arguments...)
	cmd.Stdin = file
	rendered, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	m, err := png.Decode(bytes.NewReader(rendered))
	if err != nil {
		t.Fatal(err)
	}
	var boxes [4]image.Rectangle
	pure := func(v uint32) uint8 { return [...]uint8{0, 1, 1, 255}[v>>14] }
	for y := range m.Bounds().Dy() {
		for x := range m.Bounds().Dx() {
			r, g, b, _ := m.At(x, y).RGBA()
			if i := slices.Index(portraitQuarters[:], color.RGBA{pure(r), pure(g), pure(b), 255}); i >= 0 {
				boxes[i] = boxes[i].Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	whole := boxes[0].Union(boxes[3])
	inOrder := boxes[0].Min.X+5 < boxes[1].Min.X && boxes[0].Min.Y+5 < boxes[2].Min.Y
	if !inOrder || math.Abs(float64(whole.Dy())/float64(whole.Dx())-2) > 0.15 {
		t.Errorf("the quarters are at %v", boxes)
	}
}

func TestPortraitsPrintUpright(t *testing.T) {
	for _, format := range []string{"jpg", "png"} {
		for orientation := 1; orientation <= 8; orientation++ {
			t.Run(fmt.Sprint(format, orientation), func(t *testing.T) {
				name := "p." + format
				files := map[string]string{name: portrait(t, format, orientation), "a.md": "![](" + name + ")", "issue.yaml": "title: T\ncover: false"}
				if orientation%2 == 0 {
					files["issue.yaml"] = "title: T\ncover: {image: " + name + "}"
				}
				pdf, svg := pdfAndFirstSVG(t, loadFolder(t, files), layout.Options{})
				if strings.Contains(pdf.String(), "private") {
					t.Error("the PDF has the picture's notes")
				}
				t.Run("PDF", func(t *testing.T) { wantPortrait(t, pdf, "pdftoppm", "-png", "-singlefile", "-r", "24", "-") })
				t.Run("SVG", func(t *testing.T) { wantPortrait(t, svg, "rsvg-convert", "--width", "200") })
			})
		}
	}
}

func TestADamagedPictureDoesNotStopADraft(t *testing.T) {
	for _, format := range []string{"jpg", "png"} {
		whole := portrait(t, format, 1)
		document := loadFolder(t, map[string]string{"cut": whole[:len(whole)-40], "a.md": "![](cut)", "issue.yaml": "title: T\ncover: {image: cut}"})
		pdf, _ := pdfAndFirstSVG(t, document, layout.Options{Draft: true})
		if text := testenv.ReadPDF(t, pdf.Bytes()).Text(); !strings.Contains(text, "cut cannot be printed") {
			t.Errorf("%s: the draft says %q", format, text)
		}
	}
}
