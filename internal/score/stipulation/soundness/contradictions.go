package soundness

import (
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score/stipulation"
	"github.com/boardpress/boardpress/rules"
)

// Contradictions warns at span if a caption asks for something else than the
// stipulation, or if the (5+3) of that does not suit the diagram, which may be nil.
func Contradictions(f *source.File, span source.Span, asked stipulation.Stipulation, diagram *rules.Setup, caption string) []diag.Diagnostic {
	var list []diag.Diagnostic
	warn := func(code diag.Code, format string, args ...any) {
		diag.Append(&list, diag.At(f, span, code, format, args...)).Severity = diag.Warning
	}
	if words := asked.ContradictedIn(caption); words != "" {
		warn(diag.MissedStipulation, "the caption prints %q, but the stipulation is %s", words, asked.Text)
	}
	if asked.Men == [2]int{} || diagram == nil {
		return list
	}
	var men [2]int
	for _, piece := range diagram.Men {
		if man, _ := diagram.Variant.ManByLetter(piece.Letter); piece.IsMan() && !piece.Neutral && !man.Neutral {
			men[piece.Side]++
		}
	}
	if said := asked.Men; said != men {
		warn(diag.DiagramDisagrees, "the diagram has %d+%d men, not %d+%d", men[0], men[1], said[0], said[1])
	}
	return list
}
