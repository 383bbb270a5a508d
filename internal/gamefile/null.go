package gamefile

import (
	"slices"

	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// isNull reports whether a side misses its turn in a game of orthodox men, which has no such move.
func isNull(n *score.Node) bool {
	v := n.Parent.Position.Variant()
	return (v == rules.Chess() || v.IsNamed("chess960")) && standard(n) == "--"
}

// afterOdds starts a game at the odds of some moves from the position after
// them. They become its first comment, and so its main line needs no null move.
func (g *Game) afterOdds() *Game {
	const mostPlies = 6
	if !g.first.node.IsKnown() {
		return g
	}
	start, said := g, slices.Clone(g.first.after)
	count := spelling.CountFrom(g.Start.Dialect, g.first.node.Position, g.firstTurn())
	for p, plies := g.first, 0; plies < mostPlies && len(p.replies) == 1 && p.replies[0].isMain; plies++ {
		p = p.replies[0]
		number, _ := spelling.DottedSpaced.Spell(count.Turn(g.Start.Dialect, p.node.Parent.Position))
		said = slices.Concat(said, p.before, []string{number, standard(p.node)}, p.after)
		if isNull(p.node) && len(p.replies) > 0 && p.replies[0].isMain {
			later := *g
			later.first = &ply{node: p.node, replies: p.replies, isMain: true, after: said}
			start = &later
		}
	}
	return start
}
