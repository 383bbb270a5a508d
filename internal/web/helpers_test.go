package web

import (
	"archive/zip"
	"bytes"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/testenv"
	"github.com/boardpress/boardpress/layout"
)

// contents is files by their names.
type contents map[string]string

func (c contents) writeTo(tb testing.TB, dir string) string {
	tb.Helper()
	for name, text := range c {
		path := filepath.Join(dir, name)
		must(tb, os.MkdirAll(filepath.Dir(path), 0o777))
		must(tb, os.WriteFile(path, []byte(text), 0o666))
	}
	return dir
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func read(tb testing.TB, path string) string {
	tb.Helper()
	content, err := os.ReadFile(path)
	must(tb, err)
	return string(content)
}

const everyBlock = "testdata/issue"

// themed returns a copy of the issue that has every block, in another theme.
func themed(tb testing.TB, theme string) string {
	tb.Helper()
	dir := tb.TempDir()
	must(tb, os.CopyFS(dir, os.DirFS(everyBlock)))
	return contents{"issue.yaml": read(tb, everyBlock+"/issue.yaml") + "theme: " + theme + "\n"}.writeTo(tb, dir)
}

// sample returns a copy of one of the samples. Its long problems lose their stipulations,
// since to prove them would take longer than all these tests.
func sample(tb testing.TB, name string) string {
	tb.Helper()
	dir := tb.TempDir()
	must(tb, os.CopyFS(dir, os.DirFS(filepath.Join(testenv.Root(tb), "samples", name))))
	slow := regexp.MustCompile(`(?m)^stipulation: (ending|series|#3).*\n`)
	articles, _ := filepath.Glob(filepath.Join(dir, "*.md"))
	for _, path := range articles {
		contents{filepath.Base(path): slow.ReplaceAllString(read(tb, path), "")}.writeTo(tb, dir)
	}
	return dir
}

// volume binds that issue and a second.
func volume(tb testing.TB) string {
	tb.Helper()
	dir := tb.TempDir()
	must(tb, os.CopyFS(filepath.Join(dir, "may"), os.DirFS(everyBlock)))
	contents{
		"june/issue.yaml":   "title: Club News\nissue: 8\narticles: [game.md]\n",
		"june/game.md":      "# June's Game\n\n```game\nwhite: Player D\nblack: Player E\n1 f3 e5 2 g4 Qh4#\n```\n",
		"volume/issue.yaml": "title: The Year\nissues: [../may, ../june]\n",
	}.writeTo(tb, dir)
	return filepath.Join(dir, "volume")
}

// load fails unless the issue is free of errors. The options are those of the build command.
func load(tb testing.TB, path string) (*doc.Issue, Options) {
	tb.Helper()
	document, err := article.Load(path, article.Options{})
	must(tb, err)
	for _, d := range document.Report().Diagnostics {
		if d.Severity == diag.Error {
			tb.Fatalf("%s:%d: %s", d.File, d.Line, d.Message)
		}
	}
	pages, _ := layout.Set(document, layout.Options{Screen: true})
	return doc.Open((*doc.Sealed)(document)), Options{
		PDF:       func(w io.Writer) error { return pages.WritePDF(w, layout.PDFOptions{}) },
		FirstPage: func(w io.Writer) error { return pages.WriteSVG(w, 0) },
	}
}

func siteOf(tb testing.TB, path string) contents {
	tb.Helper()
	issue, options := load(tb, path)
	files, err := Site(tb.Context(), issue, options)
	must(tb, err)
	return contentsOf(tb, files)
}

func contentsOf(tb testing.TB, files []File) contents {
	tb.Helper()
	site := contents{}
	for _, f := range files {
		if _, twice := site[f.Name]; twice || f.Name != strings.ToLower(f.Name) && !strings.HasSuffix(f.Name, "-LICENSE.txt") {
			tb.Errorf("%s may clash with another name", f.Name)
		}
		site[f.Name] = string(f.Data)
	}
	return site
}

func bookOf(tb testing.TB, path string) []byte {
	tb.Helper()
	issue, options := load(tb, path)
	var book bytes.Buffer
	must(tb, Book(tb.Context(), &book, issue, options))
	return book.Bytes()
}

// unzipped names a book's files from its content's folder.
func unzipped(tb testing.TB, book []byte) contents {
	tb.Helper()
	archive, err := zip.NewReader(bytes.NewReader(book), int64(len(book)))
	must(tb, err)
	all := contents{}
	for _, f := range archive.File {
		r, err := f.Open()
		must(tb, err)
		content, err := io.ReadAll(r)
		must(tb, err)
		all[strings.TrimPrefix(f.Name, "book/")] = string(content)
	}
	return all
}

// pages lists the names of the HTML and XHTML files, in order.
func (c contents) pages() (names []string) {
	for name := range c {
		if strings.HasSuffix(name, "html") {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// find parses a page as a browser would, and returns the elements with a tag, or with a class after a dot, or all.
func (c contents) find(tb testing.TB, page, what string) (found []*html.Node) {
	tb.Helper()
	if c[page] == "" {
		tb.Fatalf("no %s among %v", page, c.pages())
	}
	root, err := html.Parse(strings.NewReader(c[page]))
	must(tb, err)
	for n := range root.Descendants() {
		className, byClass := strings.CutPrefix(what, ".")
		if n.Type == html.ElementNode && (what == "" || n.Data == what || byClass && slices.Contains(strings.Fields(attr(n, "class")), className)) {
			found = append(found, n)
		}
	}
	return found
}

func attr(n *html.Node, name string) string {
	for _, a := range n.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

// textOf returns an element's words, singly spaced.
func textOf(n *html.Node) string {
	var text strings.Builder
	for d := range n.Descendants() {
		if d.Type == html.TextNode {
			text.WriteString(d.Data)
		}
	}
	return strings.Join(strings.Fields(text.String()), " ")
}

func each(nodes []*html.Node, of func(*html.Node) string) (all []string) {
	for _, n := range nodes {
		all = append(all, of(n))
	}
	return all
}

func wantList(tb testing.TB, got []string, want ...string) {
	tb.Helper()
	if !slices.Equal(got, want) {
		tb.Errorf("got  %q\nwant %q", got, want)
	}
}

func wantIn(tb testing.TB, text string, phrases ...string) {
	tb.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			tb.Errorf("no %q in %.1500s", phrase, text)
		}
	}
}
