package settings

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/base/yamlfile"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/draw/shape"
)

const (
	mm = shape.Millimetre

	maxColumns                = 4
	narrowestColumn           = 15 * mm
	shortestColumn            = 25 * mm
	usualColumn               = 55 * mm
	smallestPage, largestPage = 50 * mm, 1500 * mm
)

var defaultText = doc.TextSetup{Size: 10, Leading: 12}

// page is the keys under "page" that were given.
type page struct {
	doc.PageSetup
	hasMargins, hasGutter bool
}

func readPage(v yamlfile.Value) doc.PageSetup {
	var p page
	v.Read(yamlfile.Fields{
		"size":       p.readSize,
		"margin":     p.readMargins,
		"columns":    func(v yamlfile.Value) { p.Columns = v.Int(1, maxColumns) },
		"gutter":     func(v yamlfile.Value) { p.Gutter, p.hasGutter = readLength(v, v.Text(), 0, 50*mm) },
		"bleed":      func(v yamlfile.Value) { p.Bleed, _ = readLength(v, v.Text(), 0, 25*mm) },
		"count":      func(v yamlfile.Value) { p.Count, p.CountPlace = v.Int(1, maxFirstPage), v.Place() },
		"crop-marks": func(v yamlfile.Value) { p.CropMarks = v.Bool() },
	})
	setup := p.setup()
	if !holdsColumns(setup, setup.Columns) || setup.Height-setup.Top-setup.Bottom < shortestColumn {
		v.Report(diag.BadValue, "these margins leave no room: a column must be at least %.0fmm wide and %.0fmm high", narrowestColumn/mm, shortestColumn/mm)
		return new(page).setup()
	}
	return setup
}

// setup fills in what was not given, in proportion to A4's for smaller paper.
func (p *page) setup() doc.PageSetup {
	s := p.PageSetup
	s.Width, s.Height = cmp.Or(s.Width, 210*mm), cmp.Or(s.Height, 297*mm)
	scale := min(1, s.Width/(210*mm), s.Height/(210*mm))
	if !p.hasMargins {
		s.Top, s.Bottom, s.Inner, s.Outer = 22*mm*scale, 22*mm*scale, 15*mm*scale, 15*mm*scale
	}
	if !p.hasGutter {
		s.Gutter = 6 * mm
	}
	fitting := int((s.Width - s.Inner - s.Outer + s.Gutter) / (usualColumn + s.Gutter))
	s.Columns = cmp.Or(s.Columns, min(max(fitting, 1), maxColumns))
	return s
}

func holdsColumns(s doc.PageSetup, columns int) bool {
	return s.Width-s.Inner-s.Outer+s.Gutter >= float64(columns)*(narrowestColumn+s.Gutter)
}

func (p *page) readSize(v yamlfile.Value) {
	text := strings.ToLower(v.Text())
	landscape := strings.Contains(text, "landscape")
	text = strings.NewReplacer("landscape", "", "portrait", "", "×", " ", "x", " ", "by", " ").Replace(text)
	paper := strings.TrimPrefix(strings.TrimPrefix(strings.Join(strings.FieldsFunc(text, isNotInName), ""), "us"), "din")
	var size [2]float64
	for _, known := range doc.Papers() {
		if strings.EqualFold(strings.ReplaceAll(known.Name, " ", ""), paper) {
			size = [2]float64{known.Width, known.Height}
		}
	}
	if size[0] == 0 {
		sides := splitLengths(text)
		if len(sides) != 2 {
			v.Report(diag.BadValue, "size takes A3 to A6, B4, B5, Letter, Half Letter, Legal or Tabloid, or a width and height such as 170mm x 240mm")
			return
		}
		for i, side := range sides {
			var ok bool
			size[i], ok = readLength(v, side, smallestPage, largestPage)
			if !ok {
				return
			}
		}
	}
	p.Width, p.Height = size[0], size[1]
	if landscape {
		p.Width, p.Height = max(size[0], size[1]), min(size[0], size[1])
	}
}

func isNotInName(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }

// readMargins reads one to four lengths, in the order of CSS on a right-hand page.
func (p *page) readMargins(v yamlfile.Value) {
	var typed []string
	for _, item := range v.List() {
		typed = append(typed, item.Text())
	}
	var margins []float64
	for _, text := range splitLengths(strings.Join(typed, " ")) {
		margin, ok := readLength(v, text, 0, largestPage)
		if !ok {
			return
		}
		margins = append(margins, margin)
	}
	if len(margins) < 1 || len(margins) > 4 {
		v.Report(diag.BadValue, "margin takes one to four lengths: top, outer, bottom and inner")
		return
	}
	for _, like := range []int{0, 0, 1}[len(margins)-1:] {
		margins = append(margins, margins[like])
	}
	p.Top, p.Outer, p.Bottom, p.Inner, p.hasMargins = margins[0], margins[1], margins[2], margins[3], true
}

// splitLengths parts "22mm, 15 mm". The last unit serves for numbers that have none.
func splitLengths(text string) []string {
	var lengths []string
	for _, word := range strings.Fields(text) {
		word = strings.TrimRight(word, ",;")
		if n := len(lengths); n > 0 && strings.TrimFunc(word, unicode.IsLetter) == "" {
			lengths[n-1] += word
		} else {
			lengths = append(lengths, word)
		}
	}
	for i, typed := range lengths {
		if unitOf(typed) == "" {
			lengths[i] += unitOf(lengths[len(lengths)-1])
		}
	}
	return lengths
}

func unitOf(text string) string { return strings.TrimLeft(text, "0123456789.,") }

func readLength(v yamlfile.Value, text string, least, most float64) (float64, bool) {
	points, err := shape.ParseLength(text)
	const rounding = 1e-9
	switch {
	case err != nil:
		v.Report(diag.BadValue, "%v", err)
	case points < least-rounding || points > most+rounding:
		unit, size := "mm", mm
		if strings.HasSuffix(text, "pt") {
			unit, size = "pt", 1
		}
		v.Report(diag.BadValue, "%s is out of range: it must be from %.4g%s to %.4g%s", text, least/size, unit, most/size, unit)
	default:
		return points, true
	}
	return 0, false
}

func (issue *Issue) readText(v yamlfile.Value) {
	var size, leading float64
	typeSize := func(v yamlfile.Value, most float64) float64 {
		text := v.Text()
		if unitOf(text) == "" {
			text += "pt"
		}
		points, _ := readLength(v, text, 4, most)
		return points
	}
	v.Read(yamlfile.Fields{
		"size":    func(v yamlfile.Value) { size = typeSize(v, 36) },
		"leading": func(v yamlfile.Value) { leading = typeSize(v, 60) },
		"font":    issue.readFont,
		"hyphenation": func(v yamlfile.Value) {
			for _, words := range names(v) {
				issue.Text.Hyphenation = append(issue.Text.Hyphenation, strings.Fields(words.Text)...)
			}
		},
	})
	size = cmp.Or(size, issue.Text.Size)
	if leading != 0 && leading < size {
		v.Report(diag.BadValue, "the leading, from one line to the next, must be at least the size of the type, %.4gpt", size)
		leading = 0
	}
	issue.Text.Size, issue.Text.Leading = size, cmp.Or(leading, size*issue.Text.Leading/issue.Text.Size)
}

func (issue *Issue) readFont(v yamlfile.Value) {
	styles := []string{"regular", "italic", "bold", "bold-italic"}
	var files []syntax.Value
	if v.IsMap() {
		given, fields := map[string]syntax.Value{}, yamlfile.Fields{}
		for _, style := range styles {
			fields[style] = func(v yamlfile.Value) { given[style] = name(v) }
		}
		v.Read(fields)
		for _, style := range styles {
			if file := given[style]; file.Text != "" {
				files = append(files, file)
			}
		}
	} else {
		files = names(v)
	}
	if len(files) != len(styles) {
		v.Report(diag.BadValue, "font takes four files: %s", strings.Join(styles, ", "))
		return
	}
	issue.FontFiles = files
}
