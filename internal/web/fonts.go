package web

import (
	"bytes"
	"embed"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/go-text/typesetting/font/opentype"
	"github.com/klauspost/compress/zlib"

	"github.com/boardpress/boardpress/fonts"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/theme"
)

// builtInFonts are those of package fonts, made small by:
//
//	pyftsubset FONT --flavor=woff2 --no-hinting --desubroutinize --name-IDs='*' \
//		--layout-features=kern,mark,ccmp,liga,smcp,tnum,lnum,pnum \
//		--unicodes=20-17F,218-21B,300-30C,384-3CE,400-45F,490-491,1E9E,2002-2044,20AC,2116,2122,2212
//
// signs.woff2 is STIX Two Math, with no features, no MATH table and the characters of signRanges.
//
//go:embed fonts
var builtInFonts embed.FS

const signRanges = "U+203C,U+2047-2049,U+2190-2199,U+21C4-21C6,U+21D1-21D7,U+2206-2207,U+2213,U+221E,U+2248,U+2260-2265," +
	"U+2295-22A5,U+2313,U+25A0-25CF,U+2605-2606,U+2715,U+27EA-27F3,U+2A00-2A01,U+2A71-2A72"

// fontStyles are in the order in which a theme names a family's files.
var fontStyles = [...]struct{ name, descriptors string }{
	{"regular", ""}, {"italic", ";font-style:italic"}, {"bold", ";font-weight:bold"}, {"bolditalic", ";font-weight:bold;font-style:italic"},
}

var faceNames = [theme.Faces]string{theme.TextFace: "text", theme.HeadingFace: "heading", theme.LabelFace: "label"}

// typefaces is the fonts that an issue needs, and the CSS that names them.
type typefaces struct {
	files []File
	css   strings.Builder
}

func chooseFonts(setup doc.TextSetup) (*typefaces, error) {
	t := &typefaces{}
	t.builtIn("signs.woff2")
	t.declare("signs", "signs.woff2", ";unicode-range:"+signRanges)
	t.builtIn("serif-LICENSE.txt")
	t.builtIn("pieces-LICENSE.txt") // the men are its outlines
	var stacks [theme.Faces]string
	for face, own := range [...][]doc.FontFile{setup.Fonts, setup.HeadingFonts, setup.LabelFonts} {
		switch kind := setup.Kinds[face]; {
		case kind == theme.Sans:
			stacks[face] = t.builtInFamily("sans") + `,"boardpress signs",system-ui,sans-serif`
		case kind == theme.Serif, theme.Face(face) == theme.TextFace:
			stacks[face] = t.builtInFamily("serif") + `,"boardpress signs","Times New Roman",serif`
		default:
			stacks[face] = stacks[theme.TextFace]
		}
		if len(own) > 0 {
			if err := t.ownFamily(faceNames[face], own); err != nil {
				return nil, err
			}
			stacks[face] = `"boardpress ` + faceNames[face] + `",` + stacks[face]
		}
		fmt.Fprintf(&t.css, ":root{--%s-font:%s}\n", faceNames[face], stacks[face])
	}
	return t, nil
}

// builtIn adds a file, and reports whether it was new.
func (t *typefaces) builtIn(name string) bool {
	if slices.ContainsFunc(t.files, func(f File) bool { return f.Name == assetsFolder+name }) {
		return false
	}
	content, _ := builtInFonts.ReadFile("fonts/" + name)
	t.files = append(t.files, File{assetsFolder + name, content})
	return true
}

func (t *typefaces) builtInFamily(family string) string {
	t.builtIn(family + "-LICENSE.txt")
	for _, style := range fontStyles {
		if name := family + "-" + style.name + ".woff2"; t.builtIn(name) {
			t.declare(family, name, style.descriptors)
		}
	}
	return `"boardpress ` + family + `"`
}

// ownFamily takes a file for each style, or one for all.
func (t *typefaces) ownFamily(family string, files []doc.FontFile) error {
	for i, file := range files {
		packed, err := packFont(file.Data)
		if err != nil {
			return fmt.Errorf("%s:%d: this font cannot be used: %w", file.Place.File, file.Place.Line, err)
		}
		name := family + "-" + fontStyles[i].name + ".woff"
		t.files = append(t.files, File{assetsFolder + name, packed})
		t.declare(family, name, fontStyles[i].descriptors)
	}
	for _, style := range fontStyles[len(files):] { // or a browser would thicken and slant it
		t.declare(family, family+"-regular.woff", style.descriptors)
	}
	return nil
}

func (t *typefaces) declare(family, file, descriptors string) {
	fmt.Fprintf(&t.css, `@font-face{font-family:"boardpress %s";src:url(%s);font-display:swap%s}`+"\n", family, file, descriptors)
}

// packFont makes a WOFF file of any font that we read. A browser takes no collection.
func packFont(data []byte) ([]byte, error) {
	if _, err := fonts.Parse(data, fonts.Regular); err != nil {
		return nil, err
	}
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	const headerSize, entrySize = 44, 20
	font, order := loaders[0], binary.BigEndian
	tags := font.Tables()
	slices.Sort(tags)
	start, unpackedSize := headerSize+entrySize*len(tags), 12+16*len(tags)
	var directory, tables []byte
	for _, tag := range tags {
		raw, err := font.RawTable(tag)
		if err != nil {
			return nil, err
		}
		stored, padded := deflated(raw), paddedToWords(raw)
		checksum := uint32(0)
		for word := range slices.Chunk(padded, 4) {
			checksum += order.Uint32(word)
		}
		directory, _ = binary.Append(directory, order, []uint32{uint32(tag), uint32(start + len(tables)), uint32(len(stored)), uint32(len(raw)), checksum})
		tables, unpackedSize = append(tables, paddedToWords(stored)...), unpackedSize+len(padded)
	}
	header, _ := binary.Append([]byte("wOFF"), order,
		[(headerSize - 4) / 4]uint32{uint32(font.Type), uint32(start + len(tables)), uint32(len(tags)) << 16, uint32(unpackedSize)})
	return slices.Concat(header, directory, tables), nil
}

// deflated returns a table compressed, if that makes it smaller.
func deflated(table []byte) []byte {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write(table) // a Buffer never fails
	_ = w.Close()
	if packed.Len() < len(table) {
		return packed.Bytes()
	}
	return table
}

func paddedToWords(b []byte) []byte { return append(slices.Clip(b), make([]byte, -len(b)&3)...) }
