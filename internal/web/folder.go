package web

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/safefile"
)

// manifestFile lists what a build wrote into a folder. Each line has a file's SHA-256
// and its name, so a file that anyone has changed since is no longer ours.
const (
	manifestFile = ".boardpress-site"
	manifestHead = "boardpress wrote these files, and its next build may replace or remove them.\n"
)

// manifest holds the sums that each file may have.
type manifest map[string][]string

func sumOf(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

func (m manifest) bytes() []byte {
	text := []byte(manifestHead)
	for _, name := range slices.Sorted(maps.Keys(m)) {
		for _, sum := range m[name] {
			text = fmt.Appendf(text, "%s  %s\n", sum, name)
		}
	}
	return text
}

// folder is where a site goes.
type folder struct {
	dir     string
	isInput func(path string) bool
	earlier manifest
}

// WriteFolder puts a site's files in a folder, and removes those of an earlier build
// that it no longer has. If anything else is in the way, or a file for which isInput
// is true, it fails before it writes.
func WriteFolder(dir string, files []File, isInput func(path string) bool) error {
	f := folder{dir: dir, isInput: isInput}
	if err := f.readManifest(); err != nil {
		return err
	}
	now, meanwhile := manifest{}, maps.Clone(f.earlier)
	var changed []File
	for _, file := range files {
		sum := sumOf(file.Data)
		found, err := f.sumAt(file.Name)
		if err == nil && found != "" && found != sum {
			err = f.checkOurs(file.Name, found)
		}
		if err != nil {
			return err
		}
		now[file.Name] = []string{sum}
		if found != sum {
			changed, meanwhile[file.Name] = append(changed, file), append(meanwhile[file.Name], sum)
		}
	}
	// If the build is cut short, the next must know both its files and the earlier ones.
	if len(changed) > 0 {
		changed = slices.Insert(changed, 0, File{manifestFile, meanwhile.bytes()})
	}
	for _, file := range changed {
		if err := safefile.WriteBytes(f.path(file.Name), file.Data); err != nil {
			return err
		}
	}
	if err := f.removeAllBut(now); err != nil {
		return err
	}
	return safefile.WriteBytes(f.path(manifestFile), now.bytes())
}

// builtIn opens a folder to read what an earlier build wrote there, if one did.
func builtIn(dir string) *folder {
	f := &folder{dir: dir, isInput: func(string) bool { return false }}
	if dir != "" {
		_ = f.readManifest() // WriteFolder will tell of its faults
	}
	return f
}

// intact returns the earlier files whose names have a prefix, or nil if any is gone or changed.
func (f *folder) intact(prefix string) (files []File) {
	for name, sums := range f.earlier {
		if !strings.HasPrefix(name, prefix) {
			continue
		}
		content, _ := f.read(name)
		if content == nil || !slices.Contains(sums, sumOf(content)) {
			return nil
		}
		files = append(files, File{name, content})
	}
	return files
}

func (f *folder) path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

func (f *folder) readManifest() error {
	f.earlier = manifest{}
	if info, err := os.Stat(f.dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file, and a site needs a folder; write to another place", f.dir)
	}
	content, err := f.read(manifestFile)
	if content == nil {
		return err
	}
	list, ok := bytes.CutPrefix(bytes.ReplaceAll(content, []byte("\r"), nil), []byte(manifestHead))
	if !ok {
		return fmt.Errorf("%s is not a list that boardpress wrote; remove it, or write to another place", f.path(manifestFile))
	}
	for line := range strings.Lines(string(list)) {
		sum, name, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "  ")
		if !fs.ValidPath(name) || !filepath.IsLocal(name) || strings.Contains(name, `\`) || name[0] == '.' {
			return fmt.Errorf("%s names %q, which cannot be a file of the site; remove the list, or write to another place", f.path(manifestFile), name)
		}
		f.earlier[name] = append(f.earlier[name], sum)
	}
	return safefile.CheckWritable(f.path(manifestFile))
}

// read returns nil if nothing has a name. It fails if that is anything but a plain
// file in plain folders, or is one of the issue's.
func (f *folder) read(name string) ([]byte, error) {
	parts, at := strings.Split(name, "/"), f.dir
	for i, part := range parts {
		at = filepath.Join(at, part)
		switch info, err := os.Lstat(at); {
		case errors.Is(err, fs.ErrNotExist):
			return nil, nil
		case err != nil:
			return nil, err
		case info.Mode()&fs.ModeSymlink != 0:
			return nil, fmt.Errorf("%s is a link, and nothing will be written through it; remove it, or write to another place", at)
		case i < len(parts)-1 && !info.IsDir(), i == len(parts)-1 && !info.Mode().IsRegular():
			return nil, fmt.Errorf("%s is in the way of the site's %s; remove it, or write to another place", at, name)
		}
	}
	if f.isInput(at) {
		return nil, fmt.Errorf("%s is part of the issue, and will not be replaced; write to another place", at)
	}
	return os.ReadFile(at)
}

// sumAt is empty if nothing has a name.
func (f *folder) sumAt(name string) (string, error) {
	content, err := f.read(name)
	return when(content != nil, sumOf(content)), err
}

func (f *folder) checkOurs(name, sum string) error {
	switch sums := f.earlier[name]; {
	case sums == nil:
		return fmt.Errorf("%s is there already, and no earlier build wrote it; remove it, or write to another place", f.path(name))
	case !slices.Contains(sums, sum):
		return fmt.Errorf("%s has been changed since it was built; remove it, or write to another place", f.path(name))
	}
	return safefile.CheckWritable(f.path(name))
}

// removeAllBut leaves alone whatever has stopped being ours.
func (f *folder) removeAllBut(kept manifest) error {
	for name := range f.earlier {
		if kept[name] != nil {
			continue
		}
		if sum, _ := f.sumAt(name); sum == "" || f.checkOurs(name, sum) != nil {
			continue
		}
		if err := os.Remove(f.path(name)); err != nil {
			return err
		}
		if parent := path.Dir(name); parent != "." {
			_ = os.Remove(f.path(parent)) // only an empty folder goes
		}
	}
	return nil
}
