// Package desk is the editor's desk: a page in the browser at which a whole
// issue is written, and the server, for this computer only, behind it.
package desk

import (
	"context"
	"crypto/rand"
	"embed"
	"errors"
	"io"
	"io/fs"
	"log"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/cmd/boardpress/internal/preview"
)

//go:embed assets
var assets embed.FS

// Options say how to read the issue, and lend the desk what the commands can do.
type Options struct {
	Reading article.Options
	Tools   Tools
}

// Desk serves one issue's folder.
type Desk struct {
	options Options
	folder  confined
	live    *preview.Issue
	mux     *http.ServeMux

	secret     string
	ticket     string
	ticketUsed atomic.Bool
	// id tells this folder's typing from another's, in the browser's storage.
	id string

	// mutex guards drafts and renamed, and is held over every change to the folder.
	mutex  sync.Mutex
	drafts map[string]*draft
	// renamed gives the new names of files that were renamed here, for other tabs that have them open.
	renamed map[string]string
}

// Open takes up the issue in dir, with whatever was left unsaved, and follows it until ctx ends.
func Open(ctx context.Context, dir string, o Options) (*Desk, error) {
	folder, err := confine(dir)
	if err != nil {
		return nil, err
	}
	reading := o.Reading
	reading.Explain = true
	d := &Desk{
		options: o, folder: folder, live: preview.Follow(ctx, folder.dir, reading), mux: http.NewServeMux(),
		secret: rand.Text(), ticket: rand.Text(), id: folder.id(), drafts: map[string]*draft{}, renamed: map[string]string{},
	}
	folder.sweep()
	d.loadDrafts()
	d.addRoutes()
	return d, nil
}

func (d *Desk) addRoutes() {
	own, _ := fs.Sub(assets, "assets") // it is embedded
	files := preview.Assets(own)
	d.mux.Handle("GET /desk/assets/{file}", files)
	d.mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		r.SetPathValue("file", "index.html")
		files.ServeHTTP(w, r)
	})
	d.live.Mount(d.mux)

	handle(d, "survey", d.survey)
	handle(d, "look", d.look)
	handle(d, "type", d.takeTyping)
	handle(d, "save", d.save)
	handle(d, "give-up", d.giveUp)
	handle(d, "saved", d.savedText)
	handle(d, "keep", d.keepTyping)
	handleSlow(d, "marks", d.marks)
	d.addFolderRoutes()
	d.addBoardRoutes()
}

// Address is where the desk answers on a listener. Whoever has it can write to the issue.
func (d *Desk) Address(listener net.Listener) string {
	return "http://" + listener.Addr().String() + "/" + d.secret + "/"
}

// Ticket leads to Address once only. It is for a browser's command line, which other users can read.
func (d *Desk) Ticket(listener net.Listener) string {
	return "http://" + listener.Addr().String() + "/" + d.ticket
}

// Serve answers on a listener until ctx ends, and until any write under way is whole.
func (d *Desk) Serve(ctx context.Context, listener net.Listener) error {
	web := &http.Server{Handler: d.guard(), ReadHeaderTimeout: 10 * time.Second, ErrorLog: log.New(io.Discard, "", 0)}
	defer context.AfterFunc(ctx, func() { _ = web.Close() })()
	err := web.Serve(listener)
	if errors.Is(err, http.ErrServerClosed) {
		err = nil
	}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return errors.Join(err, d.folder.root.Close())
}
