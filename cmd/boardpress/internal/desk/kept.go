package desk

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"io/fs"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"
)

// keptFolder has a folder for each version that was set aside: the file itself,
// which any program can open, and a label. The desk never deletes one.
const (
	keptFolder = ownFolder + "/kept"
	keptLabel  = ".label.json"
)

// A keptVersion is a file that was removed, or a text that lost to another.
type keptVersion struct {
	ID   string    `json:"id"`
	Name string    `json:"name"`
	Why  string    `json:"why"` // such as "Removed from the issue"
	Time time.Time `json:"time"`
}

// keep sets a version of a file aside, so that it can be brought back.
func (c confined) keep(name string, content []byte, why string) (keptVersion, error) {
	if err := checkName(name); err != nil {
		return keptVersion{}, err
	}
	c.makeOwnFolder()
	k := keptVersion{Name: name, Why: why, Time: time.Now()}
	for n := 1; k.ID == "" || c.has(path.Join(keptFolder, k.ID)); n++ {
		k.ID = k.Time.Format("2006-01-02-150405-") + strconv.Itoa(n)
	}
	label, err := json.Marshal(k)
	if err == nil {
		err = c.writeAny(k.file(), content, absent)
	}
	if err == nil {
		err = c.writeAny(path.Join(keptFolder, k.ID, keptLabel), label, absent)
	}
	return k, err
}

func (k keptVersion) file() string { return path.Join(keptFolder, k.ID, path.Base(k.Name)) }

// kept lists the versions that were set aside, the latest first.
func (c confined) kept() []keptVersion {
	entries, _ := fs.ReadDir(c.root.FS(), keptFolder) // there may be none
	var list []keptVersion
	for _, entry := range entries {
		var k keptVersion
		label, _, err := c.readAny(path.Join(keptFolder, entry.Name(), keptLabel))
		if err == nil && json.Unmarshal(label, &k) == nil && checkName(k.Name) == nil {
			k.ID = entry.Name()
			list = append(list, k)
		}
	}
	slices.SortFunc(list, func(a, b keptVersion) int { return cmp.Or(b.Time.Compare(a.Time), strings.Compare(b.ID, a.ID)) })
	return list
}

// readKept returns a kept version and its content.
func (c confined) readKept(id string) (keptVersion, []byte, error) {
	for _, k := range c.kept() {
		if k.ID != id {
			continue
		}
		if content, found, err := c.readAny(k.file()); err != nil || found != absent {
			return k, content, err
		}
	}
	return keptVersion{}, nil, refuse(http.StatusNotFound, "That version is no longer in the folder %s.", keptFolder)
}

func (c confined) has(name string) bool {
	_, err := c.root.Lstat(name)
	return err == nil
}

// makeOwnFolder hides the desk's files from other users, and from git.
func (c confined) makeOwnFolder() {
	if c.root.Mkdir(ownFolder, 0o700) == nil {
		_ = c.writeAny(ownFolder+"/.gitignore", []byte("*\n"), absent) // the write that follows says what is wrong
	}
}

// id is the same at every start, and is known only to those who can read the folder.
func (c confined) id() string {
	const file = ownFolder + "/id"
	c.makeOwnFolder()
	if !c.has(file) {
		_ = c.writeAny(file, []byte(rand.Text()+"\n"), absent) // in a read-only folder the path must do
	}
	random, _, _ := c.readAny(file)
	return string(versionOf(append(random, c.dir...)))
}
