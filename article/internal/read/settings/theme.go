package settings

import (
	"cmp"
	"image/color"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/yamlfile"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/theme"
)

// readTheme gives an issue a theme, and returns the faults in its files.
func (issue *Issue) readTheme(stack *theme.Stack) []diag.Diagnostic {
	issue.Theme = stack.Read()
	for _, layer := range stack.Layers {
		if v, ok := layer.Key("page"); ok {
			issue.overridePage(v)
		}
		if v, ok := layer.Key("text"); ok {
			if font, ok := theme.Lookup(v, "font"); ok {
				font.Report(diag.BadValue, "a theme gives this as text-font, at the start of a line")
			} else {
				issue.readText(v)
			}
		}
		if v, ok := layer.Key("diagrams"); ok {
			issue.overrideDiagrams(v)
		}
	}
	return stack.Faults()
}

func gives(v yamlfile.Value, key string) bool {
	_, ok := theme.Lookup(v, key)
	return ok
}

// overridePage reads the keys under "page". Those left out stay as a theme gave
// them, with margins in proportion on smaller paper, if that leaves room.
func (issue *Issue) overridePage(v yamlfile.Value) {
	was, own := issue.givenPage, readPage(v)
	p := page{PageSetup: own, hasMargins: was.hasMargins || gives(v, "margin"), hasGutter: was.hasGutter || gives(v, "gutter")}
	if !gives(v, "size") {
		p.Width, p.Height = issue.Page.Width, issue.Page.Height
	}
	if !gives(v, "margin") {
		scale := min(1, p.Width/issue.Page.Width, p.Height/issue.Page.Height)
		p.Top, p.Bottom, p.Inner, p.Outer = scale*was.Top, scale*was.Bottom, scale*was.Inner, scale*was.Outer
	}
	if !gives(v, "columns") {
		p.Columns = was.Columns
	}
	if !gives(v, "gutter") {
		p.Gutter = was.Gutter
	}
	if !gives(v, "bleed") {
		p.Bleed = was.Bleed
	}
	if !gives(v, "crop-marks") {
		p.CropMarks = was.CropMarks
	}
	if !gives(v, "count") {
		p.Count, p.CountPlace = was.Count, was.CountPlace
	}
	issue.givenPage, issue.Page = p, p.setup()
	if !hasRoom(issue.Page) {
		if !gives(v, "size") {
			v.Report(diag.BadValue, "this leaves no room for text on the theme's paper; give a size too")
		}
		issue.givenPage, issue.Page = page{}, own
	}
}

func hasRoom(s doc.PageSetup) bool {
	return holdsColumns(s, s.Columns) && s.Height-s.Top-s.Bottom >= shortestColumn
}

// overrideDiagrams reads the keys under "diagrams". A style without colour drops a theme's colours.
func (issue *Issue) overrideDiagrams(v yamlfile.Value) {
	if style, ok := theme.Lookup(v, "style"); ok && !strings.HasPrefix(strings.ToLower(style.Text()), "colo") {
		issue.Diagrams.Light, issue.Diagrams.Dark = nil, nil
	}
	squares := map[string]*color.Color{"light": &issue.Diagrams.Light, "dark": &issue.Diagrams.Dark}
	fields := yamlfile.Fields{}
	for _, key := range []string{"square", "style", "light", "dark", "coordinates", "to-move", "last-move", "discs", "ranks"} {
		fields[key] = func(v yamlfile.Value) {
			err := issue.Diagrams.Set(key, v.Text())
			if to := squares[key]; err != nil && to != nil {
				if colour, ok := cmp.Or(issue.Theme, theme.Default()).Colour(v.Text()); ok {
					*to, err = colour, nil
				}
			}
			if err != nil {
				v.Report(diag.BadValue, "%v", err)
			}
		}
	}
	v.Read(fields)
}
