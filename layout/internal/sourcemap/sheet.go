package sourcemap

import (
	"strings"
	"unicode/utf8"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/pagemap"
	"github.com/boardpress/boardpress/layout/internal/page"
)

// Sheet is as in pagemap.Map.
func (m *Map) Sheet(index int) pagemap.Sheet {
	var sheet pagemap.Sheet
	pg := m.document.Pages[index]
	for _, item := range pg.Items {
		switch c := item.Content.(type) {
		case *page.TextLine:
			addLine(&sheet, c, item.At)
		case page.Link:
			area := areaOf(item, c.Width, c.Height)
			sheet.Links = append(sheet.Links, pagemap.Link{Area: area, Text: textWithin(pg, area), Target: c.Target})
		case page.Fault:
			sheet.Marks = append(sheet.Marks, pagemap.Mark{Area: areaOf(item, c.Width, c.Height), Fault: c.Index})
		}
	}
	for _, b := range pg.Blocks {
		if b.Source.Place.Line > 0 {
			sheet.Blocks = append(sheet.Blocks, pagemap.Typed{Area: b.Area, Place: b.Source.Place})
		}
	}
	return sheet
}

func addLine(sheet *pagemap.Sheet, line *page.TextLine, at shape.Point) {
	for _, w := range line.Words {
		if place := placeOf(w); place.Line > 0 && !w.IsSpace() {
			area := line.Area(w.X, w.X+w.Width).Move(at)
			sheet.Words = append(sheet.Words, pagemap.Typed{Area: area, Place: place, Length: utf8.RuneCountInString(w.String())})
		}
	}
	for _, spot := range line.Boards() {
		text, place := read(line, spot.Area)
		sheet.Moves = append(sheet.Moves, pagemap.Move{Typed: pagemap.Typed{Area: spot.Area.Move(at), Place: place}, Text: text, Board: spot.Key})
	}
	for _, spot := range line.Links() {
		text, _ := read(line, spot.Area)
		sheet.Links = append(sheet.Links, pagemap.Link{Area: spot.Area.Move(at), Text: text, Target: spot.Key})
	}
}

func placeOf(w page.Word) source.Place {
	place := w.Span.Run.Place
	place.Column += w.Column
	return place
}

// read returns the words in an area of a line, and where the first was typed.
func read(line *page.TextLine, area shape.Rect) (text string, place source.Place) {
	for _, w := range line.Words {
		if middle := w.X + w.Width/2; middle >= area.Min.X && middle <= area.Max.X {
			if place.Line == 0 {
				place = placeOf(w)
			}
			text += w.String()
		}
	}
	return text, place
}

func textWithin(pg *page.Page, area shape.Rect) string {
	var lines []string
	for _, item := range pg.Items {
		line, ok := item.Content.(*page.TextLine)
		if ok && item.Tag != nil && area.Contains(item.At.Add(shape.Pt((line.Left+line.Right)/2, 0))) {
			lines = append(lines, line.String())
		}
	}
	return strings.Join(lines, " ")
}
