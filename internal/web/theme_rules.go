package web

import (
	"fmt"
	"strings"

	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/internal/theme"
)

func (s *themeSheet) article() {
	t := s.theme
	title := t.Title.Type
	title.Size = max(title.Size, 1.8) // here it opens a page of its own
	s.typeset(".title", title)
	s.ground(".head", t.Title.Ground)
	s.typeset(".subtitle", t.Title.Subtitle)
	s.typeset(".author", t.Title.Author)
	s.rule(".head", "text-align:%s;line-height:%.3g%s", alignmentOf(t.Title.Type), t.Title.Leading, when(t.Title.Ground != shape.White, ";padding:.8em 1em"))
	if t.Title.Rule.Weight > 0 {
		s.rule(".head::after", `content:"";display:block;margin-top:1em;%s;width:%.0f%%;border-top:%s`, margins(t.Title.Type), 100*t.Title.RuleLength, s.border(t.Title.Rule))
	}
	for i, h := range t.Headings {
		selector := fmt.Sprintf(".heading-%d", i+1)
		h.Size *= 1.1 // it must carry across a wider column than in print
		s.aligned(selector, h.Type)
		s.rule(selector, "border-bottom:%s", s.border(h.Rule))
	}
	s.aligned(".standfirst", t.Standfirst)
	if capital := t.DropCapital; capital.Lines > 0 {
		fmt.Fprintf(&s.css, "@supports (initial-letter:2) or (-webkit-initial-letter:2){.opening::first-letter{-webkit-initial-letter:%[1]d;initial-letter:%[1]d;margin-right:.45em;%s}}\n",
			min(capital.Lines, 3), s.letters(capital.Type))
	}
	if t.Paragraph.Hyphenate {
		s.css.WriteString("@media (max-width:30em){.story>p{-webkit-hyphens:auto;hyphens:auto;hyphenate-limit-chars:8 3 3}}\n")
	}

	s.typeset(".players", t.Game.Players)
	s.typeset(".details", t.Game.Details)
	s.rule(".game", "text-align:%s;border-top:%s", alignmentOf(t.Game.Players), s.border(t.Game.Rule))
	s.typeset(".score", t.Game.Moves)
	s.typeset(".side-line", t.Game.SideLine)
	s.rule(".side-line", "margin-left:%.3gem", t.Game.SideLineIndent)
	s.aligned(".composer", t.Problem.Author)
	s.aligned(".source", t.Problem.Source)
	s.typeset(".stipulation", t.Problem.Stipulation)
	s.rule(".number", "font-weight:%s", map[bool]string{true: "bold", false: "normal"}[t.Problem.Number.Style&styled.Bold != 0])
	s.aligned(".caption", t.Caption)
	s.aligned(".credit", t.Credit)

	head := &t.RunningHead
	s.typeset(".masthead-name", head.Name)
	s.typeset(".masthead-topic", head.Topic)
	s.rule(".masthead", "border-bottom:%s", s.border(head.Rule))
	s.rule(".onward", "border-top:%s", s.border(theme.Rule{Weight: max(t.Title.Divider.Weight, 0.5), Colour: t.Title.Divider.Colour}))
}

func (s *themeSheet) passages() {
	t := s.theme
	s.typeset("blockquote", t.Quotation.Type)
	s.rule("blockquote", "padding-left:%.3gem;border-left:%s", t.Quotation.Indent, s.border(t.Quotation.Bar))
	s.aligned(".pull-quote", t.PullQuote.Type)
	s.rule(".pull-quote", "border:0;border-top:%[1]s;border-bottom:%[1]s", s.border(t.PullQuote.Rule))
	s.rule(".list>li::marker", "%s", s.letters(t.List.Type))
	s.rule(".label", "%s", s.letters(t.List.Type))
	for depth := range 4 {
		s.rule(strings.Repeat(".list ", depth)+"ul.list", `list-style-type:"%s"`, cssEscaped(t.List.Bullets[depth%len(t.List.Bullets)]+"\u2002"))
	}
	s.typeset(".footnotes", t.Footnote.Type)
	s.rule(".footnotes::before", "border-top:%s", s.border(t.Footnote.Rule))
	s.typeset(".colophon", t.Colophon)
	s.rule("hr", "color:%s", s.ink(t.Ornament.Colour))
	s.rule("pre", "font-size:%.3gem", t.Code.Size*0.92)
	s.ground("pre", t.Code.Ground)
	s.typeset(".contents-title", t.Contents.Title)
	s.typeset(".contents-author", t.Contents.Author)

	s.typeset(".box", t.Box.Type)
	s.ground(".box", t.Box.Ground)
	s.rule(".box", "padding:%.3gem;border:%s", max(t.Box.Padding+0.3, 0.9), s.border(t.Box.Frame))
	if t.Box.Bar.Weight > 0 {
		s.rule(".box", "border-left:%s", s.border(t.Box.Bar))
	}

	table := &t.Table
	s.typeset(".table", table.Type)
	s.ground(".table thead tr", table.HeadGround)
	s.ground(".table tbody tr:nth-child(even)", table.Stripe)
	s.rule(".table", "border-top:%[1]s;border-bottom:%[1]s", s.border(table.Rule))
	head := table.Head
	head.Face = table.Face
	s.rule(".table thead tr>*", "%s;border-bottom:%s", s.letters(head), s.border(table.HeadRule))
	s.rule(".table tbody tr>*", "color:%s", s.ink(table.Colour))
	s.rule(".table tr>*", "padding:.3em %.3gem", table.Padding+0.2)
	s.rule(".crosstable tr>*+*", "border-left:%s", s.border(table.ColumnRule))
}

func (s *themeSheet) cover() {
	cover := &s.theme.Cover
	s.ground(".cover", cover.Ground)
	s.ground(".banded .nameplate,.photo .teasers", cover.Band)
	s.ground(".photo .art", s.theme.Accent)
	s.surfaces = append(s.surfaces, surface{".art figure.diagram,.cover-picture>:not(img)", shape.White})
	s.aligned(".art .credit", s.theme.Credit)
	s.rule(".cover-title", "--size:%.3g;%s", cover.Title.Size, s.letters(cover.Title))
	s.rule(".nameplate", "text-align:%s", alignmentOf(cover.Title))
	if cover.Title.Align == theme.Centre {
		s.rule(".nameplate .logo", "flex-basis:100%%")
	}
	// A cover's sizes are for a sheet of A4, held further off than a screen.
	for _, part := range []struct {
		selector string
		look     theme.Type
	}{
		{".motto", cover.Motto}, {".dateline", cover.Dateline}, {".art .caption", cover.Caption},
		{".teaser-title", cover.TeaserTitle}, {".teaser-author", cover.TeaserAuthor},
	} {
		part.look.Size *= 0.75
		s.typeset(part.selector, part.look)
	}
	s.rule(".teasers li", "border-top:%s", s.border(cover.TeaserRule))
	s.rule(".dateline", "--dateline-rule:%s", s.border(cover.DatelineRule))
	s.rule(".emblem", "fill:%s", s.ink(cover.Emblem))
	if cover.Frame.Weight > 0 {
		s.rule(".cover-frame", "margin:min(3vw,1.5rem) auto;width:min(94%%,62rem);border:%s", s.border(cover.Frame))
		s.rule(".cover", "display:flow-root")
	}
}
