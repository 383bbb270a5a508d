package cache

import (
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"sync"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestASpoiltEntryIsMissingAndThenReplaced(t *testing.T) {
	harms := map[string]func(path, other string) error{
		"cut":      func(path, _ string) error { return os.Truncate(path, 34) },
		"emptied":  func(path, _ string) error { return os.Truncate(path, 0) },
		"longer":   func(path, _ string) error { return os.Truncate(path, 1<<20) },
		"swapped":  func(path, other string) error { return os.Rename(other, path) },
		"a folder": func(path, _ string) error { _ = os.Remove(path); return os.Mkdir(path, 0o700) },
	}
	if runtime.GOOS != "windows" {
		harms["open to others"] = func(path, _ string) error { return os.Chmod(path, 0o666) }
		harms["a link"] = func(path, other string) error { _ = os.Rename(path, other); return os.Symlink(other, path) }
	}
	for name, harm := range harms {
		f := Folder(t.TempDir())
		f.Put("a", []byte("sound"))
		f.Put("b", []byte("cooked"))
		path, _ := f.path("a")
		other, _ := f.path("b")
		must(t, harm(path, other))
		if value, found := f.Get("a"); found {
			t.Errorf("%s: got %q", name, value)
		}
		f.Put("a", []byte("sound"))
		if value, _ := f.Get("a"); string(value) != "sound" {
			t.Errorf("%s: got %q afterwards", name, value)
		}
	}
}

func TestAnotherBuildHasOtherEntries(t *testing.T) {
	f, own := Folder(t.TempDir()), thisBuild
	f.Put("a", []byte("sound"))
	thisBuild = func() string { return "another" }
	defer func() { thisBuild = own }()
	if _, found := f.Get("a"); found {
		t.Error("found")
	}
}

func TestAFolderThatCannotBeMade(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o600))
	for _, f := range []Folder{"", Folder(filepath.Join(file, "cache"))} {
		f.Put("a", []byte("sound"))
		if _, found := f.Get("a"); found {
			t.Errorf("found in %q", f)
		}
	}
}

func TestWritersAtOnce(t *testing.T) {
	f := Folder(t.TempDir())
	var writers sync.WaitGroup
	for range 8 {
		writers.Go(func() {
			for range 50 {
				f.Put("a", []byte("sound"))
				if value, found := f.Get("a"); found && string(value) != "sound" {
					t.Errorf("got %q", value)
				}
			}
		})
	}
	writers.Wait()
	if files, _ := os.ReadDir(string(f)); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestTrimKeepsWhatWasUsedLatelyAndWhatIsNotOurs(t *testing.T) {
	f := Folder(t.TempDir())
	stranger := filepath.Join(string(f), "notes.entry")
	must(t, os.WriteFile(stranger, nil, 0o600))
	for i := range 10 {
		f.Put(strconv.Itoa(i), nil)
		path, _ := f.path(strconv.Itoa(i))
		must(t, os.Chtimes(path, time.Time{}, time.Now().AddDate(0, 0, i-20)))
	}
	f.Get("0")
	f.trim(&room{entries: 4, bytes: 1 << 20})
	for i := range 10 {
		if _, found := f.Get(strconv.Itoa(i)); found != (i == 0 || i >= 8) {
			t.Errorf("entry %d is kept: %v", i, found)
		}
	}
	_, err := os.Stat(stranger)
	must(t, err)
}

func TestAFolderIsTrimmedBySize(t *testing.T) {
	f, most := Folder(t.TempDir()), &room{entries: 100, bytes: 1 << 20, entryBytes: 1 << 19, writesToATrim: 1}
	for i := range 5 {
		f.put(strconv.Itoa(i), make([]byte, 300_000), most)
	}
	if files, _ := os.ReadDir(string(f)); len(files) < 2 || len(files) > 3 {
		t.Errorf("%d entries are left", len(files))
	}
}
