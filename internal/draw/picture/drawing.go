package picture

import (
	"image"
	"image/color"
	"math"

	"github.com/fogleman/gg"
	"golang.org/x/image/draw"

	"github.com/boardpress/boardpress/internal/draw/raster"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/draw/svgread"
)

// drawingPainter paints a drawing as pixels, well enough for a book's cover.
type drawingPainter struct {
	size     image.Rectangle
	toPixels svgread.Matrix
}

func paintDrawing(d *svgread.Drawing, longer float64) *image.RGBA {
	scale := longer / max(d.Width, d.Height)
	size := image.Rect(0, 0, max(int(d.Width*scale), 1), max(int(d.Height*scale), 1))
	return drawingPainter{size, svgread.Matrix{scale, 0, 0, scale}}.layer(d.Nodes)
}

func (p drawingPainter) layer(nodes []svgread.Node) *image.RGBA {
	m := image.NewRGBA(p.size)
	p.nodes(gg.NewContextForRGBA(m), nodes)
	return m
}

func (p drawingPainter) nodes(dc *gg.Context, nodes []svgread.Node) {
	for _, node := range nodes {
		switch n := node.(type) {
		case *svgread.Group:
			p.group(dc, n)
		case *svgread.Outline:
			p.outline(dc, n)
		case *svgread.Image:
			p.image(dc.Image().(*image.RGBA), n)
		}
	}
}

func (p drawingPainter) group(dc *gg.Context, g *svgread.Group) {
	if g.Opacity == 1 && g.Clip == nil && g.Mask == nil {
		p.nodes(dc, g.Nodes)
		return
	}
	shown := image.NewAlpha(p.size)
	for i := range shown.Pix {
		shown.Pix[i] = uint8(255 * g.Opacity)
	}
	var clip []svgread.Node
	if g.Clip != nil {
		white := svgread.Paint{Opacity: 1, Colour: shape.White}
		clip = append(clip, &svgread.Outline{Matrix: svgread.Matrix{1, 0, 0, 1}, Path: g.Clip, EvenOdd: g.EvenOdd, Fill: white})
	}
	for _, mask := range [][]svgread.Node{clip, g.Mask} {
		if mask == nil {
			continue
		}
		const green = 1 // it stands for brightness
		levels := p.layer(mask).Pix
		for i := range shown.Pix {
			shown.Pix[i] = uint8(int(shown.Pix[i]) * int(levels[pixelSize*i+green]) / 255)
		}
	}
	draw.DrawMask(dc.Image().(*image.RGBA), p.size, p.layer(g.Nodes), image.Point{}, shown, image.Point{}, draw.Over)
}

// place returns where a matrix takes a point.
func place(m svgread.Matrix, at shape.Point) (x, y float64) {
	moved := m.After(svgread.Matrix{4: at.X, 5: at.Y})
	return moved[4], moved[5]
}

func scaleOf(m svgread.Matrix) float64 { return math.Sqrt(math.Abs(m[0]*m[3] - m[1]*m[2])) }

func (p drawingPainter) outline(dc *gg.Context, o *svgread.Outline) {
	m := p.toPixels.After(o.Matrix)
	// What lies far off the picture would take for ever to trace.
	reach := float64(4 * max(p.size.Dx(), p.size.Dy()))
	path := o.Path.Map(func(at shape.Point) shape.Point {
		x, y := place(m, at)
		return shape.Pt(min(max(x, -reach), reach), min(max(y, -reach), reach))
	})
	raster.AddPath(dc, path)
	if o.Fill.Opacity > 0 {
		dc.SetFillRule(map[bool]gg.FillRule{false: gg.FillRuleWinding, true: gg.FillRuleEvenOdd}[o.EvenOdd])
		dc.SetFillStyle(pattern(o.Fill, m))
		dc.FillPreserve()
	}
	if o.Stroke.Opacity > 0 {
		dc.SetLineWidth(min(o.Pen.Width*scaleOf(m), reach))
		dc.SetLineCap([]gg.LineCap{gg.LineCapButt, gg.LineCapRound, gg.LineCapSquare}[o.Pen.Cap])
		dc.SetStrokeStyle(pattern(o.Stroke, m))
		dc.StrokePreserve()
	}
	dc.ClearPath()
}

func pattern(paint svgread.Paint, m svgread.Matrix) gg.Pattern {
	faded := func(c shape.Colour, opacity float64) color.Color {
		return color.NRGBA{c.R, c.G, c.B, uint8(255 * opacity)}
	}
	g := paint.Gradient
	if g == nil {
		return gg.NewSolidPattern(faded(paint.Colour, paint.Opacity))
	}
	m = m.After(g.Matrix)
	x0, y0 := place(m, g.From)
	x1, y1 := place(m, g.To)
	gradient := gg.NewLinearGradient(x0, y0, x1, y1)
	if g.Radius > 0 {
		gradient = gg.NewRadialGradient(x0, y0, 0, x1, y1, g.Radius*scaleOf(m))
	}
	for _, stop := range g.Stops {
		gradient.AddColorStop(stop.Offset, faded(stop.Colour, stop.Opacity*paint.Opacity))
	}
	return gradient
}

func (p drawingPainter) image(onto *image.RGBA, n *svgread.Image) {
	stored, err := readBitmap(n.Data)
	if err != nil {
		return // a drawing holds none that cannot be read
	}
	if pixels, ok := stored.unpack(); ok {
		m := p.toPixels.After(n.Matrix).After(stored.Orientation.Matrix())
		width, height := math.Hypot(m[0], m[1]), math.Hypot(m[2], m[3])
		pixels = scaled(pixels, image.Rect(0, 0, int(min(width+1, float64(stored.Width))), int(min(height+1, float64(stored.Height)))))
		m = m.After(svgread.Matrix{1 / float64(pixels.Bounds().Dx()), 0, 0, 1 / float64(pixels.Bounds().Dy())})
		draw.ApproxBiLinear.Transform(onto, [6]float64{m[0], m[2], m[4], m[1], m[3], m[5]}, pixels, pixels.Bounds(), draw.Over, nil)
	}
}
