package source

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// IsMarkdown reports whether a file is an article, by its name.
func IsMarkdown(path string) bool { return HasExtension(path, ".md", ".markdown") }

// IsWebPage reports whether a file is HTML, by its name.
func IsWebPage(path string) bool { return HasExtension(path, ".html", ".htm", ".xhtml") }

// IsOffice reports whether a file is a word processor's archive, by its name.
// Its lines are paragraphs, and it is never edited.
func IsOffice(path string) bool { return HasExtension(path, ".docx", ".odt") }

// IsPGN reports whether a file may hold games or bare moves, by its name. See also HoldsGames.
func IsPGN(path string) bool { return IsGames(path) || HasExtension(path, ".txt") }

// IsGames reports whether a file holds nothing but games, by its name.
func IsGames(path string) bool { return HasExtension(path, ".pgn") || HasKIFName(path) }

// IsPopeye reports whether a file holds input for the solving program Popeye, by its name.
func IsPopeye(path string) bool { return HasExtension(path, ".inp", ".pop", ".popeye") }

// IsYAML reports whether a file holds settings or a variant, by its name.
func IsYAML(path string) bool { return HasExtension(path, ".yaml", ".yml") }

// HasExtension reports whether a file's name ends with one of those given, in any letter case.
func HasExtension(path string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

// Composed gives a name in the Unicode normal form in which names are compared.
// A Mac may save é as e and an accent, while a keyboard types one character.
func Composed(name string) string { return norm.NFC.String(name) }

// Locate joins a folder and a path, and spells each name in the path as the
// file system does, whichever normal form it has there.
func Locate(files Files, dir, path string) string {
	path = filepath.Clean(path)
	if IsASCII(path) || path == filepath.Dir(path) {
		return filepath.Join(dir, path)
	}
	parent, name := Locate(files, dir, filepath.Dir(path)), filepath.Base(path)
	entries, _ := fs.ReadDir(files, parent) // whoever opens the file says what is wrong
	found, composed := name, Composed(name)
	for _, entry := range entries {
		if entry.Name() == name {
			return filepath.Join(parent, name)
		}
		if Composed(entry.Name()) == composed {
			found = entry.Name()
		}
	}
	return filepath.Join(parent, found)
}

// Find returns a path that the user has typed: as it is, unless the file is
// there only in another normal form.
func Find(files Files, path string) string {
	if _, err := files.Stat(path); err == nil || IsASCII(path) {
		return path
	}
	return Locate(files, "", path)
}
