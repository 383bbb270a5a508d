package makeup

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/layout/internal/page"
)

var issues = flag.Uint64("issues", 150, "how many random issues to lay out")

func TestRandomIssues(t *testing.T) {
	for seed := range *issues {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			w := newWriter(t, seed)
			issue := w.issue()
			made, err := Make(t.Context(), issue, false)
			if err != nil {
				t.Fatal(err)
			}
			checkDocument(t, w, issue, made.Document)
			if seed%4 == 0 {
				checkColumns(t, issue)
			}
		})
	}
}

// A revision of any earlier version of the issue must print the present one whole.
func TestRandomRevisions(t *testing.T) {
	for seed := range *issues / 2 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			w := newWriter(t, seed)
			issue, earlier := w.issue(), newWriter(t, seed).issue()
			a := earlier.Articles[w.IntN(len(earlier.Articles))]
			from := w.IntN(len(a.Blocks) + 1)
			a.Blocks = slices.Concat(a.Blocks[:from], a.Blocks[w.IntN(len(a.Blocks)+1):])
			made, err := Make(t.Context(), earlier, true)
			if err == nil {
				made, err = made.Revise(t.Context(), issue, false)
			}
			if err != nil {
				t.Fatal(err)
			}
			checkDocument(t, w, issue, made.Document)
		})
	}
}

func checkDocument(t *testing.T, w *writer, issue *styled.Issue, d *page.Document) {
	printed := readPages(d)
	checkWords(t, w, printed)
	checkOrder(t, w, printed)
	checkReferences(t, w, printed)
	for i, p := range d.Pages {
		checkPage(t, issue, i, p)
	}
}

// A printedWord is a word of the reading order, with its page's number.
type printedWord struct {
	page.Word
	number int
}

func readPages(d *page.Document) []printedWord {
	var words []printedWord
	for _, p := range d.Pages {
		for _, item := range p.Items {
			if line, ok := item.Content.(*page.TextLine); ok && item.Tag != nil {
				for _, word := range line.Words {
					words = append(words, printedWord{word, p.Number})
				}
			}
		}
	}
	return words
}

func checkWords(t *testing.T, w *writer, printed []printedWord) {
	bare := strings.NewReplacer(" ", "", "-", "")
	got := map[int]string{}
	for _, word := range printed {
		got[word.Span.Run.Place.Line] += word.String()
	}
	for run, want := range w.runs {
		if bare.Replace(got[run]) != bare.Replace(want) {
			t.Fatalf("run %d prints as %q, want %q", run, got[run], want)
		}
	}
}

func checkOrder(t *testing.T, w *writer, printed []printedWord) {
	latest := map[string]int{}
	barrier := 0
	for _, word := range printed {
		place := word.Span.Run.Place
		if place.Line == 0 {
			continue
		}
		if place.File != cells && place.Line < latest[place.File] {
			t.Fatalf("run %d of the %s follows run %d", place.Line, place.File, latest[place.File])
		}
		if (place.File == body || place.File == figures) && place.Line < barrier {
			t.Fatalf("run %d has overtaken run %d", barrier, place.Line)
		}
		latest[place.File] = place.Line
		if w.barriers[place.Line] {
			barrier = place.Line
		}
	}
}

func checkReferences(t *testing.T, w *writer, printed []printedWord) {
	starts := map[int]int{}
	for _, word := range slices.Backward(printed) {
		starts[word.Span.Run.Place.Line] = word.number
	}
	for _, word := range printed {
		if run := word.Span.Run; run.Kind == styled.PageReference {
			if want := strconv.Itoa(starts[w.targets[run.Target]]); word.String() != want {
				t.Fatalf("on page %d, %s is said to be on page %s, but is on %s", word.number, run.Target, word, want)
			}
		}
	}
}

// ink returns the area of a line's letters, a board or a picture.
func ink(item page.Item) (area shape.Rect, ok bool) {
	switch c := item.Content.(type) {
	case *page.TextLine:
		size := 0.0
		for _, word := range c.Words {
			size = max(size, word.Span.Size)
		}
		area = shape.XYWH(c.Left, -0.7*size, c.Right-c.Left, 0.9*size)
	case page.Drawing:
		area = shape.XYWH(0, 0, c.Picture.Width*c.Scale, c.Picture.Height*c.Scale)
		if len(c.Picture.Shapes) == 0 {
			return area, false
		} else if item.Tag == nil {
			drawn := shape.Bounds(c.Picture.Shapes...)
			area = shape.Rect{Min: drawn.Min.Mul(c.Scale), Max: drawn.Max.Mul(c.Scale)}
		}
	case *page.Image:
		area = shape.XYWH(0, 0, c.Width, c.Height)
	}
	return area.Move(item.At), area.Width() > 0
}

const tolerance = 0.02

func inside(inner, outer shape.Rect) bool {
	outer = outer.Grow(tolerance)
	return outer.Union(inner) == outer
}

func overlap(a, b shape.Rect) bool {
	return min(a.Max.X, b.Max.X)-max(a.Min.X, b.Min.X) > tolerance && min(a.Max.Y, b.Max.Y)-max(a.Min.Y, b.Min.Y) > tolerance
}

// checkPage wants text on the page, within the margins, on the grid and clear of other text.
func checkPage(t *testing.T, issue *styled.Issue, index int, p *page.Page) {
	setup, leading := issue.Page, issue.Text.Leading
	paper := shape.XYWH(0, 0, setup.Width, setup.Height)
	// Tall letters may touch the top margin, and descenders hang into the bottom one.
	margins := shape.Rect{
		Min: shape.Pt([]float64{setup.Inner, setup.Outer}[index%2], setup.Top-leading/2),
		Max: shape.Pt(setup.Width-[]float64{setup.Outer, setup.Inner}[index%2], setup.Height-setup.Bottom+leading/2),
	}
	isCover := index == 0 && issue.Cover != nil
	g := newGeometry(issue)
	var taken []shape.Rect
	blank := true
	for _, item := range p.Items {
		_, isAnchor := item.Content.(page.Anchor)
		blank = blank && (item.At.Y < g.top || isAnchor)
		area, ok := ink(item)
		if !ok {
			continue
		}
		if !inside(area, paper) || item.Tag != nil && !isCover && !inside(area, margins) {
			t.Fatalf("page %d: %v at %v leaves %v", p.Number, item.Content, area, margins)
		}
		if i := slices.IndexFunc(taken, func(r shape.Rect) bool { return overlap(r, area) }); i >= 0 {
			t.Fatalf("page %d: %v at %v overprints %v", p.Number, item.Content, area, taken[i])
		}
		taken = append(taken, area)
		if line, ok := item.Content.(*page.TextLine); ok && line.Words[0].Span.Size == issue.Text.Size && item.Tag != nil && item.Tag.Role == page.Paragraph {
			if off := math.Remainder(item.At.Y-g.top-g.Baseline(), leading); math.Abs(off) > tolerance {
				t.Fatalf("page %d: %q is %.2f pt off the grid", p.Number, line, off)
			}
		}
	}
	if blank {
		t.Fatalf("page %d is blank", p.Number)
	}
}

// checkColumns wants nothing to reach into a gutter.
func checkColumns(t *testing.T, issue *styled.Issue) {
	b := newBook(issue, false, nil)
	m := b.makers[0]
	if err := b.compose(t.Context()); err != nil {
		t.Fatal(err)
	}
	for _, s := range m.sections {
		for _, slug := range s.slugs {
			frame := shape.XYWH(0, 0, m.geometry.measure(s.Columns), m.geometry.Depth(slug.Rows))
			for _, item := range slug.PageItems {
				if area, ok := ink(item); ok && !inside(area, frame) {
					t.Fatalf("%v at %v leaves its slug, %v", item.Content, area, frame)
				}
			}
		}
	}
}
