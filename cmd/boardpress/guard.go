package main

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"html"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/internal/base/safefile"
	"github.com/boardpress/boardpress/internal/base/source"
)

// A guard keeps a command's output from replacing one of its inputs. It holds those that exist.
type guard []fs.FileInfo

func guarding(inputs ...string) guard {
	var g guard
	for _, path := range inputs {
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			g = append(g, info)
		}
	}
	return g
}

// holds reports whether path is one of the inputs.
func (g guard) holds(path string) bool {
	old, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(g, func(input fs.FileInfo) bool { return os.SameFile(old, input) })
}

// allows fails unless a file in the given format may be written at path.
func (g guard) allows(path, format string) error {
	if g.holds(path) {
		return fmt.Errorf("%s is part of the issue, and will not be replaced; write to another place", path)
	}
	return checkReplaceable(path, format)
}

// checkReplaceable fails if path holds anything but an earlier output in the
// same format, or if what is written there would be taken for an input.
func checkReplaceable(path, format string) error {
	old, err := os.Stat(path)
	kind := strings.ToUpper(format)
	if err == nil && old.IsDir() {
		return fmt.Errorf("%s is a folder, so no %s file can take its name", path, kind)
	}
	if err == nil && old.Mode().IsRegular() && old.Size() > 0 {
		start := startOf(path)
		if !isOfFormat(path, start, format) {
			return fmt.Errorf("%s is there already, and is no %s file; remove it, or write to another place", path, kind)
		}
		if format != "pdf" && format != "epub" && !isOwnDiagram(start) {
			if text := textThatNames(path); text != "" {
				return fmt.Errorf("%s is a picture that %s names, and will not be replaced; write to another place", path, filepath.Base(text))
			}
		}
	}
	if source.IsMarkdown(path) || source.IsPGN(path) || source.IsYAML(path) || source.IsOffice(path) || source.IsPopeye(path) {
		return fmt.Errorf("%s would be read as text, so no %s file can take that name; end it with .%s", path, kind, format)
	}
	return safefile.CheckWritable(path)
}

// startOf returns enough of a file to hold a diagram's notes, or nothing if it cannot be read.
func startOf(path string) []byte {
	f, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer f.Close()
	start, _ := io.ReadAll(io.LimitReader(f, 16<<10))
	return start
}

// isOfFormat goes by a file's first bytes. If they tell nothing, as in a
// damaged file, it goes by the name.
func isOfFormat(path string, start []byte, format string) bool {
	kind, _, _ := strings.Cut(http.DetectContentType(start), ";")
	switch {
	case len(start) == 0:
		return false
	case isSVG(string(start)):
		return format == "svg"
	case kind == "application/zip":
		return format == "epub" && bytes.Contains(start, []byte("mimetypeapplication/epub+zip"))
	case kind == "text/plain" || kind == "application/octet-stream":
		return source.HasExtension(path, "."+format)
	}
	return strings.HasSuffix(kind, "/"+format)
}

// isOwnDiagram knows a PNG or SVG file that boardpress drew by the FEN that it carries.
func isOwnDiagram(start []byte) bool {
	return bytes.Contains(start, []byte("tEXtFEN\x00")) || bytes.Contains(start, []byte("iTXtFEN\x00")) ||
		bytes.Contains(start, []byte(`role="img" data-fen="`))
}

// textThatNames returns an article or settings file that names a picture, or "".
// It only searches their words, so that a draft or a broken article counts too.
func textThatNames(picture string) string {
	picture, _ = filepath.Abs(picture)
	target, _ := filepath.EvalSymlinks(picture)
	for _, picture := range slices.Compact([]string{picture, cmp.Or(target, picture)}) {
		for _, text := range textsAround(filepath.Dir(picture)) {
			relative, _ := filepath.Rel(filepath.Dir(text), picture)
			raw, _ := os.ReadFile(text)
			if file, err := source.Decode(text, raw); err == nil && namesPath(file.Text, relative) {
				return text
			}
		}
	}
	return ""
}

// namesPath reports whether a text holds a path, however it is escaped.
func namesPath(text, path string) bool {
	// Slashes go too, since a backslash may be either an escape or a separator.
	plain := func(s string) string {
		s = percentEscapes.ReplaceAllStringFunc(html.UnescapeString(s), func(escapes string) string {
			unescaped, _ := url.PathUnescape(escapes)
			return unescaped
		})
		return strings.NewReplacer("/", "", `\`, "").Replace(strings.ToLower(source.Composed(s)))
	}
	named, _ := regexp.MatchString(`(^|[^\pL\pN_-])`+regexp.QuoteMeta(plain(path)), plain(text))
	return named
}

var percentEscapes = regexp.MustCompile(`(%[[:xdigit:]]{2})+`)

// textsByFolder keeps the answers of textsAround, since an export may ask thousands of times.
var textsByFolder sync.Map

// textsAround lists the articles and settings that may name a picture in a
// folder: all those of the issue that holds it, or else those in it and above it.
func textsAround(folder string) []string {
	if texts, ok := textsByFolder.Load(folder); ok {
		return texts.([]string)
	}
	var texts []string
	for dir := folder; ; dir = filepath.Dir(dir) {
		texts = append(texts, textsIn(dir, false)...)
		if slices.Contains(texts, filepath.Join(dir, "issue.yaml")) || slices.Contains(texts, filepath.Join(dir, "issue.yml")) {
			texts = textsIn(dir, true)
			break
		}
		if dir == filepath.Dir(dir) {
			break
		}
	}
	textsByFolder.Store(folder, texts)
	return texts
}

func textsIn(dir string, deep bool) (texts []string) {
	entries, _ := os.ReadDir(dir) // what cannot be read cannot be printed
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if entry.IsDir() && deep {
			texts = append(texts, textsIn(path, deep)...)
		} else if source.IsMarkdown(path) || source.IsWebPage(path) || source.IsYAML(path) {
			if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() <= longestText {
				texts = append(texts, path)
			}
		}
	}
	return texts
}

// longestText is the size beyond which no article is read, in bytes.
const longestText = 2 << 20

func isSVG(start string) bool {
	decoder := xml.NewDecoder(strings.NewReader(start))
	for {
		token, err := decoder.RawToken()
		if err != nil {
			return false
		}
		switch t := token.(type) {
		case xml.StartElement:
			return t.Name.Local == "svg"
		case xml.CharData:
			if len(bytes.Trim(t, " \t\r\n\ufeff")) > 0 {
				return false
			}
		}
	}
}
