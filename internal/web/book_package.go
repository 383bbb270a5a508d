package web

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"hash/crc32"
	"io"
	"path"
	"slices"
	"strings"
)

// bookFolder holds a book's content within its archive.
const bookFolder = "book/"

var mediaTypes = [][2]string{
	{".xhtml", "application/xhtml+xml"}, {".css", "text/css"}, {".txt", "text/plain"},
	{".jpg", "image/jpeg"}, {".png", "image/png"}, {".svg", "image/svg+xml"}, {".woff", "font/woff"}, {".woff2", "font/woff2"},
}

// packageFile describes a book, lists its files, and gives the order of reading.
func (e *edition) packageFile(files, reading []File, coverImage string) File {
	w := &writer{edition: e}
	w.put(`<?xml version="1.0" encoding="UTF-8"?>
<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="identifier" xml:lang="%s">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
`, e.issue.Language)
	w.metadata()
	itemID := func(name string) string { return strings.ReplaceAll("item/"+name, "/", "_") }
	if coverImage != "" {
		w.put(`<meta name="cover" content="%s"/>`+"\n", itemID(coverImage)) // for older readers
	}
	w.put("</metadata>\n<manifest>\n")
	for _, f := range files {
		kind := mediaTypes[slices.IndexFunc(mediaTypes, func(t [2]string) bool { return t[0] == path.Ext(f.Name) })][1]
		properties := joined(" ", when(f.Name == coverImage, "cover-image"), when(f.Name == navigationPage+".xhtml", "nav"),
			when(path.Ext(f.Name) == ".xhtml" && bytes.Contains(f.Data, []byte("<svg")), "svg"))
		w.put(`<item id="%s" href="%s" media-type="%s"%s/>`+"\n", itemID(f.Name), f.Name, kind, attribute("properties", properties))
	}
	w.put("</manifest>\n<spine>\n")
	for _, f := range reading {
		w.put(`<itemref idref="%s"/>`+"\n", itemID(f.Name))
	}
	w.put("</spine>\n</package>\n")
	return File{"package.opf", w.out.Bytes()}
}

func (w *writer) metadata() {
	issue := w.issue
	// A corrected copy keeps its identifier, and so its place in a reader's library.
	sum := sha256.Sum256([]byte(strings.Join([]string{w.name(), issue.Volume, issue.ISSN, issue.Language}, "\x00")))
	sum[6], sum[8] = sum[6]&0x0f|0x80, sum[8]&0x3f|0x80 // the version and variant of a UUID
	w.put(`<dc:identifier id="identifier">urn:uuid:%x-%x-%x-%x-%x</dc:identifier>`+"\n", sum[:4], sum[4:6], sum[6:8], sum[8:10], sum[10:16])

	seen := map[[2]string]bool{}
	term := func(name markup, value string) {
		if key := [2]string{string(name), value}; strings.TrimSpace(value) != "" && !seen[key] {
			seen[key] = true
			w.put("<dc:%[1]s>%[2]s</dc:%[1]s>\n", name, value)
		}
	}
	term("title", w.name())
	term("language", issue.Language)
	term("description", issue.Motto)
	term("source", when(issue.ISSN != "", "urn:issn:"+issue.ISSN))
	role := markup("contributor")
	if len(issue.Articles) == 1 {
		role = "creator"
	}
	for _, a := range issue.Articles {
		term("language", a.Language)
		term(role, a.Author.String())
	}
	properties := [][2]string{
		{"dcterms:modified", "2000-01-01T00:00:00Z"}, // it is required, and the clock would change the bytes
		{"schema:accessMode", "textual"}, {"schema:accessMode", "visual"}, {"schema:accessModeSufficient", "textual,visual"},
		{"schema:accessModeSufficient", when(w.pictures.all == nil, "textual")},
		{"schema:accessibilityFeature", "tableOfContents"}, {"schema:accessibilityFeature", "structuralNavigation"},
		{"schema:accessibilityFeature", "readingOrder"}, {"schema:accessibilityFeature", "alternativeText"},
		{"schema:accessibilityHazard", "none"},
		{"schema:accessibilitySummary", "Moves are text, and each diagram has a description of its position. A picture has only its caption."},
	}
	for _, p := range properties {
		if p[1] != "" {
			w.put(`<meta property="%s"%s>%s</meta>`+"\n", p[0], attribute("xml:lang", when(p[0] == "schema:accessibilitySummary", "en")), p[1])
		}
	}
}

const container = `<?xml version="1.0" encoding="UTF-8"?>
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="` + bookFolder + `package.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>
`

func writeArchive(out io.Writer, content []File) error {
	const firstDay = 1<<5 | 1 // 1 January 1980, as a zip file counts
	archive := zip.NewWriter(out)
	// The type must come first, uncompressed, with its size ahead of it.
	kind := []byte("application/epub+zip")
	entry, err := archive.CreateRaw(&zip.FileHeader{
		Name: "mimetype", ReaderVersion: 10, ModifiedDate: firstDay, //nolint:staticcheck // Modified would add a field that EPUB forbids here
		CRC32: crc32.ChecksumIEEE(kind), CompressedSize64: uint64(len(kind)), UncompressedSize64: uint64(len(kind)),
	})
	if err == nil {
		_, err = entry.Write(kind)
	}
	add := func(name string, data []byte) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, ModifiedDate: firstDay} //nolint:staticcheck // as above
		if slices.Contains([]string{".jpg", ".png", ".woff", ".woff2"}, path.Ext(name)) {
			header.Method = zip.Store
		}
		if err == nil {
			entry, err = archive.CreateHeader(header)
		}
		if err == nil {
			_, err = entry.Write(data)
		}
	}
	add("META-INF/container.xml", []byte(container))
	for _, f := range content {
		add(bookFolder+f.Name, f.Data)
	}
	if err != nil {
		return err
	}
	return archive.Close()
}
