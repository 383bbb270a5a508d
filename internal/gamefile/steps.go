package gamefile

import (
	"slices"
	"strings"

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
		s.isDisplayed = slices.Contains(p.displayed, m)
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
// from different moves of the game, or replace the move that the sentence goes on to show.
// Cut up, it could not be read, so it stays whole beside them.
func withoutScattered(text doc.Text, steps []step) (kept []step) {
	for len(steps) > 0 {
		n, isScattered := 1, false
		for ; n < len(steps) && !steps[0].ply.isMain; n++ {
			if sentenceEnd(rawWords(text[steps[n-1].end:steps[n].start])) > 0 {
				break
			}
			if steps[n].ply.isMain { // PGN has its side lines after it
				isScattered = isScattered || steps[n].ply.parent == steps[0].ply.fork()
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
