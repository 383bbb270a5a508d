// Package diagram draws a position of any variant, once, and writes that
// drawing as PNG, SVG or PDF. Everything in it is safe for concurrent use.
package diagram

import (
	"cmp"

	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/rules"
)

// Drawing is a finished diagram. It never changes.
type Drawing shape.Sealed

func (d *Drawing) open() *shape.Diagram { return shape.Open((*shape.Sealed)(d)) }

// Description returns the position in words, for a reader who cannot see it.
func (d *Drawing) Description() string { return d.open().Description }

// Draw draws any arrangement of men, possible or not. Only for a player's view
// must it be one that can be played. The error is an *OptionError.
func Draw(s *rules.Setup, o Options) (*Drawing, error) {
	if err := o.Check(s); err != nil {
		return nil, err
	}
	if o.View == FullView || !s.Variant.Traits().Hidden {
		return finish(drawScene(s, &o), s.FEN(), &o), nil
	}
	p, _, err := s.Position()
	if err != nil {
		return nil, &OptionError{"view", err.Error()}
	}
	return DrawPosition(&p, o)
}

// DrawPosition draws a state of play. The error is an *OptionError.
func DrawPosition(p *rules.Position, o Options) (*Drawing, error) {
	s := p.Setup()
	if o.View == FullView || !s.Variant.Traits().Hidden {
		return Draw(s, o)
	}
	if err := o.Check(s); err != nil {
		return nil, err
	}
	if o.View == BothViews {
		return finish(drawBothViews(p, &o), s.FEN(), &o), nil
	}
	side := rules.White
	if o.View == BlackView {
		side = rules.Black
	}
	// The FEN is the view's too, so that a file gives nothing away.
	view, seen := drawView(p, side, &o)
	return finish(view, seen.FEN(), &o), nil
}

// panel is a part of a drawing, placed anywhere.
type panel struct {
	shapes      []shape.Shape
	board       shape.Rect // the squares alone
	bounds      shape.Rect
	description string

	squares, held []shape.Spot // from the corner of board
}

// add adds shapes that may lie outside the bounds so far.
func (p *panel) add(shapes ...shape.Shape) {
	if len(shapes) > 0 {
		p.shapes = append(p.shapes, shapes...)
		p.bounds = p.bounds.Union(shape.Bounds(shapes...))
	}
}

func (p *panel) move(by shape.Point) {
	p.shapes = shape.Moved(p.shapes, by)
	p.board = p.board.Move(by)
	p.bounds = p.bounds.Move(by)
}

func drawView(p *rules.Position, side rules.Side, o *Options) (panel, *rules.Setup) {
	seen := p.View(side)
	view := drawScene(seen, o)
	view.description = viewName(p, side) + ". " + view.description
	return view, seen
}

func viewName(p *rules.Position, side rules.Side) string {
	return p.Variant().SideName(side) + "’s view"
}

func drawBothViews(p *rules.Position, o *Options) panel {
	const gap = 0.5
	left, _ := drawView(p, rules.White, o)
	right, _ := drawView(p, rules.Black, o)
	right.move(shape.Pt(left.bounds.Max.X+gap-right.bounds.Min.X, 0))
	both := panel{
		shapes:      append(left.shapes, right.shapes...),
		board:       left.board.Union(right.board),
		bounds:      left.bounds.Union(right.bounds),
		description: left.description + " " + right.description,
	}
	top := both.bounds.Max.Y
	both.addCaption(viewName(p, rules.White), left.board, top)
	both.addCaption(viewName(p, rules.Black), right.board, top)
	return both
}

func finish(p panel, fen string, o *Options) *Drawing {
	p.addCaption(o.Caption, p.board, p.bounds.Max.Y)
	p.move(p.bounds.Min.Mul(-1))
	return (*Drawing)(shape.Seal(shape.Diagram{
		Picture:     shape.Picture{Width: p.bounds.Width(), Height: p.bounds.Height(), Shapes: p.shapes},
		Board:       p.board,
		Squares:     p.squares,
		Held:        p.held,
		Square:      cmp.Or(o.Square, defaultSquare),
		FEN:         fen,
		Title:       cmp.Or(o.Title, o.Caption),
		Description: p.description,
	}))
}
