package markdown

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/internal/base/syntax"
)

// isIndex tells an index block from code that has the same name, which must print
// whole. The block is empty, or has nothing but keys and says what it is of.
func isIndex(lines []syntax.Value) bool {
	isEmpty, hasKind := true, false
	for _, line := range lines {
		if line = line.Trim(); line.Text == "" {
			continue
		}
		entry, ok := splitEntry(line)
		if !ok {
			return false
		}
		if entry.Key.Text == "of" {
			_, hasKind = syntax.ParseIndexKind((&syntax.Fence{Entries: []syntax.Entry{entry}}).Value("of").Text)
		}
		isEmpty = false
	}
	return isEmpty || hasKind
}

// reportMistypedIndex warns of code that was probably meant for an index.
func (r *reader) reportMistypedIndex(f *syntax.Fence) {
	meant := func(line syntax.Value) bool {
		key, value, _ := strings.Cut(strings.ToLower(line.Trim().Text), ":")
		_, isKind := naming.Nearest(key, syntax.IndexNames)
		_, namesKind := naming.Nearest(strings.TrimSpace(value), syntax.IndexNames)
		return key == "of" || namesKind || isKind && value == ""
	}
	const mostKeys = 4
	if len(f.Lines) <= mostKeys && slices.ContainsFunc(f.Lines, meant) {
		fault := r.report(f.Name.Span, diag.BadMarkup, "this block prints as code: an index has only keys, and says what it lists")
		fault.Hints = []string{"write a line such as of: players; the others are " + naming.List(syntax.IndexNames[1:], "and")}
	}
}
