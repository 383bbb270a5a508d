package makeup

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/pagemap"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/layout/internal/page"
	"github.com/boardpress/boardpress/layout/internal/sourcemap"
	"github.com/boardpress/boardpress/layout/internal/text"
)

// markFaults highlights each error and warning, and lists them at the foot of their page.
func markFaults(canvases []*canvas, faults []diag.Diagnostic) {
	var unmarked page.Document
	for _, s := range canvases {
		unmarked.Pages = append(unmarked.Pages, s.Page)
	}
	found := sourcemap.New(&unmarked)
	highlights := make([][]page.Item, len(canvases))
	for i, d := range faults {
		if d.Severity == diag.Note {
			continue
		}
		at, ok := found.Find(source.Place{File: d.File, Line: d.Line, Column: d.Column})
		if !ok {
			// A fault of issue.yaml or a variant file is marked under the first running head.
			index := min(canvases[0].maker.firstTextPage(), len(canvases)-1)
			g := canvases[index].maker.geometry
			at = pagemap.Spot{Page: index, Area: shape.XYWH(g.left(index), g.top-0.7*g.Leading, g.width, g.Leading/2)}
		}
		highlights[at.Page] = append(highlights[at.Page], page.Item{At: at.Area.Min, Content: page.Fault{
			Width: at.Area.Width(), Height: at.Area.Height(), Index: i, Warning: d.Severity == diag.Warning,
			Message: fmt.Sprintf("%s:%d: %s", filepath.Base(d.File), d.Line, d.Message),
		}})
	}
	for index, s := range canvases {
		s.maker.listFaults(s, highlights[index], s.maker.geometry.left(index))
		s.Items = underlay(s.Items, highlights[index])
	}
}

// underlay puts highlights over a page's tints and under everything else on it.
func underlay(items, highlights []page.Item) []page.Item {
	if len(highlights) == 0 {
		return items
	}
	var grounds, rest []page.Item
	for _, item := range items {
		if _, isBox := item.Content.(page.Box); isBox {
			grounds = append(grounds, item)
		} else {
			rest = append(rest, item)
		}
	}
	return slices.Concat(grounds, highlights, rest)
}

// listFaults prints the messages in the bottom margin, as far as it has room,
// for whoever reads the proof on paper.
func (m *maker) listFaults(s *canvas, highlights []page.Item, left float64) {
	g := m.geometry
	size := 0.7 * g.Size
	pitch := 1.2 * size
	top := g.y(g.Rows) + size
	room := int((m.issue.Page.Height - top - 1.5*size) / pitch)
	for i, highlight := range highlights[:max(min(len(highlights), room), 0)] {
		fault := highlight.Content.(page.Fault)
		if more := len(highlights) - room; i == room-1 && more > 0 {
			fault.Message = fmt.Sprintf("and %d more", more+1)
		}
		_, colour := fault.Colours()
		if fault.Warning {
			colour = shape.Black // the warning's amber is too pale for small type
		}
		if line := m.oneLine(styled.Plain(fault.Message), text.Style{Size: size, Colour: colour}, g.width); line != nil {
			s.Add(left, top+float64(i+1)*pitch, nil, line)
		}
	}
}
