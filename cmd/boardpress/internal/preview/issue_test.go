package preview

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/article"
)

func TestUnsavedTextStandsInForItsFile(t *testing.T) {
	p := start(t, goodArticle)
	var revision int
	for _, move := range []string{"N", "Nf", "Nf3"} {
		revision = p.live.SetUnsaved("a.md", []byte(strings.Replace(goodArticle, "Nf6", move, 1)))
	}
	e, err := p.live.Checked(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	faults := e.Faults("a.md")
	if e.Revision != revision || len(faults) != 1 || faults[0].Line != 9 || faults[0].Column != 18 || faults[0].EndColumn != 21 || len(faults[0].Fixes) == 0 {
		t.Errorf("revision %d of %d has %+v", e.Revision, revision, faults)
	}
	if saved, _ := os.ReadFile(filepath.Join(p.dir, "a.md")); string(saved) != goodArticle {
		t.Errorf("the file now holds %q", saved)
	}

	revision = p.live.DropUnsaved("a.md")
	if s := p.settled(); s.Revision != revision || s.PagesRevision != revision || s.Rough || len(s.Faults) != 0 {
		t.Errorf("got %+v", s)
	}
}

func TestNothingWaitsForAProof(t *testing.T) {
	p := startWith(t, map[string]string{"a.md": goodArticle, "b.md": frontMatter + longProblems(40)})
	if s := p.settled(); s.Pages == 0 || s.Proving == 0 || !strings.Contains(s.Summary, "still to prove") {
		t.Errorf("at the start: %+v", s)
	}
	p.save("a.md", strings.Replace(goodArticle, "Nf6", "Nf3", 1))
	if s := p.settled(); s.Proving == 0 || s.Faults[0].Fault != "Nf3" {
		t.Errorf("after a slip in another article: %+v", s)
	}
	p.save("b.md", frontMatter+cookedProblem)
	s := p.await(func(s state) bool { return s.Proving == 0 && s.Errors > 1 }) // not the half-written file
	if s.Errors != 2 || s.Faults[1].Code != "cook" {
		t.Errorf("with only a quick problem left: %+v", s)
	}
}

func TestProofsBehindFindWhatACheckFinds(t *testing.T) {
	const problems = "\n```problem\nfen: kbK5/pp6/1P6/8/8/8/8/R7 w\nstipulation: #2\nsolution: here\n1 Ra6? bxa6! 1 Ra5!\n```\n" +
		"\n```pgn\n[FEN \"k7/8/1K6/8/8/8/8/6RR w - - 0 1\"]\n[Stipulation \"h#1\"]\n\n*\n```\n" +
		"\n```problem\nfen: kbK5/pp6/1P6/8/8/8/8/R7 w\nstipulation: #2\nsolution: here\n1 Ra5? Bc7! 1 Ra6! bxa6 2 b7 mate.\n```\n"
	p := startWith(t, map[string]string{"a.md": goodArticle + cookedProblem, "b.md": frontMatter + problems + cookedProblem})
	e, err := p.live.Proved(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	document, err := article.Load(p.dir, article.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := e.Document.Report(), document.Report(); len(want.Diagnostics) < 3 || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got.Diagnostics, want.Diagnostics)
	}
}

func TestALargeFileIsReadAgainOnlyWhenItChanges(t *testing.T) {
	path := filepath.Join(t.TempDir(), "photograph")
	f := newFiles(nil)
	read := func() []byte {
		f.begin(nil)
		content, err := f.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return content
	}
	for _, size := range []int{largeFile, largeFile + 1} {
		if err := os.WriteFile(path, make([]byte, size), 0o600); err != nil {
			t.Fatal(err)
		}
		if first, second := read(), read(); len(first) != size || &first[0] != &second[0] {
			t.Errorf("%d bytes were read as %d, or twice", size, len(first))
		}
	}
}
