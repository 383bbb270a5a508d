package gamefile

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/diagram"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score"
)

// markDiagram marks a diagram at its move, and reports whether its caption is dealt with.
func (r *gatherer) markDiagram(d *doc.Diagram) bool {
	moves := movesIn(d.Caption)
	var at *ply
	if d.Node != nil && r.games[d.Node.Root()] != nil {
		at = r.games[d.Node.Root()].plies[d.Node]
	}
	if at == nil {
		return moves == nil
	}
	if mark := drawings(&d.Options) + "[#]"; !slices.Contains(at.after, mark) {
		at.after = append(at.after, mark)
	}
	if moves == nil {
		at.say(wordsOf(closed(d.Caption)))
	}
	// "After 16 Qxf3" says nothing that the mark does not.
	const fewestWords = 5
	onlyNames := !slices.ContainsFunc(moves, func(m *score.Mention) bool { return m.Node != d.Node })
	return moves == nil || onlyNames && len(strings.Fields(wordsOf(d.Caption))) < fewestWords
}

// drawings gives a diagram's marks and arrows as commands, each with a space after it.
func drawings(o *diagram.Options) (commands string) {
	pens := [...]string{diagram.Green: "G", diagram.Red: "R", diagram.Blue: "B", diagram.Yellow: "Y"}
	var marks, arrows []string
	for _, mark := range o.Marks {
		marks = append(marks, pens[mark.Pen]+mark.Square.String())
	}
	for _, arrow := range o.Arrows {
		for i, to := range arrow.Squares[1:] {
			arrows = append(arrows, pens[arrow.Pen]+arrow.Squares[i].String()+to.String())
		}
	}
	if marks != nil {
		commands += "[%csl " + strings.Join(marks, ",") + "] "
	}
	if arrows != nil {
		commands += "[%cal " + strings.Join(arrows, ",") + "] "
	}
	return commands
}
