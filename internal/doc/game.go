package doc

import (
	"slices"

	"github.com/boardpress/boardpress/diagram"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/pgn"
	"github.com/boardpress/boardpress/rules"
)

// Credits say who played a game, where and when. Any of them may be absent.
type Credits struct {
	Players                  [2]Player // White and Black
	Name                     Text      // of a game without players, such as a study's chapter
	Event, Site, Round, Date Text
	ECO, Opening             string
}

// Player is a name, as typed, with a title and a rating if they are known.
type Player struct {
	Name          Text
	Title, Rating string
}

// IsEmpty reports whether they say nothing.
func (c *Credits) IsEmpty() bool {
	return len(slices.Concat(c.Players[0].Name, c.Players[1].Name, c.Name, c.Event, c.Site, c.Round, c.Date)) == 0 && c.ECO+c.Opening == ""
}

// Game is a main line. As a block it opens a game whose moves follow in Scores.
type Game struct {
	Extent
	Credits
	Result Text
	// Nodes are its start, and the moment after each move that replayed.
	Nodes []*score.Node
}

// Score is displayed moves, with any remarks among them.
type Score struct {
	Extent
	Text     Text
	SideLine bool
	AsTable  bool
}

// AnnotatedGame is a game from PGN, with its comments and side lines.
type AnnotatedGame struct {
	Game
	Record    *pgn.Record
	Rules     string // the name of its variant, unless that is the article's
	Annotator string
	Style     GameStyle
	// IsSolution says that it is a problem's solution, which has its start and credits.
	IsSolution bool
}

// Diagram is a position to be shown. It has neither Setup nor a Node with a
// position if that could not be worked out.
type Diagram struct {
	Extent
	// Setup is the men as the block gives them, or nil for those of Node.
	Setup   *rules.Setup
	Node    *score.Node // its place in a line of play, or nil
	Options diagram.Options
	Caption Text
}

// Men returns what the diagram shows, or nil.
func (d *Diagram) Men() *rules.Setup {
	if d.Setup == nil && d.Node != nil && d.Node.Position != nil {
		return d.Node.Position.Setup()
	}
	return d.Setup
}

// Problem is a position with something to find. See also Issue.Problems.
type Problem struct {
	Diagram
	Number            string // as typed; empty for the next of its sequence
	Sequence          string
	Author, Origin    Text
	Dedication, Award Text
	Credits           Credits // of the game that it is from, if it has neither of those
	ForenameFirst     bool    // for the names of its Credits
	Stipulation       Text
	Task              *Task // of a puzzle; it counts if there is no stipulation
	Condition         Text
	Legend            []rules.Man // its fairy men
	Twins             []Text
	Tested            bool // it is to be marked C+
	When              When
	Solution          []Block
}

// Task is that a side is to play and, unless MateIn is 0, to mate in so many moves.
type Task struct {
	Side   rules.Side
	MateIn int
}

// When says where a solution is printed.
type When uint8

// The times.
const (
	Later When = iota // at the next Solutions block
	Here
	Held // for a later issue
)

// Solutions stands for those of earlier problems. See also Issue.Solutions.
type Solutions struct {
	Extent
	BackIssue syntax.Value // its id, if they are from one
	// OfSheet says that it ends a sheet of puzzles, and is for those alone.
	OfSheet bool
}
