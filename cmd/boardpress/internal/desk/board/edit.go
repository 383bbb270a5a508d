package board

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score"
)

// Edit replaces a span of a text, and leaves the cursor at an offset into the result.
type Edit struct {
	Start  int    `json:"start"`
	End    int    `json:"end"`
	Text   string `json:"text"`
	Cursor int    `json:"cursor"`
}

// Apply returns the text with the edit made.
func (e Edit) Apply(text string) string { return text[:e.Start] + e.Text + text[e.End:] }

// insertion puts the cursor between the two parts of its text.
func insertion(at int, beforeCursor, afterCursor string) Edit {
	return Edit{at, at, beforeCursor + afterCursor, at + len(beforeCursor)}
}

// A refusal is an error in whole sentences, for the editor.
type refusal string

func (r refusal) Error() string { return string(r) }

// Checker reads another version of a text. Its result is nil if that has no part in the issue.
type Checker func(text string) (*Text, error)

// firstSound returns the first edit after which the cursor's point is as wanted, and all else reads as it did.
func (t *Text) firstSound(edits []Edit, check Checker, wanted func(*Point) bool, otherwise string) (Edit, error) {
	for _, edit := range edits {
		edited, err := check(edit.Apply(t.Text))
		if err != nil {
			return Edit{}, err
		}
		if edited != nil && wanted(edited.At(edit.Cursor)) && t.survives(edit, edited) {
			return edit, nil
		}
	}
	return Edit{}, refusal(otherwise)
}

// survives reports whether every move and diagram that had a position has the same one after an edit.
func (t *Text) survives(edit Edit, edited *Text) bool {
	now := edited.positions()
	for at, node := range t.positions() {
		if at >= edit.End {
			at += len(edit.Text) - (edit.End - edit.Start)
		}
		if !hasPositionOf(now[at], node) {
			return false
		}
	}
	return true
}

// positions returns the known ones, by where their moves and diagrams start.
func (t *Text) positions() map[int]*score.Node {
	nodes := map[int]*score.Node{}
	for _, m := range t.moves {
		if m.Replayed() {
			nodes[m.Span.Start] = m.Node
		}
	}
	for _, p := range t.passages {
		if p.kind == diagramBlock && p.start.Position != nil {
			nodes[p.Start] = p.start
		}
	}
	return nodes
}

// hasPositionOf compares nodes of different checks.
func hasPositionOf(n, other *score.Node) bool {
	return n != nil && n.Position != nil && n.Position.Key() == other.Position.Key() && n.Position.Variant().ID() == other.Position.Variant().ID()
}

// block inserts a block of ours at the nearest place after the cursor where one may stand.
// The cursor goes to the end of its last line.
func (p *Point) block(kind string, lines ...string) Edit {
	lines = slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return strings.HasSuffix(line, ": ") })
	return p.text.apart(p.text.gapAfter(p.cursor), strings.Join(append([]string{"```" + kind}, lines...), "\n"), "\n```")
}

// apart inserts lines at the end of a line, with an empty one on either side.
func (t *Text) apart(at int, beforeCursor, afterCursor string) Edit {
	lead := 2 - (at - len(strings.TrimRight(t.Text[:at], "\n")))
	if strings.TrimSpace(t.Text[:at]) == "" {
		lead = 0
	}
	rest := strings.TrimLeft(t.Text[at:], "\n")
	trail := 2 - (len(t.Text) - at - len(rest))
	if rest == "" {
		trail--
	}
	return insertion(at, strings.Repeat("\n", max(lead, 0))+beforeCursor, afterCursor+strings.Repeat("\n", max(trail, 0)))
}

// gapAfter returns the end of the front matter, the block or the paragraph that an offset is in.
func (t *Text) gapAfter(at int) int {
	if end := t.frontMatterEnd(); at <= end && end > 0 {
		return end
	}
	for _, span := range t.unbroken { // a block comes before the games that it holds
		if t.lineStart(span.Start) <= at && at <= t.lineEnd(lastByte(span)) {
			return t.lineEnd(lastByte(span))
		}
	}
	end := t.lineEnd(at)
	for end < len(t.Text) && !t.isEmptyLine(end) && !t.isEmptyLine(end+1) && !t.startsBlock(end+1) {
		end = t.lineEnd(end + 1)
	}
	return end
}

func lastByte(span source.Span) int { return max(span.End-1, span.Start) }

func (t *Text) isEmptyLine(at int) bool {
	return strings.TrimSpace(t.Text[t.lineStart(at):t.lineEnd(at)]) == ""
}

func (t *Text) startsBlock(at int) bool {
	return slices.ContainsFunc([]string{"```", "~~~", ":::", "#"}, func(marks string) bool { return strings.HasPrefix(t.Text[at:], marks) })
}

// frontMatterEnd returns the end of its last line, or 0.
func (t *Text) frontMatterEnd() int {
	if strings.TrimSpace(t.Text[:t.lineEnd(0)]) != "---" {
		return 0
	}
	for end := t.lineEnd(0); end < len(t.Text); {
		start := end + 1
		end = t.lineEnd(start)
		if line := strings.TrimSpace(t.Text[start:end]); line == "---" || line == "..." {
			return end
		}
	}
	return 0
}

func startsWord(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(first) || unicode.IsDigit(first)
}
