package playback

import (
	"math"
	"strings"

	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/draw/svgpaint"
)

// drawings is what board.js reads. A drawing is a list of items, and is stored
// as an edit: pairs of numbers, each of which is an item or copies a run of items
// from an earlier drawing. The first of a pair is what*kinds + kind.
type drawings struct {
	Prefix string    `json:"prefix"` // of the symbols' ids
	Texts  []string  `json:"texts"`
	Boxes  []box     `json:"boxes"`
	Bases  []int     `json:"bases"` // how far back the earlier drawing is, or 0
	Edits  [][]int32 `json:"edits"`

	sheet   *svgpaint.Sheet
	items   [][]item
	texts   map[string]int32
	boxes   map[box]int32
	symbols map[*shape.Symbol]int32
	squares map[*shape.Spot][]item // by the first of a list, which diagrams share
}

// box is x, y, width and height, in thousandths of a square from the board's corner.
type box [4]int

type kind int32

const (
	copied kind = iota // what is a number of items, and where is how far the first lies past the last copied
	extent             // where is the box of all the ink
	symbol             // what is its number; where is the box that its unit square goes to
	spot               // what is the text of its name, and where is its box
	word               // what is a text of the description
	kinds
)

type item struct {
	kind        kind
	what, where int32
}

func newDrawings(sheet *svgpaint.Sheet) *drawings {
	return &drawings{
		Prefix: symbolPrefix, sheet: sheet, texts: map[string]int32{}, boxes: map[box]int32{},
		symbols: map[*shape.Symbol]int32{}, squares: map[*shape.Spot][]item{},
	}
}

// add adds a drawing that is like the one at base, which may be none.
func (ds *drawings) add(d *shape.Diagram, base int, described bool) {
	var old []item
	back := 0
	if base != none {
		old, back = ds.items[base], len(ds.items)-base
	}
	// The board stays still when a tray above it grows.
	origin := d.Board.Min.Mul(-1)
	items := append(make([]item, 0, len(old)+8), item{extent, 0, ds.box(shape.XYWH(0, 0, d.Width, d.Height).Move(origin))})
	items = append(items, ds.squareItems(d.Squares)...)
	for _, use := range asUses(d.Shapes) {
		items = append(items, ds.symbol(use.(shape.Use), origin))
	}
	items = ds.appendSpots(items, d.Held)
	if described {
		for text := range strings.SplitSeq(d.Description, " ") {
			items = append(items, item{word, ds.text(text), 0})
		}
	}
	ds.items, ds.Bases, ds.Edits = append(ds.items, items), append(ds.Bases, back), append(ds.Edits, edit(old, items))
}

func (ds *drawings) squareItems(squares []shape.Spot) []item {
	if len(squares) == 0 {
		return nil
	}
	if ds.squares[&squares[0]] == nil {
		ds.squares[&squares[0]] = ds.appendSpots(nil, squares)
	}
	return ds.squares[&squares[0]]
}

func (ds *drawings) appendSpots(items []item, spots []shape.Spot) []item {
	for _, s := range spots {
		items = append(items, item{spot, ds.text(s.Name), ds.box(s.Rect)})
	}
	return items
}

func (ds *drawings) symbol(use shape.Use, origin shape.Point) item {
	number, ok := ds.symbols[use.Symbol]
	if !ok {
		number = int32(ds.sheet.Define(use.Symbol))
		ds.symbols[use.Symbol] = number
	}
	at := use.At.Add(origin)
	return item{symbol, number, ds.box(shape.XYWH(at.X, at.Y, use.Scale, use.Scale))}
}

// asUses makes a symbol of each run of loose shapes, such as the sides of a tray. Like runs get one key.
func asUses(shapes []shape.Shape) []shape.Shape {
	uses := make([]shape.Shape, 0, len(shapes))
	for len(shapes) > 0 {
		loose := 0
		for loose < len(shapes) && !isUse(shapes[loose]) {
			loose++
		}
		use := shapes[0]
		if loose > 0 {
			corner := shape.Bounds(shapes[:loose]...).Min
			run := shape.Moved(shapes[:loose], corner.Mul(-1))
			key := svgpaint.NewSheet("", false).Append(nil, run)
			use = shape.Use{Symbol: shape.NewSymbol(string(key), run...), At: corner, Scale: 1}
		}
		uses, shapes = append(uses, use), shapes[max(loose, 1):]
	}
	return uses
}

func isUse(s shape.Shape) bool {
	_, ok := s.(shape.Use)
	return ok
}

func (ds *drawings) text(text string) int32 { return intern(&ds.Texts, ds.texts, text) }

func (ds *drawings) box(r shape.Rect) int32 {
	fine := func(v float64) int { return int(math.Round(v * 1000)) }
	return intern(&ds.Boxes, ds.boxes, box{fine(r.Min.X), fine(r.Min.Y), fine(r.Width()), fine(r.Height())})
}

// intern returns a value's index in a list, to which it adds the value if it is new.
func intern[T comparable](list *[]T, indexes map[T]int32, value T) int32 {
	index, ok := indexes[value]
	if !ok {
		index = int32(len(*list))
		indexes[value], *list = index, append(*list, value)
	}
	return index
}

// edit writes items, copying the longest runs that it can from old.
func edit(old, items []item) (numbers []int32) {
	var reached int32
	for len(items) > 0 {
		next, length := items[0], int32(1)
		if run := longestRun(old, items); run.what > 1 {
			next, length = item{copied, run.what, run.where - reached}, run.what
			reached = run.where + run.what
		}
		numbers = append(numbers, next.what*int32(kinds)+int32(next.kind), next.where)
		items = items[length:]
	}
	return numbers
}

// longestRun finds in old as much as it can of the start of items.
func longestRun(old, items []item) item {
	best := item{kind: copied}
	for start := range old {
		length := 0
		for start+length < len(old) && length < len(items) && old[start+length] == items[length] {
			length++
		}
		if length > int(best.what) {
			best.what, best.where = int32(length), int32(start)
		}
	}
	return best
}
