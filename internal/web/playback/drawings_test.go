package playback

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/diagram"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/draw/svgread"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/rules"
)

// written is the end of a page, read as a browser would read it.
type written struct {
	pageData
	definitions string
}

func read(t *testing.T, page *Page) *written {
	t.Helper()
	end, err := page.End("")
	if err != nil {
		t.Fatal(err)
	}
	return &written{*unpack(t, end), between(end, ">", "</svg>")}
}

func between(text, before, after string) string {
	_, rest, _ := strings.Cut(text, before)
	inside, _, _ := strings.Cut(rest, after)
	return inside
}

func unpack(t *testing.T, page string) (data *pageData) {
	t.Helper()
	packed := strings.NewReader(between(page, `id="playback.data">`, "</script>"))
	r, err := zlib.NewReader(base64.NewDecoder(base64.StdEncoding, packed))
	if err == nil {
		err = json.NewDecoder(r).Decode(&data)
	}
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// LabelsIn returns the moves in a page's data, for the tests of whole sites.
func LabelsIn(t *testing.T, page string) []string { return unpack(t, page).Labels }

func (w *written) items(index int) (items []item) {
	var base []item
	if back := w.Drawings.Bases[index]; back > 0 {
		base = w.items(index - back)
	}
	var reached int32
	for pair := range slices.Chunk(w.Drawings.Edits[index], 2) {
		if it := (item{kind(pair[0]) % kinds, pair[0] / int32(kinds), pair[1]}); it.kind == copied {
			items = append(items, base[reached+it.where:][:it.what]...)
			reached += it.where + it.what
		} else {
			items = append(items, it)
		}
	}
	return items
}

// decode returns a drawing as an SVG file like that of diagram.WriteSVG, one unit to a square.
func (w *written) decode(index int) (svg []byte, description string, spots map[string]box) {
	var words []string
	spots = map[string]box{}
	for _, it := range w.items(index) {
		switch b, texts := w.Drawings.Boxes[it.where], w.Drawings.Texts; it.kind {
		case extent:
			svg = fmt.Appendf(svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="%d %d %d %d">%s`, b[0]-100, b[1]-100, b[2]+200, b[3]+200, w.definitions)
		case symbol:
			svg = fmt.Appendf(svg, `<use href="#%s%d" transform="translate(%d %d) scale(%d)"/>`, w.Drawings.Prefix, it.what, b[0], b[1], b[2])
		case spot:
			spots[texts[it.what]] = b
		case word:
			words = append(words, texts[it.what])
		}
	}
	return append(svg, "</svg>"...), strings.Join(words, " "), spots
}

// inks returns an SVG file's outlines, with the picture one unit wide.
func inks(t *testing.T, svg []byte) (outlines []svgread.Outline) {
	t.Helper()
	d, err := svgread.Read(svg, nil)
	if err != nil {
		t.Fatal(err)
	}
	var walk func([]svgread.Node)
	walk = func(nodes []svgread.Node) {
		for _, n := range nodes {
			if g, ok := n.(*svgread.Group); ok {
				walk(g.Nodes)
				continue
			}
			o := *n.(*svgread.Outline)
			m := o.Matrix
			o.Path = o.Path.Place(shape.Pt(m[4], m[5]).Mul(1/d.Width), m[0]/d.Width)
			o.Pen.Width *= m[0] / d.Width * o.Stroke.Opacity
			outlines = append(outlines, o)
		}
	}
	walk(d.Nodes)
	return outlines
}

func looksSame(a, b svgread.Outline) bool {
	const tolerance = 0.001
	near := func(p, q shape.Point) bool { return p.Sub(q).Len() < tolerance }
	return a.Fill == b.Fill && a.Stroke == b.Stroke && near(shape.Pt(a.Pen.Width, 0), shape.Pt(b.Pen.Width, 0)) &&
		slices.EqualFunc(a.Path, b.Path, func(s, u shape.Segment) bool { return slices.EqualFunc(s.Points(), u.Points(), near) })
}

// randomGame prefers captures, which fill the hands.
func randomGame(v *rules.Variant, plies int, options diagram.Options) *styled.Issue {
	random := rand.New(rand.NewPCG(1, 2))
	issue := &styled.Issue{Diagrams: options}
	n := score.NewRoot(spelling.For(v, spelling.English), new(v.Start()), &score.Origin{})
	for moves := n.Position.Legal(); len(moves) > 0 && len(issue.Nodes) < plies; moves = n.Position.Legal() {
		move := moves[random.IntN(len(moves))]
		if i := slices.IndexFunc(moves, rules.Move.IsCapture); i >= 0 {
			move = moves[i]
		}
		n = n.After(move, &spelling.Token{Text: "move"}, new(n.Position.After(move)))
		issue.Nodes = append(issue.Nodes, n)
	}
	return issue
}

func pageOf(issue *styled.Issue) *Page {
	page := New(issue).Page("en")
	for i := range issue.Nodes {
		page.Move(styled.Text{{Kind: styled.Move, Text: "Nf3", Board: i + 1}})
	}
	return page
}

func TestTheDataHoldsTheDiagramsOfEveryVariant(t *testing.T) {
	for i, v := range rules.Variants() {
		if !v.HasRules() {
			continue
		}
		t.Run(v.ID(), func(t *testing.T) {
			t.Parallel()
			options := diagram.Options{Style: diagram.Style(i % 3), Coordinates: i%2 == 0, LastMove: true}
			issue := randomGame(v, 30, options)
			w := read(t, pageOf(issue))
			views := 1
			if v.Traits().Hidden {
				views = 3
			}
			// The last position is built from all before it.
			last := len(issue.Nodes) - 1
			for form := range 2 * views {
				options.View, options.Flip = diagram.View(form/2), form%2 == 1
				svg, got, _ := w.decode(w.First[last] + form)
				want := compareInks(t, svg, styled.BoardAt(issue.Nodes[last], options)).Description()
				if !options.Flip && got != want {
					t.Errorf("got %q, want %q", got, want)
				}
			}
		})
	}
}

func compareInks(t *testing.T, svg []byte, board styled.Board) *diagram.Drawing {
	t.Helper()
	drawing, err := board.Draw()
	if err != nil {
		t.Fatal(err)
	}
	var direct bytes.Buffer
	if err := drawing.WriteSVG(&direct, 8000); err != nil {
		t.Fatal(err)
	}
	if want := inks(t, direct.Bytes())[1:]; len(want) < 10 || !slices.EqualFunc(inks(t, svg), want, looksSame) { // but for its paper
		t.Errorf("with %+v, the drawing differs from the diagram", board.Options)
	}
	return drawing
}

func TestSpotsLieWhereTheSquaresAre(t *testing.T) {
	for _, c := range []struct {
		variant, square  string
		upright, flipped box
	}{
		{"chess", "b1", box{1000, 7000, 1000, 1000}, box{6000, 0, 1000, 1000}},
		{"crazyhouse", "a8", box{0, 0, 1000, 1000}, box{7000, 7000, 1000, 1000}},
		{"xiangqi", "i10", box{8000, 0, 1000, 1000}, box{0, 9000, 1000, 1000}},
		{"alice", "a8B", box{8450, 0, 1000, 1000}, box{15450, 7000, 1000, 1000}},
	} {
		v, err := rules.Lookup(c.variant)
		if err != nil {
			t.Fatal(err)
		}
		w := read(t, pageOf(randomGame(v, 1, diagram.Options{})))
		for form, want := range []box{c.upright, c.flipped} {
			if _, _, spots := w.decode(w.First[0] + form); spots[c.square] != want {
				t.Errorf("%s %s: got %v, want %v", c.variant, c.square, spots[c.square], want)
			}
		}
	}
}

func BenchmarkAGame(b *testing.B) {
	issue := randomGame(rules.Chess(), 200, diagram.Options{})
	for b.Loop() {
		if _, err := pageOf(issue).End(""); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(len(issue.Nodes)), "plies")
}

func TestAPrintedDiagramLooksLikeItsFile(t *testing.T) {
	hostage, err := rules.Lookup("hostage")
	if err != nil {
		t.Fatal(err)
	}
	board := styled.BoardAt(randomGame(hostage, 20, diagram.Options{}).Nodes[19], diagram.Options{Coordinates: true, Caption: "Trays"})
	page := Still()
	svg, err := page.Diagram(&board)
	if err != nil {
		t.Fatal(err)
	}
	// The file has a margin of a tenth of a square.
	var x, y, width, height float64
	if _, err := fmt.Sscan(between(svg, `viewBox="`, `"`), &x, &y, &width, &height); err != nil {
		t.Fatal(err)
	}
	_, shapes, _ := strings.Cut(svg, ">")
	whole := fmt.Appendf(nil, `<svg%s viewBox="%g %g %g %g">%s%s`, page.namespace, x-0.1, y-0.1, width+0.2, height+0.2, page.sheet.Definitions(), shapes)
	compareInks(t, whole, board)
}
