package gamefile

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score/pgn"
	"github.com/boardpress/boardpress/internal/score/spelling"
)

// FromRecord takes a game that came as PGN, with its tags, comments and side
// lines as they were. The record must have a Main.Start.
func FromRecord(r *pgn.Record) *Game {
	g := newGame(doc.Source{Span: r.Span}, r.Main.Start)
	g.tags, g.result = r.Tags, r.Result
	if white := r.Tag("White"); white != g.tag("White") { // Xiangqi's Red
		g.tags = slices.Concat([]pgn.Tag{{Name: "White", Value: white}}, r.Tags)
	}
	g.addLine(g.first, r.Main.Items, true)
	return g
}

// addLine adds the items that follow a ply.
func (g *Game) addLine(at *ply, items []pgn.Item, isMain bool) {
	type branch struct {
		from  *ply
		items []pgn.Item
	}
	var branches []branch // they wait, since the line's own moves must come first
	var waiting []string  // comments that will stand before the next move
	precedes := !isMain
	for i, item := range items {
		if item.Move != nil && !item.Move.Replayed() {
			g.Incomplete = g.Incomplete || isMain
			waiting = append(waiting, notReplayed+" "+asComment(asWritten(items[i:])))
			break
		}
		switch side := item.SideLine; {
		case item.Move != nil:
			at = g.addMove(at, item.Move, isMain)
			at.before, waiting, precedes = waiting, nil, false
		case side != nil && side.Start == at.node && at != g.first:
			branches, precedes = append(branches, branch{at, side.Items}), true
		case side != nil && at.parent != nil && side.Start == at.parent.node && startsWithReplayed(side.Items):
			branches, precedes = append(branches, branch{at.parent, side.Items}), true
		case precedes:
			waiting = append(waiting, commentsOf(item)...)
		default:
			at.after = append(at.after, commentsOf(item)...)
		}
	}
	at.after = append(at.after, waiting...)
	for _, b := range branches {
		g.addLine(b.from, b.items, false)
	}
}

func startsWithReplayed(items []pgn.Item) bool {
	i := slices.IndexFunc(items, func(item pgn.Item) bool { return item.Move != nil })
	return i >= 0 && items[i].Move.Replayed()
}

func (g *Game) addMove(after *ply, m *pgn.Move, isMain bool) (p *ply) {
	if isMain {
		p = g.extend(m.Node)
	} else {
		p = g.add(after, m.Node)
	}
	for _, sign := range slices.Concat([]spelling.Sign{m.Move.Sign}, m.Signs, m.Unknown) {
		p.addSign(sign)
	}
	return p
}

func (p *ply) addSign(sign spelling.Sign) {
	if sign != 0 && !slices.Contains(p.signs, sign) {
		p.signs = append(p.signs, sign)
	}
}

// commentsOf gives an item as one comment, or as none if it says nothing.
func commentsOf(item pgn.Item) []string {
	c := item.Comment
	if c == nil {
		return []string{asComment(asWritten([]pgn.Item{item}))}
	}
	parts := slices.Clone(c.Commands)
	if c.Clock != "" && !slices.ContainsFunc(parts, isClock) && c.Text == "" {
		parts = append(parts, "[%clk "+c.Clock+"]") // it stood bare
	}
	if c.Diagram {
		parts = append(parts, "[#]")
	}
	if text := withoutBraces(strings.Join(append(parts, commentWords(c)), " ")); text != "" {
		return []string{text}
	}
	return nil
}

func isClock(command string) bool {
	return strings.HasPrefix(command, "[%clk") || strings.HasPrefix(command, "[%emt")
}

// commentWords leaves a comment as it is, but for replayed moves in another language's letters.
func commentWords(c *pgn.Comment) string {
	var text strings.Builder
	at := 0
	for i := range c.Mentions {
		if m := &c.Mentions[i]; m.Replayed() && m.Span.Start >= at && m.Dialect != spelling.For(m.Dialect.Variant(), spelling.English) {
			text.WriteString(c.Text[at:m.Span.Start] + wording(m))
			at = m.Span.End
		}
	}
	return text.String() + c.Text[at:]
}

// asWritten gives items as the author's own text.
func asWritten(items []pgn.Item) string {
	var words []string
	for _, item := range items {
		switch {
		case item.Move != nil:
			words = append(words, item.Move.Number.Text, item.Move.Text)
			if sign := item.Move.Move.Sign.Text(); !strings.Contains(item.Move.Text, sign) {
				words[len(words)-1] += sign
			}
			for _, sign := range item.Move.Signs {
				words = append(words, sign.Text())
			}
		case item.SideLine != nil:
			words = append(words, "("+asWritten(item.SideLine.Items)+")")
		case item.Resigns != nil:
			words = append(words, item.Resigns.Text)
		default:
			words = append(words, commentsOf(item)...)
		}
	}
	return oneLine(strings.Join(words, " "))
}
