package layout_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	reader "rsc.io/pdf"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/safefile"
	"github.com/boardpress/boardpress/internal/testenv"
	"github.com/boardpress/boardpress/layout"
)

func gameOf(white, black string) string {
	return "```game\nwhite: " + white + "\nblack: " + black + "\n1 e4 e5\n```\n\n"
}

// pagesWith returns the numbers of the pages that have some words, counting from 1.
func pagesWith(pages []string, words string) (numbers []string) {
	for i, text := range pages {
		if strings.Contains(text, words) {
			numbers = append(numbers, strconv.Itoa(i+1))
		}
	}
	return numbers
}

func wantOnPage(t *testing.T, page, want string) {
	t.Helper()
	if got := strings.Join(strings.Fields(page), " "); !strings.Contains(got, want) {
		t.Errorf("want %q in %q", want, got)
	}
}

func TestAnIndexGivesTruePagesOnceEach(t *testing.T) {
	// The index comes first, so that its own length moves what it lists.
	text := "```index\nof: players\nbrief: true\n```\n\n"
	for i := range 60 {
		text += gameOf("Paul Morphy", fmt.Sprint("Opponent", i)) + lines(i%9)
	}
	pages, _ := makeUp(t, map[string]string{"issue.yaml": oneColumn, "a.md": text}, "")
	index := pages[0] + pages[1] + " "
	wantOnPage(t, index, "Morphy, Paul "+strings.Join(pagesWith(pages, "Paul Morphy –"), ", ")+" Opponent0 ")
	for i := range 60 {
		wantOnPage(t, index, fmt.Sprintf("Opponent%d %s", i, pagesWith(pages, fmt.Sprintf("– Opponent%d\n", i))[0]))
	}
}

func smallVolume(t *testing.T) map[string]string {
	const mate = "```problem\nfen: k7/8/1K6/8/8/8/8/7R w\nstipulation: #1\nauthor: Sam Loyd\nsolution: held\n1 Rh8#, compare page [](#a).\n```\n"
	return map[string]string{
		"issue.yaml":     "title: Collected\nissues: [one, two]\ncolophon: colophon.md",
		"colophon.md":    "Bound here",
		"one/issue.yaml": "title: News\nissue: 58\nfirst-page: 73\npage: {size: A5}\ncover: {teasers: [a]}\ncolophon: colophon.md\nadverts: [{image: p.jpg, page: 74}]",
		"one/a.md":       "# Spring\n\n" + gameOf("Morphy", "Paulsen") + gameOf("Bird", "Morphy") + mate, "one/colophon.md": "Printed there", "one/p.jpg": photograph(t, 20, 20),
		"two/issue.yaml": "title: News\ndate: Juni\nlanguage: de\ncover: false\ntheme: bulletin\npage: {count: 2}\nback-issues: {last: ../one}",
		"two/a.md":       "# Summer\n\n## Part\n\n" + lines(130) + gameOf("Anderssen", "Morphy") + "```solutions\nfrom: last\n```",
	}
}

func TestAVolumeRunsOn(t *testing.T) {
	pages, notes := makeUp(t, smallVolume(t), diag.Rebound)
	// The cover and contents; a cover, an advert, an article and a blank; a title page, two pages and a blank; the indexes.
	if len(pages) != 11 || pages[3]+pages[5]+pages[9] != "" {
		t.Fatalf("got %d pages: %q", len(pages), pages)
	}
	for number, wanted := range map[int][]string{
		2:  {"News 58 3 Spring 5 News, Juni 7 Summer 8 Indexes 11"},
		3:  {"5 Spring"},
		5:  {"Solution on page 9", "Printed there", "5 News 58"},
		9:  {"(Sam Loyd, Seite 5): 1 Rh8#, compare page 5."},
		8:  {"8 News, Juni"},
		11: {"Morphy 5 (Paulsen; Bird), 9 (Anderssen)", "Loyd, Sam 5", "Bound here", "11 Collected"},
	} {
		for _, want := range wanted {
			wantOnPage(t, pages[number-1], want)
		}
	}
	if want := []string{"in the volume this issue starts on page 3"}; !slices.Equal(notes, want) {
		t.Errorf("got the notes %q, want %q", notes, want)
	}
}

func outlineOf(entry reader.Value) string {
	var titles []string
	for child := entry.Key("First"); !child.IsNull(); child = child.Key("Next") {
		titles = append(titles, child.Key("Title").Text()+outlineOf(child))
	}
	if titles == nil {
		return ""
	}
	return "[" + strings.Join(titles, "|") + "]"
}

func TestAVolumesBookmarksNest(t *testing.T) {
	pdf := testenv.ReadPDF(t, pdfOf(t, loadFolder(t, smallVolume(t)), layout.Options{}))
	const want = "[Contents|News 58[Spring]|News, Juni[Summer[Part]]|Indexes[Players|Composers]]"
	if got := outlineOf(pdf.Catalogue.Key("Outlines")); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if links := pdf.Pages[len(pdf.Pages)-1].Key("Annots").Len(); links != 6 {
		t.Errorf("the indexes have %d links, want one for each of 6 numbers", links)
	}
}

// BenchmarkVolume checks, sets and writes twelve issues of about 24 pages, each with 42 games.
func BenchmarkVolume(b *testing.B) {
	sample, err := os.ReadFile(filepath.Join(testenv.Root(b), "samples", "club-newsletter", "anderssen.pgn"))
	if err != nil {
		b.Fatal(err)
	}
	dir, black := b.TempDir(), regexp.MustCompile(`\[Black "`)
	write := func(name, text string) {
		if err := safefile.WriteBytes(filepath.Join(dir, name), []byte(text)); err != nil {
			b.Fatal(err)
		}
	}
	volume := "title: Volume\nissues:\n"
	for issue := range 12 {
		volume += fmt.Sprintf("- i%d\n", issue)
		write(fmt.Sprintf("i%d/issue.yaml", issue), fmt.Sprintf("title: News\nissue: %d", issue))
		for n := range 21 {
			games := black.ReplaceAllString(string(sample), fmt.Sprintf(`[Black "%c%c`, 'A'+issue, 'a'+n))
			prose := strings.Repeat(strings.Repeat("The initiative is worth more than a pawn in such positions. ", 5+n%4)+"\n\n", 6)
			write(fmt.Sprintf("i%d/a%d.md", issue, n), fmt.Sprintf("# Article %d\n\n%s```pgn\n%s\n```", n, prose, games))
		}
	}
	write("issue.yaml", volume)
	for b.Loop() {
		document, err := article.Load(dir, article.Options{})
		if err != nil {
			b.Fatal(err)
		}
		pages, _ := layout.Set(document, layout.Options{})
		if err := pages.WritePDF(io.Discard, layout.PDFOptions{}); err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(pages.Len()), "pages")
	}
}
