// Package frontmatter finds the YAML at the top of an article.
package frontmatter

import (
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/internal/base/source"
)

// Find returns the YAML between two lines of dashes at the top of a
// file, and where the Markdown starts. If the second line is missing, closed
// is false and yaml is the first.
func Find(text string) (yaml source.Span, body int, closed bool) {
	start := len(text) - len(strings.TrimLeftFunc(text, unicode.IsSpace))
	opening, rest, _ := strings.Cut(text[start:], "\n")
	if !isDashes(opening) || !startsLikeYAML(rest) {
		return source.Span{}, 0, true
	}
	yaml.Start = len(text) - len(rest)
	yaml.End = yaml.Start
	for line := range strings.Lines(rest) {
		if isDashes(line) || strings.TrimSpace(line) == "..." {
			return yaml, yaml.End + len(line), true
		}
		yaml.End += len(line)
	}
	return source.Span{Start: start, End: start + len(opening)}, 0, false
}

// isDashes also accepts what a word processor makes of "---".
func isDashes(line string) bool {
	line = strings.TrimRightFunc(line, unicode.IsSpace)
	return len(line) >= 3 && strings.Trim(line, "-–—") == ""
}

// startsLikeYAML tells front matter from an article that opens with a rule.
func startsLikeYAML(text string) bool {
	for line := range strings.Lines(text) {
		if trimmed := strings.TrimSpace(line); trimmed == "" || trimmed[0] == '#' {
			continue
		}
		key, _, found := strings.Cut(line, ":")
		return isDashes(line) || found && len(strings.Fields(key)) <= 2
	}
	return false
}
