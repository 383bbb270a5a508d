package makeup

import (
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/internal/theme"
	"github.com/boardpress/boardpress/layout/internal/galley"
	"github.com/boardpress/boardpress/layout/internal/page"
	"github.com/boardpress/boardpress/layout/internal/text"
)

// addRunningHeads heads each page after the cover.
func (m *maker) addRunningHeads(canvases []*canvas) {
	for index := m.firstTextPage(); index < len(canvases); index++ {
		m.addRunningHead(canvases[index], index)
	}
}

// A head is the line above a page. Its parts are placed a distance in from the outer edge.
type head struct {
	*canvas
	left, width, baseline float64
	recto                 bool
}

// x is the left end of something of a width.
func (h head) x(in, width float64) float64 {
	if h.recto {
		return h.left + h.width - in - width
	}
	return h.left + in
}

func (h head) place(line *page.TextLine, in float64) {
	h.Add(h.x(in, line.Right), h.baseline, nil, line)
}

// addRunningHead prints the page's number, the publication's name, and the
// article that runs on or else the date.
func (m *maker) addRunningHead(s *canvas, index int) {
	g, look := m.geometry, &m.issue.Theme.RunningHead
	rule := g.top + g.Headroom() - 1.1*g.Leading
	h := head{s, g.left(index), g.width, rule - 0.42*g.Size, isRecto(index)}
	name := styled.Plain(strings.TrimSpace(m.issue.Title + " " + m.issue.Number))
	if m.isBound() && m.issue.Number == "" { // its title alone would not tell it from the others
		name = styled.Plain(m.issue.Name)
	}
	topic := styled.Plain(m.issue.Date)
	if a := s.running; a != nil && len(a.Title) > 0 && a.Title.String() != m.issue.Title {
		topic = galley.ForRepeating(a.ShortTitle)
	}
	s.Items = galley.AppendRule(s.Items, look.Rule, h.left, rule, g.width)
	used := m.addFolio(h)
	switch look.Arrangement {
	case theme.Outer:
		if line := m.oneLine(name, text.StyleOf(look.Name, g.Size), 0.62*g.width-used); line != nil {
			h.place(line, used)
			s.Items = galley.AppendUpright(s.Items, look.Separator, h.x(used-0.7*g.Size, 0), h.baseline-0.75*g.Size, 0.9*g.Size)
			used += line.Right + 2*g.Size
		}
		if line := m.oneLine(topic, text.StyleOf(look.Topic, g.Size), g.width-used); line != nil {
			h.place(line, g.width-line.Right)
		}
	case theme.Centred:
		words, style := name, look.Name
		if h.recto {
			words, style = topic, look.Topic
		}
		// A page that opens with a title needs no other.
		if line := m.oneLine(words, text.StyleOf(style, g.Size), g.width-2*used); line != nil && (s.running != nil || look.Rule.Weight > 0) {
			h.place(line, (g.width-line.Right)/2)
		}
	}
}

// addFolio prints the page's number, and returns the room that it takes.
func (m *maker) addFolio(h head) float64 {
	em, look := m.geometry.Size, &m.issue.Theme.RunningHead
	line := m.oneLine(styled.Plain(strconv.Itoa(h.Number)), text.StyleOf(look.Folio, em), h.width)
	if line == nil {
		return 0
	}
	if look.FolioGround == shape.White {
		h.place(line, 0)
		return line.Right + 1.4*em
	}
	side := 2*0.42*em + 0.72*look.Folio.Size*em // down to the rule
	width := max(side, line.Right+0.7*em)
	h.Items = galley.AppendGround(h.Items, look.FolioGround, h.x(0, width), h.baseline+0.42*em-side, width, side)
	h.place(line, (width-line.Right)/2)
	return width + 0.9*em
}

// oneLine sets furniture on a single line, cut short with an ellipsis if need
// be. It returns nil if there is no text or no room.
func (m *maker) oneLine(t styled.Text, style text.Style, room float64) *page.TextLine {
	setter := m.compositor.Setter
	lines := setter.Set(t, style, room).Lines
	if len(lines) == 0 || room < 2*style.Size {
		return nil
	}
	if len(lines) == 1 {
		return lines[0]
	}
	start := setter.Set(t, style, room-1.2*style.Size).Lines[0].String()
	short := slices.Clone(t[:1])
	short[0].Kind, short[0].Text = styled.Words, strings.TrimRight(start, " -,;:")+"…"
	return setter.Set(short, style, room).Lines[0]
}
