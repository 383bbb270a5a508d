package style

import (
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/rules"
)

var twinArrows = strings.NewReplacer("<-->", "↔", "<->", "↔", "-->", "→", "->", "→")

func (s *styler) problem(p *doc.Problem) *styled.Diagrams {
	d := &styled.Diagram{Source: sourceOf(p.Source), Caption: s.caption(p)}
	author, origin := s.byline(p)
	d.Above = slices.DeleteFunc([]styled.Text{author, s.text(p.Dedication), origin, s.text(p.Award)}, isBlank)
	d.Below = slices.DeleteFunc([]styled.Text{s.text(p.Condition), legend(p.Legend)}, isBlank)
	for _, twin := range p.Twins {
		line := s.text(twin)
		for i := range line {
			line[i].Text = twinArrows.Replace(line[i].Text)
		}
		d.Below = append(d.Below, line)
	}
	d.Terms = len(d.Below)
	// One in a footnote of a back issue's solution is not listed.
	if listing := s.issue.Problems[p]; listing != nil {
		d.Number = styled.Text{{Text: listing.Number, Place: d.Place}}
		if listing.SolutionID != "" {
			d.Below = append(d.Below, onPage(s.words.SolutionOnPage, listing.SolutionID))
		} else if p.When == doc.Held && len(p.Solution) > 0 {
			d.Below = append(d.Below, styled.Plain(s.words.HeldOver))
		}
	}
	group := s.group(&p.Diagram, d)
	if p.Tested && d.Count != "" {
		d.Count = "C+" + noBreakSpace + d.Count
	} else if p.Tested {
		d.Caption = append(d.Caption, styled.Run{Text: " C+"})
	}
	return group
}

func isBlank(line styled.Text) bool { return line == nil }

// legend says what each turned figure stands for.
func legend(men []rules.Man) (line styled.Text) {
	for i, man := range men {
		name := noBreakSpace + "=" + noBreakSpace + man.Name
		if i+1 < len(men) {
			name += ", "
		}
		line = append(line, styled.Run{Kind: styled.Figurine, Text: man.Written[0], Target: man.Figure}, styled.Run{Text: name})
	}
	return line
}

// coverCaption is all that a solver needs of a problem that stands away from its page.
func coverCaption(d *styled.Diagram) styled.Text {
	terms := joinLines(append([]styled.Text{d.Caption}, d.Below[:d.Terms]...), styled.Run{Text: noBreakSpace + "· "})
	return joinLines(append(slices.Clone(d.Above[:min(len(d.Above), 1)]), terms), styled.Run{Kind: styled.LineBreak})
}

func joinLines(lines []styled.Text, between styled.Run) (text styled.Text) {
	for _, line := range slices.DeleteFunc(lines, isBlank) {
		if text != nil {
			text = append(text, between)
		}
		text = append(text, line...)
	}
	return text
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
