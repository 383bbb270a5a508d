package style

import (
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/style/styled"
)

var twinArrows = strings.NewReplacer("<-->", "↔", "<->", "↔", "-->", "→", "->", "→")

func (s *styler) problem(p *doc.Problem) *styled.Diagrams {
	d := &styled.Diagram{Source: sourceOf(p.Source), Caption: s.caption(p)}
	author, origin := s.byline(p)
	d.Above = slices.DeleteFunc([]styled.Text{author, origin}, func(line styled.Text) bool { return line == nil })
	for _, twin := range p.Twins {
		line := s.text(twin)
		for i := range line {
			line[i].Text = twinArrows.Replace(line[i].Text)
		}
		d.Below = append(d.Below, line)
	}
	// One in a footnote of a back issue's solution is not listed.
	if listing := s.issue.Problems[p]; listing != nil {
		d.Number = styled.Text{{Text: listing.Number, Place: d.Place}}
		if listing.SolutionID != "" {
			d.Below = append(d.Below, onPage(s.words.SolutionOnPage, listing.SolutionID))
		} else if p.When == doc.Held && len(p.Solution) > 0 {
			d.Below = append(d.Below, styled.Plain(s.words.HeldOver))
		}
	}
	return s.group(&p.Diagram, d)
}

// byline says whose a problem is, and where it is from.
func (s *styler) byline(p *doc.Problem) (author, origin styled.Text) {
	if p.Author == nil && p.Origin == nil {
		return s.credits(&p.Credits, p.ForenameFirst)
	}
	return s.text(p.Author), s.text(p.Origin)
}

func (s *styler) caption(p *doc.Problem) styled.Text {
	switch {
	case p.Caption != nil:
		return s.text(p.Caption)
	case p.Stipulation != nil || p.Task == nil:
		return s.text(p.Stipulation)
	case p.Task.MateIn > 0:
		return styled.Plain(s.words.MatesIn[p.Task.Side] + noBreakSpace + strconv.Itoa(p.Task.MateIn))
	}
	return styled.Plain(s.words.ToPlay[p.Task.Side])
}
