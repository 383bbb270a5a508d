package manuscript

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// keys writes the lines of a block, given names and values in turn, but for empty values.
func keys(pairs ...string) (lines string) {
	for pair := range slices.Chunk(pairs, 2) {
		if pair[1] != "" {
			lines += pair[0] + ": " + pair[1] + "\n"
		}
	}
	return lines
}

func when(holds bool, value string) string {
	if holds {
		return value
	}
	return ""
}

// game opens one, with its first moves unless they are nil.
func (w *writer) game(g *doc.Game, moves *doc.Score) string {
	line := func(text doc.Text) string { return w.text(text, onOneLine) }
	head := keys("white", line(g.Players[0].Name), "black", line(g.Players[1].Name), "event", line(g.Event), "site", line(g.Site),
		"round", line(g.Round), "date", line(g.Date), "eco", g.ECO, "opening", g.Opening, "result", g.Result.Prose())
	moves = cmp.Or(moves, &doc.Score{})
	start := startOf(moves)
	if len(g.Nodes) > 0 {
		start = g.Nodes[0]
	}
	w.opened = start
	if start != nil {
		variant := start.Dialect.Variant()
		head += w.variantKey(variant)
		if usual := variant.Start(); start.Position != nil && start.Position.FEN() != usual.FEN() {
			head += keys("fen", start.Position.FEN())
		}
	}
	return joined([]string{line(g.Name), w.moves("game", head, moves)})
}

func (w *writer) variantKey(v *rules.Variant) string {
	return keys("variant", when(v.ID() != w.Variant.ID(), v.ID()))
}

// startOf returns the node that moves start from, if that is the start of a line.
func startOf(moves *doc.Score) *score.Node {
	for _, in := range moves.Text {
		if in.Mention == nil || in.Mention.Node == nil {
			continue
		}
		if from := in.Mention.Node.Parent; from != nil && from.Parent == nil && !from.Unplaced {
			return from
		}
		break
	}
	return nil
}

func (w *writer) score(b *doc.Score) string {
	switch start := startOf(b); {
	case b.SideLine:
		return w.moves("variation", "", b)
	case start != nil && start != w.opened: // a game with no heading
		return w.game(&doc.Game{}, b)
	}
	return w.moves("moves", "", b)
}

// betweenMoves matches the words that a block takes without braces.
var betweenMoves = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?i:[\s\p{Zs}.,;:()…]|resigns?|resigned|drawn?|mate)*$`)
})

// moves writes a block. It can hold no footnote, so their marks follow it.
func (w *writer) moves(name, head string, b *doc.Score) string {
	var body strings.Builder
	var marks doc.Text
	for _, in := range b.Text {
		if in.Kind == doc.Footnote || in.Kind == doc.NoteMark {
			marks = append(marks, in)
			continue
		}
		if in.Kind == doc.Words && !betweenMoves().MatchString(in.Text) {
			words := strings.TrimSpace(in.Text)
			in.Text = strings.Replace(in.Text, words, "{"+strings.Trim(words, "{}")+"}", 1)
		}
		body.WriteString(in.Text)
		if m := in.Mention; m != nil && m.Kind == spelling.Move && m.Dialect != nil {
			w.alphabets[m.Dialect.Language()]++
		}
	}
	head += keys("layout", when(b.AsTable, "table"))
	return joined([]string{fenced(name, head+strings.ReplaceAll(body.String(), "\u00a0", " ")), w.text(marks, inParagraph)})
}

func (w *writer) diagram(b *doc.Diagram) string {
	var position string
	if b.Setup != nil {
		fen := b.Setup.FEN()
		if b.Setup.Turn == rules.White && b.Setup.Number <= 1 { // it may not have said whose move it is
			fen, _, _ = strings.Cut(fen, " ")
		}
		position = w.variantKey(b.Setup.Variant) + keys("fen", fen)
	}
	position += keys("flip", when(b.Options.Flip, "true"), "to-move", when(b.Options.HideTurn, "false"))
	return fenced("diagram", position+keys("caption", w.text(b.Caption, onOneLine)))
}
