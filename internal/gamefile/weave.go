package gamefile

import (
	"strings"

	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score/spelling"
)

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
	case next.ply.isMain && (w.last == nil || w.last.isMain && !w.last.hasSideLines()) && next.game == w.game,
		w.last.goesOnWith(next.ply) && len(parts) == 1:
		cut = len(words) // the line goes on
	case cut == 0 && w.hasMoved && len(parts) == 1:
		cut = strings.IndexAny(words, ",;") + 1
		if cut == 0 && next.ply.isMain && next.game == w.game {
			cut = len(words)
		}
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

// goesOnWith reports whether a side line is written straight on to a ply, or ends with it so far.
func (p *ply) goesOnWith(next *ply) bool {
	return (next == p || next.parent == p && p.replies[0] == next) && !p.isMain
}

// hasSideLines reports whether any will be written between a move and the next.
func (p *ply) hasSideLines() bool { return p.parent != nil && len(p.parent.replies) > 1 }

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
