package desk

import (
	"crypto/rand"
	"io/fs"
	"path"
	"time"
)

// staleScratch is an age that no write or output of another desk on the folder can reach.
const staleScratch = 24 * time.Hour

// scratchName is for a file or folder that is not yet whole.
func scratchName() string { return ".boardpress-" + rand.Text() + ".tmp" }

// sweep removes the scratch files of a desk that was killed as it wrote.
func (c confined) sweep() {
	const pattern = ".boardpress-??????????????????????????.tmp"
	for _, folder := range []string{".", "*", draftsFolder} {
		names, _ := fs.Glob(c.root.FS(), path.Join(folder, pattern)) // the pattern is sound
		for _, name := range names {
			if info, err := c.root.Lstat(name); err == nil && time.Since(info.ModTime()) > staleScratch {
				_ = c.root.RemoveAll(name) // it is hidden, and harms nothing
			}
		}
	}
}
