package markdown

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
)

// This file keeps Markdown from mistaking parts of a score for markup.

// listUnlessScore leaves "1. e4 e5" as prose: a list would take its number.
type listUnlessScore struct{ parser.BlockParser }

func (p listUnlessScore) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	// Within a list goldmark's parser must run, to pass the line to the next item.
	_, inList := parent.(*ast.List)
	if !inList && readerOf(context).startsWithNumberedMove(restOfLine(reader, context).Text) {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, reader, context)
}

// startsWithNumberedMove reports whether a line starts as "12. Nf3" does.
func (r *reader) startsWithNumberedMove(line string) bool {
	rest := strings.TrimLeft(line, "0123456789")
	if rest == line || strings.HasPrefix(rest, ")") {
		return false
	}
	rest = strings.TrimLeftFunc(rest, func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(".…*_[", c) })
	return r.isMove(rest) || r.inSolution && numberedFairyMove().MatchString(line)
}

// numberedFairyMove matches "1. nLIa4", since a problem's men are not yet known when its block is read.
var numberedFairyMove = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\d+[\s.…]*[nrcu]*[A-Z]{1,2}[a-p]?\d?[x*:×]?[a-p]\d`)
})

// unindented returns a line of a solution without the indent before a numbered
// move. Solving programs set their output so, and Markdown would take it for code.
func (r *reader) unindented(line syntax.Value) source.Span {
	if words := line.Trim(); words.Span.Start-line.Span.Start >= codeIndent && r.startsWithNumberedMove(words.Text) {
		line.Span.Start = words.Span.Start
	}
	return line.Span
}

const codeIndent = 4

// headingUnlessScore reads "---" under a score or a bare result as a rule,
// not as the underlining of a heading.
type headingUnlessScore struct{ parser.BlockParser }

func (p headingUnlessScore) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	paragraph, ok := context.LastOpenedBlock().Node.(*ast.Paragraph)
	if ok && paragraph.Lines().Len() > 0 && strings.HasPrefix(restOfLine(reader, context).Text, "-") {
		r, lines := readerOf(context), paragraph.Lines()
		first, last := lines.At(0), lines.At(lines.Len()-1)
		if isResult(r.value(last.Start, last.Stop).Text) || r.startsWithNumberedMove(r.value(first.Start, first.Stop).Text) {
			return nil, parser.NoChildren
		}
	}
	return p.BlockParser.Open(parent, reader, context)
}

func isResult(line string) bool {
	return strings.ContainsAny(line, "-–—:") && strings.ContainsAny(line, "01½") && strings.Trim(line, "012½/-–—:*_. ") == ""
}

// dropStarParser reads the star of the drop Q*c7, and of Popeye's capture
// b7*a6, as text and not as emphasis.
type dropStarParser struct{}

func (dropStarParser) Trigger() []byte { return []byte{'*'} }

func (dropStarParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	man := reader.PrecendingCharacter()
	isFigurine := man >= '♔' && man <= '♟'
	if !startsWithSquare(line[1:]) && !startsWithShogiSquare(line[1:]) || !unicode.IsUpper(man) && !isFigurine && !endsWithSquare(reader.Source()[:segment.Start]) {
		return nil
	}
	reader.Advance(1)
	return ast.NewTextSegment(segment.WithStop(segment.Start + 1))
}

func startsWithSquare(text []byte) bool {
	return len(text) >= len("a1") && text[0] >= 'a' && text[0] <= 'z' && util.IsNumeric(text[1])
}

// startsWithShogiSquare reports whether a text starts with 5e or 55, as a word.
func startsWithShogiSquare(text []byte) bool {
	return len(text) >= len("5e") && util.IsNumeric(text[0]) && (util.IsNumeric(text[1]) || text[1] >= 'a' && text[1] <= 'l') &&
		(len(text) == len("5e") || !util.IsAlphaNumeric(text[2]))
}

func endsWithSquare(text []byte) bool {
	n := len(text)
	return n >= len("a1") && startsWithSquare(text[n-2:]) || n >= len("a10") && startsWithSquare(text[n-3:]) && util.IsNumeric(text[n-1])
}

// watchedFence notes where each fence is closed, which goldmark does not keep.
type watchedFence struct{ parser.BlockParser }

func (p watchedFence) Continue(node ast.Node, reader text.Reader, context parser.Context) parser.State {
	line := restOfLine(reader, context)
	state := p.BlockParser.Continue(node, reader, context)
	if state&parser.Close != 0 {
		readerOf(context).fenceEnds[node] = line.Span.End
	}
	return state
}
