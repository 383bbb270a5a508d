package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/internal/testenv"
)

func pdfAt(t *testing.T, path string) *testenv.PDF {
	t.Helper()
	return testenv.ReadPDF(t, []byte(contentOf(t, path)))
}

func TestErrorsLeaveTheOldPDF(t *testing.T) {
	inFolder(t, map[string]string{"morphy.md": morphy, "morphy.pdf": "the old one"})
	boardpress(t, "build", "morphy.md", "--diagrams", "pictures").want(t, statusFaults, "morphy.md:5:30: error", "Nothing was written")
	if entries, _ := os.ReadDir("."); contentOf(t, "morphy.pdf") != "the old one" || len(entries) != 2 {
		t.Errorf("the folder changed: %v", entries)
	}
	boardpress(t, "build", "morphy.md", "--draft").want(t, statusFaults, "morphy.pdf: 1 page")
	if text := pdfAt(t, "morphy.pdf").Text(); !strings.Contains(text, "5...Nh3 is illegal") {
		t.Errorf("the draft does not name its fault:\n%s", text)
	}
}

func TestBuildNeverReplacesASource(t *testing.T) {
	inFolder(t, map[string]string{"a.md": "Words.\n"})
	boardpress(t, "build", ".", "-o", "a.md").want(t, statusCannotRun, "part of the issue")
	boardpress(t, "build", "a.md", "-o", ".").want(t, statusCannotRun, "is a folder")
}

func TestNewIssueBuildsAtOnce(t *testing.T) {
	inFolder(t, nil)
	boardpress(t, "new", "spring").want(t, statusOK, "boardpress serve spring")
	boardpress(t, "check", "--strict", "spring").want(t, statusOK, "0 errors, 0 warnings;", " 0 unchecked")
	boardpress(t, "build", "spring").want(t, statusOK, "0 errors, 0 warnings;")
	boardpress(t, "build", "spring", "--booklet", "-o", "folded.pdf").want(t, statusOK)
	pages, sides := len(pdfAt(t, "spring.pdf").Pages), len(pdfAt(t, "folded.pdf").Pages)
	if sides != (pages+3)/4*2 {
		t.Errorf("%d pages make %d sides", pages, sides)
	}
}

func TestNewNeverOverwrites(t *testing.T) {
	inFolder(t, map[string]string{"spring/welcome.md": "mine"})
	boardpress(t, "new", "spring").want(t, statusCannotRun, "already there")
	if entries, _ := os.ReadDir("spring"); len(entries) != 1 || contentOf(t, "spring/welcome.md") != "mine" {
		t.Errorf("the folder changed: %v", entries)
	}
}

func TestSamples(t *testing.T) {
	for _, sample := range []struct {
		name            string
		pages, diagrams int
		phrases         []string
	}{
		{"variant-quarterly", 8, 20, []string{"A Ransom Too Far", "(R~N)N@f3", "b1-b3-d3-d1-f3"}},
		{"problem-bulletin", 4, 12, []string{"h#3 · Annan · b) colours reversed", "C+", "grasshopper", "Madrasi, Grid chess"}},
		{"club-newsletter", 4, 6, []string{"Kieseritzky", "Nf3", "Tarrasch"}},
	} {
		t.Run(sample.name, func(t *testing.T) {
			source := filepath.Join(testenv.Root(t), "samples", sample.name)
			inFolder(t, nil)
			boardpress(t, "build", source, "-o", "a.pdf", "--diagrams", "diagrams").want(t, statusOK, "0 errors, 0 warnings")
			boardpress(t, "build", source, "-o", "b.pdf").want(t, statusOK)
			if contentOf(t, "a.pdf") != contentOf(t, "b.pdf") {
				t.Error("two builds differ")
			}
			pdf := pdfAt(t, "a.pdf")
			pictures, _ := filepath.Glob("diagrams/*.png")
			if len(pdf.Pages) < sample.pages || len(pictures) < sample.diagrams {
				t.Errorf("%d pages, %d diagrams", len(pdf.Pages), len(pictures))
			}
			outcome{stdout: pdf.Text()}.want(t, statusOK, sample.phrases...)
			t.Run("qpdf", func(t *testing.T) {
				if out, err := exec.Command(testenv.Program(t, "qpdf"), "--check", "a.pdf").CombinedOutput(); err != nil {
					t.Errorf("%v\n%s", err, out)
				}
			})
			t.Run("pdftotext", func(t *testing.T) {
				out, err := exec.Command(testenv.Program(t, "pdftotext"), "a.pdf", "-").Output()
				if err != nil {
					t.Fatal(err)
				}
				outcome{stdout: string(out)}.want(t, statusOK, sample.phrases...)
			})
		})
	}
}

func TestAFullPageIsFollowedByNoBlankOne(t *testing.T) {
	const setup = "title: T\ncover: false\npage: {size: 200pt x 220pt, margin: 50pt, columns: 1}\ntext: {size: 10pt, leading: 12pt}"
	for lines, want := range map[int]int{10: 2, 11: 3} { // a page holds ten
		inFolder(t, map[string]string{"issue.yaml": setup, "a.md": strings.Repeat("Line.\n\n", lines), "b.md": "---\nstart: page\n---\nNext."})
		boardpress(t, "build", ".", "-o", "a.pdf").want(t, statusOK)
		if got := len(pdfAt(t, "a.pdf").Pages); got != want {
			t.Errorf("%d lines and another article make %d pages, want %d", lines, got, want)
		}
	}
}

func TestUnusualPositionsPrint(t *testing.T) {
	const lesson = "```game\nfen: 8/8/8/8/3N4/8/8/8 w - - 0 1\n1. Nf5\n```\n```diagram\n```\n"
	inFolder(t, map[string]string{
		"issue.yaml": "title: T\ncover: false\nnotation: {pieces: figurines}",
		"a.md":       "---\nallow: [impossible-position]\n---\n" + lesson,
		"b.md":       "```game\nvariant: crazyhouse\n1. e4 d5 2. exd5\n```\n```diagram\n```\n",
		"c.md":       "```problem\nvariant: grasshopper\nsetup: Ka1/Ga2 v Kh8/Pa7\nsolution: here\n1. Ga8\n```\n",
	})
	boardpressReading(t, lesson, "check", "-").want(t, statusOK, "warning", "1 move checked")
	boardpress(t, "build", ".", "-o", "a.pdf").want(t, statusOK, "0 errors, 0 warnings, 1 note; 5 moves checked")
	boardpress(t, "export", "b.md", "-o", ".", "--format", "svg").want(t, statusOK)
	outcome{stdout: pdfAt(t, "a.pdf").Text() + contentOf(t, "b-01.svg")}.want(t, statusOK, "Nf5", "Ga8", "[P]")
}

func TestBookletWarnsOfAddedPages(t *testing.T) {
	inFolder(t, map[string]string{"x/issue.yaml": "title: T\ncover: false", "x/a.md": "Words.\n"})
	boardpress(t, "build", "x", "--booklet").want(t, statusOK, "issue.yaml:1:1: warning", "3 blank pages", "1 warning")
	boardpress(t, "build", "x").want(t, statusOK, "0 warnings")
	inFolder(t, map[string]string{"x/issue.yaml": "title: T\nallow: [added-pages]", "x/a.md": "Words.\n"})
	boardpress(t, "build", "x", "--booklet").want(t, statusOK, "0 warnings")
}

func TestProfiles(t *testing.T) {
	inFolder(t, map[string]string{"a.md": "Words.\n"})
	boardpress(t, "build", "a.md", "--profile", "web").want(t, statusCannotRun, "print or screen")
	boardpress(t, "build", "a.md", "--profile", "screen", "--booklet").want(t, statusCannotRun, "either")
	boardpress(t, "build", "a.md", "--profile", "screen").want(t, statusOK)
	if !strings.Contains(contentOf(t, "a.pdf"), "<pdfaid:part>2<") {
		t.Error("the screen copy does not claim PDF/A-2")
	}
}
