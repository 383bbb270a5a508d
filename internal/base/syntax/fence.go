package syntax

import (
	"slices"
	"strings"
)

// Fence is one of our own blocks: "key: value" lines, and then a body.
type Fence struct {
	Extent
	Kind    FenceKind
	Name    Value // the kind, as typed
	Entries []Entry
	Lines   []Value // all of them, with their indents and without their line ends
	Body    []Value // those after the keys
	// Solution is the body of a problem, read as prose.
	Solution []Block
}

// FenceKind is the word after a fence's opening.
type FenceKind string

// The kinds of fence.
const (
	GameFence       FenceKind = "game"
	MovesFence      FenceKind = "moves"
	VariationFence  FenceKind = "variation"
	DiagramFence    FenceKind = "diagram"
	PGNFence        FenceKind = "pgn"
	ProblemFence    FenceKind = "problem"
	SolutionsFence  FenceKind = "solutions"
	ContentsFence   FenceKind = "contents"
	IndexFence      FenceKind = "index"
	CrosstableFence FenceKind = "crosstable"
)

// DrawingKeys are the keys of a diagram or a problem that say how its board is drawn.
const DrawingKeys = "view flip crop square coordinates arrows marks style light dark to-move last-move count discs ranks"

// Entry is one "key: value" line. Its Key is in lower case.
type Entry struct {
	Key, Value Value
	// Text is the value read as prose, if it is a name or a caption.
	Text Text
}

// Entry returns the line that has a key, or the zero Entry.
func (f *Fence) Entry(key string) Entry {
	if i := slices.IndexFunc(f.Entries, func(e Entry) bool { return e.Key.Text == key }); i >= 0 {
		return f.Entries[i]
	}
	return Entry{}
}

// Has reports whether a key is given, even with no value.
func (f *Fence) Has(key string) bool { return f.Entry(key).Key.Text != "" }

// Value returns a key's value without the quotes that those used to YAML put round it.
func (f *Fence) Value(key string) Value {
	v := f.Entry(key).Value
	for _, quotes := range [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"„", "“"}} {
		rest, opens := strings.CutPrefix(v.Text, quotes[0])
		if inner, closes := strings.CutSuffix(rest, quotes[1]); opens && closes && !strings.Contains(inner, quotes[1]) {
			return v.Slice(len(quotes[0]), len(quotes[0])+len(inner))
		}
	}
	return v
}

// BodyText returns the lines of the body that are not blank, without the space round them.
func (f *Fence) BodyText() []Value {
	var lines []Value
	for _, line := range f.Body {
		if line := line.Trim(); line.Text != "" {
			lines = append(lines, line)
		}
	}
	return lines
}
