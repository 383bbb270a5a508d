package preview

import (
	"bytes"
	"cmp"
	"embed"
	"encoding/json"
	"io"
	"io/fs"
	"net/http"
	"path"
	"strconv"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/layout"
)

//go:embed assets
var assets embed.FS

// Mount adds the routes that the scripts use, and the scripts. It guards nothing.
func (live *Issue) Mount(mux *http.ServeMux) {
	mux.HandleFunc("GET /state", live.serveState)
	mux.HandleFunc("GET /sheets/{number}", live.serveSheet)
	mux.HandleFunc("GET /place", live.servePlace)
	mux.HandleFunc("GET /pages/{number}", live.servePage)
	mux.HandleFunc("GET /boards/{number}", live.serveBoard)
	mux.HandleFunc("GET /issue.pdf", live.servePDF)
	mux.Handle("GET /preview/assets/{file}", ownAssets())
}

func ownAssets() http.Handler {
	folder, _ := fs.Sub(assets, "assets") // the name is valid
	return Assets(folder)
}

// Assets serves the file of a folder that the route's {file} names, or its index.html.
func Assets(folder fs.FS) http.Handler {
	// Not left to package mime, which on Windows may call a script plain text.
	types := map[string]string{".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := cmp.Or(r.PathValue("file"), "index.html")
		content, err := fs.ReadFile(folder, name)
		if err != nil {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", cmp.Or(types[path.Ext(name)], "text/plain")+"; charset=utf-8")
		_, _ = w.Write(content) // a browser that has gone needs no answer
	})
}

// serveState answers as soon as the edition is not the one named by "after".
// Without that, it answers once the present text has its pages.
func (live *Issue) serveState(w http.ResponseWriter, r *http.Request) {
	var m *moment
	var err error
	if query := r.URL.Query(); query.Has("after") {
		m, err = live.await(r.Context(), func(m *moment) bool { return live.idOf(m) != query.Get("after") })
	} else {
		m, err = live.laidOut(r.Context())
	}
	if err == nil {
		sendJSON(w, live.stateAt(m))
	}
}

// serveSheet gives a page of the latest layout. "has" is the picture that the browser has of it.
func (live *Issue) serveSheet(w http.ResponseWriter, r *http.Request) {
	p := live.moment().pages
	if index, ok := indexIn(w, r, p.count()); ok {
		s, err := live.sheetOf(p, index, r.URL.Query().Get("has"))
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		sendJSON(w, s)
	}
}

// servePlace says where a place is in the latest layout. One with no version is
// in the present text, and is told its version.
func (live *Issue) servePlace(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	var answer struct {
		Place Place `json:"place"`
		Spot  *spot `json:"spot"`
	}
	answer.Place = Place{File: query.Get("file"), Version: query.Get("version")}
	answer.Place.Line, _ = strconv.Atoi(query.Get("line")) // 0 is before the first
	answer.Place.Column, _ = strconv.Atoi(query.Get("column"))
	if !query.Has("version") {
		if e, err := live.Checked(r.Context()); err == nil {
			answer.Place.Version = e.texts[answer.Place.File].version
		}
	}
	if p := live.moment().pages; p != nil {
		answer.Spot = live.find(p, answer.Place)
	}
	sendJSON(w, answer)
}

// servePage gives a page of the present text, as a file that stands alone.
func (live *Issue) servePage(w http.ResponseWriter, r *http.Request) {
	m, err := live.laidOut(r.Context())
	if err != nil {
		return
	}
	if index, ok := indexIn(w, r, m.pages.count()); ok {
		send(w, "image/svg+xml", func(w io.Writer) error { return m.pages.WriteSVG(w, index) })
	}
}

// serveBoard draws the position after a move. Its number holds only in the layout named by "layout", if one is.
func (live *Issue) serveBoard(w http.ResponseWriter, r *http.Request) {
	m, wanted := live.moment(), r.URL.Query().Get("layout")
	if wanted == "" {
		m, _ = live.laidOut(r.Context())
	}
	if m == nil || m.pages == nil || wanted != "" && wanted != m.pages.id {
		http.NotFound(w, r)
		return
	}
	issue := m.pages.edition.Styled()
	if index, ok := indexIn(w, r, len(issue.Nodes)); ok {
		if issue.Nodes[index] == nil { // between two articles' numbers
			http.NotFound(w, r)
			return
		}
		board := styled.BoardAt(issue.Nodes[index], issue.Diagrams)
		board.Options.LastMove = true
		send(w, "image/svg+xml", func(w io.Writer) error {
			drawing, err := board.Draw()
			if err != nil {
				return err
			}
			return drawing.WriteSVG(w, 0)
		})
	}
}

// servePDF gives what build would write of the present text, or the draft while
// there are errors. A proof may yet find one, so it waits for them all.
func (live *Issue) servePDF(w http.ResponseWriter, r *http.Request) {
	e, err := live.Proved(r.Context())
	if err != nil {
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
		return
	}
	send(w, "application/pdf", func(w io.Writer) error {
		draft := diag.Count(e.Document.Report().Diagnostics, diag.Error) > 0
		set, faults, err := layout.SetContext(r.Context(), e.Document, layout.Options{Draft: draft})
		if !draft && diag.Count(faults, diag.Error) > 0 {
			set, _, err = layout.SetContext(r.Context(), e.Document, layout.Options{Draft: true})
		}
		if err != nil {
			return err
		}
		return set.WritePDF(w, layout.PDFOptions{})
	})
}

func (p *pages) count() int {
	if p == nil {
		return 0
	}
	return p.Len()
}

// indexIn reads the address's number, from 1 to count, or answers "not found".
func indexIn(w http.ResponseWriter, r *http.Request, count int) (int, bool) {
	number, err := strconv.Atoi(r.PathValue("number"))
	if err != nil || number < 1 || number > count {
		http.NotFound(w, r)
		return 0, false
	}
	return number - 1, true
}

func sendJSON(w http.ResponseWriter, value any) {
	send(w, "application/json", func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false) // it would nearly double a picture
		return encoder.Encode(value)
	})
}

func send(w http.ResponseWriter, contentType string, produce func(io.Writer) error) {
	var body bytes.Buffer
	if err := produce(&body); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", contentType)
	_, _ = body.WriteTo(w) // a browser that has gone needs no answer
}
