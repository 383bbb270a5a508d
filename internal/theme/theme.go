// Package theme is the look of a publication, as data: its faces, sizes,
// colours and spacing. It says nothing of how a page is made.
package theme

import (
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/draw/shape"
)

// Theme is a whole look, with every default filled in. It never changes once read.
// Lengths are in ems of the surrounding type, and gaps in rows of the grid.
// builtin/classic.yaml explains each field.
type Theme struct {
	Description string
	// Accent is the colour that marks the publication, Tint a pale ground,
	// and Midtone the colour of quiet lines.
	Accent, Tint, Midtone shape.Colour
	Fonts                 [Faces]Family
	Logo                  File

	Paragraph   Paragraph
	Title       Title
	Headings    [4]Heading
	Standfirst  Type
	PullQuote   PullQuote
	DropCapital DropCapital
	Quotation   Quotation
	List        List
	Footnote    Footnote
	Colophon    Type
	Ornament    Ornament
	Caption     Type
	Credit      Type // of a picture
	Game        Game
	Problem     Problem
	Box         Box
	Code        Code
	Table       Table
	Contents    Contents
	RunningHead RunningHead
	Cover       Cover
}

// Face is the job that a family of fonts does.
type Face uint8

// The faces, and how many there are.
const (
	TextFace Face = iota
	HeadingFace
	LabelFace
	Faces
)

// Family is a built-in family of fonts, or the editor's own.
type Family struct {
	Kind FamilyKind
	// Files are regular, italic, bold and bold italic, or one that serves for all.
	Files []File
}

// FamilyKind says where a family comes from.
type FamilyKind uint8

// The kinds. One stands in for Files that cannot be read.
const (
	LikeText FamilyKind = iota // for the text itself, Serif
	Serif
	Sans
)

// File is one that a theme names. The zero File is none.
type File struct {
	In   *source.File
	Name syntax.Value
	Path string // from the folder
}

// Type is a style of text.
type Type struct {
	Face   Face
	Size   float64      // as a share of the surrounding type's
	Style  syntax.Style // bold, italic and small capitals
	Colour shape.Colour
	Align  Alignment
}

// Alignment places lines within their measure.
type Alignment uint8

// The alignments.
const (
	Left Alignment = iota
	Centre
	Right
	Justified
)

// Rule is a line. Its Weight is in points, and 0 for no line.
type Rule struct {
	Weight float64
	Colour shape.Colour
}

// Paragraph is running text.
type Paragraph struct {
	Indent    float64
	Align     Alignment
	Hyphenate bool
}

// Title is the head of an article.
type Title struct {
	Type
	Subtitle, Author Type
	Leading          float64 // of large type, as a share of its size
	Spacing          float64 // above the subtitle and the author
	NewPage          bool
	InColumn         bool // a short article may run on under a title of one column
	Gap              int  // between two articles
	Divider          Rule // in that gap
	Sink             int  // blank rows that are kept even at the top of a page
	Ground           shape.Colour
	Rule             Rule // under the whole
	RuleLength       float64
}

// Heading is a level of heading.
type Heading struct {
	Type
	Rule         Rule // under it
	Above, Below int
}

// PullQuote is words of an article, shown large between two rules.
type PullQuote struct {
	Type
	Rule Rule
}

// DropCapital opens an article. Lines is its depth, and 0 for none; its Size is not used.
type DropCapital struct {
	Type
	Lines int
}

// Quotation is a passage that is set off from the text.
type Quotation struct {
	Type
	Indent float64
	Bar    Rule
	Gap    int
}

// List has the Type of its bullets and numbers.
type List struct {
	Type
	Bullets []string // by depth, round and round; never empty
	Gap     int
}

// Footnote has a short Rule above the first of a column.
type Footnote struct {
	Type
	Rule Rule
}

// Ornament is the three squares that part two passages.
type Ornament struct {
	Size   float64
	Colour shape.Colour
}

// Game is a game's heading and moves.
type Game struct {
	Players, Details Type
	Rule             Rule // above the heading
	Above            int
	Moves, SideLine  Type
	SideLineIndent   float64
	SideLines        Nesting
}

// Nesting is how a side line within another is told from it.
type Nesting uint8

// The nestings.
const (
	Brackets Nesting = iota // a kind of bracket for each depth
	Indents                 // a paragraph for each, further in by depth
	Plain                   // round brackets throughout
)

// Problem is the lines round a problem's board, and its solution.
type Problem struct {
	Number, Author, Source, Stipulation Type
	SolutionGap                         int
}

// Box is a passage on a panel. A white Ground is none.
type Box struct {
	Type
	Ground     shape.Colour
	Frame, Bar Rule // all round; down the left
	Padding    float64
	Ragged     bool
}

// Code is lines printed as typed.
type Code struct {
	Size   float64
	Ground shape.Colour
}

// Table is cells in columns. A white ground is none.
type Table struct {
	Type
	Head                 Type
	HeadGround, Stripe   shape.Colour
	Rule                 Rule // above and below
	HeadRule, ColumnRule Rule // under the head; between a crosstable's cells
	Padding              float64
}

// Contents is the list of articles.
type Contents struct {
	Title, Page, Author Type
	Leaders             bool
}

// RunningHead is the line above each page's text.
type RunningHead struct {
	Arrangement        HeadArrangement
	Folio, Name, Topic Type
	FolioGround        shape.Colour
	Rule, Separator    Rule
}

// HeadArrangement places the parts of a running head.
type HeadArrangement uint8

// The arrangements.
const (
	Outer   HeadArrangement = iota // number and name outside, the article inside
	Centred                        // number outside; the name on left pages, the article on right
	FolioOnly
)

// Cover is the first page. Its sizes are in ems of 10 pt on A4, which scale with the paper.
type Cover struct {
	Arrangement CoverArrangement
	// Ground is the colour of the whole page, Band that behind the masthead, and
	// Emblem that of the knight that stands in for a picture.
	Ground, Band, Emblem                  shape.Colour
	Chequer                               bool
	Margin, LogoHeight                    float64
	Title, Motto, Dateline, Caption       Type
	TeaserPage, TeaserTitle, TeaserAuthor Type
	DatelineRule, TeaserRule, Frame       Rule
}

// CoverArrangement places the parts of a cover.
type CoverArrangement uint8

// The arrangements.
const (
	Banded    CoverArrangement = iota // a masthead on a band, the art, and teasers side by side
	Photo                             // art to the edges of the paper, between masthead and teasers
	Listed                            // a centred masthead, the art, and teasers as a list of contents
	TitlePage                         // a book's: the title low, and the art small
)
