package cover

import (
	"strings"

	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/style/language"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/internal/theme"
	"github.com/boardpress/boardpress/layout/internal/galley"
	"github.com/boardpress/boardpress/layout/internal/page"
)

// masthead sets the title and the motto, a gap below what is there. A logo stands
// above a centred title, and beside any other.
func (d *designer) masthead(s *stack, gap float64) {
	align, left, measure := d.look.Title.Align, d.left, d.measure
	logo, width := d.logo()
	if width > 0 && align == theme.Centre {
		s.items = page.AppendMoved(s.items, logo.items, shape.Pt(left+(measure-width)/2, s.depth+gap))
		s.depth, gap = s.depth+gap+logo.depth, 1.8*d.em
	} else if width > 0 {
		left, measure = left+width+1.8*d.em, measure-width-1.8*d.em
	}

	var words stack
	title := textBox{styled.Plain(d.issue.Title), d.style(d.look.Title, align), 2, page.Heading(1)}
	const smallestOnOneLine, onTwoLines = 4.9, 6.2 / 8.4 // in ems; as a share of the full size
	_, natural := d.setter.Widths(title.text, title.style)
	if share := min(0.995*measure/natural, 1); share*d.look.Title.Size >= min(smallestOnOneLine, onTwoLines*d.look.Title.Size) {
		title.style.Size *= share
	} else {
		title.style.Size *= onTwoLines
	}
	d.write(&words, title, left, measure, 0)
	d.write(&words, textBox{styled.Plain(d.issue.Motto), d.style(d.look.Motto, align), 2, page.Paragraph}, left, measure, 0.7*d.em)

	top, depth := s.depth+gap, words.depth
	if left > d.left {
		depth = max(depth, logo.depth)
		s.items = page.AppendMoved(s.items, logo.items, shape.Pt(d.left, top+(depth-logo.depth)/2))
	}
	s.items, s.depth = append(s.items, words.at(top+(depth-words.depth)/2)...), top+depth
}

// logo returns the theme's logo and its width, which is 0 if there is none.
func (d *designer) logo() (stack, float64) {
	p := d.issue.Cover.Logo
	if p == nil {
		return stack{}, 0
	}
	width := min(d.look.LogoHeight*d.em/galley.AspectRatio(p), 0.4*d.measure)
	return stack{galley.PictureItems(p, width, d.tag), width * galley.AspectRatio(p)}, width
}

// facts returns the volume, issue and date, and perhaps the ISSN, or nil.
func (d *designer) facts(withISSN bool) styled.Text {
	issue := d.issue
	volumeWord, issueWord := language.SerialWords(issue.Language)
	all := [][2]string{{volumeWord, issue.Volume}, {issueWord, issue.Number}, {"", issue.Date}}
	if withISSN {
		all = append(all, [2]string{"ISSN", issue.ISSN})
	}
	var facts []string
	for _, fact := range all {
		if fact[1] != "" {
			facts = append(facts, strings.TrimSpace(fact[0]+" "+fact[1]))
		}
	}
	if facts == nil {
		return nil
	}
	return styled.Plain(strings.Join(facts, "\u00a0 ·\u00a0 "))
}

// dateline sets the facts on the left and the ISSN on the right, and reports whether there are any.
func (d *designer) dateline(s *stack) bool {
	facts, issn := d.facts(false), d.issue.ISSN
	if issn == "" && d.look.Title.Align == theme.Centre {
		d.write(s, textBox{facts, d.style(d.look.Dateline, theme.Centre), 1, page.Paragraph}, d.left, d.measure, 0)
		return facts != nil
	}
	right := stack{depth: s.depth}
	d.write(s, textBox{facts, d.style(d.look.Dateline, theme.Left), 1, page.Paragraph}, d.left, 0.72*d.measure, 0)
	if issn != "" {
		d.write(&right, textBox{styled.Plain("ISSN " + issn), d.style(d.look.Dateline, theme.Right), 1, page.Paragraph}, d.left+0.74*d.measure, 0.26*d.measure, 0)
	}
	s.items, s.depth = append(s.items, right.items...), max(s.depth, right.depth)
	return facts != nil || issn != ""
}
