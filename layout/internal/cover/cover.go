// Package cover designs an issue's first page, in its theme's arrangement: a
// masthead, a board or picture as large as fits, and teasers.
package cover

import (
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/internal/theme"
	"github.com/boardpress/boardpress/layout/internal/galley"
	"github.com/boardpress/boardpress/layout/internal/page"
	"github.com/boardpress/boardpress/layout/internal/text"
)

// A designer paints one cover. Its sizes are in em, which is 10 pt on A4 and
// scales with the page, so that the design is the same on any paper.
type designer struct {
	issue         *styled.Issue
	look          *theme.Cover
	setter        *text.Setter
	tag           *page.Tag
	sheet         shape.Rect // the page and its bleed
	em            float64
	left, measure float64
	warnings      []diag.Diagnostic
}

// Paint draws the cover on an empty page, and returns any warnings.
func Paint(p *page.Page, issue *styled.Issue, setter *text.Setter) []diag.Diagnostic {
	paper := issue.Page
	d := &designer{issue: issue, look: &issue.Theme.Cover, setter: setter, tag: &page.Tag{Role: page.Section}}
	if issue.ID != "" { // its volume may have another
		d.tag.Language = issue.Language
	}
	d.sheet = shape.XYWH(0, 0, paper.Width, paper.Height).Grow(paper.Bleed)
	d.em = min(paper.Width/59.5, paper.Height/70)
	d.left = d.look.Margin * d.em
	d.measure = paper.Width - 2*d.left

	p.Items = galley.AppendGround(p.Items, d.look.Ground, d.sheet.Min.X, d.sheet.Min.Y, d.sheet.Width(), d.sheet.Height())
	p.Items = append(p.Items, arrangements[d.look.Arrangement](d)...)
	p.Items = append(p.Items, d.frame()...)
	return d.warnings
}

// frame rules round the page, halfway into its margin.
func (d *designer) frame() []page.Item {
	rule := d.scaled(d.look.Frame)
	r := shape.XYWH(0, 0, d.issue.Page.Width, d.issue.Page.Height).Grow(-d.left / 2)
	items := galley.AppendRule(nil, rule, r.Min.X, r.Min.Y, r.Width())
	items = galley.AppendRule(items, rule, r.Min.X, r.Max.Y-rule.Weight, r.Width())
	items = galley.AppendUpright(items, rule, r.Min.X, r.Min.Y, r.Height())
	return galley.AppendUpright(items, rule, r.Max.X-rule.Weight, r.Min.Y, r.Height())
}

// scaled gives a rule, whose weight is for A4, its weight on this paper.
func (d *designer) scaled(r theme.Rule) theme.Rule {
	r.Weight *= d.em / 10
	return r
}

// across fills the page between two heights, into the bleed.
func (d *designer) across(top, bottom float64, colour shape.Colour) page.Item {
	return page.BoxAt(d.sheet.Min.X, top, d.sheet.Width(), bottom-top, colour)
}

// between is the room within the margins, between two heights.
func (d *designer) between(top, bottom float64) shape.Rect {
	return shape.Rect{Min: shape.Pt(d.left, top), Max: shape.Pt(d.left+d.measure, bottom)}
}

// A stack is items set from the top down.
type stack struct {
	items []page.Item
	depth float64
}

// at returns the items of a stack that starts at a height.
func (s stack) at(top float64) []page.Item { return page.AppendMoved(nil, s.items, shape.Pt(0, top)) }

// rule adds one across the measure, if the theme has it, a gap below what is there.
func (d *designer) rule(s *stack, r theme.Rule, gap float64) {
	s.depth += gap
	s.items = galley.AppendRule(s.items, d.scaled(r), d.left, s.depth, d.measure)
}

// A textBox is a text to set, and the most lines that it may take.
type textBox struct {
	text     styled.Text
	style    text.Style
	maxLines int
	role     page.Role
}

// style returns a theme's type with an alignment.
func (d *designer) style(t theme.Type, align theme.Alignment) text.Style {
	t.Align = align
	return text.StyleOf(t, d.em)
}

// fit sets a field as large as its style allows without dividing a word or
// taking too many lines. A longer text gets more lines, but no more depth.
func (d *designer) fit(f textBox, measure float64) (lines []*page.TextLine, size float64) {
	style := f.style
	style.Balance = true
	style.Language = d.issue.Language
	depth := float64(f.maxLines) * style.Size
	if least, _ := d.setter.Widths(f.text, style); least > measure {
		style.Size *= 0.99 * measure / least
	}
	for {
		set := d.setter.Set(f.text, style, measure)
		if float64(len(set.Lines))*style.Size <= depth || style.Size < 1 {
			d.warnings = append(d.warnings, set.Warnings...)
			return set.Lines, style.Size
		}
		style.Size *= 0.92
	}
}

// write adds a field to a stack, a gap below what is there.
func (d *designer) write(s *stack, f textBox, left, measure, gap float64) {
	lines, size := d.fit(f, measure)
	tag := d.tag.Child(f.role)
	for _, line := range lines {
		s.depth += gap + 0.76*size
		s.items = append(s.items, page.Item{At: shape.Pt(left, s.depth), Tag: tag, Content: line})
		s.depth += 0.24 * size
		gap = 0.1 * size
	}
}
