package playback

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/diagram"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/rules"
)

// Boards is what the pages of an issue share. It never changes.
//
// Here a position's address stands for its node, which may have been copied.
type Boards struct {
	issue *styled.Issue
	// public holds the positions of games and diagrams, which give no solution away.
	public map[*rules.Position]bool
	// titles and diagrams are found by the start of their line.
	titles   map[*rules.Position]string
	diagrams map[*rules.Position][]*styled.Diagram
}

// New prepares the boards of an issue.
func New(issue *styled.Issue) *Boards {
	b := &Boards{
		issue: issue, public: map[*rules.Position]bool{},
		titles: map[*rules.Position]string{}, diagrams: map[*rules.Position][]*styled.Diagram{},
	}
	for _, a := range issue.Articles {
		for _, line := range a.MainLines {
			for _, n := range line.Nodes {
				b.public[n.Position] = true
			}
			if len(line.Nodes) > 0 {
				b.titles[line.Nodes[0].Root().Position] = line.Title
			}
		}
		for _, d := range a.Diagrams {
			start := positionOf(d.Board)
			b.public[start] = true
			if d.Board.Node != nil {
				start = d.Board.Node.Root().Position
			}
			b.diagrams[start] = append(b.diagrams[start], d)
		}
	}
	return b
}

// positionOf returns the position that a diagram has in a line of play, or nil.
func positionOf(board *styled.Board) *rules.Position {
	if board.Node != nil {
		return board.Node.Position
	}
	return board.Position
}

// look is how the positions that follow from one start are drawn.
type look struct {
	title   string
	options diagram.Options
	views   []diagram.View
}

// lookFrom goes by the first diagram of a line, so that the board is the same way up.
func (b *Boards) lookFrom(start *score.Node) look {
	like := b.issue.Diagrams
	l := look{title: b.titles[start.Position]}
	diagrams := b.diagrams[start.Position]
	if len(diagrams) > 0 {
		like = diagrams[0].Board.Options
		if d := diagrams[0]; d.Number != nil {
			l.title = strings.TrimSuffix(d.Number.String()+" · "+d.Caption.String(), " · ")
		}
	}
	l.options = diagram.Options{
		Style: like.Style, Light: like.Light, Dark: like.Dark, Flip: like.Flip,
		Coordinates: like.Coordinates, HideCoordinates: like.HideCoordinates, Western: like.Western, Ranks: like.Ranks, LastMove: true,
	}
	l.views = []diagram.View{diagram.FullView}
	if !start.Position.Variant().Traits().Hidden {
		return l
	}
	l.views = append(l.views, diagram.WhiteView, diagram.BlackView)
	hasOtherView := func(d *styled.Diagram) bool { return d.Board.Options.View != like.View }
	if like.View == diagram.FullView || like.View == diagram.BothViews || slices.ContainsFunc(diagrams, hasOtherView) {
		return l
	}
	l.options.View = like.View
	// In a position that was set up, what that player cannot see is the reader's to find out.
	if usual := start.Position.Variant().Start(); start.Position.Key() != usual.Key() {
		l.views = []diagram.View{like.View}
	}
	return l
}
