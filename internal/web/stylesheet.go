package web

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/internal/theme"
)

// sheets place the parts of a page. What a theme decides is added to them.
//
//go:embed css
var sheets embed.FS

// styleSheets returns that of every page, and that which only a front page needs.
func (e *edition) styleSheets(faces *typefaces) []File {
	text, cover := &themeSheet{theme: e.issue.Theme, isBook: e.isBook}, &themeSheet{theme: e.issue.Theme, isBook: e.isBook}
	text.css.WriteString(faces.css.String() + figurineRules(e.figurines))
	text.article()
	text.passages()
	text.include("css/text.css")
	if e.isBook {
		text.include("css/book.css")
	} else {
		text.include("css/site.css")
	}
	cover.cover()
	cover.include("css/cover.css")
	return []File{{textSheetFile, text.bytes()}, {coverSheetFile, cover.bytes()}}
}

// themeSheet is a theme as CSS. Its rules name each colour by a property, which
// every surface declares anew, so that any ink is readable on any ground.
type themeSheet struct {
	theme       *theme.Theme
	isBook      bool
	css         strings.Builder
	inks, lines []shape.Colour
	surfaces    []surface
}

// include adds one of the sheets, without its comments, which have lines to themselves.
func (s *themeSheet) include(name string) {
	content, _ := sheets.ReadFile(name)
	tighten := strings.NewReplacer(" { ", "{", "; }", "}", "; ", ";", ": ", ":", ", ", ",", " > ", ">", "  ", "")
	for line := range strings.Lines(string(content)) {
		if !strings.HasPrefix(line, "/*") && line != "\n" {
			s.css.WriteString(tighten.Replace(line))
		}
	}
}

func (s *themeSheet) bytes() []byte {
	colours := s.colours(scheme{})
	if !s.isBook { // an e-reader has a night of its own
		colours += "@media screen and (prefers-color-scheme:dark){\n" + s.colours(scheme{isDark: true}) + "}\n"
	}
	return []byte(colours + s.css.String())
}

func (s *themeSheet) rule(selector, format string, values ...any) {
	fmt.Fprintf(&s.css, "%s{%s}\n", selector, fmt.Sprintf(format, values...))
}

func property(kind string, used *[]shape.Colour, c shape.Colour) string {
	if c = c.OnScreen(); !slices.Contains(*used, c) {
		*used = append(*used, c)
	}
	return "var(--" + kind + "-" + c.Hex()[1:] + ")"
}

func (s *themeSheet) ink(c shape.Colour) string { return property("ink", &s.inks, c) }

func (s *themeSheet) border(r theme.Rule) string {
	if r.Weight == 0 {
		return "0"
	}
	return fmt.Sprintf("%.0fpx solid %s", max(r.Weight*1.3, 1), property("line", &s.lines, r.Colour))
}

// typeset gives a style of type. Small type grows a little, and large type shrinks with the screen.
func (s *themeSheet) typeset(selector string, t theme.Type) {
	const smallest, shrinksFrom = 0.75, 1.3
	size := fmt.Sprintf("%.3gem", max(t.Size, (t.Size+1)/2-0.06, smallest))
	if t.Size > shrinksFrom {
		size = fmt.Sprintf("%.3gem;font-size:min(%.3gem,1em + %.3gvw)", (t.Size+1)/2, 1+(t.Size-1)*0.8, (t.Size-1)*2)
	}
	s.rule(selector, "font-size:%s;%s", size, s.letters(t))
}

// letters gives all of a style of type but its size and alignment.
func (s *themeSheet) letters(t theme.Type) string {
	choose := func(style styled.Style, value string) string {
		if t.Style&style != 0 {
			return value
		}
		return "normal"
	}
	return fmt.Sprintf("font-family:var(--%s-font);font-weight:%s;font-style:%s;font-variant-caps:%s;color:%s",
		faceNames[t.Face], choose(styled.Bold, "bold"), choose(styled.Italic, "italic"), choose(styled.SmallCaps, "small-caps"), s.ink(t.Colour))
}

// aligned is typeset for type that has an alignment. Browsers justify too badly to be asked.
func (s *themeSheet) aligned(selector string, t theme.Type) {
	s.typeset(selector, t)
	s.rule(selector, "text-align:%s", alignmentOf(t))
}

func alignmentOf(t theme.Type) string {
	return [...]string{theme.Left: "left", theme.Centre: "center", theme.Right: "right", theme.Justified: "left"}[t.Align]
}

// margins place a thing that is narrower than its column as a style of type would be.
func margins(t theme.Type) string {
	return map[string]string{"left": "margin-right:auto", "center": "margin-left:auto;margin-right:auto", "right": "margin-left:auto"}[alignmentOf(t)]
}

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

// surface is a part of a page with a ground of its own.
type surface struct {
	selector string
	ground   shape.Colour
}

// ground gives a part one, unless that is white, which is none.
func (s *themeSheet) ground(selector string, c shape.Colour) {
	if c != shape.White {
		s.surfaces = append(s.surfaces, surface{selector, c})
	}
}

// colours declares the properties that the rules have named.
func (s *themeSheet) colours(form scheme) string {
	var css strings.Builder
	for i, on := range append([]surface{{":root", shape.White}}, s.surfaces...) {
		paper := form.ground(on.ground)
		ink := form.ink(when(!isPale(on.ground), shape.White), on.ground)
		tint := mix(paper, ink, 0.06)
		declared := [][2]string{
			{"paper", paper.Hex()}, {"ink", ink.Hex()}, {"tint", tint.Hex()}, {"line", mix(paper, ink, 0.2).Hex()},
			{"quiet", readable(mix(ink, paper, 0.35), tint, leastContrast).Hex()},
			{"accent", readable(form.ink(s.theme.Accent, on.ground), tint, leastContrast).Hex()},
		}
		// On a book's own paper, black is whatever the reader has chosen.
		isReaders := s.isBook && i == 0
		for _, c := range s.inks {
			value := form.ink(c, on.ground).Hex()
			if isReaders && c == shape.Black {
				value = "currentColor"
			}
			declared = append(declared, [2]string{"ink-" + c.Hex()[1:], value})
		}
		for _, c := range s.lines {
			declared = append(declared, [2]string{"line-" + c.Hex()[1:], mix(form.turned(c, on.ground), paper, when(form.isDark, 0.3)).Hex()})
		}
		css.WriteString(on.selector + "{")
		for _, d := range declared {
			css.WriteString("--" + d[0] + ":" + d[1] + ";")
		}
		css.WriteString(when(!isReaders, "background-color:var(--paper);color:var(--ink)") + "}\n")
	}
	return css.String()
}

// cssEscaped writes every character by its number, so that none can end a string.
func cssEscaped(text string) string {
	var out strings.Builder
	for _, r := range text {
		fmt.Fprintf(&out, `\%06x`, r)
	}
	return out.String()
}
