// Package preview keeps an issue checked and laid out while it is edited, and
// shows it in a browser. It serves only what it has made; no address maps to a
// file on the disk.
package preview

import (
	"context"
	"maps"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/internal/base/source"
)

// Issue is an issue that follows its files and its unsaved text. Faults come
// first, then pages, and problems are proved behind both. It is safe for concurrent use.
type Issue struct {
	path, dir string
	files     *files
	history   history
	// session tells this run's editions from those that a page left open has seen.
	session string

	mutex sync.Mutex
	now   *moment
}

// A moment is how far the work has come. It never changes.
type moment struct {
	revision int            // of the present text, from 1
	unsaved  source.Overlay // its unsaved part
	verdicts int            // how many searches have ended

	checked int      // the last revision whose check has ended
	edition *Edition // the last that could be read, or nil
	trouble error    // why that is not of the checked revision

	set          int    // the last revision whose exact layout has ended
	pages        *pages // the last that could be set, or nil
	pagesTrouble error

	published int           // how many checks and layouts have ended
	past      chan struct{} // closed when there is a later moment
}

// Follow starts to read the issue at path, and keeps it up to date until ctx ends.
func Follow(ctx context.Context, path string, o article.Options) *Issue {
	files := newFiles(o.Files)
	path = source.Find(files.disk, path)
	live := &Issue{
		path: path, dir: path, files: files, session: strconv.FormatInt(time.Now().UnixNano(), 36),
		now: &moment{revision: 1, past: make(chan struct{})},
	}
	if info, err := files.disk.Stat(path); err == nil && !info.IsDir() {
		live.dir = filepath.Dir(path)
	}
	o.Files = files
	go live.watch(ctx)
	go live.keepChecking(ctx, o)
	go live.keepSetting(ctx)
	return live
}

// Name gives a file's path from the issue's folder, with forward slashes.
func (live *Issue) Name(path string) string {
	if relative, err := filepath.Rel(live.dir, path); err == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}

// WithNames gives the paths in a message as Name does.
func (live *Issue) WithNames(message string) string {
	if !filepath.IsAbs(live.dir) {
		return message // it is short already, and might be an ordinary word
	}
	return strings.ReplaceAll(message, live.dir+string(filepath.Separator), "")
}

// Path is the inverse of Name.
func (live *Issue) Path(name string) string { return filepath.Join(live.dir, filepath.FromSlash(name)) }

// SetUnsaved lets text, which must not change afterwards, stand in for a file. It returns the new revision.
func (live *Issue) SetUnsaved(name string, text []byte) int {
	return live.revise(func(unsaved source.Overlay) { unsaved[live.Path(name)] = text })
}

// DropUnsaved goes back to the file on the disk, and returns the new revision.
func (live *Issue) DropUnsaved(name string) int {
	return live.revise(func(unsaved source.Overlay) { delete(unsaved, live.Path(name)) })
}

// Refresh reads the files again, and returns the new revision.
func (live *Issue) Refresh() int { return live.revise(func(source.Overlay) {}) }

func (live *Issue) revise(change func(source.Overlay)) int {
	return live.update(func(m *moment) {
		unsaved := source.Overlay{}
		maps.Copy(unsaved, m.unsaved)
		change(unsaved)
		m.unsaved = unsaved
		m.revision++
	}).revision
}

// Checked waits for the check of the present text, but for no proof.
func (live *Issue) Checked(ctx context.Context) (*Edition, error) {
	return live.present(ctx, func(*Edition) bool { return true })
}

// Proved is like Checked, and waits for the proofs too.
func (live *Issue) Proved(ctx context.Context) (*Edition, error) {
	return live.present(ctx, func(e *Edition) bool { return e.Proving == 0 })
}

func (live *Issue) present(ctx context.Context, willDo func(*Edition) bool) (*Edition, error) {
	revision := live.presentRevision()
	m, err := live.await(ctx, func(m *moment) bool { return m.checked >= revision && (m.trouble != nil || willDo(m.edition)) })
	if err != nil {
		return nil, err
	}
	if m.trouble != nil {
		return nil, m.trouble
	}
	return m.edition, nil
}

// laidOut waits for the exact pages of the present text, or for the news that there will be none.
func (live *Issue) laidOut(ctx context.Context) (*moment, error) {
	revision := live.presentRevision()
	return live.await(ctx, func(m *moment) bool { return m.set >= revision || m.checked >= revision && m.trouble != nil })
}

// presentRevision counts even a save that the watcher has yet to see.
func (live *Issue) presentRevision() int {
	if live.files.haveChanged() {
		return live.Refresh()
	}
	return live.moment().revision
}

func (live *Issue) moment() *moment {
	live.mutex.Lock()
	defer live.mutex.Unlock()
	return live.now
}

func (live *Issue) update(change func(*moment)) *moment {
	live.mutex.Lock()
	defer live.mutex.Unlock()
	next := *live.now
	change(&next)
	close(next.past)
	next.past = make(chan struct{})
	live.now = &next
	return live.now
}

// await returns the first moment that is as wanted, or ctx's error.
func (live *Issue) await(ctx context.Context, wanted func(*moment) bool) (*moment, error) {
	for ctx.Err() == nil {
		m := live.moment()
		if wanted(m) {
			return m, nil
		}
		select {
		case <-m.past:
		case <-ctx.Done():
		}
	}
	return nil, ctx.Err()
}

// whilePresent returns a context that ends when a revision has been out of date for a time.
func (live *Issue) whilePresent(ctx context.Context, revision int, grace time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	go func() {
		defer cancel()
		_, _ = live.await(ctx, func(m *moment) bool { return m.revision > revision }) // or the work is done
		pause(ctx, grace)
	}()
	return ctx, cancel
}

func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
