package stockfish

import (
	"slices"
	"strconv"
	"strings"
)

const lineWidth = 110

// node is a key of the definition that is being written: a value, or keys under it.
type node struct {
	key, value string
	children   []*node
	cause      origin // the line to blame if the key is refused
	start      int    // its offset, once written
}

// find returns the node at a path such as "men.P.moves", and makes it if need be.
func (n *node) find(path string) *node {
	for key := range strings.SplitSeq(path, ".") {
		i := slices.IndexFunc(n.children, func(child *node) bool { return child.key == key })
		if i < 0 {
			i, n.children = len(n.children), append(n.children, &node{key: key})
		}
		n = n.children[i]
	}
	return n
}

func (n *node) isEmpty() bool {
	return n.value == "" && !slices.ContainsFunc(n.children, func(child *node) bool { return !child.isEmpty() })
}

// writeBlock gives each key a line, and the keys under it too if they do not fit on that line.
func (n *node) writeBlock(out []byte, indent string) []byte {
	for _, child := range n.children {
		if child.isEmpty() {
			continue
		}
		lineStart := len(out)
		out = child.writeFlow(append(out, indent...))
		if child.key == "men" && indent == "" || len(out)-lineStart > lineWidth && len(child.children) > 0 {
			out = child.writeBlock(append(out[:lineStart], indent+child.key+":\n"...), indent+"  ")
		} else {
			out = append(out, '\n')
		}
	}
	return out
}

func (n *node) writeFlow(out []byte) []byte {
	n.start = len(out)
	out = append(out, n.key+": "...)
	separator := "{"
	for _, child := range n.children {
		if !child.isEmpty() {
			out, separator = child.writeFlow(append(out, separator...)), ", "
		}
	}
	if separator == "{" {
		return append(out, n.value...)
	}
	return append(out, '}')
}

// causeAt returns the line behind the key at an offset, or behind the nearest key above or below it that has one.
func (n *node) causeAt(offset int) origin {
	var inner *node
	for _, child := range n.children {
		if !child.isEmpty() && (inner == nil || child.start <= offset) {
			inner = child
		}
	}
	if inner != nil {
		if cause := inner.causeAt(offset); cause.Key.Text != "" {
			return cause
		}
	}
	return n.cause
}

// list writes a value that may have any number of items.
func list(items ...string) string {
	switch len(items) {
	case 0:
		return "none"
	case 1:
		return items[0]
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// mapping takes keys and values in turn, and leaves out a key whose value is "".
func mapping(pairs ...string) string {
	var items []string
	for pair := range slices.Chunk(pairs, 2) {
		if pair[1] != "" {
			items = append(items, pair[0]+": "+pair[1])
		}
	}
	return "{" + strings.Join(items, ", ") + "}"
}

// quoted protects the value of a top-level key, if YAML would misread it.
func quoted(text string) string {
	isPlain := text != "" && strconv.CanBackquote(text) && !strings.ContainsAny(text[:1], "-?:,[]{}#&*!|>'\"%@~ ") &&
		!strings.ContainsAny(text, ":#\t") && !strings.EqualFold(text, "null")
	if isPlain {
		return text
	}
	return strconv.Quote(text)
}

// when returns the text if the condition holds, and otherwise "".
func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
