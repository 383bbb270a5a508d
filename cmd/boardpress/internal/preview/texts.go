package preview

import (
	"hash/crc32"
	"strconv"
	"strings"
	"sync"

	"github.com/aymanbagabas/go-udiff"

	"github.com/boardpress/boardpress/internal/base/cache"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
)

// A text is what a file held at one time.
type text struct {
	*source.File
	version string
}

// Place is a place in a file as it once was, which can be found again after the file is edited.
type Place struct {
	File   string `json:"file"` // its name
	Line   int    `json:"line"`
	Column int    `json:"column"`
	// Version names the text that Line and Column count in. It is empty for a file that prints nothing.
	Version string `json:"version"`
}

func (live *Issue) textsOf(issue *doc.Issue) map[string]text {
	files := map[string]*source.File{}
	for _, a := range issue.InOrder() {
		for _, block := range a.Blocks {
			// A block may hold only a fragment of its file.
			if f := block.Where().File; f != nil && (files[f.Name] == nil || len(f.Text) > len(files[f.Name].Text)) {
				files[f.Name] = f
			}
		}
	}
	texts := make(map[string]text, len(files))
	for path, f := range files {
		t := text{f, strconv.FormatInt(int64(len(f.Text))<<32|int64(crc32.ChecksumIEEE([]byte(f.Text))), 36)}
		texts[live.Name(path)] = t
		live.history.keep(t)
	}
	return texts
}

// history remembers the texts that were lately seen or asked for.
type history struct {
	mutex         sync.Mutex
	recent, older map[string]text // by version
	size          int             // of recent
	edits         cache.Memo[[2]string, []udiff.Edit]
}

func (h *history) keep(t text) {
	const generation = 16 << 20 // bytes
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.recent == nil || h.size > generation {
		h.recent, h.older, h.size = map[string]text{}, h.recent, 0
	}
	if _, known := h.recent[t.version]; !known {
		h.recent[t.version] = t
		h.size += len(t.Text)
	}
}

func (h *history) find(version string) (text, bool) {
	h.mutex.Lock()
	t, known := h.recent[version]
	if !known {
		t, known = h.older[version]
	}
	h.mutex.Unlock()
	if known {
		h.keep(t)
	}
	return t, known
}

// between returns the lines that differ. Many places may be carried between one pair of texts.
func (h *history) between(then, now text) []udiff.Edit {
	const pairsKept = 16
	pair := [2]string{then.version, now.version}
	if edits, known := h.edits.Get(pair); known {
		return edits
	}
	return h.edits.Put(pair, udiff.Lines(then.Text, now.Text), pairsKept)
}

// carry returns what has become of a place in an edition, or what it was there.
func (live *Issue) carry(p Place, to *Edition) source.Place {
	now, found := to.texts[p.File]
	if !found && p.Version != "" {
		for _, t := range to.texts {
			if t.version == p.Version { // the file has another name
				now, found = t, true
			}
		}
	}
	if !found {
		return source.Place{File: live.Path(p.File), Line: p.Line, Column: p.Column}
	}
	then, known := live.history.find(p.Version)
	if !known || then.version == now.version {
		return source.Place{File: now.Name, Line: p.Line, Column: p.Column}
	}
	return now.Place(carryOffset(then.Text, now.Text, live.history.between(then, now), then.Offset(p.Line, p.Column)))
}

// carryOffset follows a character from one text to another. If it is gone, it gives where it was.
func carryOffset(before, after string, lineEdits []udiff.Edit, offset int) int {
	const telling = 40 // bytes that are unlikely to be typed twice
	start, lines := throughEdits(lineEdits, offset)
	if lines == nil {
		return start
	}
	quote := before[offset:min(offset+telling, len(before))]
	if len(quote) == telling && strings.Count(before, quote) == 1 && strings.Count(after, quote) == 1 {
		return strings.Index(after, quote) // even if it was cut and pasted
	}
	within, _ := throughEdits(udiff.Strings(before[lines.Start:lines.End], lines.New), offset-lines.Start)
	return start + within
}

// throughEdits moves an offset by the edits before it. If one replaces it, it returns that edit and its new start.
func throughEdits(edits []udiff.Edit, offset int) (int, *udiff.Edit) {
	shift := 0
	for i, edit := range edits {
		if offset < edit.Start {
			break
		}
		if offset < edit.End {
			return edit.Start + shift, &edits[i]
		}
		shift += len(edit.New) - (edit.End - edit.Start)
	}
	return offset + shift, nil
}
