package web

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"testing"
)

func (c contents) build(dir string) error {
	var files []File
	for name, text := range c {
		files = append(files, File{name, []byte(text)})
	}
	return WriteFolder(dir, files, func(path string) bool { return filepath.Base(path) == "input.html" })
}

// listing returns what lies under a folder, but for the list of what was built.
func listing(t *testing.T, dir string) contents {
	t.Helper()
	all := contents{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && entry.Name() != manifestFile {
			all[name] = read(t, filepath.Join(dir, name))
		}
		return err
	}))
	return all
}

func TestABuildReplacesOnlyWhatAnEarlierOneWrote(t *testing.T) {
	dir := contents{"CNAME": "theirs", "assets/logo.png": "theirs"}.writeTo(t, t.TempDir())
	must(t, contents{"index.html": "1", "old.html": "1", "edited.html": "1", "games/a.pgn": "1", "assets/a.css": "1"}.build(dir))
	contents{"edited.html": "by hand"}.writeTo(t, dir)
	must(t, contents{"index.html": "2"}.build(dir))
	want := contents{"CNAME": "theirs", "assets/logo.png": "theirs", "edited.html": "by hand", "index.html": "2"}
	if got := listing(t, dir); !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	if _, err := os.Stat(filepath.Join(dir, "games")); err == nil {
		t.Error("an emptied folder stays")
	}
}

func TestWhatIsInTheWayStopsABuildBeforeItWrites(t *testing.T) {
	listed := func(name, content string) string {
		return fmt.Sprintf("%s%x  %s\n", manifestHead, sha256.Sum256([]byte(content)), name)
	}
	for _, c := range []struct {
		there      contents
		link, want string
	}{
		{there: contents{"site/b.html": "theirs"}, want: "no earlier build wrote it"},
		{there: contents{"site/b.html": ""}, want: "no earlier build wrote it"},
		{there: contents{"site/b.html": "edited", "site/" + manifestFile: listed("b.html", "ours")}, want: "has been changed"},
		{there: contents{"site/input.html": "x", "site/" + manifestFile: listed("input.html", "x")}, want: "part of the issue"},
		{there: contents{"site/b.html/x": "theirs"}, want: "in the way"},
		{there: contents{"site/assets": "theirs"}, want: "in the way"},
		{there: contents{"site": "a file"}, want: "needs a folder"},
		{there: contents{"site/" + manifestFile: "theirs"}, want: "not a list"},
		{there: contents{"outer": "x", "site/" + manifestFile: listed("../outer", "x")}, want: "cannot be a file of the site"},
		{there: contents{"site/" + manifestFile: listed("/outer", "x")}, want: "cannot be a file of the site"},
		{there: contents{"outer/x": "x", "site/y": "y"}, link: "assets", want: "is a link"},
		{there: contents{"outer": "x", "site/y": "y"}, link: "b.html", want: "is a link"},
		{there: contents{"site/y": "y"}, link: manifestFile, want: "is a link"},
	} {
		dir := c.there.writeTo(t, t.TempDir())
		if c.link != "" && os.Symlink("../outer", filepath.Join(dir, "site", c.link)) != nil {
			continue // not every system has links
		}
		before := listing(t, dir)
		err := contents{"a.html": "new", "b.html": "new", "input.html": "new", "assets/a.css": "new"}.build(filepath.Join(dir, "site"))
		wantIn(t, fmt.Sprint(err), c.want)
		if !maps.Equal(before, listing(t, dir)) {
			t.Errorf("%v: something was written", c.there)
		}
	}
}

func TestAStaleFileIsNotRemovedThroughALink(t *testing.T) {
	dir := t.TempDir()
	site := filepath.Join(dir, "site")
	must(t, contents{"games/a.pgn": "1"}.build(site))
	must(t, os.Rename(filepath.Join(site, "games"), filepath.Join(dir, "kept")))
	if os.Symlink("../kept", filepath.Join(site, "games")) != nil {
		t.Skip("needs symbolic links")
	}
	must(t, contents{"index.html": "2"}.build(site))
	wantIn(t, read(t, filepath.Join(dir, "kept", "a.pgn")), "1")
}
