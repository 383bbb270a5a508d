// Package doc is the checked document: what package article makes of the
// editor's files. It says what each thing is, and not how it prints. Once
// made it never changes, so two versions of an issue may share an article.
package doc

import (
	"context"
	"strings"

	"github.com/boardpress/boardpress/diagram"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/internal/theme"
	"github.com/boardpress/boardpress/rules"
)

// Sealed carries an Issue through a public API without showing it: package
// article declares `type Document doc.Sealed`.
type Sealed struct{ issue *Issue }

// Seal wraps an issue.
func Seal(issue *Issue) *Sealed { return &Sealed{issue} }

// Open returns the issue inside.
func Open(s *Sealed) *Issue { return s.issue }

// Issue is a whole publication, with every default filled in.
type Issue struct {
	Settings
	// Loose says that it is articles with no issue.yaml.
	Loose    bool
	Cover    *Cover // nil for none
	Articles []*Article
	Colophon *Article // nil for none
	Adverts  []Advert

	// Issues are those of a volume, which come after the first IssuesAt of its
	// own Articles. Each has an ID, and no other issue has.
	Issues   []*Issue
	IssuesAt int
	ID       string

	// IDs holds every id that may be referred to.
	IDs map[string]bool
	// Problems has a listing for each problem of the articles, and Solutions
	// those that each Solutions block prints.
	Problems  map[*Problem]*Listing
	Solutions map[*Solutions][]*Listing
	// Indexes has the entries of each Index block, and Anchors the ids that were made for them to lead to.
	Indexes map[*Index][]IndexEntry
	Anchors map[Block]string

	// Files lists the path of every file that was read or looked for.
	Files  []string
	Report diag.Report
	// Reload reads the issue again, and checks only the articles that have changed.
	Reload func(context.Context) (*Issue, error)
}

// Settings are what issue.yaml says of the whole.
type Settings struct {
	Title, Motto         string
	Volume, Number, Date string
	ISSN                 string
	Language             string       // a BCP 47 tag
	FirstPage            int          // the number of the first page, cover included
	FirstPagePlace       source.Place // where that is stated, if it is
	Theme                *theme.Theme // nil for the default, which only a writer needs
	Page                 PageSetup
	Text                 TextSetup
	Notation             Notation
	Games                GameStyle
	Diagrams             diagram.Options // what a diagram has unless it says otherwise
}

// PageSetup is the paper and its grid, in points. Width and Height are the trimmed size.
type PageSetup struct {
	Width, Height             float64
	Top, Bottom, Inner, Outer float64
	Columns                   int
	Gutter                    float64
	Bleed                     float64
	CropMarks                 bool
	// Count is how many pages the editor wants, the cover and adverts included, or 0.
	Count      int
	CountPlace source.Place
}

// TextSetup is the body type.
type TextSetup struct {
	Size, Leading float64 // in points
	// Fonts is the editor's own regular, italic, bold and bold italic, or empty.
	Fonts []FontFile
	// HeadingFonts and LabelFonts are likewise, or one font for all four styles.
	HeadingFonts, LabelFonts []FontFile
	// Kinds has the built-in family of each face that has no fonts of the editor's.
	Kinds [theme.Faces]theme.FamilyKind
	// Hyphenation lists the editor's exceptions, as in "Hnefa-tafl".
	Hyphenation []string
}

// FontFile is the content of a font that is named at Place.
type FontFile struct {
	Data  []byte
	Place source.Place
}

// Notation is how the editor wants moves printed. The zero value leaves them as written.
type Notation struct {
	Form      spelling.Form
	Figurines bool
	Letters   *spelling.Language // nil for those that each author typed
	Numbers   spelling.Numbers
}

// Cover is the first page. It has a diagram, a picture or neither.
type Cover struct {
	Diagram string // its id
	Picture *Picture
	Logo    *Picture // nil for none
	Teasers []*Article
}

// Advert is a picture that has a page to itself.
type Advert struct {
	Page    int // as printed; 0 for the back cover
	Picture *Picture
}

// Article is one contribution.
type Article struct {
	ID                                  string
	File                                string
	Title, Subtitle, Author, ShortTitle Text
	Language                            string
	Columns                             int
	StartsPage                          bool
	// Variant is the one that its front matter names, or nil.
	Variant *rules.Variant
	Letters spelling.Language
	// Unasked says that it is a volume's contents or indexes, which nobody typed, and has yet to be given a title.
	Unasked bool
	Blocks  []Block
	// AsTyped is Blocks before scores were made of the games that no block opens.
	AsTyped []Block
	// Fences are our own blocks as they were typed, in order.
	Fences []*Fence
	// Games are the main lines that replayed, in part or whole.
	Games []*Game
	// Allow lists the warnings that this article silences.
	Allow []diag.Code
}

// Listing is what only the whole issue can say of a problem.
type Listing struct {
	Problem  *Problem
	Language string // of its article
	Number   string
	// ID is the problem's own, or one made for it if its solution refers to it.
	ID string
	// SolutionID is empty unless the solution is printed apart, in this publication. It is qualified already.
	SolutionID string
	// BackIssue is the issue that posed it, if that is another.
	BackIssue *Issue
}

// FoldID gives an id in the form in which ids are compared.
func FoldID(id string) string { return strings.ToLower(source.Composed(strings.TrimPrefix(id, "#"))) }
