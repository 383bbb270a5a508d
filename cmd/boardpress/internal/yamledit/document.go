// Package yamledit changes one value in YAML that a person has typed, and leaves
// the rest as it is: comments, order, quotes, indentation and style. Every result
// is read again and compared before it is returned.
//
// Lines end in \n. A path is keys parted by dots, such as "cover.image".
package yamledit

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/yamlfile"
)

// The reasons for which a text is left alone. Each can follow a file's name.
var (
	ErrInvalid = errors.New("has a mistake in it")
	ErrUnsafe  = errors.New("is written in a way that cannot be changed safely from here")
)

// blanks are those that package yamlfile takes for spaces.
const blanks = " \t\u00a0\u202f"

// Document is a text, and where its values and comments stand.
type Document struct {
	text     string
	root     *node
	scalars  []source.Span // in order
	comments []source.Span
}

type kind uint8

const (
	empty kind = iota
	scalar
	list
	mapping
)

type node struct {
	source.Span
	kind     kind
	text     string // of a scalar
	isFlow   bool   // it stands in brackets of its own
	isShared bool   // it has an anchor, or is an alias
	entries  []entry
}

// An entry is a key with its value, or an item with its dash.
type entry struct {
	key        string
	start      int
	afterColon int
	value      *node
}

// Parse fails with ErrInvalid unless a text is a mapping, or holds nothing.
func Parse(text string) (*Document, error) {
	parsed := yamlfile.Parse(source.New("", text))
	if len(parsed.Diagnostics) > 0 || !parsed.Root.IsMap() && !parsed.Root.IsEmpty() {
		return nil, ErrInvalid
	}
	d := &Document{text: text}
	d.root = d.locate(parsed.Root)
	at := 0
	for _, next := range append(d.scalars, source.Span{Start: len(text), End: len(text)}) {
		for ; at < next.Start; at++ {
			if text[at] == '#' {
				d.comments = append(d.comments, source.Span{Start: at, End: d.lineEnd(at)})
				at = d.lineEnd(at)
			}
		}
		at = max(at, next.End)
	}
	return d, nil
}

// Get returns the scalar at a path, or "".
func (d *Document) Get(path string) string { return d.at(path).text }

// Has reports whether a path has a value of any kind.
func (d *Document) Has(path string) bool { return d.at(path).kind != empty }

// Keys returns those that have values in the mapping at a path.
func (d *Document) Keys(path string) (keys []string) {
	for _, e := range d.at(path).entries {
		if e.key != "" && e.value.kind != empty {
			keys = append(keys, e.key)
		}
	}
	return keys
}

// List returns the items at a path. Their brackets may have been left out.
func (d *Document) List(path string) []string {
	items, n := []string{}, d.at(path)
	for _, e := range n.entries {
		items = append(items, e.value.text)
	}
	for item := range strings.SplitSeq(n.text, ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

func (d *Document) at(path string) *node {
	n := d.root
	for key := range strings.SplitSeq(path, ".") {
		i := n.find(key)
		if i < 0 {
			return &node{}
		}
		n = n.entries[i].value
	}
	return n
}

// find prefers, of keys that are repeated, the one that is read.
func (n *node) find(key string) int {
	if i := slices.IndexFunc(n.entries, func(e entry) bool { return e.key == key && e.value.kind != empty }); i >= 0 {
		return i
	}
	return slices.IndexFunc(n.entries, func(e entry) bool { return e.key == key })
}

// locate finds where a value ends, which the parser does not say.
func (d *Document) locate(v yamlfile.Value) *node {
	n := &node{Span: v.Span()}
	if n.Start > 0 && d.has(n.Start-1, `"'&*!`) { // the span of a quoted value starts one late
		n.Start--
	}
	at := n.Start
	n.isShared = d.has(at, "&*")
	for d.has(at, "&!") {
		at = d.skip(d.wordEnd(at), "")
	}
	switch {
	case v.IsEmpty():
	case !v.IsMap() && !v.IsList():
		n.kind, n.text = scalar, v.Text()
		n.End = d.scalarEnd(at, n.text)
	case d.has(at, "*"): // what it stands for may hold it
		n.kind, n.End = scalar, d.wordEnd(at)
	default:
		n.isFlow = d.has(at, "[{")
		d.locateEntries(n, v)
		n.End = at + 1
		if len(n.entries) > 0 {
			n.End = n.entries[len(n.entries)-1].value.End
		}
		if n.isFlow {
			n.End = min(d.skip(n.End, ",~nul")+1, len(d.text)) // empty items are no entries
		}
	}
	return n
}

func (d *Document) locateEntries(n *node, v yamlfile.Value) {
	if v.IsList() {
		n.kind = list
		for _, item := range v.List() {
			e := entry{value: d.locate(item)}
			e.start = e.value.Start
			if !n.isFlow {
				e.start = max(strings.LastIndexByte(d.text[:e.start], '-'), 0)
			}
			n.entries = append(n.entries, e)
		}
		return
	}
	n.kind = mapping
	for _, pair := range v.Pairs() {
		key := d.locate(pair.Key)
		e := entry{key: yamlfile.FoldKey(key.text), start: key.Start, afterColon: key.End, value: d.locate(pair.Value)}
		if colon := d.skip(key.End, ""); d.has(colon, ":") {
			e.afterColon = colon + 1
		}
		if e.value.kind == empty && e.value.Start == e.value.End {
			e.value.Span = source.Span{Start: e.afterColon, End: e.afterColon}
		}
		n.entries = append(n.entries, e)
	}
}

// scalarEnd also notes the scalar's span, in which no # starts a comment.
func (d *Document) scalarEnd(start int, value string) int {
	end := start
	switch {
	case d.has(start, "*"):
		end = d.wordEnd(start)
	case d.has(start, `"'`):
		end = d.quoteEnd(start)
	default:
		if d.has(start, "|>") {
			start = d.lineEnd(start)
			end = start
		}
		// Folding changes only the spaces.
		for word := range strings.FieldsSeq(value) {
			end += max(strings.Index(d.text[end:], word)+len(word), 0)
			end = min(end, len(d.text))
		}
	}
	d.scalars = append(d.scalars, source.Span{Start: start, End: end})
	return end
}

func (d *Document) quoteEnd(start int) int {
	quote := d.text[start]
	for at := start + 1; at < len(d.text); at++ {
		switch {
		case quote == '"' && d.has(at, `\`), quote == '\'' && strings.HasPrefix(d.text[at:], "''"):
			at++
		case d.text[at] == quote:
			return at + 1
		}
	}
	return len(d.text)
}

// has reports whether one of some characters stands at an offset.
func (d *Document) has(at int, characters string) bool {
	return at < len(d.text) && strings.IndexByte(characters, d.text[at]) >= 0
}

// skip passes over spaces, comments and some other characters.
func (d *Document) skip(at int, others string) int {
	for at < len(d.text) {
		switch c, size := utf8.DecodeRuneInString(d.text[at:]); {
		case c == '#':
			at = d.lineEnd(at)
		case unicode.IsSpace(c) || strings.ContainsRune(others, c):
			at += size
		default:
			return at
		}
	}
	return at
}

func (d *Document) wordEnd(at int) int {
	return at + strings.IndexAny(d.text[at:]+"\n", blanks+",]}\n")
}

func (d *Document) lineStart(at int) int { return strings.LastIndexByte(d.text[:at], '\n') + 1 }

func (d *Document) lineEnd(at int) int {
	line, _, _ := strings.Cut(d.text[at:], "\n")
	return at + len(line)
}

// codeEnd is where a line ends, or else where the spaces before its comment start.
func (d *Document) codeEnd(at int) int {
	start, end := d.lineStart(at), d.lineEnd(at)
	if i := slices.IndexFunc(d.comments, func(comment source.Span) bool { return comment.End == end }); i >= 0 {
		return start + len(strings.TrimRight(d.text[start:d.comments[i].Start], blanks))
	}
	return end
}

func (d *Document) indentOf(at int) string {
	line := d.text[d.lineStart(at):d.lineEnd(at)]
	return line[:len(line)-len(strings.TrimLeft(line, blanks))]
}

func (d *Document) startsLine(at int) bool { return d.lineStart(at)+len(d.indentOf(at)) == at }
