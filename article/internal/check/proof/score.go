package proof

import (
	"slices"
	"strconv"

	"github.com/boardpress/boardpress/article/internal/check/proof/runs"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/replay"
	"github.com/boardpress/boardpress/internal/score/spelling"
)

// game is a main line, as far as it has been printed.
type game struct {
	root, end *score.Node
	count     spelling.Count
	// line is every block from the first that is this checker's to replay, so
	// that a repair is judged by all that follows it.
	line replay.Line
	// drift is what the score now wrongly adds to its numbers.
	drift    int
	warnings []diag.Diagnostic // about the score's marks and numbers
	result   syntax.Value
	summary  diag.Game
	found    *FoundGame // nil if a block opened it
}

// Game opens a game and plays its first moves. result is the block's key.
func (c *Checker) Game(block source.Span, start Start, result syntax.Value, fragments []syntax.Value) []score.Mention {
	v := c.variantOf(start)
	b := c.readBody(fragments, c.dialect(v))
	var root *score.Node
	if start.Setup == nil {
		pos := v.Start()
		root = score.NewRoot(c.dialect(v), &pos, &score.Origin{})
	} else {
		if !start.TurnGiven && b.turn.Second {
			start.Setup = withTurn(start.Setup, v.Traits().First.Other())
		}
		c.warnOfDefects(start, false)
		root = c.ownRoot(start, "")
		if !start.TurnGiven && b.moves() > 0 {
			root.Origin.FreeTurn = false
		}
	}
	c.openGame(root, block).result = result
	return c.playMain(b)
}

// openGame opens a game that a block gives. Later blocks follow it, and no found game.
func (c *Checker) openGame(root *score.Node, block source.Span) *game {
	g := c.newGame(root, block)
	c.games, c.open = append(c.games, g), g
	root.Certain, root.Origin.Name = true, "game "+strconv.Itoa(len(c.games))
	c.mind.main = nil
	c.display(root)
	return g
}

func (c *Checker) newGame(root *score.Node, start source.Span) *game {
	g := &game{root: root, end: root, count: spelling.Count{Free: root.Origin.FreeNumber}}
	g.summary = diag.Game{Variant: root.Dialect.Variant().ID(), Status: diag.OK, Line: c.file.Place(start.Start).Line}
	if !root.IsKnown() {
		g.summary.Status = diag.Unchecked
	}
	if root.Position != nil {
		g.summary.FEN = root.Position.FEN()
	}
	root.Main = true
	c.gameAt[root.Origin] = g
	c.article.mention(root)
	return g
}

// gameOf returns the game that a node stands in or branches from, or nil.
func (c *Checker) gameOf(n *score.Node) *game {
	if n == nil {
		return nil
	}
	return c.gameAt[n.Origin]
}

// MainLine returns the end of the game that blocks last added to, or nil.
func (c *Checker) MainLine() *score.Node {
	if c.open == nil {
		return nil
	}
	return c.open.end
}

// display makes n the end of the last displayed line.
func (c *Checker) display(n *score.Node) {
	c.displayed, c.diagrams = n, nil
	c.afterBlock()
	c.use(n.Dialect)
}

// afterBlock clears from the reader's mind what a block has put out of sight.
func (c *Checker) afterBlock() {
	c.mind.startParagraph()
	c.mind.before, c.mind.displayed, c.mind.recent, c.mind.pictured = nil, nil, nil, false
}

// lastFound returns the found game that a block may follow, or nil: until a block has opened a game, the last.
func (c *Checker) lastFound() *game {
	if n := len(c.found); len(c.games) == 0 && n > 0 && c.found[n-1].found.IsGame() {
		return c.found[n-1]
	}
	return nil
}

// Moves continues the main line, and opens a game if there is none. It returns the
// found game that it has added to, or nil.
func (c *Checker) Moves(block source.Span, fragments []syntax.Value) ([]score.Mention, *FoundGame) {
	if g := c.lastFound(); g != nil && g.end.Offers(c.firstTurnOf(fragments)) {
		c.open = g
		mentions := c.playMain(c.readBody(fragments, g.end.Dialect))
		c.mind.main = g.end
		return mentions, g.found
	}
	if len(c.games) == 0 {
		return c.Game(block, Start{}, syntax.Value{}, fragments), nil
	}
	return c.playMain(c.readBody(fragments, c.MainLine().Dialect)), nil
}

func (c *Checker) firstTurnOf(fragments []syntax.Value) spelling.Turn {
	scanner := spelling.NewScanner(c.dialects[0], join(fragments).string, 0)
	return score.WrittenTurn(new(scanner.Next()))
}

func (c *Checker) playMain(b *body) []score.Mention {
	p := c.extendMain(c.open, &b.row)
	c.checkEnding(c.open, b)
	return c.finishBody(b, p)
}

func (c *Checker) extendMain(g *game, r *row) *played {
	if g.end == g.root && r.turn.Number > 0 && !g.root.IsKnown() {
		g.root.Next = g.root.Reads(r.turn)
	}
	var p *played
	if g.end.IsKnown() {
		p = c.replayMain(g, r)
	} else {
		p = c.extend(r, g.end)
		g.line.Tokens = append(g.line.Tokens, r.tokens...)
	}
	c.tally(p)
	for _, n := range p.nodes {
		n.Main, n.Certain = true, g.found == nil
	}
	g.end = p.end()
	if g.found != nil {
		g.found.End = g.end
	}
	if r.moves() > 0 {
		c.explain(r, p, func() string { return "in the main line of " + g.root.Origin.Name })
	}
	return p
}

func (c *Checker) replayMain(g *game, r *row) *played {
	if singly := g.end.Dialect.NumberedSingly(true); singly != g.end.Dialect && g.end.Depth() == 1 && r.turn == singly.Following(g.root.Next) {
		// One move alone did not show how they are numbered.
		g.root.Settle(singly)
		g.end.Dialect, g.end.Next, g.line.Dialect, g.count = singly, r.turn, singly, g.root.Count()
	}
	l := c.line(r, g.end)
	if g.end == g.root && g.count.Free && r.turn.Number > 0 {
		count := g.count
		count.Accept(l.Dialect, l.Start, &spelling.Token{Kind: spelling.Number, Number: r.turn.Number})
		g.root.Next = count.Turn(l.Dialect, l.Start)
		c.article.mention(g.root)
	}
	l.Count = g.count
	if len(g.line.Tokens) == 0 {
		g.line = l
		g.line.Tokens, g.line.Certain = nil, g.found == nil
	}
	g.line.Tokens = append(g.line.Tokens, l.Tokens...)

	p := extendLine(l, g.end)
	for i, step := range p.result.Steps {
		p.nodes[i].Token, p.nodes[i].Unmendable = &l.Tokens[step.Token], false
		g.count = step.Count
		if number := l.Tokens[max(step.Token-1, 0)]; number.Kind == spelling.Number && number.Number > 0 {
			g.drift = number.Number - step.Turn.Number
		}
	}
	g.summary.Plies += p.checked()
	g.summary.FEN = p.result.End.FEN()
	g.warnings = append(g.warnings, p.result.Warnings...)
	if p.failed() {
		g.summary.Status = diag.Illegal
		c.failMain(g, p)
	}
	return p
}

// checkEnding holds a block's result, or its "33 Resigns", to the game's result key.
func (c *Checker) checkEnding(g *game, b *body) {
	stated, ok := spelling.ParseScore(g.result.Text)
	if !ok || stated == spelling.Unfinished {
		return
	}
	for i, t := range b.tokens {
		switch {
		case t.Kind == spelling.Result && t.Score != spelling.Unfinished:
			// If the board has decided, it says which of the two is wrong.
			if t.Score != stated && !g.isDecided() {
				c.addAt(t.Span, diag.WrongResult, "the moves end with %s, but the game's result is given as %s", t.Score, stated)
			}
		case t.Kind == spelling.Resigns && i > 0 && b.tokens[i-1].Kind == spelling.Number && g.end.IsKnown():
			loser := g.end.Position.Turn()
			if stated != [...]spelling.Score{spelling.BlackWins, spelling.WhiteWins}[loser] {
				c.addAt(t.Span, diag.WrongResult, "%s resigns, but the game's result is given as %s", g.end.Dialect.Variant().SideName(loser), stated)
			}
		}
	}
}

func (g *game) isDecided() bool {
	return g.end.IsKnown() && g.end.Position.Outcome().Result.String() != spelling.Unfinished.String()
}

// isFaultless reports whether the main line gives no cause to doubt its positions.
func (g *game) isFaultless() bool { return g.summary.Status == diag.OK && len(g.warnings) == 0 }

func (c *Checker) closeGame(g *game) {
	replay.WeighMarks(g.line, g.warnings)
	c.add(g.warnings...)
	if stated, ok := spelling.ParseScore(g.result.Text); ok && g.end.IsKnown() {
		if d, wrong := replay.CheckResult(c.file, g.result.Span, stated, g.end.Position); wrong {
			c.add(d)
		}
	}
}

// Variation plays a displayed side line.
func (c *Checker) Variation(after syntax.Value, fragments []syntax.Value) []score.Mention {
	c.followFound()
	c.afterBlock()
	var from *score.Node
	dialect := c.dialects[0]
	if after.Text != "" {
		from = c.after(after)
		dialect = from.Dialect
	}
	b := c.readBody(fragments, dialect)
	if b.moves() == 0 {
		if from == nil {
			from = c.lastShown()[0]
		}
		return c.finishBody(b, &played{from: from})
	}
	q := &query{row: &b.row, run: &runs.Run{Number: b.turn.Number, Next: &runs.Token{}}, inBlock: true}
	a := anchor{node: from, certain: true}
	if from == nil && b.turn.Number == 0 {
		a = c.best(q, displayedAt(c.lastShown()))
	} else if from == nil {
		a = c.placeAlone(q)
	}
	return c.finishBody(b, c.playAt(q, a))
}

// placeAlone finds the place of a numbered row that no other bears on.
func (c *Checker) placeAlone(q *query) anchor {
	s := c.newSearch(inferences{})
	s.choose(q)
	a := s.beam[0].last.anchor
	c.judge(q, &a)
	return a
}

// followFound lets a block start from where a found game has got to.
func (c *Checker) followFound() {
	if g := c.lastFound(); g != nil && c.mind.displayed != nil {
		c.open = g
		c.display(g.end)
	}
}

// body is the text of a game, moves or variation block.
type body struct {
	row
	text   *text
	joined []spelling.Token // the row's tokens, with spans in the text
	asides []aside
}

// aside is a side line or a comment within a body.
type aside struct {
	source.Span
	after int // how many of the body's tokens stand before it
}

func (c *Checker) readBody(fragments []syntax.Value, d *spelling.Dialect) *body {
	b := &body{text: join(fragments), row: row{dialect: d}}
	scanner := spelling.NewScanner(d, b.text.string, 0)
	for t := scanner.Next(); t.Kind != spelling.End; t = scanner.Next() {
		if t.Kind == spelling.Open || t.Text == "{" {
			end, closed := closingBracket(b.text.string, t.Span.Start)
			if !closed {
				c.addAt(b.text.inFile(t.Span), diag.UnreadableMove, "this bracket is never closed")
			}
			b.asides = append(b.asides, aside{source.Span{Start: t.Span.Start, End: end}, len(b.joined)})
			scanner.Seek(end)
			continue
		}
		b.joined, b.tokens = append(b.joined, t), append(b.tokens, b.text.placed(t))
	}
	if i := slices.IndexFunc(b.tokens, func(t spelling.Token) bool { return t.Plays() }); i > 0 && b.tokens[i-1].Kind == spelling.Number {
		b.turn = score.WrittenTurn(&b.tokens[i-1])
	}
	return b
}

// closingBracket returns the end of the aside that opens at start.
func closingBracket(s string, start int) (end int, closed bool) {
	opening, closing := s[start], byte(')')
	if opening == '{' {
		closing = '}'
	}
	depth := 0
	for i := start; i < len(s); i++ {
		switch s[i] {
		case opening:
			depth++
		case closing:
			depth--
			if depth == 0 {
				return i + 1, true
			}
		}
	}
	return len(s), false
}

// finishBody displays a block's moves in order, and reads its asides as prose.
func (c *Checker) finishBody(b *body, p *played) []score.Mention {
	found := make([]score.Mention, 0, len(b.joined))
	at, moves, asides := p.from, 0, b.asides
	for i := 0; i <= len(b.joined); i++ {
		for ; len(asides) > 0 && asides[0].after == i; asides = asides[1:] {
			c.display(at)
			found = append(found, c.readAside(b.text, asides[0].Span)...)
		}
		switch {
		case i == len(b.joined):
		case b.joined[i].Plays():
			at = p.nodes[moves]
			c.article.mention(at)
			found = append(found, p.mention(moves, b.joined[i], b.dialect))
			moves++
		default:
			found = append(found, score.Mention{Token: b.joined[i], Dialect: b.dialect})
		}
	}
	c.display(at)
	return found
}

func (c *Checker) readAside(t *text, span source.Span) []score.Mention {
	r := c.newReader(t, Passage{Follows: true, isAside: true})
	r.span = span
	return c.readAll([]*reader{r})[0].Mentions
}
