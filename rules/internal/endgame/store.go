package endgame

import (
	"bytes"
	"compress/flate"
	"fmt"
	"io"

	"github.com/boardpress/boardpress/internal/base/cache"
)

// A stored table is compressed, and has for each metric the low bytes of its scores and then the high ones.

// leastStored is the size below which a table is built as quickly as it is read.
const leastStored = 1000

func (s *session) keeps(t *table) bool { return s.Folder != "" && t.size() >= leastStored }

func (s *session) keyOf(t *table) string {
	return fmt.Sprintln(s.Game(), s.Files, s.Ranks, s.cells, s.aim, t.material)
}

func (s *session) save(t *table) {
	if !s.keeps(t) {
		return
	}
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestSpeed) // the level is valid, and a buffer takes all
	plane := make([]byte, t.size())
	for _, scores := range t.scores {
		for _, shift := range [...]int{0, 8} {
			for i, score := range scores {
				plane[i] = byte(score >> shift)
			}
			_, _ = w.Write(plane)
		}
	}
	_ = w.Close()
	cache.Bulk(s.Folder).Put(s.keyOf(t), packed.Bytes())
}

func (s *session) load(t *table) bool {
	if !s.keeps(t) {
		return false
	}
	packed, found := cache.Bulk(s.Folder).Get(s.keyOf(t))
	if !found {
		return false
	}
	r, plane := flate.NewReader(bytes.NewReader(packed)), make([]byte, t.size())
	for metric := range t.scores {
		scores := make([]score, t.size())
		for _, shift := range [...]int{0, 8} {
			if _, err := io.ReadFull(r, plane); err != nil {
				return false
			}
			for i, b := range plane {
				scores[i] |= score(b) << shift
			}
		}
		t.scores[metric] = scores
	}
	return true
}
