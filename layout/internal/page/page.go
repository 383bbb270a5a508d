// Package page is the finished arrangement of an issue, which packages pdf and
// svg only paint.
//
// Lengths are in points. The origin is the top left corner of the trimmed page,
// and y runs down; whatever bleeds has coordinates beyond the page's edges.
package page

import (
	"strconv"

	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/style/styled"
)

// Document is a whole issue.
type Document struct {
	Title, Author, Subject string
	Language               string // a BCP 47 tag
	Width, Height          float64
	Bleed                  float64
	CropMarks              bool
	Pages                  []*Page
	Bookmarks              []Bookmark
}

// Bookmark is an entry of the outline. Level 0 is the outermost.
type Bookmark struct {
	Title  string
	Level  int
	Target string // the ID of an Anchor
}

// Page holds items in the order in which they are painted and read aloud.
type Page struct {
	Number      int
	IsBackCover bool
	Items       []Item
	Blocks      []Block // only in a draft
}

// Block is where a block lies, or a strip of one.
type Block struct {
	Source *styled.Source
	Area   shape.Rect
}

// Add places content on the page. A nil tag marks furniture that is not read
// aloud, such as a rule or a running head.
func (p *Page) Add(x, y float64, tag *Tag, content Content) {
	p.Items = append(p.Items, Item{At: shape.Pt(x, y), Tag: tag, Content: content})
}

// Item is content in its place. At is the left end of the measure on a
// TextLine's baseline, and the top left corner of anything else.
type Item struct {
	At      shape.Point
	Tag     *Tag
	Content Content
}

// AppendMoved appends copies of items, each moved by a step.
func AppendMoved(to, items []Item, by shape.Point) []Item {
	for _, item := range items {
		item.At = item.At.Add(by)
		to = append(to, item)
	}
	return to
}

// Content is a *TextLine, Drawing, Box, *Image, Link, Blank, Anchor or Fault.
// The same content may be placed more than once.
type Content interface{ content() }

// Drawing is a picture at Scale points to its unit.
type Drawing struct {
	Picture *shape.Picture
	Scale   float64
}

// Box is a filled rectangle: a rule, one side of a frame, or a tint.
type Box struct {
	Width, Height float64
	Colour        shape.Colour
}

// BoxAt places a Box as furniture.
func BoxAt(x, y, width, height float64, colour shape.Colour) Item {
	return Item{At: shape.Pt(x, y), Content: Box{width, height, colour}}
}

// Image is a JPEG, PNG or GIF file, stretched to a size. It is turned upright
// as its camera asks, so take its proportions from package picture.
type Image struct {
	Data          []byte
	Width, Height float64
}

// Link makes an area lead to a URL, or to "#id". The links within a TextLine
// need none.
type Link struct {
	Width, Height float64
	Target        string
}

// Blank prints nothing, and keeps its tag's place among the others, as an empty
// cell must in its row.
type Blank struct{}

// Anchor is the place to which "#id" and bookmarks lead.
type Anchor struct{ ID string }

// Fault highlights an area of a draft, as a marker pen would, for the diagnostic
// with that Index.
type Fault struct {
	Width, Height float64
	Index         int
	Message       string
	Warning       bool // rather than an error
}

func (*TextLine) content() {}
func (Drawing) content()   {}
func (Box) content()       {}
func (*Image) content()    {}
func (Link) content()      {}
func (Blank) content()     {}
func (Anchor) content()    {}
func (Fault) content()     {}

// FaultBar is the thickness of the bar under a highlight, which shows even in grey.
const FaultBar = 0.9

// Colours returns the highlight's tint and the colour of its bar.
func (f Fault) Colours() (tint, bar shape.Colour) {
	if f.Warning {
		return shape.Colour{R: 255, G: 235, B: 150}, shape.Colour{R: 200, G: 130}
	}
	return shape.Colour{R: 255, G: 195, B: 195}, shape.Colour{R: 200}
}

// Tag is an element of the logical structure. Items with the same *Tag are one
// element, across columns and pages; elements are read in the order in which
// their first items are painted.
type Tag struct {
	Parent      *Tag // nil at the top
	Role        Role
	Description string // of a Figure
	Language    string // if it is not the parent's
}

// Child returns a new element within t, which may be nil.
func (t *Tag) Child(role Role) *Tag { return &Tag{Parent: t, Role: role} }

// Role is a standard structure type of PDF.
type Role string

// The roles. A List holds ListItems, each of a Label and a ListBody; a Table
// holds Rows of HeadCells and Cells; Contents holds ContentsItems.
const (
	Article      Role = "Art"
	Section      Role = "Sect"
	Division     Role = "Div"
	Paragraph    Role = "P"
	Quotation    Role = "BlockQuote"
	Code         Role = "Code"
	Note         Role = "Note"
	Figure       Role = "Figure"
	Caption      Role = "Caption"
	List         Role = "L"
	ListItem     Role = "LI"
	Label        Role = "Lbl"
	ListBody     Role = "LBody"
	Table        Role = "Table"
	Row          Role = "TR"
	HeadCell     Role = "TH"
	Cell         Role = "TD"
	Contents     Role = "TOC"
	ContentsItem Role = "TOCI"
	Index        Role = "Index"
)

// Heading returns the role of a heading. Level 1 is an article's title.
func Heading(level int) Role { return Role("H" + strconv.Itoa(min(max(level, 1), 6))) }
