package layout_test

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/internal/testenv"
	"github.com/boardpress/boardpress/layout"
)

func noise(width, height int) *image.NRGBA {
	m := image.NewNRGBA(image.Rect(0, 0, width, height))
	_, _ = rand.NewChaCha8([32]byte{}).Read(m.Pix)
	return m
}

func photograph(t *testing.T, width, height int) string {
	t.Helper()
	var b strings.Builder
	if err := jpeg.Encode(&b, noise(width, height), nil); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

// inkJPEG is eight pixels square, with half of each of four inks.
func inkJPEG(adobe bool) string {
	marker := ""
	if adobe {
		marker = "\xff\xee\x00\x0eAdobe\x00\x64\x00\x00\x00\x00\x00"
	}
	oneCode := "\x01" + strings.Repeat("\x00", 16)
	return "\xff\xd8" + marker + "\xff\xdb\x00\x43\x00" + strings.Repeat("\x01", 64) +
		"\xff\xc0\x00\x14\x08\x00\x08\x00\x08\x04C\x11\x00M\x11\x00Y\x11\x00K\x11\x00" +
		"\xff\xc4\x00\x26\x00" + oneCode + "\x10" + oneCode +
		"\xff\xda\x00\x0e\x04C\x00M\x00Y\x00K\x00\x00\x3f\x00\x00\xff\xd9"
}

func awkwardIssues(t *testing.T) map[string]map[string]string {
	t.Helper()
	var veil strings.Builder
	if err := png.Encode(&veil, noise(600, 300)); err != nil {
		t.Fatal(err)
	}
	wide := strings.Repeat("|unbreakable", 30) + "|\n"
	return map[string]map[string]string{
		"volume":   smallVolume(t),
		"untitled": {"a.md": "Only words."},
		"empty":    {"a.md": ""},
		"headings": {"a.md": "#### Deep\n\nx\n\n## High\n\n###### Deepest\n\n> ### Quoted\n\n- ##### Listed", "b.md": "---\ntitle: B\n---\n#### Deep\n\nx"},
		"letters":  {"a.md": "象棋 and \ue000, a\ufeffb \ufffe q\u0301 😀 שלום `\t漢`"},
		"parts": {
			"issue.yaml": "title: T\npage: {bleed: 3mm, crop-marks: true}\ncover: {teasers: [a]}",
			"a.md": "---\ntitle: A[^1]\nlanguage: de\n---\n```contents\n```\n\nSee[^2] [this](https://example.org) on [](#a).\n\n" +
				"[^1]: One.\n[^2]: Two [linked](https://example.org).\n\n| |b|\n|-|-|\n| | |\n" + strings.Repeat("|x| |\n", 200) + "\n" +
				wide + strings.Repeat("|-", 30) + "|\n" + wide + "\n1. one\n   - two\n2.\n\n-\n\n***\n\n    code\n",
		},
		"pictures": {
			"issue.yaml": "title: T\ncover: {image: photo.jpg}\ndiagrams: {style: colour}",
			"a.md":       "![](photo.jpg)\n\n![ ](veil.png)\n\n![Inks](inks.jpg)\n\n![](bare.jpg)\n\n![Lost](lost.png)\n\n![](profiled.jpg)",
			"photo.jpg":  photograph(t, 900, 600), "veil.png": veil.String(), "inks.jpg": inkJPEG(true), "bare.jpg": inkJPEG(false),
			"profiled.jpg": withProfile(photograph(t, 500, 100)),
		},
		"vectors": {
			"a.md": "![](a.svg)\n\n![](b.svg)\n\n![](a.pdf)\n\n![](b.pdf)\n\n![](c.pdf)", "a.svg": drawing(t), "a.pdf": advert(0, ""), "b.pdf": advert(90, inHelvetica),
			"b.svg": `<svg><text y="40" fill="cmyk(0,90,60,40)">Words</text></svg>`,
			"c.pdf": string(pdfOf(t, loadFolder(t, map[string]string{"a.md": "# Tagged\n\n[Words](https://example.org) ♘f3"}), layout.Options{})),
		},
		"inks":  {"a.md": "```diagram\nfen: 8/8/8/8/8/8/8/K6k\nstyle: colour\ndark: cmyk(60, 0, 80, 10)\n```"},
		"fonts": {"issue.yaml": "title: T\ntext: {font: [f.ttf, f.ttf, f.ttf, f.ttf]}", "a.md": "*Own* **fonts** ♘f3", "f.ttf": string(goregular.TTF)},
	}
}

// veraReport is what veraPDF says of some files, for each standard that a file claims.
type veraReport struct {
	Jobs []struct {
		File    string `xml:"item>name"`
		Reports []struct {
			Profile   string `xml:"profileName,attr"`
			Compliant bool   `xml:"isCompliant,attr"`
			Broken    []struct {
				Rule  string `xml:"description"`
				Where string `xml:"check>context"`
			} `xml:"details>rule"`
		} `xml:"validationReport"`
	} `xml:"jobs>job"`
}

func TestClaimsAreTrue(t *testing.T) {
	program, dir := testenv.Program(t, "verapdf"), t.TempDir()
	written := 0
	write := func(t *testing.T, name string, document *article.Document) {
		t.Helper()
		for profile, screen := range map[string]bool{"print": false, "screen": true} {
			if err := os.WriteFile(filepath.Join(dir, name+"-"+profile+".pdf"), pdfOf(t, document, layout.Options{Screen: screen}), 0o600); err != nil {
				t.Fatal(err)
			}
			written++
		}
	}
	load := func(t *testing.T, path string) {
		t.Helper()
		document, err := article.Load(path, article.Options{})
		if err != nil {
			t.Fatal(err)
		}
		write(t, filepath.Base(path), document)
	}
	for name, files := range awkwardIssues(t) {
		write(t, name, loadFolder(t, files))
	}
	samples, _ := filepath.Glob("../samples/*/issue.yaml")
	for _, sample := range samples {
		load(t, filepath.Dir(sample))
	}
	t.Run("magazine", func(t *testing.T) { load(t, testenv.Shared(t, "magazine/issue")) })

	out, failure := exec.Command(program, "--format", "xml", "--maxfailuresdisplayed", "1", dir).Output()
	var report veraReport
	if err := xml.Unmarshal(out, &report); err != nil || len(report.Jobs) != written {
		t.Fatalf("veraPDF read %d files of %d: %v, %v", len(report.Jobs), written, failure, err)
	}
	for _, job := range report.Jobs {
		name, want := filepath.Base(job.File), []string{"PDF/UA-1"}
		if strings.HasSuffix(name, "-screen.pdf") {
			want = []string{"PDF/A-2", "PDF/UA-1"}
		}
		var met []string
		for _, r := range job.Reports {
			if r.Compliant {
				met = append(met, strings.TrimRight(strings.Fields(r.Profile)[0], "auAU"))
			}
			for _, broken := range r.Broken {
				t.Errorf("%s: %s\n\tat %s", name, broken.Rule, broken.Where)
			}
		}
		if slices.Sort(met); !slices.Equal(met, want) {
			t.Errorf("%s meets %v, want %v", name, met, want)
		}
	}
}

func pdfOf(t *testing.T, document *article.Document, o layout.Options) []byte {
	t.Helper()
	pages, _ := layout.Set(document, o)
	var b bytes.Buffer
	if err := pages.WritePDF(&b, layout.PDFOptions{}); err != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

func TestDraftsAndBookletsClaimNothing(t *testing.T) {
	document := loadFolder(t, map[string]string{"a.md": "Words."})
	for _, c := range []struct{ draft, booklet, screen, ua, a bool }{
		{ua: true}, {screen: true, ua: true, a: true}, {draft: true}, {draft: true, screen: true}, {booklet: true},
	} {
		pages, _ := layout.Set(document, layout.Options{Draft: c.draft, Screen: c.screen})
		var b strings.Builder
		err := pages.WritePDF(&b, layout.PDFOptions{Booklet: c.booklet})
		if err != nil || strings.Contains(b.String(), "pdfuaid:part") != c.ua || strings.Contains(b.String(), "pdfaid:part") != c.a {
			t.Errorf("%+v: wrong claims: %v", c, err)
		}
	}
}
