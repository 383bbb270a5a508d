package preview

import (
	"context"
	"io/fs"
	"maps"
	"path/filepath"
	"sync"
	"time"

	"github.com/boardpress/boardpress/internal/base/source"
)

// Polling sees every kind of save, on network and synchronised folders too,
// where change notices are unreliable.
const (
	pollInterval = 80 * time.Millisecond
	settleTime   = 20 * time.Millisecond // for a save that truncates, then writes
)

// A file of this size, such as a photograph, is not read again at each keystroke.
const largeFile = 256 << 10

// files is the disk under the unsaved text. It stamps each path before it is
// read, so that no save is missed, even one during a check.
type files struct {
	disk source.Files

	mutex          sync.Mutex
	unsaved        source.Overlay
	stamps         map[string]stamp
	large, earlier map[string]keptFile // of this revision, and the one before
}

// A stamp changes when its file does. A missing file has the zero stamp.
type stamp struct {
	size, modified int64
	mode           fs.FileMode
}

type keptFile struct {
	stamp
	content []byte
}

func newFiles(disk source.Files) *files {
	if disk == nil {
		disk = source.Overlay(nil)
	}
	return &files{disk: disk}
}

// begin starts on a new revision.
func (f *files) begin(unsaved source.Overlay) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.unsaved, f.stamps = unsaved, map[string]stamp{}
	f.large, f.earlier = map[string]keptFile{}, f.large
}

func (f *files) Open(path string) (fs.File, error)     { return f.holderOf(path).Open(path) }
func (f *files) Stat(path string) (fs.FileInfo, error) { return f.holderOf(path).Stat(path) }

func (f *files) ReadFile(path string) ([]byte, error) {
	holder := f.holderOf(path)
	f.mutex.Lock()
	now := f.stamps[path]
	kept, isRead := f.large[path]
	if !isRead {
		kept = f.earlier[path]
	}
	f.mutex.Unlock()
	if now.size < largeFile {
		return fs.ReadFile(holder, path)
	}
	if kept.stamp != now {
		content, err := fs.ReadFile(holder, path)
		if err != nil {
			return nil, err
		}
		kept = keptFile{now, content}
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.large[path] = kept
	return kept.content, nil
}

func (f *files) holderOf(path string) source.Files {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if _, is := f.unsaved[filepath.Clean(path)]; is {
		return f.unsaved
	}
	if _, stamped := f.stamps[path]; !stamped {
		f.stamps[path] = f.stampOf(path)
	}
	return f.disk
}

func (f *files) stampOf(path string) stamp {
	info, err := f.disk.Stat(path)
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano(), info.Mode()}
}

// haveChanged reports whether anything that the last revision read, or looked for, is not as it was.
func (f *files) haveChanged() bool {
	f.mutex.Lock()
	stamps := maps.Clone(f.stamps)
	f.mutex.Unlock()
	for path, was := range stamps {
		if f.stampOf(path) != was {
			return true
		}
	}
	return false
}

func (live *Issue) watch(ctx context.Context) {
	for pause(ctx, pollInterval) {
		if live.files.haveChanged() && pause(ctx, settleTime) {
			live.presentRevision()
		}
	}
}
