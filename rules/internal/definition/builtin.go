package definition

import (
	"embed"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/internal/base/source"
)

//go:embed variants/*.yaml
var variants embed.FS

// Builtin returns the text of the built-in definition with that identifier.
func Builtin(id string) (string, bool) {
	raw, err := variants.ReadFile("variants/" + id + ".yaml")
	return string(raw), err == nil
}

// BuiltinIDs returns the identifiers, in order.
func BuiltinIDs() (ids []string) {
	entries, _ := variants.ReadDir("variants") // it is embedded, so it cannot fail
	for _, entry := range entries {
		ids = append(ids, strings.TrimSuffix(entry.Name(), ".yaml"))
	}
	return ids
}

// BuiltinName returns a built-in's name.
func BuiltinName(id string) string { return builtinLine(id, "name") }

// BuiltinNames returns a built-in's name and aliases.
func BuiltinNames(id string) []string {
	names := []string{BuiltinName(id)}
	if aliases := builtinLine(id, "aliases"); aliases != "" {
		names = append(names, strings.Split(aliases, ",")...)
	}
	return names
}

// MayHaveCaveat reports whether a built-in has a caveat of its own, or a partner's board, which earns one.
func MayHaveCaveat(id string) bool {
	return builtinLine(id, "caveat") != "" || strings.Contains(builtinLine(id, "captives"), "partner")
}

// builtinLine picks out what follows a key, because parsing every file would take longer than checking an article.
func builtinLine(id, key string) string {
	text, _ := Builtin(id)
	for line := range strings.Lines(text) {
		if name, rest, _ := strings.Cut(line, ":"); name == key {
			return strings.TrimSpace(rest)
		}
	}
	return ""
}

// Fold reduces a name to its letters and digits, in lower case.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, source.Composed(name))
}
