package pgn

import (
	"cmp"
	"strings"

	"github.com/boardpress/boardpress/internal/score/fairy"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/internal/score/twin"
)

// composeProblem puts a problem under the fairy conditions that it names, if they can all be played.
func (r *reader) composeProblem() {
	stipulated := cmp.Or(r.Posing.Stipulation, r.knownTag("Stipulation"))
	if stipulated == "" {
		return
	}
	g := &r.record
	v, fen := g.Dialect.Variant(), findTag(r.tags, "FEN").Value
	if !v.HasRules() {
		return
	}
	if strings.TrimSpace(fen) == "" {
		fen = new(v.Start()).FEN()
	}
	setup, err := v.ParseFEN(fen)
	if err != nil {
		return
	}
	draft, known := fairy.Draft(setup)
	written := twin.Source{Draft: draft, IsPlain: !known, Stipulation: stipulated, Condition: cmp.Or(r.Posing.Condition, r.conditionTag())}
	diagram, forms := written.Forms()
	if diagram.Conditions != nil && diagram.Unplayed == nil && len(forms) == 1 && !forms[0].Swapped {
		g.composed, g.Condition = diagram.Setup, fairy.Join(diagram.Conditions)
		g.Dialect = spelling.For(diagram.Setup.Variant, r.Letters).ForProblems()
	}
}
