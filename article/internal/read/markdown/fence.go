package markdown

import (
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/base/yamlfile"
	"github.com/boardpress/boardpress/internal/score/popeye"
)

// grammar says what one kind of fence holds. Its "key: value" lines are not
// YAML, so that #2 and "a: b" need no quotes.
type grammar struct {
	kind  syntax.FenceKind
	keys  string // each kind also takes an id
	prose string // the keys whose values are Markdown
}

const (
	positionKeys = " variant fen setup board turn array"
	boardKeys    = positionKeys + " " + syntax.DrawingKeys
)

var grammars = []grammar{
	{syntax.GameFence, "white black event site round date eco opening result layout hidden" + positionKeys, "white black event site round date"},
	{syntax.MovesFence, "layout hidden", ""},
	{syntax.VariationFence, "after layout hidden", ""},
	{syntax.DiagramFence, "after caption" + boardKeys, "caption"},
	{syntax.PGNFence, "file encoding game letters variant " + syntax.GameStyleKeys, ""},
	{syntax.ProblemFence, "number sequence author dedication source award stipulation condition caption intended duplex set-play twins " +
		"effort solution diagram file encoding game letters " + syntax.PuzzleStyleKeys + boardKeys, "author dedication source award caption"},
	{syntax.SolutionsFence, "from", ""},
	{syntax.ContentsFence, "", ""},
	{syntax.IndexFence, "of brief names", ""},
	{syntax.CrosstableFence, syntax.ResultKeys, ""},
}

func grammarOf(name string) (grammar, bool) {
	i := slices.IndexFunc(grammars, func(g grammar) bool { return strings.EqualFold(string(g.kind), name) })
	if i < 0 {
		return grammar{}, false
	}
	return grammars[i], true
}

// fence reads one of our own blocks, or else code.
func (r *reader) fence(node *ast.FencedCodeBlock) syntax.Block {
	fence := &syntax.Fence{Extent: r.extent(node), Lines: r.lines(node)}
	end, closed := r.fenceEnds[node]
	if closed {
		fence.Span.End = end
	}
	rest := r.readOpening(fence, node.Info)
	g, known := grammarOf(fence.Name.Text)
	if g.kind == syntax.IndexFence && !isIndex(fence.Lines) {
		r.reportMistypedIndex(fence)
		known = false
	}
	if !known || r.inSolution {
		r.reportStrangeFence(fence, rest, closed)
		return r.code(fence.Extent, fence.Lines)
	}
	if rest.Text != "" {
		r.report(rest.Span, diag.BadMarkup, "this is ignored: keys and moves go on the lines below")
	}
	fence.Kind = g.kind
	r.readKeys(fence, append(strings.Fields(g.keys), "id"), r.ownLines(fence, closed))
	fence.ID = fence.Value("id")
	r.fences = append(r.fences, fence)
	return fence
}

// readOpening gives a fence its name, and returns whatever follows that.
func (r *reader) readOpening(fence *syntax.Fence, opening *ast.Text) (rest syntax.Value) {
	if opening == nil {
		return syntax.Value{}
	}
	info := r.value(opening.Segment.Start, opening.Segment.Stop).Span
	// Pos is late for a fence that a tab indents, so count back from its name.
	fence.Span.Start = len(strings.TrimRight(strings.TrimRightFunc(r.file.Text[:info.Start], unicode.IsSpace), "`~"))
	if attributes, end, ok := r.attributes(info.Start, info.End); ok && attributes[0].Key.Text == "." {
		fence.Name = attributes[0].Value
		if len(attributes) > 1 {
			end = attributes[1].Key.Span.Start
		}
		return r.value(end, info.End)
	}
	name := attributeScanner{text: r.file.Text[:info.End], at: info.Start}
	fence.Name = name.until(unicode.IsSpace)
	return r.value(name.at, info.End)
}

// reportStrangeFence warns of a fence that prints as code and was probably not meant to.
func (r *reader) reportStrangeFence(f *syntax.Fence, rest syntax.Value, closed bool) {
	if !closed {
		r.report(f.Span, diag.BadMarkup, "this fence is never closed, so all that follows prints as code")
	}
	var names []string
	for _, g := range grammars {
		names = append(names, string(g.kind))
	}
	_, known := grammarOf(f.Name.Text)
	if nearest, near := naming.Nearest(f.Name.Text, names); nearest == string(syntax.IndexFence) && !isIndex(f.Lines) {
		known = false // it is code under any name
	} else if near && !known {
		fault := r.report(f.Name.Span, diag.BadMarkup, "no block is called %s, so this one prints as code and is not checked", f.Name.Text)
		diag.Offer(fault, r.file, f.Name.Span, names)
		return
	}
	if known {
		r.report(f.Name.Span, diag.BadMarkup, "a solution is prose, so this block prints as code")
	} else if rest.Text != "" || strings.IndexAny(f.Name.Text, "0123456789") == 0 {
		words := source.Span{Start: f.Name.Span.Start, End: max(f.Name.Span.End, rest.Span.End)}
		r.report(words, diag.UnprintedText, "this is not printed: a fence's text starts on the line below")
	}
}

// ownLines returns the lines that belong to a fence. One whose closing line was
// forgotten has swallowed prose, which is not moves.
func (r *reader) ownLines(f *syntax.Fence, closed bool) []syntax.Value {
	end := slices.IndexFunc(f.Lines, func(line syntax.Value) bool { return strings.HasPrefix(line.Trim().Text, "```") })
	if closed && end < 0 {
		return f.Lines
	}
	r.report(f.Name.Span, diag.UnclosedBlock, "this %s block is never closed", f.Kind).Hints = []string{"end it with a line of ``` alone"}
	if end < 0 {
		end = len(f.Lines)
	}
	if gap := slices.IndexFunc(f.Lines[:end], func(line syntax.Value) bool { return line.Trim().Text == "" }); gap > 0 {
		end = gap
	}
	return f.Lines[:end]
}

// readKeys parts lines into a fence's entries and its body.
func (r *reader) readKeys(f *syntax.Fence, keys []string, lines []syntax.Value) {
	afterGap := false
	for ; len(lines) > 0; lines = lines[1:] {
		line := lines[0].Trim()
		if line.Text == "" {
			afterGap = len(f.Entries) > 0
			continue
		}
		entry, ok := splitEntry(line)
		key := entry.Key
		known := slices.Contains(keys, key.Text)
		if !ok || !known && (afterGap || f.Kind == syntax.ProblemFence && r.opensSolution(entry, keys) ||
			f.Kind == syntax.CrosstableFence && opensTable(lines, keys)) {
			break
		}
		switch {
		case !known:
			fault := r.report(key.Span, diag.UnknownKey, "a %s block has no key %q", f.Kind, r.file.Slice(key.Span))
			if !diag.Offer(fault, r.file, key.Span, keys) {
				fault.Hints = []string{"its keys are " + strings.Join(keys, ", ")}
			}
		case f.Has(key.Text):
			r.report(key.Span, diag.BadValue, "%s is already given on line %d", key.Text, r.file.Place(f.Entry(key.Text).Key.Span.Start).Line)
		default:
			f.Entries = append(f.Entries, entry)
		}
	}
	f.Body = lines
}

// opensSolution tells a line such as "Try: 1 Qh1?" from a mistyped key.
func (r *reader) opensSolution(e syntax.Entry, keys []string) bool {
	_, near := naming.Nearest(e.Key.Text, keys)
	return !near && (r.startsWithNumberedMove(e.Value.Text) || numberedFairyMove().MatchString(e.Value.Text))
}

// opensTable tells a title such as "Championship: final table" from a mistyped key. It has a capital, and no key follows it.
func opensTable(lines []syntax.Value, keys []string) bool {
	title := lines[0].Trim()
	entry, _ := splitEntry(title)
	_, near := naming.Nearest(entry.Key.Text, keys)
	return !near && len(lines) > 1 && strings.IndexFunc(title.Text, unicode.IsUpper) == 0 && !slices.ContainsFunc(lines[1:], func(line syntax.Value) bool {
		later, ok := splitEntry(line.Trim())
		return ok && slices.Contains(keys, later.Key.Text)
	})
}

func splitEntry(line syntax.Value) (syntax.Entry, bool) {
	colon := strings.IndexByte(line.Text, ':')
	if colon < 0 {
		return syntax.Entry{}, false
	}
	key := line.Slice(0, colon)
	key.Text = yamlfile.FoldKey(key.Text)
	isWord := len(key.Text) > 1 && strings.Count(key.Text, "-") <= 1 &&
		!strings.ContainsFunc(key.Text, func(c rune) bool { return c != '-' && !unicode.IsLetter(c) })
	return syntax.Entry{Key: key, Value: line.Slice(colon+1, len(line.Text))}, isWord
}

// cutPopeyeInput makes an entry, under the key popeye, of a body that starts as an input file of that program does.
func (r *reader) cutPopeyeInput(f *syntax.Fence) {
	if len(f.Body) == 0 {
		return
	}
	input := r.value(f.Body[0].Span.Start, f.Body[len(f.Body)-1].Span.End)
	if !popeye.Starts(input.Text) {
		return
	}
	_, stop := popeye.Read(input.Text)
	end := input.Span.Start + stop
	f.Entries = append(f.Entries, syntax.Entry{Key: syntax.Value{Text: "popeye", Span: input.Span}, Value: input.Slice(0, stop)})
	f.Body = slices.DeleteFunc(slices.Clone(f.Body), func(line syntax.Value) bool { return line.Span.End <= end })
	if len(f.Body) > 0 && f.Body[0].Span.Start < end {
		f.Body[0] = r.value(end, f.Body[0].Span.End)
	}
}

// parseProse reads the parts of a fence that are Markdown.
func (r *reader) parseProse(f *syntax.Fence) {
	g, _ := grammarOf(string(f.Kind))
	for i, entry := range f.Entries {
		if isOneOf(entry.Key.Text, g.prose) {
			f.Entries[i].Text = r.inlineOnly(entry.Value)
		}
	}
	if f.Kind != syntax.ProblemFence || f.Value("file").Text != "" {
		return
	}
	r.cutPopeyeInput(f)
	r.inSolution = true
	segments := text.NewSegments()
	for _, line := range f.Body {
		span := r.unindented(line)
		segments.Append(text.NewSegment(span.Start, min(span.End+1, len(r.bytes))))
	}
	f.Solution = r.blocks(r.parse(blockParser(), text.NewBlockReader(r.bytes, segments)))
	r.inSolution = false
}
