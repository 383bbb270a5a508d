package board

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/internal/score/stipulation"
	"github.com/boardpress/boardpress/rules"
)

// Point is a cursor in a text, and the position that it stands at.
type Point struct {
	text   *Text
	cursor int
	node   *score.Node
	// within is the block or the game that the cursor is in, or nil. source is the one that
	// the position comes from, which is nil before all chess.
	within, source *passage
	// last is the move that led to the position, or nil if a passage gives it.
	last *move
	// typed is a move number that awaits its move, if the cursor is just after one.
	typed source.Span
}

// At finds the position after the move at or before a cursor, or that of the block that the cursor is in.
func (t *Text) At(cursor int) *Point {
	p := &Point{text: t, cursor: cursor}
	for _, passage := range t.passages {
		if passage.Start <= cursor {
			if passage.kind != prose && cursor <= passage.End {
				p.within = passage
			}
			p.takeFrom(passage)
		}
	}
	if p.node == nil {
		p.node = score.NewRoot(t.dialect, new(t.dialect.Variant().Start()), &score.Origin{})
	}
	p.takeNumber()
	return p
}

// takeFrom moves on to the last position that a passage gives before the cursor.
func (p *Point) takeFrom(passage *passage) {
	if passage.kind != prose {
		p.source, p.node, p.last = passage, passage.start, nil
	}
	if passage.kind == problemBlock && p.cursor > passage.End {
		return // the reader has seen only its diagram
	}
	var inLine *move // the last whose brackets are still open
	for _, m := range passage.moves {
		if m.opening() < p.cursor || m.Span.Start == p.cursor {
			if m.bracket.End == 0 || p.cursor < m.bracket.End {
				inLine = m
			} else if passage.kind != prose || inLine != nil {
				continue
			}
			p.source, p.node, p.last = passage, m.Node, m
		}
	}
}

var typedNumber = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:^|[\s(*{])((\d{1,3})(?:( ?(?:\.\.\.|…) ?)|\. ?| ))$`)
})

// takeNumber lets "Better was 7..." go back to the position that awaits that move.
func (p *Point) takeNumber() {
	const reach = 12 // bytes that hold any number
	text := p.text.Text
	from := max(p.text.lineStart(p.cursor), p.cursor-reach)
	if p.last != nil {
		from = max(from, p.last.Span.End)
	}
	if from > p.cursor || p.within != nil && p.cursor < p.within.body || startsWord(text[p.cursor:]) {
		return
	}
	match := typedNumber().FindStringSubmatchIndex(text[from:p.cursor])
	if match == nil || match[2] == 0 && from > 0 && !isBlank(text[from-1:from]) {
		return
	}
	number, _ := strconv.Atoi(text[from+match[4] : from+match[5]]) // they are digits
	turn := spelling.Turn{Number: number, Second: match[6] >= 0}
	node := p.node.At(turn)
	if p.within != nil && p.within.kind != problemBlock && node != p.node {
		return // a score cannot go back
	}
	for _, m := range slices.Backward(p.text.moves) {
		if node == nil && m.Span.End <= p.cursor && m.Node.Main {
			node = m.Node.At(turn)
			break
		}
	}
	if node != nil {
		p.node, p.typed = node, source.Span{Start: from + match[2], End: p.cursor}
	}
}

// men returns what the cursor's block shows, if that is not the position from which play goes on.
func (p *Point) men() *rules.Setup {
	if p.last != nil || p.source == nil || p.source.setup == nil {
		return nil
	}
	inSolution := p.within != nil && p.within.kind == problemBlock && p.cursor >= p.within.body
	if p.node.Position == nil || !inSolution && placement(p.source.setup.FEN()) != placement(p.node.Position.FEN()) {
		return p.source.setup
	}
	return nil
}

func placement(fen string) string {
	men, _, _ := strings.Cut(fen, " ")
	return men
}

// fault says why the move at the cursor cannot be played, if it is the first of its line that cannot.
func (p *Point) fault() string {
	m := p.last
	if m == nil || m.Node != p.node || m.Replayed() || !m.Node.Parent.IsKnown() {
		return ""
	}
	if m.Kind != spelling.Move {
		return "It cannot be read as a move."
	}
	if _, err := m.Dialect.Resolve(m.Node.Parent.Position, m.Move); err != nil {
		return "It cannot be played: " + err.Error() + "."
	}
	return ""
}

// mover returns the node from which a move is played here, or nil if none can be.
// That is the one before a faulty move. In a series problem it skips the other side's turn.
func (p *Point) mover() *score.Node {
	if p.fault() != "" {
		return p.node.Parent
	}
	if !p.node.IsKnown() || p.men() != nil {
		return nil
	}
	if p.within != nil && p.within.kind == problemBlock && p.node.Token != nil && !p.node.IsSeries() {
		asked, unknown := stipulation.Parse(p.within.fence.Value("stipulation").Text, p.node.Dialect.Variant())
		if unknown == nil && asked.Kind == stipulation.Series && !p.node.Position.InCheck() {
			return p.node.Detached().Pass()
		}
	}
	return p.node
}

// isSame goes by the position's address, since the checker may copy a node.
func isSame(a, b *score.Node) bool {
	return a == b || a != nil && b != nil && a.Position != nil && a.Position == b.Position
}

// before returns the node of the move before n's, or of the start.
func before(n *score.Node) *score.Node {
	n = n.Parent
	for n != nil && n.Passed {
		n = n.Parent
	}
	return n
}

// previous returns a cursor that stands one move earlier, or -1.
func (p *Point) previous() int {
	earlier := before(p.node)
	if earlier == nil {
		return -1
	}
	found := -1
	for _, passage := range p.text.passages {
		if passage.kind != prose && passage.Start <= p.cursor && isSame(passage.start, earlier) {
			found = passage.beginning()
		}
		for _, m := range passage.moves {
			if m.Span.End < p.cursor && isSame(m.Node, earlier) {
				found = m.Span.End
			}
		}
	}
	if found < 0 && p.last != nil && isSame(p.text.At(p.last.opening()).node, earlier) {
		return p.last.opening()
	}
	return found
}

// beginning is a cursor at which none of a passage's moves has been played.
func (p *passage) beginning() int {
	if len(p.moves) > 0 && p.moves[0].number.Kind == spelling.Number && p.moves[0].inScore() {
		return p.moves[0].opening()
	}
	if p.kind == pgnGame || p.kind == problemBlock && (len(p.moves) == 0 || p.moves[0].Span.Start > p.body) {
		return p.body
	}
	return p.body - 1
}

// sequel returns the move that goes on from the position in the cursor's own line, or nil.
func (p *Point) sequel() *move {
	for _, m := range p.text.moves {
		if m.Span.Start < p.cursor || m == p.last || !isSame(before(m.Node), p.node) {
			continue
		}
		switch {
		case p.last == nil && m.passage == p.source && m.bracket.End == 0:
		case p.last != nil && m.passage == p.last.passage && m.bracket == p.last.bracket && (m.inScore() || p.text.follows(m, p.last)):
		case p.within != nil && p.within.kind != problemBlock && (p.last == nil || p.last.inScore()) && p.within.isMain() && m.passage.isMain() && m.inScore() && m.Node.Main:
		default:
			continue
		}
		return m
	}
	return nil
}

// isMain reports whether a passage is a block that shows a main line, or a position that may stand in one.
func (p *passage) isMain() bool {
	return p.fence != nil && p.fence.Kind != syntax.VariationFence
}

// follows reports whether no words part a move in prose from an earlier one.
func (t *Text) follows(m, earlier *move) bool {
	return m.opening() <= t.endOf(earlier) || strings.Trim(t.Text[t.endOf(earlier):m.opening()], " \t\n>*,;") == ""
}

// next returns a cursor that stands one move later, or -1.
func (p *Point) next() int {
	if m := p.sequel(); m != nil {
		return m.Span.End
	}
	var best *move
	for _, m := range p.text.moves {
		// A note may name the game's next move before the score does.
		if isSame(before(m.Node), p.node) && (best == nil || p.merit(m) > p.merit(best)) {
			best = m
		}
	}
	if best == nil {
		return -1
	}
	return best.Span.End
}

// merit ranks the moves from one position as the way on.
func (p *Point) merit(m *move) (merit int) {
	for _, holds := range []bool{m.Node.Main, m.Node.Main && m.inScore(), m.Span.End > p.cursor} {
		merit *= 2
		if holds {
			merit++
		}
	}
	return merit
}
