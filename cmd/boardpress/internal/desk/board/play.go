package board

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// ErrMovedOn is the error for a position that is no longer the one at the cursor.
var ErrMovedOn error = refusal("The text has changed since the board was drawn. Please try again.")

var errKIF error = refusal("The board does not write in a KIF file. Import it as Markdown first.")

// Play returns the edit that writes one of the moves of the point's View, which had the FEN given.
// If that move is the next of its line already, the edit only moves the cursor.
func (p *Point) Play(fen string, index int, check Checker) (Edit, error) {
	from := p.mover()
	if from == nil || from.Position.FEN() != fen || index < 0 || index >= len(offeredMoves(from.Position)) {
		return Edit{}, ErrMovedOn
	}
	m := offeredMoves(from.Position)[index]
	sequel := p.sequel()
	if p.typed.End > 0 && !p.isInScore() || p.fault() != "" {
		sequel = nil
	}
	if sequel != nil && sequel.Replayed() && sequel.Node.Move == m && hasPositionOf(sequel.Node.Parent, from) {
		return Edit{Start: p.cursor, End: p.cursor, Cursor: sequel.Span.End}, nil
	}
	if source.IsKIF(p.text.Text) {
		return Edit{}, errKIF
	}
	w := writer{Point: p, habits: p.habitsFor(from), from: from, replaced: sequel}
	w.move = w.spell(from.Position, m)
	isWritten := func(then *Point) bool {
		return then.last != nil && then.last.Span.End >= then.cursor-1 && then.last.plays(from, m)
	}
	return p.text.firstSound(w.edits(), check, isWritten,
		"There is no way to write "+w.move+" here that would be read as that move. Put the cursor in a game or after one, and try again.")
}

func (m *move) plays(from *score.Node, played rules.Move) bool {
	return m.Replayed() && m.Node.Move == played && hasPositionOf(m.Node.Parent, from)
}

// isInScore reports whether a move would be written among bare moves, and not in a sentence.
func (p *Point) isInScore() bool {
	if p.within == nil {
		return p.text.isPGN()
	}
	return p.last != nil && p.last.inScore() || p.last == nil && (p.within.kind == scoreBlock || p.within.kind == pgnGame)
}

// writer proposes the ways to write one move.
type writer struct {
	*Point
	*habits
	from     *score.Node
	move     string // as it is spelt
	replaced *move  // the move that the line goes on with, or nil
}

func (w *writer) edits() (edits []Edit) {
	switch {
	case w.fault() != "":
		return []Edit{w.correction()}
	case w.source == nil && w.text.isPGN():
		return []Edit{w.text.apart(len(w.text.Text), w.numbered(w.from, w.move), " *")}
	case w.source == nil && w.text.takesBlocks() && w.typed.End == 0:
		return []Edit{w.block("game", w.numbered(w.from, w.move))}
	case w.replaced != nil && w.replaced.passage.kind != problemBlock || w.replaced != nil && w.last != nil:
		edits = []Edit{w.sideLine()}
	case w.isInScore():
		edits = []Edit{w.inScore()}
	case w.within != nil && (w.within.kind == diagramBlock || w.within.kind == fileBlock):
	case w.within == nil && w.text.takesBlocks() && w.text.isEmptyLine(w.cursor) && w.endsGame():
		edits = []Edit{w.block("moves", w.numbered(w.from, w.move))}
	default:
		edits = w.inProse()
	}
	if w.text.takesBlocks() && (w.within == nil || w.within.kind != pgnGame) {
		edits = append(edits, w.inBlocks()...)
	}
	return edits
}

// correction puts the move in place of a faulty one, and keeps any ! or ? of that.
func (w *writer) correction() Edit {
	span := w.last.Span
	written := w.text.Slice(span)
	signs := written[len(strings.TrimRight(written, "!?")):]
	return Edit{span.Start, span.End, w.move + signs, span.Start + len(w.move+signs)}
}

// endsGame reports whether the position is the last of a main line that blocks give.
func (w *writer) endsGame() bool {
	return w.from.Main && w.source.isMain() && !slices.ContainsFunc(w.from.Children(), func(n *score.Node) bool { return n.Main })
}

// inBlocks gives the move a block of its own.
func (w *writer) inBlocks() (edits []Edit) {
	line := w.numbered(w.from, w.move)
	if w.source != nil && w.endsGame() {
		edits = append(edits, w.block("moves", line))
	}
	edits = append(edits, w.block("variation", line))
	for _, name := range w.namesOf(seriesStart(w.from)) {
		edits = append(edits, w.block("variation", "after: "+name, line))
	}
	if w.from.Parent == nil {
		edits = append(edits, w.block("game", w.variantKey(w.from.Dialect.Variant()), "fen: "+w.from.Position.FEN(), line))
	}
	return edits
}

// seriesStart returns the node from which habits.numbered writes.
func seriesStart(n *score.Node) *score.Node {
	for n.Next.Inner && n.Token != nil && n.Parent.IsKnown() {
		n = n.Parent
	}
	return n
}

// sideLine puts the move in brackets after the one that it replaces, and after that one's other notes.
func (w *writer) sideLine() Edit {
	line := w.numbered(w.from, w.move)
	if w.replaced.passage.kind == pgnGame && w.replaced.inScore() && w.from.Next.Inner {
		line = w.move
	}
	return insertion(w.text.endOf(w.replaced), " ("+line, ")")
}

// afterSigns returns the end of the signs that follow a move.
func (t *Text) afterSigns(m *move) int { return t.signsEnd(m, m.Span.End) }

func (t *Text) signsEnd(m *move, end int) int {
	scanner := spelling.NewScanner(m.Dialect, t.Text[end:max(m.passage.End, end)], end)
	for next := scanner.Next(); next.Kind == spelling.Annotation; next = scanner.Next() {
		end = next.Span.End
	}
	return end
}

// endOf returns the end of the signs, comments and side lines that follow a move.
func (t *Text) endOf(m *move) int {
	end := t.afterSigns(m)
	for _, bracket := range m.passage.brackets {
		if bracket.Start >= end && isBlank(t.Text[end:bracket.Start]) {
			end = t.signsEnd(m, bracket.End)
		}
	}
	if m.passage.kind == pgnGame && m.inScore() && strings.HasPrefix(strings.TrimLeft(t.Text[end:], " \t"), ";") {
		return min(t.lineEnd(end)+1, len(t.Text))
	}
	return end
}

// inScore adds the move to the end of a line of bare moves.
func (w *writer) inScore() Edit {
	t := w.text
	if w.typed.End > 0 {
		return w.afterNumber()
	}
	if w.last == nil {
		return w.firstOf(w.source)
	}
	at, text := t.endOf(w.last), w.move
	turn := w.from.Next
	if !turn.Inner && (!turn.Second || strings.ContainsAny(t.Text[w.last.Span.End:at], "({;")) {
		text = w.number(turn) + text
	}
	const widest = 79 // as PGN is exported
	switch {
	case at < w.cursor && w.cursor < w.last.passage.End && isBlank(t.Text[at:w.cursor]) && !strings.HasPrefix(t.Text[w.cursor:], "`") && w.last.bracket.End == 0:
		return w.spaced(w.cursor, text, "")
	case w.startsRow() || w.last.passage.kind == pgnGame && at-t.lineStart(at)+len(text) >= widest:
		return insertion(at, "\n"+t.margin(at)+text, "")
	}
	return w.spaced(at, text, "")
}

// startsRow reports whether the move takes a number, in a score that gives each number a line.
func (w *writer) startsRow() bool {
	rows := 0
	for _, m := range w.last.passage.moves {
		if m.inScore() && m.bracket.End == 0 && m.number.Number > 0 && !m.number.Black {
			if !isBlank(w.text.Text[w.text.lineStart(m.opening()):m.opening()]) {
				return false
			}
			rows++
		}
	}
	return rows > 1 && w.last.bracket.End == 0 && !w.from.Next.Second && !w.from.Next.Inner
}

// firstOf writes the first move of a block or a game, or a further first move of a solution.
func (w *writer) firstOf(p *passage) Edit {
	t, text := w.text, w.numbered(w.from, w.move)
	if p.kind != pgnGame && w.from.Next.Inner && p.isMain() {
		text = w.move
	}
	if p.kind == pgnGame {
		at := p.body
		for _, bracket := range p.brackets {
			if at <= bracket.Start && isBlank(t.Text[at:bracket.Start]) {
				at = bracket.End
			}
		}
		if rest := strings.TrimLeft(t.Text[at:max(p.End, at)], " \n"); rest != "" {
			return w.spaced(p.End-len(rest), text, "")
		}
		return t.apart(at, text, " *")
	}
	margin := t.margin(p.Start)
	if p.kind == problemBlock && len(p.fence.BodyText()) > 0 {
		lines := p.fence.BodyText()
		return insertion(lines[len(lines)-1].Span.End, "\n"+margin+"\n"+margin+text, "")
	}
	if p.body < p.End && t.isEmptyLine(p.body) {
		return insertion(t.lineEnd(p.body), text, "")
	}
	return insertion(t.lineEnd(p.body-1), "\n"+margin+text, "")
}

// afterNumber puts the move after the number that was typed for it.
func (w *writer) afterNumber() Edit {
	if strings.HasSuffix(w.number(w.from.Next), " ") {
		return w.spaced(w.cursor, w.move, "")
	}
	return insertion(w.cursor, w.move, "")
}

// inProse writes at the cursor: so as to carry on a run, then with a number, then in a span that says where it belongs.
func (w *writer) inProse() (edits []Edit) {
	t, at := w.text, w.cursor
	inKeys := w.within != nil && at < w.within.body
	onFence := w.within != nil && w.within.fence != nil && at >= t.lineStart(lastByte(w.within.Span))
	switch {
	case w.typed.End > 0:
		edits = append(edits, w.afterNumber())
	case (inKeys || onFence || w.replaced != nil) && w.last == nil:
		return []Edit{w.firstOf(w.within)}
	case w.last != nil && (onFence || at <= w.last.Span.End):
		at = w.last.Span.End
	case w.within == nil && slices.ContainsFunc(t.unbroken, func(s source.Span) bool { return s.Start <= at && at <= s.End }):
		return nil
	}
	for at > 0 && at < len(t.Text) && !isBlank(t.Text[at-1:at]) && startsWord(t.Text[at:]) {
		_, size := utf8.DecodeRuneInString(t.Text[at:])
		at += size
	}
	replacing := func(edit Edit) Edit { // the number that was typed
		if number := w.typed; number.End > 0 {
			edit.Cursor += number.Start - edit.Start
			edit.Start = number.Start
		}
		return edit
	}
	line := w.numbered(w.from, w.move)
	runsOn := w.last != nil && w.typed.End == 0 && at <= w.last.passage.End+1 && isBlank(t.Text[min(t.endOf(w.last), at):at])
	if runsOn && (w.from.Next.Second || w.from.Next.Inner) && !strings.Contains(t.Text[w.last.Span.End:at], ")") {
		edits = append(edits, w.spaced(at, w.move, ""))
	}
	if w.typed.End == 0 {
		edits = append(edits, w.spaced(at, line, ""))
	}
	if t.takesBlocks() && (w.within == nil || w.within.kind == problemBlock) {
		for _, name := range w.namesOf(seriesStart(w.from)) {
			edits = append(edits, replacing(w.spaced(at, "["+line, `]{after="`+name+`"}`)))
		}
	}
	return edits
}

// spaced inserts text with the spaces that part it from its neighbours.
func (w *writer) spaced(at int, beforeCursor, afterCursor string) Edit {
	text := w.text.Text
	if stars := len(strings.TrimRight(text[:at], "*")); stars > 0 && !strings.ContainsAny(text[stars-1:stars], " \t\n([{") {
		beforeCursor = " " + beforeCursor
	}
	if startsWord(text[at:]) || strings.HasPrefix(text[at:], "(") || strings.HasPrefix(text[at:], "*") && w.isInScore() {
		afterCursor += " "
	}
	return insertion(at, beforeCursor, afterCursor)
}
