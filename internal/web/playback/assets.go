package playback

import (
	"bytes"
	"embed"
	"io/fs"
	"testing/fstest"
)

//go:embed assets
var assets embed.FS

// Assets returns the files that a page with moves loads, without what only a programmer reads.
func Assets() fs.FS {
	files := fstest.MapFS{}
	entries, _ := assets.ReadDir("assets") // what is embedded can be read
	for _, entry := range entries {
		source, _ := assets.ReadFile("assets/" + entry.Name())
		files[entry.Name()] = &fstest.MapFile{Data: trimmed(source)}
	}
	return files
}

// trimmed drops indentation and the comments that start a line, which are a third
// of our files. None has a string of several lines, or code after such a comment.
func trimmed(source []byte) (out []byte) {
	inComment := false
	for line := range bytes.Lines(source) {
		line = bytes.TrimSpace(line)
		if inComment || bytes.HasPrefix(line, []byte("/*")) {
			inComment = !bytes.Contains(line, []byte("*/"))
		} else if len(line) > 0 && !bytes.HasPrefix(line, []byte("//")) {
			out = append(append(out, line...), '\n')
		}
	}
	return out
}
