package preview

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/boardpress/boardpress/article"
)

const (
	frontMatter       = "---\ntitle: Opening\n---\n"
	goodArticle       = frontMatter + "\n```game\n1 e4 e5 2 Nf3 Nc6\n```\n\nAlso good is 2...Nf6 here.\n"
	unprovableProblem = "\n```problem\nfen: k7/8/1K6/8/8/8/8/7R w\nstipulation: #2 Frankfurt\nsolution: here\ndiagram: false\n```\n"
	// Either rook mates.
	cookedProblem = "\n```problem\nfen: k7/8/1K6/8/8/8/8/6RR w\nstipulation: #1\nsolution: here\n1 Rh8 mate.\n```\n"
)

var manyNotes = frontMatter + strings.Repeat(unprovableProblem, 510)

// longProblems keep the solver busy for far longer than a test lasts.
func longProblems(count int) string {
	var b strings.Builder
	for i := range count {
		fmt.Fprintf(&b, "\n```problem\nfen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w\nstipulation: #%d\nsolution: held\n```\n", 8+i)
	}
	return b.String()
}

// paragraphs gives numbered prose that is the same for the same number.
func paragraphs(first, last int) string {
	words := strings.Fields("the defender has a difficult choice between patience and some counterplay although neither promises much against accurate technique")
	var b strings.Builder
	for n := first; n <= last; n++ {
		random := rand.New(rand.NewPCG(uint64(n), 0))
		fmt.Fprintf(&b, "\nParagraph %d says that", n)
		for range 70 {
			b.WriteString(" " + words[random.IntN(len(words))])
		}
		b.WriteString(".\n")
	}
	return b.String()
}

// A fixture is a running preview of a folder.
type fixture struct {
	t            testing.TB
	live         *Issue
	dir, address string

	mutex    sync.Mutex
	requests []string
	refused  string // a path that fails
}

func start(t testing.TB, articleText string) *fixture {
	t.Helper()
	return startWith(t, map[string]string{"issue.yaml": "title: Bulletin\ncover: false\n", "a.md": articleText})
}

func startWith(t testing.TB, files map[string]string) *fixture {
	t.Helper()
	p := &fixture{t: t, dir: t.TempDir()}
	for name, text := range files {
		p.save(name, text)
	}
	// Verdicts are remembered by cache, so each test has its own. It can never be written.
	p.live = Follow(t.Context(), p.dir, article.Options{Cache: filepath.Join(p.dir, "issue.yaml", "none")})
	routes := readOnly(p.live)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p.mutex.Lock()
		p.requests = append(p.requests, r.URL.Path)
		refused := r.URL.Path == p.refused
		p.mutex.Unlock()
		if refused {
			http.Error(w, "refused", http.StatusInternalServerError)
		} else {
			routes.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(func() {
		_ = server.Config.Close() // a request for the state would never end
		server.Close()
	})
	p.address = server.URL
	return p
}

func (p *fixture) refuse(path string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.refused = path
}

// takeRequests returns the paths that were asked for since it was last called.
func (p *fixture) takeRequests() []string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	taken := p.requests
	p.requests = nil
	return taken
}

func (p *fixture) save(name, text string) {
	p.t.Helper()
	if err := os.WriteFile(filepath.Join(p.dir, name), []byte(text), 0o600); err != nil {
		p.t.Fatal(err)
	}
}

func (p *fixture) get(route string) (int, string) {
	p.t.Helper()
	return p.getAt("localhost", route)
}

func (p *fixture) getAt(host, route string) (int, string) {
	p.t.Helper()
	request, err := http.NewRequestWithContext(p.t.Context(), http.MethodGet, p.address+route, nil)
	if err != nil {
		p.t.Fatal(err)
	}
	request.Host = host
	response, err := (&http.Client{Timeout: 2 * time.Minute}).Do(request)
	if err != nil {
		p.t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		p.t.Fatal(err)
	}
	return response.StatusCode, string(body)
}

func fetch[T any](p *fixture, route string) (value T) {
	p.t.Helper()
	_, body := p.get(route)
	if err := json.Unmarshal([]byte(body), &value); err != nil {
		p.t.Fatalf("%s: %v in %.100q", route, err, body)
	}
	return value
}

// await follows the editions until one is as wanted.
func (p *fixture) await(wanted func(state) bool) state {
	p.t.Helper()
	for after := ""; ; {
		s := fetch[state](p, "/state?after="+after)
		if wanted(s) {
			return s
		}
		after = s.Edition
	}
}

// settled waits for the exact pages of the present text.
func (p *fixture) settled() state {
	p.t.Helper()
	return fetch[state](p, "/state")
}

// spotOf finds a place of a.md.
func (p *fixture) spotOf(line, column int) spot {
	p.t.Helper()
	return fetch[struct{ Spot spot }](p, fmt.Sprintf("/place?file=a.md&line=%d&column=%d", line, column)).Spot
}
