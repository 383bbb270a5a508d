package settings

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/doc"
)

// SetLanguage takes the language that a file's properties name, unless it is the
// issue's own: word processors say American English of much that is not.
func (f *FrontMatter) SetLanguage(name string) {
	tag, ok := parseLanguage(name)
	own, _, _ := strings.Cut(f.Language, "-")
	if base, _, _ := strings.Cut(tag, "-"); ok && base != own && base != "zxx" && base != "und" {
		f.Language = tag
	}
}

// parseLanguage reads a tag such as "en-GB" or "de_CH", or a language's name, and
// returns the tag in its usual form.
func parseLanguage(text string) (tag string, ok bool) {
	text = strings.ToLower(text)
	for _, known := range doc.Languages() {
		if slices.ContainsFunc(strings.Split(known.Names, ", "), func(name string) bool { return strings.EqualFold(name, text) }) {
			return known.Tag, true
		}
	}
	parts := strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune("-_–‑", c) })
	for i, part := range parts {
		if len(part) < 2 || len(part) > 8 || strings.Trim(part, "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
			return "", false
		}
		if i > 0 && len(part) == 2 {
			parts[i] = strings.ToUpper(part)
		} else if i > 0 && len(part) == 4 {
			parts[i] = strings.ToUpper(part[:1]) + part[1:]
		}
	}
	return strings.Join(parts, "-"), len(parts) > 0 && len(parts[0]) <= 3 && !strings.ContainsAny(parts[0], "0123456789")
}
