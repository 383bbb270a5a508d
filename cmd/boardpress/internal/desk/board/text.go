// Package board is the chess behind the desk's board: which position a cursor
// stands at, and the edits that write a move, a diagram or a problem there.
//
// It never predicts how the checker will read an edit. It proposes edits, the
// most natural first, and takes the first that the checker reads as was meant.
package board

import (
	"cmp"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/diagram"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/pgn"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// Text is a file with the places of its moves and positions. Offsets into it count bytes.
type Text struct {
	*source.File
	// Article is the path of the article that the file is, or that prints its games.
	Article string

	dialect  *spelling.Dialect // of the games that name no variant
	western  bool              // the issue puts figures or letters on men that have characters
	ranks    diagram.RankLabels
	passages []*passage // in order
	moves    []*move    // in order
	// unbroken are the parts that a new block must not be put within.
	unbroken []source.Span
}

type passageKind uint8

const (
	prose passageKind = iota
	scoreBlock
	diagramBlock
	problemBlock
	pgnGame
	fileBlock // it prints the games of another file, and leaves the reader where they end
)

// A passage is a paragraph or the like, a block, or a game in PGN.
type passage struct {
	source.Span
	kind  passageKind
	moves []*move
	// brackets are the pairs of ( ) and { } in it, in the order of their opening.
	brackets []source.Span

	// Prose has none of the rest.
	body  int          // where its moves start, or would
	start *score.Node  // from which they are played
	setup *rules.Setup // the men that it gives, or nil
	fence *doc.Fence   // nil for PGN
	game  *pgn.Record  // nil for a block
}

// A move is one place where a move is written.
type move struct {
	score.Mention
	number    spelling.Token // its Kind is End if there is none
	passage   *passage
	bracket   source.Span // the innermost round it, if any
	inComment bool
}

// opening is where the move starts, with its number.
func (m *move) opening() int {
	if m.number.Kind == spelling.Number {
		return m.number.Span.Start
	}
	return m.Span.Start
}

// inScore reports whether all that stands round the move is read as notation.
func (m *move) inScore() bool {
	return m.passage.kind == pgnGame && !m.inComment || m.passage.kind == scoreBlock && m.bracket == source.Span{}
}

// Read finds a file, which must be as it was checked, in an issue. It returns nil if the
// issue has no chess from it. The variant is that of games that name none, or nil for chess.
func Read(issue *doc.Issue, file *source.File, variant *rules.Variant) *Text {
	for _, a := range issue.InOrder() {
		t := &Text{File: file, Article: a.File, dialect: spelling.For(cmp.Or(a.Variant, variant, rules.Chess()), a.Letters)}
		t.western, t.ranks = issue.Diagrams.Western, issue.Diagrams.Ranks
		if a.File == file.Name {
			t.addFences(a.Fences)
			t.addProse(a.Title, a.Subtitle)
		}
		t.addBlocks(a.AsTyped, nil)
		if a.File == file.Name || len(t.passages) > 0 {
			t.settle()
			return t
		}
	}
	return nil
}

// isPGN reports whether the file holds nothing but games.
func (t *Text) isPGN() bool {
	return t.Article != t.Name || source.IsGames(t.Name) || source.IsPGN(t.Name) && !source.IsProse(t.Text)
}

// takesBlocks reports whether the file is Markdown.
func (t *Text) takesBlocks() bool { return source.IsMarkdown(t.Name) }

func (t *Text) addFences(fences []*doc.Fence) {
	for _, fence := range fences {
		t.unbroken = append(t.unbroken, fence.Span)
		p := &passage{Span: fence.Span, fence: fence, start: fence.Shown, body: t.bodyOf(fence)}
		switch fence.Kind {
		case syntax.GameFence, syntax.MovesFence, syntax.VariationFence:
			p.kind = scoreBlock
			p.addMoves(fence.Moves)
			if fence.Kind == syntax.GameFence {
				p.setup = p.start.Origin.Setup
			}
		case syntax.DiagramFence:
			p.kind = diagramBlock
		case syntax.PGNFence:
			if fence.Value("file").Text == "" || p.start == nil {
				continue
			}
			p.kind = fileBlock
		case syntax.ProblemFence:
			if fence.Value("file").Text != "" {
				continue
			}
			p.kind, p.setup = problemBlock, p.start.Origin.Setup
		default:
			continue
		}
		t.passages = append(t.passages, p)
	}
}

// bodyOf returns the start of the line after a block's keys.
func (t *Text) bodyOf(fence *doc.Fence) int {
	last := fence.Name.Span.End
	if len(fence.Entries) > 0 {
		last = fence.Entries[len(fence.Entries)-1].Key.Span.End
	}
	return min(t.lineEnd(last)+1, len(t.Text))
}

// addBlocks takes the moves of blocks. Those of a solution go to its problem.
func (t *Text) addBlocks(blocks []doc.Block, problem *passage) {
	for _, block := range blocks {
		at := block.Where()
		if at.File == nil || at.File.Name != t.Name {
			continue
		}
		var texts []doc.Text
		switch b := block.(type) {
		case *doc.Paragraph:
			texts = []doc.Text{b.Text}
		case *doc.Heading:
			texts = []doc.Text{b.Text}
		case *doc.Picture:
			texts = []doc.Text{b.Caption}
		case *doc.Table:
			texts = slices.Concat(b.Head, slices.Concat(b.Rows...))
		case *doc.Container:
			t.addBlocks(b.Blocks, problem)
		case *doc.List:
			t.addBlocks(slices.Concat(b.Items...), problem)
		case *doc.Code:
			t.unbroken = append(t.unbroken, b.Span)
		case *doc.AnnotatedGame:
			t.addGame(b.File, b.Record)
		case *doc.Diagram:
			if p := t.blockAt(b.Span); p != nil {
				p.start, p.setup = b.Node, b.Setup
			}
		case *doc.Problem:
			t.addProblem(b)
		}
		if problem == nil {
			t.addProse(texts...)
		} else {
			problem.addMoves(slices.Concat(texts...))
		}
	}
}

func (t *Text) blockAt(span source.Span) *passage {
	if i := slices.IndexFunc(t.passages, func(p *passage) bool { return p.fence != nil && p.Span == span }); i >= 0 {
		return t.passages[i]
	}
	return nil
}

func (t *Text) addProblem(b *doc.Problem) {
	if p := t.blockAt(b.Span); p != nil || len(b.Solution) > 0 {
		t.addBlocks(b.Solution, p)
	} else if b.Node != nil { // a puzzle in PGN that has no moves yet
		t.addGame(b.File, &pgn.Record{Span: b.Span, Setup: b.Node.Origin.Setup, Main: pgn.Movetext{Start: b.Node}})
	}
}

func (t *Text) addProse(texts ...doc.Text) {
	for _, text := range texts {
		p := &passage{}
		p.addMoves(text)
		if len(p.moves) > 0 {
			p.Span = source.Span{Start: min(text[0].Span.Start, p.moves[0].Span.Start), End: max(text[len(text)-1].Span.End, p.moves[len(p.moves)-1].Span.End)}
			t.passages = append(t.passages, p)
		}
		for _, inline := range text {
			t.addBlocks(inline.Note, nil)
		}
	}
}

func (p *passage) addMoves(text doc.Text) {
	var mentions []score.Mention
	for _, inline := range text {
		if inline.Mention != nil {
			mentions = append(mentions, *inline.Mention)
		}
	}
	p.addMentions(mentions, false)
}

func (p *passage) addMentions(mentions []score.Mention, inComment bool) {
	for i, mention := range mentions {
		if mention.Node == nil {
			continue
		}
		m := &move{Mention: mention, passage: p, inComment: inComment}
		if i > 0 && mentions[i-1].Kind == spelling.Number {
			m.number = mentions[i-1].Token
		}
		p.moves = append(p.moves, m)
	}
}

// addGame takes a game that was read from the file, or from a copy of a part of it.
func (t *Text) addGame(from *source.File, game *pgn.Record) {
	if game.Main.Start == nil {
		return
	}
	origin := from.Place(0)
	shift := t.Offset(origin.Line, origin.Column)
	p := &passage{Span: game.Span.Shifted(shift), kind: pgnGame, start: game.Main.Start, setup: game.Setup, game: game}
	p.body = p.Start
	for t.startsTag(p.body) {
		p.body += strings.Index(t.Text[p.body:], `"]`) + len(`"]`)
	}
	t.addLine(p, &game.Main, shift)
	t.passages, t.unbroken = append(t.passages, p), append(t.unbroken, p.Span)
}

// startsTag reports whether the next thing in the text is a whole tag pair.
func (t *Text) startsTag(at int) bool {
	rest := strings.TrimLeft(t.Text[at:], " \t\n>")
	line, _, _ := strings.Cut(rest, "\n")
	return strings.HasPrefix(line, "[") && strings.Contains(line, `"]`)
}

func (t *Text) addLine(p *passage, line *pgn.Movetext, shift int) {
	for _, item := range line.Items {
		switch {
		case item.Move != nil:
			m := &move{Mention: item.Move.Mention, number: item.Move.Number, passage: p}
			m.Span, m.number.Span = m.Span.Shifted(shift), m.number.Span.Shifted(shift)
			p.moves = append(p.moves, m)
		case item.SideLine != nil:
			t.addLine(p, item.SideLine, shift)
		case item.Comment != nil:
			p.addMentions(t.inComment(item.Comment.Mentions, item.Comment.Span.Shifted(shift)), true)
		}
	}
}

// inComment gives spans in the file to mentions that have them in a comment's tidied words.
func (t *Text) inComment(mentions []score.Mention, rest source.Span) (placed []score.Mention) {
	for _, mention := range mentions {
		if i := strings.Index(t.Slice(rest), mention.Text); i >= 0 {
			mention.Span = source.Span{Start: rest.Start + i, End: rest.Start + i + len(mention.Text)}
			placed, rest.Start = append(placed, mention), mention.Span.End
		}
	}
	return placed
}

// settle puts everything in order, and pairs the brackets.
func (t *Text) settle() {
	slices.SortStableFunc(t.passages, func(a, b *passage) int { return a.Start - b.Start })
	for _, p := range t.passages {
		slices.SortStableFunc(p.moves, func(a, b *move) int { return a.Span.Start - b.Span.Start })
		t.pairBrackets(p)
		if first := slices.IndexFunc(p.moves, (*move).inScore); first >= 0 && p.kind == scoreBlock {
			p.start = p.moves[first].Node.Parent
		}
		t.moves = append(t.moves, p.moves...)
	}
}

// pairBrackets passes over those within a move, and those that a comment leaves unpaired.
func (t *Text) pairBrackets(p *passage) {
	var open []int
	rest := p.moves
	for at := max(p.Start, p.body); at < min(p.End, len(t.Text)); at++ {
		if len(rest) > 0 && at >= rest[0].Span.Start {
			at, rest = max(at, rest[0].Span.End-1), rest[1:]
			continue
		}
		c := t.Text[at]
		for c == '}' && len(open) > 0 && t.Text[open[len(open)-1]] == '(' {
			open = open[:len(open)-1]
		}
		last := len(open) - 1
		if c == '(' || c == '{' {
			open = append(open, at)
		} else if last >= 0 && (c == '}' || c == ')' && t.Text[open[last]] == '(') {
			p.brackets, open = append(p.brackets, source.Span{Start: open[last], End: at + 1}), open[:last]
		}
	}
	slices.SortFunc(p.brackets, func(a, b source.Span) int { return a.Start - b.Start })
	for _, bracket := range p.brackets {
		first, _ := slices.BinarySearchFunc(p.moves, bracket.Start, func(m *move, at int) int { return m.Span.Start - at })
		for i := first; i < len(p.moves) && p.moves[i].Span.Start < bracket.End; i++ {
			p.moves[i].bracket = bracket
		}
	}
}

func (t *Text) lineStart(at int) int { return strings.LastIndexByte(t.Text[:at], '\n') + 1 }

func (t *Text) lineEnd(at int) int {
	if i := strings.IndexByte(t.Text[at:], '\n'); i >= 0 {
		return at + i
	}
	return len(t.Text)
}

// margin returns the marks of a quotation, or the indent, that start a line.
func (t *Text) margin(at int) string {
	line := t.Text[t.lineStart(at):t.lineEnd(at)]
	return line[:len(line)-len(strings.TrimLeft(line, "> \t"))]
}

func isBlank(text string) bool { return strings.Trim(text, " \t\n>\u00a0") == "" }
