// Package pgn reads and checks games in PGN, bare scores, and shogi's KIF and KI2 files.
package pgn

import (
	"cmp"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// Options say how to read a file. The zero value reads chess in English letters.
type Options struct {
	Variant  *rules.Variant   // for games without a Variant tag
	Variants []*rules.Variant // the user's own, which a Variant tag may name
	Letters  spelling.Language
	Posing   Posing
	Cache    string // the folder of verdicts on problems, or empty
	// NoteUnprinted has Check note the first text that would not print.
	NoteUnprinted bool
	OmitFEN       bool // and each game's line, for a report that prints neither; they are a sixth of the work
}

// Verdict is what checking found in one game.
type Verdict struct {
	Summary     diag.Game
	Moves       diag.Moves
	Diagnostics []diag.Diagnostic
}

// Report gives the verdict as a part of a file's report.
func (v Verdict) Report() diag.Report {
	report := diag.Report{Moves: v.Moves, Diagnostics: v.Diagnostics}
	if v.Summary.Index > 0 {
		report.Games = []diag.Game{v.Summary}
	}
	return report
}

// Record is a checked game, whole.
type Record struct {
	Verdict
	Span source.Span
	Tags []Tag
	// Dialect spells the game's moves. For an unknown variant, its variant is "none".
	Dialect *spelling.Dialect
	// Setup is the position of the FEN tag, even if it cannot be played; or nil.
	Setup *rules.Setup
	// Main has no Start in a record of the whole file, or of a game over the limit.
	Main Movetext
	// Result is that which ends the moves, or else the Result tag's.
	Result spelling.Points
	// Unprinted warns of the words round the game that belong to none.
	Unprinted []diag.Diagnostic
	// Condition names the fairy conditions under which a problem has been played, or is "".
	Condition string
	// Sound says that Prove has found it a sound problem.
	Sound bool

	composed *rules.Setup // its position in the game that they make
	file     *source.File
	problem  *problem // nil if it is none
}

// Tag is one tag pair, with its escapes undone.
type Tag struct {
	Name, Value string
	Span        source.Span // of the value, inside its quotes
}

// Tag returns the value of the first tag of that name, in any letter case, or "".
// Xiangqi's Red, RedElo and the like stand in for White's tags.
func (g *Record) Tag(name string) string {
	value := findTag(g.Tags, name).Value
	if rest, white := strings.CutPrefix(name, "White"); white && strings.Trim(value, "? ") == "" {
		return cmp.Or(findTag(g.Tags, "Red"+rest).Value, value)
	}
	return value
}

// HasOwnStart reports whether the game starts from another position than its variant's.
func (g *Record) HasOwnStart() bool {
	start := g.Main.Start.Position
	if g.Setup == nil || start == nil {
		return g.Setup != nil
	}
	usual := g.Dialect.Variant().Start()
	return usual.Key() != start.Key()
}

func findTag(tags []Tag, name string) Tag {
	for _, tag := range tags {
		if len(tag.Name) == len(name) && strings.EqualFold(tag.Name, name) {
			return tag
		}
	}
	return Tag{}
}

// Movetext is a main line or a side line, in the order written.
type Movetext struct {
	Start *score.Node
	Items []Item
}

// End returns the node after the line's last move, or its start.
func (m *Movetext) End() *score.Node {
	for _, item := range slices.Backward(m.Items) {
		if item.Move != nil {
			return item.Move.Node
		}
	}
	return m.Start
}

// Item is one thing in a line: exactly one field is set.
type Item struct {
	Move     *Move
	Comment  *Comment
	SideLine *Movetext       // an alternative to the move before it
	Resigns  *spelling.Token // the word, in place of a move
}

// Move is a written move. Its Token is a Word if it could not be read. Its Turn
// is its true number or, in an unchecked line, the one that follows from those written.
type Move struct {
	score.Mention
	// Number is the number written before it; its Kind is End if there is none.
	Number spelling.Token
	// Signs are the known annotations that follow it, such as $14. The first
	// that judges the move is in Token.Move.Sign instead.
	Signs []spelling.Sign
	// Unknown are the annotation codes that have no sign to print.
	Unknown []spelling.Sign
}

// Comment is a clock, a diagram and words, in that order; any may be absent.
// Words that stand before a diagram's mark are a Comment of their own.
type Comment struct {
	Span  source.Span // inside its braces
	Node  *score.Node // that it follows
	Clock string      // [%clk 0:04:58]
	// Diagram is set by [#], by a diagram sign, and by ChessBase's word Diagram.
	Diagram  bool
	Drawings []Drawing // [%cal Gc2c4] and [%csl Gd4]
	Commands []string  // all of them as written, with those that do not print: [%eval 0.3]
	// Text is the words, without commands, with white space made single.
	Text     string
	Mentions []score.Mention // with spans in Text

	offsets []int // in the file, of each byte of a Text that may hold numbered moves
}

// Drawing is an arrow, or a marked square if To is NoSquare.
type Drawing struct {
	Colour   byte // G, R, B or Y
	From, To rules.Square
}
