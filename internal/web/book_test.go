package web

import (
	"encoding/xml"
	"errors"
	"image"
	"io"
	"path"
	"slices"
	"strings"
	"testing"
)

func TestABookIsAnEPUB(t *testing.T) {
	raw := bookOf(t, everyBlock)
	if !strings.HasPrefix(string(raw[30:]), "mimetypeapplication/epub+zip") {
		t.Errorf("it starts %q", raw[:70])
	}
	book := unzipped(t, raw)
	var opf struct {
		Title      string `xml:"metadata>title"`
		Identifier string `xml:"metadata>identifier"`
		Items      []struct {
			ID         string `xml:"id,attr"`
			Href       string `xml:"href,attr"`
			Properties string `xml:"properties,attr"`
		} `xml:"manifest>item"`
		Spine []struct {
			ID string `xml:"idref,attr"`
		} `xml:"spine>itemref"`
	}
	must(t, xml.Unmarshal([]byte(book["package.opf"]), &opf))
	wantIn(t, opf.Title, "Tags & <script>", "7, May 2027")
	wantIn(t, opf.Identifier, "urn:uuid:")
	wantIn(t, book["package.opf"], "schema:accessModeSufficient", "schema:accessibilitySummary")
	files, cover := map[string]string{}, ""
	for _, item := range opf.Items {
		files[item.ID] = item.Href
		cover += when(item.Properties == "cover-image", item.Href)
	}
	const unlisted = 3 // the type, the container and the package
	if len(files) != len(book)-unlisted {
		t.Errorf("%d of %d files are listed", len(files), len(book))
	}
	var reading []string
	for _, ref := range opf.Spine {
		reading = append(reading, strings.TrimSuffix(files[ref.ID], ".xhtml"))
	}
	wantList(t, reading, "cover", "index", "index-2", "game", "problems", "untitled", "answers")
	wantIn(t, textOf(book.find(t, "navigation.xhtml", "nav")[0]), "A Short Game The end Problems")
	wantIn(t, book["index-2.xhtml"], `epub:type="noteref"`, `epub:type="footnote"`)
	wantIn(t, book["answers.xhtml"], "Smothered.")

	m, _, err := image.Decode(strings.NewReader(book[cover]))
	must(t, err)
	// The classic theme's band is #7a1a26, on A4.
	if r, g, _, _ := m.At(10, 10).RGBA(); m.Bounds().Size() != image.Pt(1200, 1697) || r>>12 != 7 || g>>12 != 1 {
		t.Errorf("the cover is %v, with %v in its corner", m.Bounds(), m.At(10, 10))
	}
}

func TestABookIsXMLWithoutScripts(t *testing.T) {
	for name, content := range unzipped(t, bookOf(t, volume(t))) {
		if !slices.Contains([]string{".xhtml", ".opf", ".xml", ".svg"}, path.Ext(name)) {
			continue
		}
		for decoder := xml.NewDecoder(strings.NewReader(content)); ; {
			token, err := decoder.Token()
			if errors.Is(err, io.EOF) {
				break
			}
			if element, _ := token.(xml.StartElement); err != nil || element.Name.Local == "script" {
				t.Fatalf("%s: %v, %v", name, token, err)
			}
		}
	}
}
