package gamefile

import (
	"slices"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/spelling"
)

// step is a move that a passage plays: one of the main line where it is shown,
// or one of a side line where it is displayed or first named. Every other move is words.
type step struct {
	game       *Game
	ply        *ply
	start, end int // its inlines, with its number and its signs
	// isDisplayed says that it stands in a block that displays a side line.
	isDisplayed bool
}

// weave makes moves of a passage's steps, and comments of the words between them.
func (r *gatherer) weave(p *passage) {
	w := weaver{gatherer: r, last: r.shown}
	done := 0
	for _, s := range withoutScattered(p.text, r.stepsIn(p)) {
		w.between(p.text[done:s.start], &s)
		w.last, w.hasMoved, done = s.ply, true, s.end
		if s.isDisplayed && len(w.outer) == 0 && s.game == r.game {
			r.shown = s.ply
		}
	}
	w.between(p.text[done:], nil)
}

// isShown reports whether this is the very place at which a main line has a move.
func isShown(m *score.Mention) bool {
	n := m.Node
	return n.Main && n.Token != nil && n.Token.Span.Start < m.Span.End && m.Span.Start < n.Token.Span.End
}

// stepsIn adds a passage's side lines to their games, and its signs to their moves.
func (r *gatherer) stepsIn(p *passage) (steps []step) {
	for i, inline := range p.text {
		m := inline.Mention
		if m == nil || !m.Replayed() || r.games[m.Node.Root()] == nil {
			continue
		}
		s := step{game: r.games[m.Node.Root()], start: i, end: i + 1}
		s.isDisplayed = i >= len(p.text)-p.displayed
		if known := s.game.plies[m.Node]; isShown(m) || s.isDisplayed && known != nil && !known.isMain {
			s.ply = known
		} else {
			s.ply = s.game.branch(m.Node, !r.onlyPrinted)
		}
		if s.ply == nil {
			continue
		}
		s.ply.addSign(m.Move.Sign)
		s.widen(p.text)
		steps = append(steps, s)
	}
	return steps
}

// branch adds a move of a side line, with the hidden ones that lead to it if
// they may be shown. It returns nil if the game has the move already, or PGN has no
// place for it: after a skipped turn, under other rules, or with no move to replace.
func (g *Game) branch(n *score.Node, withHidden bool) *ply {
	var path []*score.Node
	for ; g.plies[n] == nil; n = n.Parent {
		if n.Parent == nil || n.Passed || n.Original != nil || n.Main {
			return nil
		}
		path = append(path, n)
	}
	if path == nil || len(path) > 1 && !withHidden || len(g.Nodes) == 1 {
		return nil
	}
	p := g.plies[n]
	for _, n := range slices.Backward(path) {
		p = g.add(p, n)
	}
	return p
}

// widen takes in the move's number, and the signs that follow it.
func (s *step) widen(text doc.Text) {
	for i := s.start - 1; i >= 0 && (isSpace(&text[i]) || kindOf(&text[i]) == spelling.Number); i-- {
		if !isSpace(&text[i]) {
			s.start = i
		}
	}
	for i := s.end; i < len(text) && (isSpace(&text[i]) || judgesMoveBefore(&text[i])); i++ {
		if !isSpace(&text[i]) {
			s.ply.addSign(text[i].Mention.Sign)
			s.end = i + 1
		}
	}
}

func isSpace(in *doc.Inline) bool {
	return strings.TrimSpace(in.Text) == "" && in.Kind != doc.PageReference
}

func kindOf(in *doc.Inline) spelling.Kind {
	if in.Mention == nil {
		return spelling.End
	}
	return in.Mention.Kind
}

// judgesMoveBefore is false of signs such as "with the idea", which introduce a move.
func judgesMoveBefore(in *doc.Inline) bool {
	const firstIntroduction, lastIntroduction = 140, 145
	return kindOf(in) == spelling.Annotation && (in.Mention.Sign < firstIntroduction || in.Mention.Sign > lastIntroduction)
}

// withoutScattered leaves out the steps of a sentence whose side lines start
// from different moves of the game. Cut up, it could not be read, so it stays whole beside them.
func withoutScattered(text doc.Text, steps []step) (kept []step) {
	for len(steps) > 0 {
		n, isScattered := 1, false
		for ; n < len(steps) && !steps[0].ply.isMain && !steps[n].ply.isMain; n++ {
			if sentenceEnd(rawWords(text[steps[n-1].end:steps[n].start])) > 0 {
				break
			}
			isScattered = isScattered || steps[n].ply.fork() != steps[0].ply.fork()
		}
		if !isScattered {
			kept = append(kept, steps[:n]...)
		}
		steps = steps[n:]
	}
	return kept
}

// fork is the ply of the main line from which a side line starts.
func (p *ply) fork() *ply {
	for !p.isMain {
		p = p.parent
	}
	return p
}

// weaver shares out the words of one passage.
type weaver struct {
	*gatherer
	last     *ply   // what the words follow; nil before any game
	hasMoved bool   // the passage has had a step
	outer    []*ply // what each open bracket follows
}

// between places the words that stand before a step, or before the passage's end for nil.
func (w *weaver) between(text doc.Text, next *step) {
	if w.game != nil && w.last == w.game.last() {
		text = w.game.takeResult(text, w.hasMoved)
	}
	for i := range text {
		if m := text[i].Mention; m != nil && m.Node != nil && !m.Replayed() && isShown(m) && w.games[m.Node.Root()] != nil {
			w.breakOff(text, i, next)
			return
		}
	}
	w.share(rawWords(text), next)
}

// breakOff keeps as words a main line that was not replayed, from the move at an index.
func (w *weaver) breakOff(text doc.Text, move int, next *step) {
	g := w.games[text[move].Mention.Node.Root()]
	s := step{game: g, ply: &ply{}, start: move, end: len(text)}
	s.widen(text)
	w.share(rawWords(text[:s.start]), nil)
	w.turnTo(g, g.last())
	w.last, w.shown = g.last(), g.last()
	if !g.Incomplete {
		g.Incomplete = true
		w.last.say(notReplayed)
	}
	for i := move; i < len(text); i++ {
		if m := text[i].Mention; m != nil && m.Node != nil && isShown(m) {
			g.takeResult(text[i+1:], false)
		}
	}
	w.share(rawWords(text[s.start:]), next)
}

// takeResult reads the result that follows a game's last move or opens a passage, and returns what is left.
func (g *Game) takeResult(text doc.Text, followsMove bool) doc.Text {
	for i := range text {
		switch kind := kindOf(&text[i]); {
		case kind == spelling.Result && (!g.result.IsStated() || g.result == text[i].Mention.Points):
			g.result = text[i].Mention.Points
			if strings.Trim(rawWords(text[:i]), " \n.,([") == "" {
				return text[i+1:]
			}
		case kind == spelling.Resigns && followsMove && !g.result.IsStated() && !g.Incomplete:
			g.result.Halves[g.last().node.Position.Turn().Other()] = 2
		case kind != spelling.Number && kind != spelling.Resigns && saysSomething(text[i].Text):
			return text
		}
	}
	return text
}

func (w *weaver) share(words string, next *step) {
	parts := cutAtBrackets(words)
	for _, part := range parts[:len(parts)-1] {
		w.say(part[:len(part)-1])
		if n := len(w.outer); strings.ContainsAny(part[len(part)-1:], "([{") {
			w.outer = append(w.outer, w.last)
		} else if n > 0 {
			w.last, w.outer = w.outer[n-1], w.outer[:n-1]
		}
	}
	words = parts[len(parts)-1]
	if next == nil {
		w.say(words)
		return
	}
	cut := sentenceEnd(words)
	switch {
	case next.ply.isMain && (w.last == nil || w.last.isMain) && next.game == w.game,
		(next.ply.parent == w.last || next.ply == w.last) && !w.last.isMain && len(parts) == 1:
		cut = len(words) // the line goes on
	case cut == 0 && w.hasMoved && len(parts) == 1:
		cut = strings.IndexAny(words, ",;") + 1
	}
	if next.ply.isMain && w.last == nil {
		cut = 0
	}
	w.say(words[:cut])
	if next.ply.isMain {
		w.turnTo(next.game, next.ply)
	}
	if lead := tidy(words[cut:]); lead != "" {
		next.ply.before = append(next.ply.before, lead)
	}
}

// say adds words to the comment that they follow.
func (w *weaver) say(words string) {
	if w.last != nil {
		w.last.say(words)
	} else if tidy(words) != "" {
		w.preface = append(w.preface, doc.Plain(doc.Source{}, words))
	}
}

func (p *ply) say(words string) {
	if comment := strings.TrimRight(tidy(words), ",;"); comment != "" {
		p.after = append(p.after, comment)
	}
}

// tidy makes a comment of words that were cut from a sentence. It is empty if they are only punctuation.
func tidy(words string) string {
	if !saysSomething(words) {
		return ""
	}
	words = strings.TrimLeft(oneLine(words), ",;: ")
	if strings.LastIndexByte(words, '{') == 0 && strings.IndexByte(words, '}') == len(words)-1 { // typed as a comment
		words = words[1 : len(words)-1]
	}
	return strings.TrimPrefix(asComment(words), ". ")
}

func saysSomething(words string) bool {
	return strings.ContainsFunc(words, func(c rune) bool { return unicode.IsLetter(c) || unicode.IsNumber(c) || unicode.IsSymbol(c) })
}

func rawWords(text doc.Text) string {
	var words strings.Builder
	for i := range text {
		words.WriteString(inlineWords(&text[i]))
	}
	return words.String()
}

// cutAtBrackets cuts words after each bracket whose fellow lies beyond them.
func cutAtBrackets(words string) (parts []string) {
	var unpaired []int
	for i, c := range words {
		closing, n := strings.IndexRune(")]}", c), len(unpaired)
		if closing >= 0 && n > 0 && words[unpaired[n-1]] == "([{"[closing] {
			unpaired = unpaired[:n-1]
		} else if strings.ContainsRune("([{)]}", c) {
			unpaired = append(unpaired, i)
		}
	}
	start := 0
	for _, i := range unpaired {
		parts, start = append(parts, words[start:i+1]), i+1
	}
	return append(parts, words[start:])
}

// sentenceEnd returns the offset at which the last sentence of some words starts, or 0.
// A stop ends one only before a capital, and not after a number or an initial.
func sentenceEnd(words string) (end int) {
	fields, at := strings.Fields(words), 0
	for i, field := range fields {
		at += strings.Index(words[at:], field) + len(field)
		bare := strings.TrimRight(field, `"'”’)`)
		stem := strings.TrimRight(bare, ".!?")
		isShort := stem != "" && (strings.Trim(stem, "0123456789") == "" && len(stem) < 4 || len(stem) == 1 || strings.Contains(stem, ".") && !strings.Contains(stem, ".."))
		if stem != bare && !isShort && (i+1 == len(fields) || !unicode.IsLower([]rune(fields[i+1])[0])) {
			end = at
		}
	}
	return end
}
