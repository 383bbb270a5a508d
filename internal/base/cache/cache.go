// Package cache keeps the results of costly work in memory or on disk. Whatever goes
// wrong, an entry is only missing: nothing here returns an error.
package cache

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"
)

const suffix = ".entry"

// room is what a folder may hold.
type room struct {
	entries           int
	bytes, entryBytes int64
	writesToATrim     int64
	written           atomic.Int64 // by this process
}

var (
	smallEntries = &room{entries: 4000, bytes: 1 << 28, entryBytes: 1 << 16, writesToATrim: 200}
	largeEntries = &room{entries: 4000, bytes: 1 << 30, entryBytes: 1 << 29, writesToATrim: 1}
)

// Bulk is a Folder for entries of many megabytes.
type Bulk string

// Get is Folder.Get.
func (b Bulk) Get(key string) (value []byte, found bool) { return Folder(b).get(key, largeEntries) }

// Put is Folder.Put.
func (b Bulk) Put(key string, value []byte) { Folder(b).put(key, value, largeEntries) }

// Folder is where entries are kept. The empty Folder keeps none.
type Folder string

// Get returns what this build of the program has put under a key.
func (f Folder) Get(key string) (value []byte, found bool) { return f.get(key, smallEntries) }

func (f Folder) get(key string, most *room) (value []byte, found bool) {
	path, ok := f.path(key)
	if !ok {
		return nil, false
	}
	file, err := os.OpenFile(path, os.O_RDONLY|onlyPlainFiles, 0)
	if err != nil {
		return nil, false
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() || !isPrivate(info) {
		return nil, false
	}
	content, err := io.ReadAll(io.LimitReader(file, sha256.Size+most.entryBytes))
	if err != nil || len(content) < sha256.Size {
		return nil, false
	}
	value = content[sha256.Size:]
	if !bytes.Equal(content[:sha256.Size], checksum(path, value)) {
		return nil, false
	}
	if now := time.Now(); now.Sub(info.ModTime()) > time.Hour {
		_ = os.Chtimes(path, now, now) // so that trim spares it
	}
	return value, true
}

// Put keeps a value, if it can. It needs no scratch file, which an interrupt
// could leave behind: half an entry fails its checksum.
func (f Folder) Put(key string, value []byte) { f.put(key, value, smallEntries) }

func (f Folder) put(key string, value []byte, most *room) {
	path, ok := f.path(key)
	if !ok || int64(len(value)) > most.entryBytes || os.MkdirAll(string(f), 0o700) != nil {
		return
	}
	_ = os.Remove(path) // a damaged entry, or a link that must not be followed
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return
	}
	_, err = file.Write(append(checksum(path, value), value...))
	if errors.Join(err, file.Close()) != nil {
		_ = os.Remove(path)
	}
	if (most.written.Add(1)-1)%most.writesToATrim == 0 {
		f.trim(most)
	}
}

// path reports false if there is no folder, or no telling which build this is.
func (f Folder) path(key string) (string, bool) {
	if f == "" || thisBuild() == "" {
		return "", false
	}
	name := sha256.Sum256([]byte(thisBuild() + "\n" + key))
	return filepath.Join(string(f), hex.EncodeToString(name[:])+suffix), true
}

// checksum ties a value to its file's name, so that entries cannot be swapped.
func checksum(path string, value []byte) []byte {
	sum := sha256.Sum256(append([]byte(filepath.Base(path)), value...))
	return sum[:]
}

// trim removes the entries that were used longest ago, if they take too much room.
// It removes a quarter more, so as not to be needed again at once.
func (f Folder) trim(most *room) {
	files, _ := os.ReadDir(string(f)) // as many as could be read
	files = slices.DeleteFunc(files, func(file os.DirEntry) bool {
		return !strings.HasSuffix(file.Name(), suffix) || len(file.Name()) != 2*sha256.Size+len(suffix)
	})
	if len(files) <= most.entries && int64(len(files))*most.entryBytes <= most.bytes {
		return
	}
	var entries []os.FileInfo
	var size int64
	for _, file := range files {
		if info, err := file.Info(); err == nil {
			entries, size = append(entries, info), size+info.Size()
		}
	}
	if len(entries) <= most.entries && size <= most.bytes {
		return
	}
	slices.SortFunc(entries, func(a, b os.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for i, entry := range slices.Backward(entries) {
		if i < most.entries*3/4 && size <= most.bytes*3/4 {
			return
		}
		_ = os.Remove(filepath.Join(string(f), entry.Name()))
		size -= entry.Size()
	}
}
