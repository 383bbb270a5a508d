package proof

import (
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/score/twin"
	"github.com/boardpress/boardpress/rules"
)

// Passage is a paragraph, a heading, a caption, a list item or a table row,
// without its markup.
type Passage struct {
	// Fragments, joined, are the text that all offsets refer to. One that is as long
	// as its span matches it byte for byte; any other, such as an entity, stands
	// for all of its span. A line break is
	// "\n", the rule between two cells is "\t", and whatever is not prose, such
	// as a picture or an address, is "\ufffc".
	Fragments []syntax.Value
	Claims    []Claim // in order, and not nested
	// Follows says that the lines of the passage before are still in the
	// reader's mind: true of a list item, a table row and a footnote.
	Follows bool

	// Bold is the parts that are set so, as offsets into the text.
	Bold []source.Span
	// MayDisplay says that a main line could stand here: it is no caption or footnote.
	MayDisplay bool
	// IsHeading says that moves are set off only if they are all of it.
	IsHeading bool
	IsCode    bool
	// AfterPicture says that a picture, which may show a position, has come since the passage before.
	AfterPicture bool

	isAside bool // within a block's moves
}

// Claim is a span that says something about the moves within it.
type Claim struct {
	Start, End int // offsets into the passage's text
	Kind       ClaimKind
	After      syntax.Value
	Variant    *rules.Variant // nil for the rules of the line
}

// ClaimKind is a span's class.
type ClaimKind uint8

// The classes of span.
const (
	Ordinary ClaimKind = iota // an ordinary run
	Illegal
	Threat
	Plan
	Unchecked
)

// Start is a position as a block gives it.
type Start struct {
	// Variant is nil for the article's own. Where the block names rules that are
	// unknown, or gives a position that cannot be read, it is "none".
	Variant *rules.Variant
	// Setup is nil if the block gives no position.
	Setup *rules.Setup
	// Span is the text that Setup was read from.
	Span source.Span
	// TurnGiven says that the block states who is to move.
	TurnGiven bool
	// RightsPresumed says that the Setup claims every right to castle that has not been denied, possible or not.
	RightsPresumed bool
}

// Problem is a problem block. Its Start has no Setup if it gives no position.
type Problem struct {
	Start
	Block       source.Span // where to report what has no better place
	Stipulation syntax.Value
	Intended    int // how many solutions; 0 if the block does not say
	Effort      int
	SetPlay     bool // the block promises some
	Twins       syntax.Value
	// TwinSpans has the place of each twin, by its letter, if Twins is not the text as it was written.
	TwinSpans map[byte]source.Span
	// Forms are the questions that it asks. They are nil if it has no position.
	Forms []twin.Form
	// Proved is told, when the article's report is made, whether every form has been proved sound.
	Proved   func(bool)
	Solution []Passage
}
