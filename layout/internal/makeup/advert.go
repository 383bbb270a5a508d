package makeup

import (
	"math"
	"slices"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/layout/internal/galley"
	"github.com/boardpress/boardpress/layout/internal/page"
)

// pageShaped is how far an advert's proportions may be from the page's, for it to fill the page.
const pageShaped = 0.05

// paintAdverts gives each advert its page. One that cannot have it goes after the text, with a warning.
func (m *maker) paintAdverts(canvases []*canvas) {
	taken := make([]bool, len(canvases))
	for p := range m.layout.Pages {
		taken[m.plan.indexOf(p)] = true
	}
	back := len(canvases)
	if n := len(m.plan.loose); n > 0 && m.plan.loose[n-1].Page == 0 {
		back--
	}
	var displaced []pin
	for _, a := range m.plan.pinned {
		if a.index < back {
			taken[a.index] = true
			m.paintAdvert(canvases[a.index], a.index, a.Picture)
		} else {
			displaced = append(displaced, a)
		}
	}
	index := m.plan.first
	for _, a := range slices.Concat(displaced, m.plan.loose) {
		for taken[index] {
			index++
		}
		taken[index] = true
		m.paintAdvert(canvases[index], index, a.Picture)
		switch number := canvases[index].Number; {
		case a.Page == 0 && index < back:
			m.warnings = append(m.warnings, diag.AtPlace(a.Picture.Place, diag.PageCount, "this advert is on page %d: another has the back cover", number))
		case a.Page == 0:
			canvases[index].IsBackCover = true
		case a.index < 0 || a.index >= len(canvases):
			m.warnings = append(m.warnings, diag.AtPlace(a.Picture.Place, diag.PageCount, "this advert is on page %d: the pages run from %d to %d, and there is no page %d",
				number, canvases[0].Number, canvases[len(canvases)-1].Number, a.Page))
		default:
			m.warnings = append(m.warnings, diag.AtPlace(a.Picture.Place, diag.PageCount, "this advert is on page %d: a cover or another advert has page %d", number, a.Page))
		}
	}
}

// paintAdvert fills the page to the bleed with a picture of about its shape, and
// fits any other within the margins.
func (m *maker) paintAdvert(s *canvas, index int, p *styled.Picture) {
	setup, ratio := m.issue.Page, galley.AspectRatio(p)
	room := shape.XYWH(0, 0, setup.Width, setup.Height).Grow(setup.Bleed)
	width := max(room.Width(), room.Height()/ratio)
	if math.Abs(ratio*setup.Width/setup.Height-1) > pageShaped {
		room = shape.XYWH(m.geometry.left(index), setup.Top, m.geometry.width, setup.Height-setup.Top-setup.Bottom)
		width = min(room.Width(), room.Height()/ratio)
	}
	centre := room.Centre()
	s.Items = page.AppendMoved(s.Items, galley.PictureItems(p, width, nil), shape.Pt(centre.X-width/2, centre.Y-width*ratio/2))
	s.bare = true
}

// headed returns the pages with a throwaway in place of each that has no running head.
func headed(canvases []*canvas) []*canvas {
	canvases = slices.Clone(canvases)
	for i, s := range canvases {
		if s.bare {
			canvases[i] = &canvas{Page: &page.Page{Number: s.Number}}
		}
	}
	return canvases
}
