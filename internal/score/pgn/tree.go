package pgn

import (
	"slices"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/replay"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// branch is the place from which a line starts: before a move of its parent.
type branch struct {
	before, after *rules.Position // that move; nil where unknown
	from, to      *score.Node     // the same two; nil unless the tree is kept
	count         spelling.Count
	turn          spelling.Turn
	// doubtful says that the way here has a fault, so the position may be wrong.
	doubtful bool
}

// ownTokens parts a line's own tokens from those of its side lines. An Open
// token stays in the place of each.
func ownTokens(tokens []spelling.Token) (own []spelling.Token, sides [][]spelling.Token) {
	depth, opened := 0, 0
	for i := range tokens {
		if depth == 0 {
			own = append(own, tokens[i])
		}
		switch tokens[i].Kind {
		case spelling.Open:
			depth++
			if depth == 1 {
				opened = i
			}
		case spelling.Close:
			depth--
			if depth == 0 {
				sides = append(sides, tokens[opened+1:i])
			}
		}
	}
	return own, sides
}

// line checks a line and its side lines.
func (r *reader) line(tokens []spelling.Token, at branch, main bool) Movetext {
	own, sides := ownTokens(tokens)
	var played replay.Result
	if at.before != nil {
		l := replay.Line{File: r.file, Dialect: r.record.Dialect, Start: at.before, Count: at.count, Tokens: own}
		l.Note, l.Certain = !main, !at.doubtful
		if continues(l, at.after) {
			at.before, at.from = at.after, at.to
			l.Start, l.Certain = at.after, false
		}
		played = r.replay(l)
		at.doubtful = !l.Certain || !played.Clean()
		at.turn = at.count.Turn(l.Dialect, l.Start)
		if main {
			r.finishMain(played.Fit, played.End)
		}
	}
	r.record.Moves.Checked += played.Played
	r.record.Moves.Unchecked += replay.CountMoves(own) - played.Played
	at.after = nil
	b := builder{reader: r, main: main, steps: played.Steps, sides: sides, latest: at, position: at.before, node: at.from, turn: at.turn}
	for i := range own {
		b.add(&own[i])
	}
	return Movetext{Start: at.from, Items: b.items}
}

// continues reports whether a side line goes on from the move before it, as
// its first number says, where PGN would have it replace that move.
func continues(l replay.Line, after *rules.Position) bool {
	for i := range l.Tokens {
		if t := &l.Tokens[i]; t.Plays() || after == nil {
			break
		} else if t.Kind == spelling.Number {
			if score.WrittenTurn(t) != l.Count.Turn(l.Dialect, after) {
				break
			}
			instead := replay.Try(l)
			l.Start = after
			return replay.Try(l).Played > instead.Played
		}
	}
	return false
}

func (r *reader) replay(l replay.Line) replay.Result {
	played := replay.Play(l)
	if !r.flooded(diag.Warning) {
		replay.WeighMarks(l, played.Warnings)
	}
	for _, d := range played.Warnings {
		r.report(d)
	}
	if played.Whole() {
		return played
	}
	l.Firm = lastBranch(l.Tokens[:played.Failed])
	r.report(r.explain(l))
	return played
}

// explain says why a line fails and, for the first few of a game, how to mend it.
func (r *reader) explain(l replay.Line) diag.Diagnostic {
	r.repairs++
	explain := replay.Explain
	if r.repairs <= maxRepairs {
		explain = replay.Diagnose
	}
	d, _ := explain(l)
	return d
}

// lastBranch returns the offset at which the last side line among a line's own tokens opens, or 0.
func lastBranch(own []spelling.Token) int {
	for _, t := range slices.Backward(own) {
		if t.Kind == spelling.Open {
			return t.Span.Start
		}
	}
	return 0
}

// builder walks a line's own tokens, to check its side lines and, if the tree
// is kept, to add its moves to it and list its items.
type builder struct {
	*reader
	main  bool
	items []Item
	steps []replay.Step      // those yet to come
	sides [][]spelling.Token // likewise

	latest   branch
	position *rules.Position // after the latest move
	node     *score.Node     // likewise
	move     *Move           // the latest
	number   spelling.Token
	turn     spelling.Turn // of the next move
}

func (b *builder) add(t *spelling.Token) {
	switch {
	case t.Plays():
		b.play(t)
	case t.Kind == spelling.Open:
		side := b.line(b.sides[0], b.latest, false)
		b.sides = b.sides[1:]
		b.list(Item{SideLine: &side})
	case t.Kind == spelling.Number:
		b.number = *t
	case !b.keep:
	case t.Kind == spelling.Resigns:
		b.list(Item{Resigns: t})
	case t.Kind == spelling.Comment:
		b.comment(t)
	case t.Kind == spelling.Annotation:
		b.annotate(t)
	case t.Kind == spelling.Result && t.Points.IsStated(): // of a side line
		b.addComment(&Comment{Span: t.Span, Text: t.Points.Printed()})
	case t.Kind == spelling.Punctuation && strings.ContainsFunc(t.Text, unicode.IsLetter): // "and wins"
		b.comment(t)
	}
}

func (b *builder) list(item Item) {
	if b.keep {
		b.items = append(b.items, item)
	}
}

func (b *builder) play(t *spelling.Token) {
	step := replay.Step{Turn: b.turn, Count: b.latest.count}
	if len(b.steps) > 0 {
		step, b.steps = b.steps[0], b.steps[1:]
	} else if b.number.Number > 0 {
		step.Turn = score.WrittenTurn(&b.number)
	}
	from := b.node
	if b.keep {
		b.grow(t, step)
	}
	b.latest = branch{before: b.position, after: step.After, from: from, to: b.node, count: step.Count, turn: step.Turn, doubtful: b.latest.doubtful}
	b.position = step.After
	b.number = spelling.Token{}
	b.turn = b.record.Dialect.Following(step.Turn)
}

// grow adds a move to the tree and to the items.
func (b *builder) grow(t *spelling.Token, step replay.Step) {
	if b.main && b.move == nil {
		b.node.Next = step.Turn
	}
	if step.After != nil {
		b.node = b.node.After(step.Move, t, step.After)
		b.node.Unmendable = true
	} else {
		b.node = b.node.Unreplayed([]spelling.Token{*t})[0]
	}
	b.node.Main = b.node.Main || b.main
	b.move = &Move{Mention: score.Mention{Token: *t, Dialect: b.record.Dialect, Turn: step.Turn, Node: b.node}, Number: b.number}
	b.list(Item{Move: b.move})
}

func (b *builder) annotate(t *spelling.Token) {
	switch sign := t.Sign; {
	case sign.IsDiagram():
		b.addComment(&Comment{Span: t.Span, Diagram: true})
	case sign.Text() == "":
		if b.move != nil && sign != 0 {
			b.move.Unknown = append(b.move.Unknown, sign)
		}
	case b.move == nil:
		b.addComment(&Comment{Span: t.Span, Text: sign.Text()})
	case sign.Judges() && b.move.Move.Sign == 0:
		b.move.Move.Sign = sign
	case sign != b.move.Move.Sign:
		b.move.Signs = append(b.move.Signs, sign)
	}
}
