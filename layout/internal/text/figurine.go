package text

import (
	"slices"
	"unicode/utf8"

	"github.com/boardpress/boardpress/internal/base/cache"
	"github.com/boardpress/boardpress/internal/draw/figure"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/layout/internal/page"
)

func isChessman(r rune) bool {
	return r == '☖' || r == '☗' || '♔' <= r && r <= '♟' || '⛀' <= r && r <= '⛃' || '\U0001FA00' <= r && r <= '\U0001FA6D'
}

type figurineKey struct {
	name, text string
	bold       bool
}

// figurine returns the figure of that name, or without one the figure of a
// typed character, which may be nil. The same figure is always the same pointer,
// so that a file holds it once.
func (s *Setter) figurine(name, text string, bold bool) *page.Ink {
	key := figurineKey{name, text, bold}
	if f, ok := s.figurines.Get(key); ok {
		return f
	}
	r, _ := utf8.DecodeRuneInString(text)
	isBlack := '♚' <= r && r <= '♟'
	glyph, ok := figure.ForRune(r)
	switch {
	case name != "":
		glyph = figure.Figurine(name, text, isBlack)
	case !ok:
		return nil
	}
	if bold && !isBlack { // a black man is heavy already, and would lose his lines
		glyph = emboldened(glyph)
	}
	return s.figurines.Put(key, &page.Ink{Figurine: &page.Figurine{Text: text, Outline: glyph.Path, Advance: glyph.Advance}}, cache.NoLimit)
}

// emboldened overprints a figure, which thickens its uprights, as in a bold letter.
func emboldened(g figure.Glyph) figure.Glyph {
	const across = 0.02 // ems
	return figure.Glyph{Path: slices.Concat(g.Path, g.Path.Place(shape.Pt(across, 0), 1)), Advance: g.Advance + across}
}

func (p *paragraph) isBold(sp *span) bool { return (sp.Run.Style|p.style.Type)&styled.Bold != 0 }
