package cover

import (
	"slices"

	"github.com/boardpress/boardpress/internal/draw/figure"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/internal/theme"
	"github.com/boardpress/boardpress/layout/internal/galley"
	"github.com/boardpress/boardpress/layout/internal/page"
)

// art fills the middle of the cover with its diagram or picture, or else a knight.
func (d *designer) art(room shape.Rect, ground shape.Colour) []page.Item {
	if room.Height() < 8*d.em {
		return nil
	}
	cover := d.issue.Cover
	if p := cover.Picture; p != nil {
		caption := d.caption(p.Caption, room)
		width := min(room.Width(), (room.Height()-caption.depth)/galley.AspectRatio(p))
		items := galley.PictureItems(p, width, d.tag)
		return centred(stack{items, width * galley.AspectRatio(p)}, width/2, caption, room)
	}
	if cover.Diagram != nil {
		// A board that cannot be drawn is reported where its article prints it.
		if board, _ := galley.Draw(cover.Diagram); board != nil {
			return d.diagram(board, room, ground)
		}
	}
	return knight(room, d.look.Emblem)
}

// diagram draws a board with its caption. On a coloured ground they stand on a
// white card, since the board's signs are in black.
func (d *designer) diagram(board *shape.Diagram, room shape.Rect, ground shape.Colour) []page.Item {
	pad := 0.0
	if ground != shape.White {
		pad = 1.8 * d.em
	}
	room = room.Grow(-pad)
	centre := board.Board.Centre().X
	reach := max(centre, board.Width-centre)
	words := room
	if pad > 0 { // the card is hardly wider than the board
		half := min(room.Width()/2, max(0.85*room.Height()*reach/board.Height, 10*d.em), max(6*d.em*reach, 10*d.em))
		words.Min.X, words.Max.X = room.Centre().X-half, room.Centre().X+half
	}
	caption := d.caption(d.issue.Cover.Diagram.Caption, words)
	scale := min(room.Width()/2/reach, (room.Height()-caption.depth)/board.Height, 6*d.em)
	if scale <= 0 {
		return nil
	}
	items := centred(stack{galley.DiagramItems(board, scale, d.tag), scale * board.Height}, scale*centre, caption, room)
	if pad == 0 {
		return items
	}
	width, height := max(2*scale*reach, words.Width())+2*pad, scale*board.Height+caption.depth+2*pad
	card := page.BoxAt(room.Centre().X-width/2, room.Centre().Y-height/2, width, height, shape.White)
	return append([]page.Item{card}, items...)
}

func (d *designer) caption(t styled.Text, room shape.Rect) stack {
	var s stack
	for gap := 1.1 * d.em; len(t) > 0; gap = 0.3 * d.em {
		end := slices.IndexFunc(t, func(run styled.Run) bool { return run.Kind == styled.LineBreak })
		if end < 0 {
			end = len(t)
		}
		d.write(&s, textBox{galley.ForRepeating(t[:end]), d.style(d.look.Caption, theme.Centre), 2, page.Caption}, room.Min.X, room.Width(), gap)
		t = t[min(end+1, len(t)):]
	}
	return s
}

// centred places a figure, whose middle is at x = centre, with its caption under it.
func centred(art stack, centre float64, caption stack, room shape.Rect) []page.Item {
	top := room.Centre().Y - (art.depth+caption.depth)/2
	items := page.AppendMoved(nil, art.items, shape.Pt(room.Centre().X-centre, top))
	return page.AppendMoved(items, caption.items, shape.Pt(0, top+art.depth))
}

func knight(room shape.Rect, colour shape.Colour) []page.Item {
	glyph, _ := figure.ForRune('♞')
	ink := glyph.Path.Bounds()
	symbol := &shape.Symbol{Key: "cover knight", Shapes: []shape.Shape{shape.Fill{Path: glyph.Path, Colour: colour}}}
	picture := &shape.Picture{
		Width: ink.Width(), Height: ink.Height(),
		Shapes: []shape.Shape{shape.Use{Symbol: symbol, At: ink.Min.Mul(-1), Scale: 1}},
	}
	scale := 0.8 * min(room.Width()/ink.Width(), room.Height()/ink.Height())
	items := []page.Item{{Content: page.Drawing{Picture: picture, Scale: scale}}}
	return centred(stack{items, scale * ink.Height()}, scale*ink.Width()/2, stack{}, room)
}
