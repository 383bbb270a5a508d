package proof

import (
	"slices"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/replay"
	"github.com/boardpress/boardpress/internal/score/spelling"
)

// row is written moves that follow one another, with their numbers.
type row struct {
	tokens  []spelling.Token  // with spans in the file
	dialect *spelling.Dialect // that read them; nil if several did
	letters alphabet          // that they have turned out to be in
	foreign bool              // they were read in letters that are only guessed at
	turn    spelling.Turn     // as the first move is numbered; zero if it is not
	waived  spelling.Flaws    // marks that may be left out, and FalseMate if the last "mate" may start a clause
}

func (r *row) moves() int { return replay.CountMoves(r.tokens) }

// span is where the row stands in the file.
func (r *row) span() source.Span {
	return source.Span{Start: r.tokens[0].Span.Start, End: r.tokens[len(r.tokens)-1].Span.End}
}

// firstMove returns the first token that takes a turn; the row must have one.
func (r *row) firstMove() *spelling.Token {
	return &r.tokens[slices.IndexFunc(r.tokens, func(t spelling.Token) bool { return t.Plays() })]
}

// withoutNumbers returns the row's moves alone.
func (r *row) withoutNumbers() *row {
	moves := *r
	moves.tokens = slices.DeleteFunc(slices.Clone(r.tokens), func(t spelling.Token) bool { return !t.Plays() })
	return &moves
}

// readAt returns the row's tokens as the rules of a node read them, in some letters.
func (r *row) readAt(n *score.Node, letters alphabet) (*spelling.Dialect, []spelling.Token) {
	d := letters.under(n.Dialect)
	switch {
	case r.dialect == nil || r.dialect.Variant() != d.Variant():
	case r.isDescriptive():
		return r.dialect, r.tokens
	case r.dialect.Language() == d.Language() || letters == alphabet{} && !r.foreign:
		return d, r.tokens
	}
	tokens := make([]spelling.Token, len(r.tokens))
	for i, t := range r.tokens {
		tokens[i] = d.Reread(t)
	}
	return d, tokens
}

func (r *row) isDescriptive() bool { return r.dialect != nil && r.dialect.IsDescriptive() }

// line is the row as played from n, whose position is known.
func (c *Checker) line(r *row, n *score.Node) replay.Line {
	l := replay.Line{File: c.file, Start: n.Position, Count: n.Count(), Lax: r.waived&spelling.Omissions == spelling.Omissions}
	l.Dialect, l.Tokens = r.readAt(n, r.letters)
	if n.Parent == nil && n.IsLeaf() && l.Dialect == n.Dialect {
		// Nothing has been played here, so how ranks and moves are counted is still open.
		n.Settle(replay.Settle(l))
		l.Dialect, l.Count = n.Dialect, n.Count()
	}
	return l
}

// try replays a row silently from n, whose position is known.
func (c *Checker) try(r *row, n *score.Node) replay.Fit { return replay.Try(c.line(r, n)) }

// replays reports whether every move of a row can be played from n.
func (c *Checker) replays(r *row, n *score.Node) bool {
	return n != nil && n.IsKnown() && c.try(r, n).Whole()
}

// played is a row that has joined the tree.
type played struct {
	from  *score.Node
	nodes []*score.Node // one for each move
	// line is the row as it was replayed, and result is how that went. Both are
	// zero if the position was not known.
	line   replay.Line
	result replay.Result
	// certain says that the row is at the one place that could be meant.
	certain bool
}

// isCertain reports whether a row's position is beyond doubt. Only the end of
// the article can tell, since a slip in a main line may show much later.
func (c *Checker) isCertain(p *played) bool { return p.certain && c.gameOf(p.from).isFaultless() }

func (p *played) checked() int { return len(p.result.Steps) }

func (p *played) failed() bool { return p.line.Start != nil && !p.result.Whole() }

func (p *played) end() *score.Node {
	if len(p.nodes) == 0 {
		return p.from
	}
	return p.nodes[len(p.nodes)-1]
}

// extend adds a row's moves to the tree, and reports nothing.
func (c *Checker) extend(r *row, from *score.Node) *played {
	if !from.IsKnown() {
		return &played{from: from, nodes: from.Unreplayed(r.tokens)}
	}
	return extendLine(c.line(r, from), from)
}

func extendLine(l replay.Line, from *score.Node) *played {
	p := &played{from: from, line: l, result: replay.Play(l)}
	p.nodes = make([]*score.Node, 0, replay.CountMoves(l.Tokens))
	for _, step := range p.result.Steps {
		p.nodes = append(p.nodes, p.end().After(step.Move, &l.Tokens[step.Token], step.After))
	}
	if p.failed() {
		p.nodes = append(p.nodes, p.end().Unreplayed(l.Tokens[p.result.Failed:])...)
	}
	return p
}

// play adds a row to the tree, counts its moves and records what is wrong with it.
func (c *Checker) play(r *row, from *score.Node) *played {
	p := c.extend(r, from)
	c.tally(p)
	c.warn(p, r.waived)
	if p.failed() {
		c.fail(p)
	}
	return p
}

func (c *Checker) tally(p *played) {
	c.report.Moves.Checked += p.checked()
	c.report.Moves.Unchecked += len(p.nodes) - p.checked()
}

// mention describes move i of the row, which was written as token.
func (p *played) mention(i int, token spelling.Token, read *spelling.Dialect) score.Mention {
	n := p.nodes[i]
	m := score.Mention{Token: token, Dialect: read, Turn: n.Parent.Next, Node: n}
	if i < p.checked() { // the rules of its place may have read it otherwise
		m.Token, m.Dialect = p.line.Tokens[p.result.Steps[i].Token], p.line.Dialect
		m.Span = token.Span
	}
	return m
}
