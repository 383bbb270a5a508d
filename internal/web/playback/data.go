package playback

import (
	"slices"

	"github.com/boardpress/boardpress/internal/style/styled"
)

// pageData is what playback.js reads. Its lists of nodes are columns, as keys would double their size.
type pageData struct {
	Words    words     `json:"words"`
	Drawings *drawings `json:"drawings"`
	Games    []game    `json:"games"`
	Diagrams []int     `json:"diagrams"` // the node of each, or none

	Parents []int    `json:"parents"`
	Labels  []string `json:"labels"`
	Men     []int32  `json:"men"` // in Drawings.Texts
	Ranks   []rank   `json:"ranks"`
	// First is the node's first drawing. It has two for each view: upright, then flipped.
	First []int `json:"first"`
}

// game is a start, with all that is played from it.
type game struct {
	Start   int      `json:"start"`
	Title   string   `json:"title"`
	Views   []string `json:"views"`
	View    int      `json:"view"`
	Flipped bool     `json:"flipped"`
}

// rank orders the moves from one position. The lowest is the way on.
type rank int

const (
	mainLine rank = iota
	sideLine
	aside // a threat or a try
)

func rankOf(n *node) rank {
	switch {
	case n.Main:
		return mainLine
	case n.Fails || n.Parent != nil && n.Parent.Passed:
		return aside
	}
	return sideLine
}

func (p *Page) data() (*pageData, error) {
	p.tree.link(p.boards.public)
	nodes := p.tree.nodes
	data := &pageData{Words: wordsOf(p.language), Drawings: newDrawings(p.sheet), Diagrams: []int{}, First: make([]int, len(nodes))}
	children := make([][]int, len(nodes))
	for i := range nodes {
		n := &nodes[i]
		data.Parents = append(data.Parents, n.parent)
		data.Labels = append(data.Labels, n.label())
		data.Men = append(data.Men, data.Drawings.text(n.man()))
		data.Ranks = append(data.Ranks, rankOf(n))
		if n.parent != none {
			children[n.parent] = append(children[n.parent], i)
		}
	}
	for start, n := range nodes {
		if n.parent != none {
			continue
		}
		l := p.boards.lookFrom(n.Node)
		data.Games = append(data.Games, game{
			Start: start, Title: l.title, Flipped: l.options.Flip,
			Views: viewNames(p.language, l.views), View: slices.Index(l.views, l.options.View),
		})
		// A drawing must follow the one that it is based on.
		for queue := []int{start}; len(queue) > 0; queue = append(queue[1:], children[queue[0]]...) {
			if err := data.draw(queue[0], &nodes[queue[0]], &l); err != nil {
				return nil, err
			}
		}
	}
	for _, board := range p.diagrams {
		index, ok := p.tree.indexes[positionOf(board)]
		if !ok {
			index = none
		}
		data.Diagrams = append(data.Diagrams, index)
	}
	return data, nil
}

// draw adds the drawings of a node.
func (data *pageData) draw(index int, n *node, l *look) error {
	data.First[index] = len(data.Drawings.Edits)
	board := styled.BoardAt(n.Node, l.options)
	for i := range 2 * len(l.views) {
		board.Options.View, board.Options.Flip = l.views[i/2], i%2 == 1
		d, err := draw(&board)
		if err != nil {
			return err
		}
		base := none
		if n.parent != none {
			base = data.First[n.parent] + i
		}
		data.Drawings.add(d, base, !board.Options.Flip)
	}
	return nil
}
