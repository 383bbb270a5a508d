package popeye

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/boardpress/boardpress/internal/score/fairy"
	"github.com/boardpress/boardpress/rules"
)

// readTwin puts a twin in the signs that magazines print. A zero position, which is not solved itself, makes the first twin a).
func (r *reader) readTwin(command Text, isZero bool) {
	if isZero && r.Twins.Text == "" {
		r.Twins, r.isZero = Text{"Zero position", command.Span}, true
	}
	letter := 'b' + len(r.TwinSpans)
	if r.isZero {
		letter--
	}
	goesOn := ""
	var made, conditions []string
	for change := r.accept(changes...); change != ""; change = r.accept(changes...) {
		switch change {
		case continued:
			goesOn = "+"
		case condition:
			conditions = append(conditions, cmp.Or(r.conditions(changes...).Text, "Orthodox"))
		default:
			made = append(made, r.change(change)...)
		}
	}
	made = append(made, conditions...)
	command.Span.End = r.at
	switch {
	case letter > 'z':
		r.fail(command, true, "there are more twins than letters")
	case made == nil:
		r.fail(command, false, "the twin changes nothing")
	default:
		command.Text = fmt.Sprintf("%s%c) %s", goesOn, letter, strings.Join(made, ", "))
		r.Twins, r.TwinSpans[byte(letter)] = joined(r.Twins, command, "; "), command.Span
	}
}

func (r *reader) change(change keyword) (made []string) {
	at := r.peek()
	switch change {
	case move, exchange, shift:
		squares := r.squares()
		if len(squares) != 2 {
			r.fail(at, false, "two squares should follow")
		}
		return []string{strings.Join(squares, map[keyword]string{move: "→", exchange: "↔", shift: "==>"}[change])}
	case remove:
		for _, square := range r.squares() {
			made = append(made, "-"+square)
		}
	case add:
		r.readPieces(func(_ Text, square rules.Square, p rules.Piece) {
			colour := strings.ToLower(p.Side.String()[:1])
			if p.Neutral {
				colour = "" // its letter says so
			}
			made = append(made, "+"+colour+p.Letter+square.String())
		}, changes...)
	case rotate, mirror:
		return []string{change.in(fairy.English) + " " + strings.Replace(strings.ToLower(r.word().Text), "<-->", "↔", 1)}
	case polishType:
		return []string{"colours reversed"}
	case substitute:
		return []string{r.walk(at, r.word().Text) + "==>" + r.walk(at, r.word().Text)}
	case stipulation:
		return []string{r.asPlayed(r.stipulation())}
	case structured:
		r.fail(at, true, "a structured stipulation cannot be solved")
		return []string{r.restOfLine().Text}
	}
	return made
}
