package raster

import (
	"image"
	"math"
	"sync"

	"github.com/fogleman/gg"

	"github.com/boardpress/boardpress/internal/draw/shape"
)

// mask is the pixels that an outline covers, counted from its origin.
type mask []pixelRun

type pixelRun struct {
	y, left, right int32
	coverage       pixel
}

// maskKey names one shape of a symbol at one size.
type maskKey struct {
	symbol string
	index  int
	scale  float64
}

// maxCachedRuns bounds the kept masks to 32 MB.
const maxCachedRuns = 2 << 20

var maskCache struct {
	sync.RWMutex
	masks map[maskKey]mask
	runs  int
}

// maskOf returns the mask of a Fill or a Stroke.
func maskOf(s shape.Shape, key maskKey) mask {
	if key.symbol == "" {
		return trace(s, key.scale)
	}
	maskCache.RLock()
	m, ok := maskCache.masks[key]
	maskCache.RUnlock()
	if ok {
		return m
	}
	m = trace(s, key.scale)
	maskCache.Lock()
	defer maskCache.Unlock()
	if maskCache.masks == nil || maskCache.runs > maxCachedRuns {
		maskCache.masks, maskCache.runs = map[maskKey]mask{}, 0
	}
	maskCache.masks[key] = m
	maskCache.runs += len(m)
	return m
}

func trace(s shape.Shape, scale float64) mask {
	bounds := shape.Bounds(s)
	corner := image.Pt(int(math.Floor(bounds.Min.X*scale))-1, int(math.Floor(bounds.Min.Y*scale))-1)
	img := image.NewRGBA(image.Rect(0, 0, int(bounds.Width()*scale)+4, int(bounds.Height()*scale)+4))
	shift := shape.Pt(float64(-corner.X), float64(-corner.Y))
	dc := gg.NewContextForRGBA(img)
	dc.SetRGB(0, 0, 0)
	switch s := s.(type) {
	case shape.Fill:
		AddPath(dc, s.Path.Place(shift, scale))
		dc.Fill()
	case shape.Stroke:
		AddPath(dc, s.Path.Place(shift, scale))
		dc.SetLineWidth(s.Width * scale)
		dc.Stroke()
	}
	return runsOf(img, corner)
}

// AddPath adds a path to that of a context.
func AddPath(dc *gg.Context, path shape.Path) {
	for _, s := range path {
		switch s.Op {
		case shape.MoveTo:
			dc.MoveTo(s.To.X, s.To.Y)
		case shape.LineTo:
			dc.LineTo(s.To.X, s.To.Y)
		case shape.QuadTo:
			dc.QuadraticTo(s.C1.X, s.C1.Y, s.To.X, s.To.Y)
		case shape.CubicTo:
			dc.CubicTo(s.C1.X, s.C1.Y, s.C2.X, s.C2.Y, s.To.X, s.To.Y)
		case shape.Close:
			dc.ClosePath()
		}
	}
}

func runsOf(img *image.RGBA, corner image.Point) mask {
	var m mask
	width := img.Rect.Dx()
	for y := range img.Rect.Dy() {
		row := img.Pix[y*img.Stride:]
		coverage := func(x int) pixel { return (pixel(row[4*x+3])*opaque + 127) / 255 }
		for left, right := 0, 0; left < width; left = right {
			level := coverage(left)
			for right < width && coverage(right) == level {
				right++
			}
			if level > 0 {
				m = append(m, pixelRun{int32(y + corner.Y), int32(left + corner.X), int32(right + corner.X), level})
			}
		}
	}
	return m
}
