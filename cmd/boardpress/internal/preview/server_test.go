package preview

import (
	"encoding/json"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/boardpress/boardpress/article"
)

const goodArticle = "---\ntitle: Opening\n---\n\n```game\n1 e4 e5 2 Nf3 Nc6\n```\n\nAlso good is 2...Nf6 here.\n"

// desk is a running preview of a folder.
type desk struct {
	t            *testing.T
	dir, address string
}

func openDesk(t *testing.T, articleText string) desk {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	d := desk{t, t.TempDir(), "http://" + listener.Addr().String()}
	d.save("issue.yaml", "title: Bulletin\ncover: false\n")
	d.save("a.md", articleText)
	ended := make(chan error)
	go func() { ended <- Serve(t.Context(), listener, d.dir, article.Options{}) }()
	t.Cleanup(func() {
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	return d
}

func (d desk) save(name, text string) {
	d.t.Helper()
	if err := os.WriteFile(filepath.Join(d.dir, name), []byte(text), 0o600); err != nil {
		d.t.Fatal(err)
	}
}

func (d desk) get(route, host string) (int, string) {
	d.t.Helper()
	request, err := http.NewRequestWithContext(d.t.Context(), http.MethodGet, d.address+route, nil)
	if err != nil {
		d.t.Fatal(err)
	}
	request.Host = host
	response, err := (&http.Client{Timeout: time.Minute}).Do(request)
	if err != nil {
		d.t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		d.t.Fatal(err)
	}
	return response.StatusCode, string(body)
}

// await follows the editions until one is as wanted.
func (d desk) await(wanted func(state) bool) state {
	d.t.Helper()
	for after := ""; ; {
		var s state
		_, body := d.get("/state?after="+after, "localhost")
		if err := json.Unmarshal([]byte(body), &s); err != nil {
			d.t.Fatal(err)
		}
		if wanted(s) {
			return s
		}
		after = s.Edition
	}
}

func TestServesPagesBoardsAndPDF(t *testing.T) {
	d := openDesk(t, goodArticle)
	for route, want := range map[string]string{
		"/":          "<main",
		"/pages/1":   `data-board="5"`,
		"/boards/1":  "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR",
		"/boards/5":  "rnbqkb1r/pppp1ppp/5n2/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R",
		"/issue.pdf": "%PDF-",
	} {
		if status, body := d.get(route, "localhost"); status != http.StatusOK || !strings.Contains(body, want) {
			t.Errorf("%s: status %d, and no %q", route, status, want)
		}
	}
}

func TestServesNothingElse(t *testing.T) {
	d := openDesk(t, goodArticle)
	for _, route := range []string{"/a.md", "/issue.yaml", "/../a.md", "/pages/..%2Fa.md", "/pages/0", "/pages/2", "/boards/6", "/assets/"} {
		if status, _ := d.get(route, "localhost"); status != http.StatusNotFound {
			t.Errorf("%s: status %d", route, status)
		}
	}
	for _, host := range []string{"example.com", "localhost.example.com:80"} {
		if status, _ := d.get("/issue.pdf", host); status != http.StatusForbidden {
			t.Errorf("Host %s: status %d", host, status)
		}
	}
}

func TestFollowsSavesAndSurvivesBrokenFiles(t *testing.T) {
	d := openDesk(t, goodArticle)
	d.await(func(s state) bool { return s.Pages == 1 && len(s.Faults) == 0 })

	d.save("a.md", strings.Replace(goodArticle, "Nf6", "Nf3", 1))
	s := d.await(func(s state) bool { return len(s.Faults) == 1 })
	if f := s.Faults[0]; f.Fault != "Nf3" || !strings.HasSuffix(f.Path, "a.md:9:18") || !strings.Contains(strings.Join(f.Advice, " "), "Nf6") || !s.Draft {
		t.Errorf("got %+v", s)
	}

	d.save("issue.yaml", "title: [Bull")
	d.await(func(s state) bool { return len(s.Faults) > 0 && strings.Contains(s.Faults[0].Path, "issue.yaml") })

	if err := os.RemoveAll(d.dir); err != nil {
		t.Fatal(err)
	}
	d.await(func(s state) bool { return s.Trouble != "" })

	if err := os.Mkdir(d.dir, 0o700); err != nil {
		t.Fatal(err)
	}
	d.save("new.md", goodArticle)
	d.await(func(s state) bool {
		return s.Trouble == "" && len(s.Faults) == 0 && strings.Contains(s.Summary, "5 moves")
	})
}
