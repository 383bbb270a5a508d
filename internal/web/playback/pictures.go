package playback

import (
	"github.com/boardpress/boardpress/diagram"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/draw/svgpaint"
)

// Picture is one drawing for board.js, for a page that asks for its boards as it goes.
type Picture struct {
	Drawings *drawings `json:"drawings"`
	// Symbols are the SVG elements that the page must define.
	Symbols string `json:"symbols"`
}

// NewPicture encodes a drawing. Each picture on a page needs its own prefix for its ids.
func NewPicture(drawing *diagram.Drawing, prefix string) *Picture {
	sheet := svgpaint.NewSheet(prefix, false)
	encoded := newDrawings(sheet)
	encoded.Prefix = prefix
	encoded.add(shape.Open((*shape.Sealed)(drawing)), none, true)
	return &Picture{encoded, string(sheet.Definitions())}
}
