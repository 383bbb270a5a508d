package figure

import (
	"github.com/boardpress/boardpress/fonts"
	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/internal/draw/shape"
)

// badged makes room above a figure for the marks of a royal man and a chameleon, which never turn.
func badged(ink shape.Path, name naming.Figure) shape.Path {
	if !name.Royal && !name.Chameleon {
		return ink
	}
	const scale = 0.84
	ink = ink.Place(shape.Pt(0, 0.06), scale)
	if name.Royal {
		ink = append(ink, design{body: "M16 3 L21 12 L29 5 L26 24 L16 24 |"}.ink(Black)...)
	}
	if name.Chameleon {
		ink = append(ink, fitted(Lettering(fonts.Sans(fonts.Bold), "C"), 0.26, 0.26).Place(shape.Pt(0.35, -0.34), 1)...)
	}
	return ink
}
