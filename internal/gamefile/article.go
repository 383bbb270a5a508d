package gamefile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/pgn"
	"github.com/boardpress/boardpress/internal/score/spelling"
)

// Games returns an article's games in reading order, with the puzzles that came
// as PGN unless their solutions are held. It also returns the moves of the text
// that lie outside every game.
func Games(a *doc.Article) (games []*Game, outside []doc.Source) { return gather(a, false) }

// PrintedGames is Games for a reader. It leaves out puzzles, and the hidden
// moves at either end of a game.
func PrintedGames(a *doc.Article) []*Game {
	games, _ := gather(a, true)
	return games
}

// gatherer reads through an article, and hangs each passage on its game.
type gatherer struct {
	article     *doc.Article
	onlyPrinted bool
	games       map[*score.Node]*Game // by their roots
	order       []*Game               // those that the reading has reached
	ahead       []passage             // those after the one in hand
	marks       []mark                // those that it has yet to reach

	game *Game // the one in hand, or nil
	at   *ply  // how far its main line has been read
	// shown is the move that was last displayed, of which the words that follow speak. It is nil without a game.
	shown *ply
	// preface is the passages that belong to no game so far. They will introduce the next.
	preface []doc.Text
	outside []doc.Source
}

// mark is the place in the file of a game's start, or of a move of its main line.
type mark struct {
	offset int
	game   *Game
	ply    *ply
}

func gather(a *doc.Article, onlyPrinted bool) ([]*Game, []doc.Source) {
	r := gatherer{article: a, onlyPrinted: onlyPrinted, games: map[*score.Node]*Game{}}
	passages := passagesOf(a.Blocks, false)
	r.addRecords(passages)
	r.addMainLines(passages)
	r.addUnreplayed(passages)
	slices.SortStableFunc(r.marks, func(a, b mark) int { return cmp.Compare(a.offset, b.offset) })
	for i := range passages {
		r.ahead = passages[i+1:]
		r.read(&passages[i])
	}
	for _, m := range r.marks {
		r.turnTo(m.game, m.ply)
	}
	r.dropPreface()
	return r.order, r.outside
}

func (r *gatherer) addRecords(passages []passage) {
	for _, p := range passages {
		if game := r.recordIn(p.block); game != nil && game.Record.Main.Start != nil {
			g := FromRecord(game.Record)
			g.Source, r.games[g.Start] = game.Source, g
		}
	}
}

// recordIn returns the game in PGN that a block may give away, or nil.
func (r *gatherer) recordIn(block doc.Block) *doc.AnnotatedGame {
	if p, isProblem := block.(*doc.Problem); isProblem && p.When != doc.Held && !r.onlyPrinted && len(p.Solution) == 1 {
		if game, ok := p.Solution[0].(*doc.AnnotatedGame); ok && game.IsSolution {
			return game
		}
	}
	game, _ := block.(*doc.AnnotatedGame)
	return game
}

// addMainLines adds the moves that were replayed outside PGN.
func (r *gatherer) addMainLines(passages []passage) {
	printed := map[*score.Node]bool{}
	for _, p := range passages {
		for _, m := range movesIn(p.text) {
			printed[m.Node] = true
		}
	}
	for _, game := range r.article.Games {
		nodes := game.Nodes
		if r.onlyPrinted {
			nodes = printedPart(nodes, printed)
		}
		if len(nodes) < 2 || nodes[1].Unmendable { // which is to say, in PGN
			continue
		}
		g := r.games[nodes[0].Root()]
		if g == nil {
			g = r.open(game, nodes[0], nodes[1].Token.Span.Start)
		}
		for _, n := range nodes[1:] {
			if n.Parent == g.last().node {
				r.marks = append(r.marks, mark{n.Token.Span.Start, g, g.extend(n)})
			}
		}
	}
}

// printedPart cuts a line down to its printed moves and all between them, with the position before.
func printedPart(nodes []*score.Node, printed map[*score.Node]bool) []*score.Node {
	for len(nodes) > 1 && !printed[nodes[1]] {
		nodes = nodes[1:]
	}
	for len(nodes) > 1 && !printed[nodes[len(nodes)-1]] {
		nodes = nodes[:len(nodes)-1]
	}
	return nodes
}

// addUnreplayed adds the games of which not even the first move replayed.
func (r *gatherer) addUnreplayed(passages []passage) {
	heading := &doc.Game{}
	for _, p := range passages {
		if game, ok := p.block.(*doc.Game); ok {
			heading = game
		}
		for _, m := range movesIn(p.text) {
			if from := m.Node.Parent; m.Node.Main && !m.Replayed() && r.games[from.Root()] == nil {
				r.open(heading, from, p.offset())
			}
			if m.Node.Main {
				heading = &doc.Game{}
			}
		}
	}
}

// open starts a game whose first move stands at an offset.
func (r *gatherer) open(game *doc.Game, first *score.Node, offset int) *Game {
	g := newGame(game.Source, first)
	if game.File != nil {
		offset = game.Span.Start
	} else {
		g.Source = r.sourceAt(offset)
	}
	g.credit(&game.Credits, r.article)
	var isResult bool
	if g.result, isResult = spelling.ParsePoints(wordsOf(game.Result)); !isResult && game.Result != nil {
		g.tags = append(g.tags, pgn.Tag{Name: "Termination", Value: wordsOf(game.Result)}) // such as "adjourned"
	}
	r.games[g.Start], r.marks = g, append(r.marks, mark{offset, g, g.first})
	return g
}

func (r *gatherer) sourceAt(offset int) (s doc.Source) {
	for _, block := range r.article.Blocks {
		if at := block.Where(); at.File != nil && at.Span.Start <= offset && offset < at.Span.End {
			return at.Source
		}
	}
	return s
}

func (r *gatherer) read(p *passage) {
	if game := r.recordIn(p.block); game != nil && game.Record.Main.Start != nil {
		g := r.games[game.Record.Main.Start]
		r.dropPreface()
		r.turnTo(g, g.plies[lastReplayed(game.Record.Main.End())])
	}
	// Hidden moves have no passage, so the reading catches up with them.
	for len(r.marks) > 0 && r.marks[0].offset < p.offset() && r.isOwn(p) {
		r.turnTo(r.marks[0].game, r.marks[0].ply)
		r.marks = r.marks[1:]
	}
	switch b := p.block.(type) {
	case *doc.Heading, *doc.Rule, *doc.Problem, *doc.Solutions, *doc.Standings:
		if r.isOver() {
			r.dropPreface()
			r.game, r.shown = nil, nil
		} else {
			r.shown = r.at
		}
	case *doc.Diagram:
		if r.markDiagram(b) {
			return
		}
	}
	r.readText(p)
}

// isOwn is false of a passage whose offsets are those of another text, as PGN's may be.
func (r *gatherer) isOwn(p *passage) bool {
	switch p.block.(type) {
	case *doc.AnnotatedGame, *doc.Problem:
		return false
	}
	return !p.inNote
}

func lastReplayed(n *score.Node) *score.Node {
	for n.Position == nil && n.Parent != nil {
		n = n.Parent
	}
	return n
}

func (r *gatherer) readText(p *passage) {
	words, moves := wordsOf(p.text), movesIn(p.text)
	i := slices.IndexFunc(moves, func(m *score.Mention) bool { return r.games[m.Node.Root()] != nil })
	switch {
	case words == "":
		return
	case i >= 0 && r.game == nil:
		if g := r.games[moves[i].Node.Root()]; slices.Contains(r.order, g) && !isShown(moves[i]) {
			r.game, r.at, r.shown = g, g.last(), g.last()
			if !r.opensInSection() {
				r.givePreface(g.last())
			}
		}
	case i < 0 && (r.game == nil || r.isOver() && (r.preface != nil && r.shown.isMain || strings.HasSuffix(words, ":") && r.startsNext(p))):
		r.preface = append(r.preface, p.text)
		return
	}
	r.weave(p)
}

// startsNext reports whether a game opens straight after a passage.
func (r *gatherer) startsNext(p *passage) bool {
	const gap = 4 // line ends
	return len(r.marks) > 0 && r.marks[0].offset <= p.block.Where().Span.End+gap
}

// opensInSection reports whether a game opens before the next heading.
func (r *gatherer) opensInSection() bool {
	end := slices.IndexFunc(r.ahead, func(p passage) bool {
		_, isHeading := p.block.(*doc.Heading)
		return isHeading
	})
	return len(r.marks) > 0 && (end < 0 || r.marks[0].offset < r.ahead[end].offset())
}

// isOver reports whether the game in hand, if there is one, has no more moves to come.
func (r *gatherer) isOver() bool { return r.game == nil || r.at == r.game.last() }

// turnTo makes a ply the last that has been shown.
func (r *gatherer) turnTo(g *Game, at *ply) {
	if g != r.game && !slices.Contains(r.order, g) {
		r.order = append(r.order, g)
		r.givePreface(g.first)
	}
	if g != r.game || at.node.Depth() > r.at.node.Depth() {
		r.game, r.at, r.shown = g, at, at
	}
}

func (r *gatherer) givePreface(to *ply) {
	for _, text := range r.preface {
		to.say(wordsOf(text))
	}
	r.preface = nil
}

func (r *gatherer) dropPreface() {
	for _, text := range r.preface {
		for _, inline := range text {
			if m := inline.Mention; m != nil && m.Replayed() {
				r.outside = append(r.outside, inline.Source)
			}
		}
	}
	r.preface = nil
}
