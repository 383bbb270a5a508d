package layout_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/testenv"
	"github.com/boardpress/boardpress/layout"
)

// makeUp returns the text of each page of a folder, and the layout's messages that have a code.
func makeUp(t *testing.T, files map[string]string, code diag.Code) (pages, messages []string) {
	t.Helper()
	set, faults := layout.Set(loadFolder(t, files), layout.Options{})
	var pdf bytes.Buffer
	if err := set.WritePDF(&pdf, layout.PDFOptions{}); err != nil {
		t.Fatal(err)
	}
	for _, p := range testenv.ReadPDF(t, pdf.Bytes()).Pages {
		var text strings.Builder
		for _, line := range p.Lines {
			for _, g := range line {
				text.WriteString(g.Text)
			}
			text.WriteString("\n")
		}
		pages = append(pages, strings.ReplaceAll(text.String(), "\u00a0", " "))
	}
	for _, d := range faults {
		if d.Code == code {
			messages = append(messages, d.Message)
		}
	}
	return pages, messages
}

// lines are so many paragraphs of one line. A page of oneColumn holds 42.
func lines(count int) string { return strings.Repeat("A line.\n\n", count) }

func TestFloatedDiagramNamesItsMove(t *testing.T) {
	for language, want := range map[string]string{"en-GB": "After 2...Nc6", "fr": "Après 2...Nc6"} {
		for _, game := range []string{
			"```game\n1.e4 e5 2.Nf3 Nc6\n```\n\n```diagram\n```\n\n",
			"```pgn\n1.e4 e5 2.Nf3 Nc6 {[#]} *\n```\n\n",
		} {
			// The board can neither end the first column nor leave nine rows of it empty.
			pages, _ := makeUp(t, map[string]string{
				"issue.yaml": strings.Replace(oneColumn, "columns: 1", "columns: 2", 1) + "language: " + language,
				"a.md":       lines(34) + game + lines(34),
			}, "")
			if len(pages) != 1 || !strings.Contains(pages[0], want) {
				t.Errorf("want %q on a single page, got %q", want, pages)
			}
		}
	}
}

func TestWhiteBeforeAForcedBreakIsCounted(t *testing.T) {
	_, notes := makeUp(t, map[string]string{"issue.yaml": oneColumn, "a.md": lines(30) + "<!-- page-break -->\n\n" + lines(3)}, diag.WhiteSpace)
	if len(notes) != 1 || !strings.HasPrefix(notes[0], "12 lines") {
		t.Errorf("the notes are %q, want one of 12 lines", notes)
	}
}

func TestPageCount(t *testing.T) {
	boards := strings.Repeat("```diagram\nfen: 4k3/8/8/8/8/8/8/4K2R w\nsquare: 9mm\n```\n\nA line.\n\n", 6)
	for _, c := range []struct {
		markdown     string
		count, pages int
		warning      string
	}{
		{boards + lines(20), 3, 3, ""},
		{boards + lines(20), 4, 4, ""},
		{lines(100), 2, 3, "1 too many; set as tightly as it can be, it is about 16 lines too long"},
		{lines(40), 4, 1, "3 too few"},
	} {
		settings := strings.Replace(oneColumn, "columns: 1", fmt.Sprint("columns: 1, count: ", c.count), 1)
		pages, warnings := makeUp(t, map[string]string{"issue.yaml": settings, "a.md": c.markdown}, diag.PageCount)
		if got := strings.Join(warnings, ""); len(pages) != c.pages || !strings.Contains(got, c.warning) || c.warning == "" && got != "" {
			t.Errorf("a count of %d gives %d pages and %q, want %d and %q", c.count, len(pages), got, c.pages, c.warning)
		}
	}
}

func TestTextFlowsPastAdverts(t *testing.T) {
	var advert bytes.Buffer
	if err := png.Encode(&advert, image.NewGray(image.Rect(0, 0, 4, 6))); err != nil {
		t.Fatal(err)
	}
	pages, warnings := makeUp(t, map[string]string{
		"issue.yaml": oneColumn + "adverts: [{image: p.png, page: back}, {image: p.png, page: 2}, {image: p.png, page: 9}]",
		"a.md":       "See page [](#end).\n\n" + lines(60) + "## End {#end}\n\n" + lines(2), "p.png": advert.String(),
	}, diag.PageCount)
	var empty []int
	for i, text := range pages {
		if text == "" {
			empty = append(empty, i+1)
		}
	}
	if !slices.Equal(empty, []int{2, 4, 5}) || !strings.Contains(pages[0], "page 3") || !strings.Contains(pages[2], "End") {
		t.Errorf("the pages are %q", pages)
	}
	if len(warnings) != 1 || !strings.Contains(warnings[0], "no page 9") {
		t.Errorf("the warnings are %q", warnings)
	}
}

func TestTableIsNotDividedAfterAFewRows(t *testing.T) {
	for before := 34; before < 42; before++ {
		markdown := lines(before) + "| Name |\n|-|\n" + strings.Repeat("| cell |\n", 30)
		pages, _ := makeUp(t, map[string]string{"issue.yaml": oneColumn, "a.md": markdown}, "")
		if rows := strings.Count(pages[0], "cell"); rows > 0 && rows < 4 {
			t.Errorf("after %d lines, the page ends with %d rows", before, rows)
		}
	}
}

func TestShortArticleRunsOnUnlessTheThemeForbids(t *testing.T) {
	for _, inColumn := range []bool{true, false} {
		files := map[string]string{"issue.yaml": fmt.Sprintf("title: Games\ncover: false\ntheme: {title: {in-column: %v}}", inColumn)}
		for i := range 9 {
			// One board leaves two of three balanced columns empty.
			files[fmt.Sprint(i, ".md")] = fmt.Sprintf("# Miniature%d\n\n```game\n1 f3 e5 2 g4 Qh4#\n```\n\n```diagram\n```\n", i)
		}
		pages, _ := makeUp(t, files, "")
		if titles := strings.Count(pages[0], "Miniature"); titles > 4 != inColumn || strings.Count(strings.Join(pages, ""), "Miniature8") == 0 {
			t.Errorf("with in-column: %v, the first of %d pages has %d titles", inColumn, len(pages), titles)
		}
	}
}
