package yamledit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/internal/base/source"
)

// Set gives a path one value, without the spaces round it. An empty one takes the key away.
func Set(text, path, value string) (string, error) {
	d, err := Parse(text)
	if err != nil {
		return "", err
	}
	value = strings.TrimSpace(value)
	isDone := func(d *Document) bool { return d.Get(path) == value && d.Has(path) == (value != "") }
	switch keys := strings.Split(path, "."); {
	case isDone(d):
		return text, nil
	case value == "":
		return d.verified(d.unset(keys), path, isDone)
	default:
		return d.verified(d.put(keys, func(inFlow bool) string { return " " + d.spell(value, d.at(path), inFlow) }), path, isDone)
	}
}

// verified returns an edited text if it is as wanted at a path, and has all else that d has.
func (d *Document) verified(edited, path string, isDone func(*Document) bool) (string, error) {
	after, err := Parse(edited)
	if err != nil || !isDone(after) || !slices.Equal(d.root.valuesBeside(path, ""), after.root.valuesBeside(path, "")) {
		return "", ErrUnsafe
	}
	for _, comment := range d.comments {
		words := d.text[comment.Start:comment.End]
		if !slices.ContainsFunc(after.comments, func(c source.Span) bool { return strings.Contains(edited[c.Start:c.End], words) }) {
			return "", ErrUnsafe
		}
	}
	for end, c := range path + "." {
		if c == '.' && d.at(path[:end]).isShared { // the change would show in another place too
			return "", ErrUnsafe
		}
	}
	return edited, nil
}

// valuesBeside lists in order the scalars that lie neither under a path nor on the way to it.
func (n *node) valuesBeside(path, own string) (values []string) {
	if strings.HasPrefix(own, path+".") {
		return nil
	}
	if n.kind == scalar && !strings.HasPrefix(path+".", own) {
		return []string{own + "=" + n.text}
	}
	for _, e := range n.entries {
		values = append(values, e.value.valuesBeside(path, own+e.key+".")...)
	}
	return values
}

// spell writes a value in the quotes of another if it can, and otherwise as plainly as is safe.
func (d *Document) spell(value string, like *node, inFlow bool) string {
	single, double := "'"+strings.ReplaceAll(value, "'", "''")+"'", strconv.Quote(value)
	spellings := []string{value, single}
	switch isQuoted := like.kind == scalar && d.has(like.Start, `"'`); {
	case isQuoted && d.has(like.Start, `"`):
		spellings = nil
	case isQuoted:
		spellings = []string{single}
	case double == `"`+value+`"`:
		spellings = []string{value}
	}
	for _, written := range spellings {
		trial := "key: " + written
		if inFlow {
			trial = "{" + trial + "}"
		}
		if read, err := Parse(trial); err == nil && read.Get("key") == value {
			return written
		}
	}
	return double
}

// A writing is a value as it follows its colon: on the same line after a space, or on lines of its own.
type writing func(inFlow bool) string

// put writes a value, and the keys on the way to it that are missing.
func (d *Document) put(keys []string, value writing) string {
	if d.root.kind == empty {
		return strings.TrimPrefix(strings.TrimSuffix(d.text, "\n")+"\n"+keys[0]+":"+d.nested(keys[1:], value, false, "")+"\n", "\n")
	}
	for parent := d.root; ; keys = keys[1:] {
		i, indent := parent.find(keys[0]), d.indentOf(parent.End)
		if len(parent.entries) > 0 {
			indent = d.indentOf(parent.entries[0].start)
		}
		if i < 0 {
			return d.add(parent, len(parent.entries), keys[0]+":"+d.nested(keys[1:], value, parent.isFlow, indent), "")
		}
		e := parent.entries[i]
		if len(keys) == 1 || e.value.kind != mapping {
			return d.replace(e, d.nested(keys[1:], value, parent.isFlow, indent))
		}
		parent = e.value
	}
}

// nested writes a value under some keys, for a parent whose own keys have an indent.
func (d *Document) nested(keys []string, value writing, inFlow bool, indent string) string {
	inner := "\n" + indent + d.step()
	switch {
	case len(keys) == 0:
		return strings.ReplaceAll(value(inFlow), "\n", inner)
	case inFlow:
		return " {" + keys[0] + ":" + d.nested(keys[1:], value, true, indent) + "}"
	}
	return inner + keys[0] + ":" + d.nested(keys[1:], value, false, inner[1:])
}

// step is what the text adds to the indent at each level.
func (d *Document) step() string {
	for _, e := range d.root.entries {
		if inner := e.value; !inner.isFlow && len(inner.entries) > 0 {
			if step := strings.TrimPrefix(d.indentOf(inner.entries[0].start), d.indentOf(e.start)); step != "" {
				return step
			}
		}
	}
	return "  "
}

// replace gives a key a value, as nested writes it.
func (d *Document) replace(e entry, written string) string {
	old := e.value
	ownLines := strings.HasPrefix(written, "\n")
	if !ownLines && old.Start > e.afterColon && old.End <= d.lineEnd(old.Start) && (old.isFlow || len(old.entries) == 0) && !d.has(old.Start, "|>") {
		return splice(d.text, old.Start, old.End, written[1:])
	}
	rest, at := &Document{text: d.cut(e.afterColon, old.End)}, e.afterColon
	if ownLines {
		at = rest.lineEnd(at)
	}
	return splice(rest.text, at, at, written)
}

// unset takes a key away, and a parent that has no other. A key stays, empty, for the sake of its comment.
func (d *Document) unset(keys []string) string {
	parent, last := d.root, len(keys)-1
	if last > 0 {
		parent = d.at(strings.Join(keys[:last], "."))
	}
	i := parent.find(keys[last])
	switch e := parent.entries[i]; {
	case !parent.isFlow && d.codeEnd(e.start) < d.lineEnd(e.start):
		return d.cut(e.afterColon, e.value.End)
	case last > 0 && len(parent.entries) == 1:
		return d.unset(keys[:last])
	}
	return d.remove(parent, i)
}

// add writes an entry at an index, as its neighbours are written. A comment has its spaces before it.
func (d *Document) add(parent *node, index int, written, comment string) string {
	insert := func(at int, words string) string {
		return splice(splice(d.text, d.lineEnd(at), d.lineEnd(at), comment), at, at, words)
	}
	if len(parent.entries) == 0 {
		return insert(min(parent.Start+1, len(d.text)), written)
	}
	near := parent.entries[max(index-1, 0)]
	indent, end := d.indentOf(near.start), near.value.End
	if !parent.isFlow && parent.kind == list {
		written = d.text[near.start:d.skip(near.start+1, "")] + written
	}
	switch rest := strings.Trim(d.text[end:max(d.codeEnd(end), end)], blanks); {
	case index == 0 && parent.isFlow && !d.startsLine(near.start):
		return insert(near.start, written+", ")
	case index == 0 && parent.isFlow:
		return splice(d.text, near.start, near.start, written+","+comment+"\n"+indent)
	case index == 0:
		return splice(d.text, near.start, near.start, written+comment+"\n"+indent)
	case !parent.isFlow:
		return insert(d.lineEnd(end), "\n"+indent+written)
	case d.startsLine(near.start) && rest == ",":
		return insert(d.lineEnd(end), "\n"+indent+written+",")
	case d.startsLine(near.start) && rest == "":
		return splice(insert(d.lineEnd(end), "\n"+indent+written), end, end, ",")
	}
	return insert(end, ", "+written)
}

// remove takes an entry away, and in brackets a comma with it.
func (d *Document) remove(parent *node, index int) string {
	start, end := parent.entries[index].start, parent.entries[index].value.End
	switch next := d.skip(end, ""); {
	case !parent.isFlow:
	case d.has(next, ","):
		end = next + 1
		if following := d.skip(end, ""); following <= d.lineEnd(end) {
			end = following
		}
	case index > 0:
		start = d.skip(parent.entries[index-1].value.End, "")
	}
	return d.cut(start, end)
}

// cut takes out all but the comments between two offsets, and each line that has nothing left.
func (d *Document) cut(start, end int) string {
	text := d.text
	for at := d.lineStart(end); ; at = d.lineStart(at - 1) {
		from, to := max(start, at+len(d.indentOf(at))), min(end, d.codeEnd(at))
		rest := strings.TrimLeft(d.text[to:d.lineEnd(at)], blanks)
		switch {
		case from >= to:
		case !d.startsLine(from):
			text = splice(text, from, to, "")
		case rest != "":
			text = splice(text, from, d.lineEnd(at), rest)
		default:
			text = splice(text, at, min(d.lineEnd(at)+1, len(text)), "")
		}
		if at <= start {
			return text
		}
	}
}

func splice(text string, start, end int, words string) string {
	return text[:start] + words + text[end:]
}
