package desk

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"syscall"
	"unicode"
)

// ownFolder is where, in the folder, the desk has unsaved text and kept versions.
const ownFolder = ".boardpress"

// largestFile is the size of the largest file that an issue may use.
const largestFile = 64 << 20

// A version names some content, and changes when that does.
type version string

// absent is the version of a file that is not there.
const absent version = ""

func versionOf(content []byte) version {
	sum := sha256.Sum256(content)
	return version(hex.EncodeToString(sum[:12]))
}

// confined is the folder. Nothing that is done through it reaches
// outside, whatever the names and the links. Names are parted by slashes.
type confined struct {
	root *os.Root
	dir  string // absolute, and without links
}

func confine(dir string) (confined, error) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	if err != nil {
		return confined{}, err
	}
	root, err := os.OpenRoot(dir)
	return confined{root, dir}, err
}

// checkName refuses a name that leads out of the folder, or to something hidden, such as .git.
func checkName(name string) error {
	if !fs.ValidPath(name) || !filepath.IsLocal(name) || strings.Contains("/"+name, "/.") ||
		strings.ContainsFunc(name, func(r rune) bool { return r == '\\' || unicode.IsControl(r) }) {
		return refuse(http.StatusForbidden, "%q is not a name that a file of the issue can have.", name)
	}
	return nil
}

// path spells a name as the operating system and the live issue do.
func (c confined) path(name string) string { return filepath.Join(c.dir, filepath.FromSlash(name)) }

// name is the inverse of path. It reports false for a path that the desk may not touch.
func (c confined) name(path string) (string, bool) {
	relative, err := filepath.Rel(c.dir, path)
	name := filepath.ToSlash(relative)
	return name, err == nil && checkName(name) == nil
}

// resolve checks a name, and follows the links in as much of it as exists.
func (c confined) resolve(name string) (string, error) {
	if err := checkName(name); err != nil {
		return "", err
	}
	for there := name; there != "."; there = path.Dir(there) {
		target, err := filepath.EvalSymlinks(c.path(there))
		if err != nil {
			continue
		}
		if resolved, ok := c.name(target + name[len(there):]); ok {
			return resolved, nil
		}
		return "", refuse(http.StatusForbidden, "%s is a link that leads out of the issue, so the desk leaves it alone.", there)
	}
	return name, nil
}

// read returns a file's content. A missing file is no error, and has the version absent.
func (c confined) read(name string) ([]byte, version, error) {
	target, err := c.resolve(name)
	if err != nil {
		return nil, absent, err
	}
	return c.readAny(target)
}

// readAny is read for the desk's own files too.
func (c confined) readAny(name string) ([]byte, version, error) {
	info, err := c.root.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, absent, nil
	case err != nil:
		return nil, absent, cannot("read", name, err)
	case !info.Mode().IsRegular(): // a pipe might never end
		return nil, absent, refuse(http.StatusUnprocessableEntity, "%s is not an ordinary file.", name)
	case info.Size() > largestFile:
		return nil, absent, refuse(http.StatusRequestEntityTooLarge, "%s is larger than the limit of %d MB.", name, largestFile>>20)
	}
	content, err := c.root.ReadFile(name)
	if err != nil {
		return nil, absent, cannot("read", name, err)
	}
	return content, versionOf(content), nil
}

// write replaces a file whole or not at all, and only while it has the version
// over. With absent, it makes a new file, and the folders that this needs.
func (c confined) write(name string, content []byte, over version) error {
	target, err := c.resolve(name)
	if err != nil {
		return err
	}
	return c.writeAny(target, content, over)
}

// writeAny is write for the desk's own files too.
func (c confined) writeAny(name string, content []byte, over version) error {
	if c.isReadOnly(name) {
		return refuse(http.StatusForbidden, "Cannot write %s: it is read-only.", name)
	}
	if err := c.root.MkdirAll(path.Dir(name), 0o777); err != nil {
		return cannot("write", name, err)
	}
	scratch := path.Join(path.Dir(name), scratchName())
	f, err := c.root.OpenFile(scratch, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return cannot("write", name, err)
	}
	defer c.root.Remove(scratch) //nolint:errcheck // it is gone, unless something failed
	if old, err := c.root.Stat(name); err == nil {
		_ = f.Chmod(old.Mode().Perm()) // some file systems have no permissions to keep
	}
	if err := fill(f, content); err != nil {
		return cannot("write", name, err)
	}
	// As late as can be, since another program may be saving too.
	if _, now, err := c.readAny(name); err != nil {
		return err
	} else if now != over {
		return changedMeanwhile(name, over)
	}
	return cannot("write", name, c.root.Rename(scratch, name))
}

// fill is a variable so that a test can have a full disk.
var fill = func(f *os.File, content []byte) error {
	_, err := f.Write(content)
	if err == nil {
		if err = f.Sync(); errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) {
			err = nil // as on some network drives
		}
	}
	return errors.Join(err, f.Close())
}

// isReadOnly heeds the read-only mark for the administrator too.
func (c confined) isReadOnly(name string) bool {
	info, err := c.root.Stat(name)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	f, err := c.root.OpenFile(name, os.O_WRONLY, 0)
	if err == nil {
		f.Close()
	}
	return info.Mode().Perm()&0o222 == 0 || errors.Is(err, fs.ErrPermission)
}

// rename never replaces another file.
func (c confined) rename(from, to string) error {
	_, errFrom := c.resolve(from)
	_, errTo := c.resolve(to)
	if err := errors.Join(errFrom, errTo); err != nil {
		return err
	}
	old, err := c.root.Lstat(from)
	if err != nil {
		return cannot("rename", from, err)
	}
	// Where letter case does not count, the new name may find the file itself.
	if other, err := c.root.Lstat(to); err == nil && (!os.SameFile(old, other) || !strings.EqualFold(from, to)) {
		return changedMeanwhile(to, absent)
	}
	if err := c.root.MkdirAll(path.Dir(to), 0o777); err != nil {
		return cannot("rename", from, err)
	}
	return cannot("rename", from, c.root.Rename(from, to))
}

// list returns the names of what is not a folder, and not hidden, in a folder such as ".".
func (c confined) list(dir string) []string {
	entries, _ := fs.ReadDir(c.root.FS(), dir) // a folder that is not there holds nothing
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() && checkName(entry.Name()) == nil {
			names = append(names, path.Join(dir, entry.Name()))
		}
	}
	return names
}

func changedMeanwhile(name string, expected version) error {
	if expected == absent {
		return refuse(http.StatusConflict, "There is already a file called %s.", name)
	}
	return refuse(http.StatusConflict, "%s has been changed meanwhile, so it was left as it is.", name)
}

// cannot puts a failure of the system in words, without the name of a scratch file.
func cannot(verb, name string, err error) error {
	if err == nil {
		return nil
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	} else if e, ok := errors.AsType[*os.LinkError](err); ok {
		err = e.Err
	}
	cause := err.Error()
	if errors.Is(err, syscall.ENOSPC) || errors.Is(err, io.ErrShortWrite) {
		cause = "the disk is full"
	}
	return refuse(http.StatusInternalServerError, "Cannot %s %s: %s.", verb, name, cause)
}
