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
