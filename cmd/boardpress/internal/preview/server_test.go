package preview

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/layout"
)

func TestServesPagesBoardsAndPDF(t *testing.T) {
	p := start(t, goodArticle)
	for route, want := range map[string]string{
		"/":          "<main",
		"/pages/1":   `data-board="5"`,
		"/boards/1":  "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR",
		"/boards/5":  "rnbqkb1r/pppp1ppp/5n2/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R",
		"/issue.pdf": "%PDF-",
	} {
		if status, body := p.get(route); status != http.StatusOK || !strings.Contains(body, want) {
			t.Errorf("%s: status %d, and no %q", route, status, want)
		}
	}
}

func TestServesNothingElse(t *testing.T) {
	p := start(t, goodArticle)
	for _, route := range []string{"/a.md", "/issue.yaml", "/../a.md", "/pages/..%2Fa.md", "/pages/0", "/pages/2", "/boards/6", "/assets/"} {
		if status, _ := p.get(route); status != http.StatusNotFound {
			t.Errorf("%s: status %d", route, status)
		}
	}
	for _, host := range []string{"example.com", "localhost.example.com:80"} {
		if status, _ := p.getAt(host, "/issue.pdf"); status != http.StatusForbidden {
			t.Errorf("Host %s: status %d", host, status)
		}
	}
}

func TestFollowsSavesAndSurvivesBrokenFiles(t *testing.T) {
	p := start(t, goodArticle)
	p.await(func(s state) bool { return s.Pages == 1 && len(s.Faults) == 0 })

	p.save("a.md", strings.Replace(goodArticle, "Nf6", "Nf3", 1))
	s := p.await(func(s state) bool { return len(s.Faults) == 1 })
	if f := s.Faults[0]; f.Fault != "Nf3" || !strings.HasSuffix(f.Path, "a.md:9:18") || !strings.Contains(strings.Join(f.Advice, " "), "Nf6") || !s.Draft {
		t.Errorf("got %+v", s)
	}

	p.save("issue.yaml", "title: [Bull")
	p.await(func(s state) bool { return len(s.Faults) > 0 && strings.Contains(s.Faults[0].Path, "issue.yaml") })

	if err := os.RemoveAll(p.dir); err != nil {
		t.Fatal(err)
	}
	p.await(func(s state) bool { return strings.HasPrefix(s.Trouble, "The folder "+p.dir+" is not there any more.") })
	if status, body := p.get("/issue.pdf"); status != http.StatusServiceUnavailable || !strings.Contains(body, "not there") {
		t.Errorf("the PDF of a folder that is gone: status %d", status)
	}

	if err := os.Mkdir(p.dir, 0o700); err != nil {
		t.Fatal(err)
	}
	p.save("new.md", goodArticle)
	p.await(func(s state) bool {
		return s.Trouble == "" && len(s.Faults) == 0 && strings.Contains(s.Summary, "5 moves")
	})
}

func TestThePDFIsOfThePresentTextAndItsProofs(t *testing.T) {
	p := start(t, goodArticle)
	p.settled()
	for _, c := range []struct {
		text  string
		draft bool
	}{{goodArticle + cookedProblem, true}, {goodArticle + "\nMended.\n", false}} {
		p.save("a.md", c.text)
		_, got := p.get("/issue.pdf") // at once, before the watcher has seen the save
		document, err := article.Load(p.dir, article.Options{})
		if err != nil {
			t.Fatal(err)
		}
		var want bytes.Buffer
		pages, _ := layout.Set(document, layout.Options{Draft: c.draft})
		if err := pages.WritePDF(&want, layout.PDFOptions{}); err != nil || got != want.String() {
			t.Errorf("the PDF is not what build gives (draft: %t, error: %v)", c.draft, err)
		}
	}
}

func TestACutListKeepsItsErrorsAndSaysHowManyAreLeft(t *testing.T) {
	p := start(t, manyNotes+strings.Replace(goodArticle[len(frontMatter):], "Nf6", "Nf3", 1))
	s := p.settled()
	last := s.Faults[len(s.Faults)-1]
	if len(s.Faults) != 500 || s.Notes < 510 || s.Errors != 1 || s.Omitted != s.Notes-499 || last.Fault != "Nf3" {
		t.Errorf("%d faults and %d omitted of %s; the last is %+v", len(s.Faults), s.Omitted, s.Summary, last)
	}
}

func TestAPageThatLooksTheSameIsNotSentAgain(t *testing.T) {
	const second = "\n<!-- page-break -->\n\n```game\n1 d4 d5\n```\n"
	p := start(t, goodArticle+second)
	p.settled()
	before := fetch[sheet](p, "/sheets/2")

	p.save("a.md", strings.Replace(goodArticle, "Nc6\n", "Nc6\n3 Bb5 a6\n", 1)+second)
	p.settled()
	after := fetch[sheet](p, "/sheets/2?has="+before.Picture)
	if before.SVG == "" || after.SVG != "" {
		t.Errorf("the picture had %d bytes, and then %d", len(before.SVG), len(after.SVG))
	}
	d4 := after.Moves[0]
	_, board := p.get(fmt.Sprintf("/boards/%d?layout=%s", d4.Board, after.Layout))
	if d4.Label != "d4" || d4.Place.Line != 15 || d4.Place.Column != 3 || !strings.Contains(board, "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP") {
		t.Errorf("its first move is now %+v", d4)
	}
	if status, _ := p.get(fmt.Sprintf("/boards/%d?layout=%s", before.Moves[0].Board, before.Layout)); status != http.StatusNotFound {
		t.Errorf("a board by its old number: status %d", status)
	}
}

func TestEveryWordLeadsToItsSourceAndBack(t *testing.T) {
	text := frontMatter + paragraphs(1, 12)
	p := start(t, text)
	p.settled()
	lines := strings.Split(text, "\n")
	words := fetch[sheet](p, "/sheets/1").Words
	if len(words) < 300 {
		t.Fatalf("only %d words", len(words))
	}
	for i := 0; i < len(words); i += 7 {
		w := words[i]
		if typed := lines[w.Place.Line-1]; typed[w.Place.Column-1] == ' ' {
			t.Errorf("%+v starts at a space", w)
		}
		at := p.spotOf(w.Place.Line, w.Place.Column)
		if at.Page != 0 || at.Area[1] != w.Area[1] || at.Area[0] > w.Area[0] || at.Area[0]+at.Area[2] < w.Area[0] {
			t.Errorf("%+v is found at %+v", w, at)
		}
	}
}
