package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/rules/internal/betza"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

func (d *Description) man(m *spec.Man) {
	if !d.RulesUnknown {
		d.moves(m)
		d.limits(m)
		for i := range m.Promotions {
			d.promotion(&m.Promotions[i])
		}
	}
	d.sayIf(d.RulesUnknown, "Its FEN letter is %s.", m.Letter)
	title := []rune(fmt.Sprintf("%s (%s)", m.Name, strings.Join(m.Written, " or ")))
	d.endParagraph(strings.ToUpper(string(title[:1])) + string(title[1:]))
}

func (d *Description) moves(m *spec.Man) {
	d.sayIf(len(m.Moves) == 0, "It has no move of its own.")
	for _, v := range m.Moves {
		for i := 0; i < len(v.Atoms); i++ {
			atom, way := v.Atoms[i], directionWords(v.Atoms[i])
			if i+1 < len(v.Atoms) && isKinglike(atom, v.Atoms[i+1]) {
				way = "in any of the eight directions"
				i++
			}
			d.say("It %s %s%s.", verb(atom), travel(atom, way), d.conditions(v, atom))
		}
	}
	d.sayIf(m.DoubleStep != nil, "From %s it may advance two squares.", d.Squares(m.DoubleStep))
	d.sayIf(m.TripleStep != nil, "From %s it may advance three.", d.Squares(m.TripleStep))
	d.sayIf(m.EnPassant != nil, "It captures en passant, and may be so captured after a long step from %s.", d.Squares(m.EnPassant))
}

// isKinglike reports whether two atoms are the straight and diagonal halves of one move.
func isKinglike(straight, diagonal betza.Atom) bool {
	whole := straight.Leap == betza.Vector{Y: 1} && diagonal.Leap == betza.Vector{X: 1, Y: 1} &&
		len(straight.Directions)+len(diagonal.Directions) == 8
	return whole && verb(straight) == verb(diagonal) && travel(straight, "") == travel(diagonal, "") && straight.Initial == diagonal.Initial
}

func verb(atom betza.Atom) string {
	switch {
	case !atom.Capture:
		return "moves, without capturing,"
	case !atom.Quiet:
		return "captures, but does not move,"
	}
	return "goes"
}

func travel(atom betza.Atom, way string) string {
	words := legWords(atom.Leg, way)
	if atom.Circular {
		words += ", turning after each, always the same way"
	}
	switch {
	case atom.Hop == betza.Locust:
		return words + ", over the first man that it meets, which it takes, to the empty square just behind"
	case atom.Hop == betza.Equihopper:
		return words + ", over one man to the same distance beyond"
	case atom.Hop >= betza.Moose:
		return words + fmt.Sprintf(", to the first man that it meets, where it turns by %d degrees and lands beside it", 45*int(atom.Hop-betza.Moose+1))
	case atom.Then.Range > 0:
		return words + ", and may go on outward " + legWords(atom.Then, lineWords(atom.Then.Leap))
	case atom.Lame:
		return words + ", unless a man stands in the way"
	case atom.Hop == betza.Grasshopper && atom.Range == 2 && atom.Leap.Y == 1:
		return way + " over an adjacent man to the square just behind it"
	case atom.Hop == betza.Grasshopper:
		return words + ", to the square just behind the first man that it meets"
	case atom.Hop == betza.Cannon:
		return words + ", over exactly one man"
	}
	return words
}

func legWords(leg betza.Leg, way string) string {
	one, many := "one square", "squares"
	if leg.Leap.Y > 1 {
		many = fmt.Sprintf("leaps of (%d,%d)", leg.Leap.X, leg.Leap.Y)
		one = "by " + strings.Replace(many, "leaps", "a leap", 1)
	}
	switch leg.Range {
	case 1:
		return strings.TrimSpace(one + " " + way)
	case betza.Unlimited:
		return strings.TrimSpace("any number of " + many + " " + way)
	}
	return strings.TrimSpace(fmt.Sprintf("up to %d %s %s", leg.Range, many, way))
}

func lineWords(leap betza.Vector) string {
	switch leap.X {
	case 0:
		return "along a rank or file"
	case leap.Y:
		return "diagonally"
	}
	return "in any direction"
}

func directionWords(atom betza.Atom) string {
	all := betza.Symmetries(atom.Leap)
	if len(atom.Directions) == len(all) {
		return lineWords(atom.Leap)
	}
	var ways []string
	for _, d := range atom.Directions {
		way := directionName(d, slices.Contains(atom.Directions, betza.Vector{X: -d.X, Y: d.Y}))
		if !slices.Contains(ways, way) {
			ways = append(ways, way)
		}
	}
	return naming.List(ways, "or")
}

// directionName names a direction, or it and its mirror image together.
func directionName(d betza.Vector, bothWays bool) string {
	ahead, aside := "forward", "to the right"
	if d.Y < 0 {
		ahead = "backward"
	}
	if bothWays {
		aside = "sideways"
	} else if d.X < 0 {
		aside = "to the left"
	}
	x, y := max(d.X, -d.X), max(d.Y, -d.Y)
	switch {
	case x == 0:
		return "straight " + ahead
	case y == 0:
		return aside
	case x == y && bothWays:
		return "diagonally " + ahead
	}
	return fmt.Sprintf("%d %s and %d %s", y, ahead, x, aside)
}

func (d *Description) conditions(v spec.Movement, atom betza.Atom) (words string) {
	addIf := func(applies bool, condition string) {
		if applies {
			words += ", " + condition
		}
	}
	addIf(v.Least > 1, fmt.Sprintf("at least %d steps", v.Least))
	addIf(atom.Initial, "from its starting square")
	addIf(v.From != nil, "from "+d.Squares(v.From))
	addIf(v.To != nil, "to "+d.Squares(v.To))
	addIf(v.Long, "at the risk of capture en passant")
	addIf(v.First, "as its first move only")
	addIf(v.Chain, "and may repeat this in a chain that turns as it likes")
	return words
}

func (d *Description) limits(m *spec.Man) {
	hands, custody := d.HasHands(), d.Capture.By == spec.Custody
	d.sayIf(m.StopsOn != nil, "It may stand on %s.", d.Squares(m.StopsOn))
	d.sayIf(m.PassesOver != nil, "It may pass over %s.", d.Squares(m.PassesOver))
	d.sayIf(!m.Takes.IsAll(), "It captures %s.", d.choice(m.Takes))
	d.sayIf(!m.Hops.IsAll(), "It hops over %s.", d.choice(m.Hops))
	d.sayIf(hands && m.DropOn != nil, "It is dropped on %s.", d.Squares(m.DropOn))
	d.sayIf(hands && m.DropPerFile > 0, "It is not dropped on a file where its side has %d already.", m.DropPerFile)
	d.sayIf(hands && m.NoDropMate, "It may not mate by being dropped.")
	d.sayIf(hands && m.CapturedAs != "", "It goes to hand as %s.", d.AnyOf([]string{m.CapturedAs}))
	d.sayIf(custody && m.SurroundedOn != nil, "On %s it is taken only when closed in on all four sides.", d.Squares(m.SurroundedOn))
	d.sayIf(custody && m.Unarmed, "It takes no part in captures.")
}

func (d *Description) choice(c spec.KindFilter) string {
	switch {
	case c.Only == nil:
		return "any man but " + d.AnyOf(c.Not)
	case len(c.Only) == 0:
		return "no man"
	}
	return "only " + d.AnyOf(c.Only)
}

func (d *Description) promotion(p *spec.Promotion) {
	if p.Barred {
		d.say("It may not go to %s unless it promotes, but gives check there.", d.Squares(p.On))
		return
	}
	to := d.AnyOf(p.To)
	d.sayIf(p.On != nil, "On reaching %s it becomes %s.", d.Squares(p.On), to)
	may := "may"
	if p.Forced {
		may = "must, if it can,"
	}
	d.sayIf(p.May != nil, "On reaching %s it %s become %s.", d.Squares(p.May), may, to)
	d.sayIf(p.Leaving, "It %s also do so by a move that starts there.", may)
	d.sayIf(p.Capturing, "That happens only when it captures.")
	d.sayIf(p.Standing != nil, "Standing on %s, it may become %s as a move of its own.", d.Squares(p.Standing), to)
	for _, atom := range p.Stepping {
		d.say("That move may take it %s, to an empty square.", travel(atom, directionWords(atom)))
	}
	d.sayIf(p.LastAnywhere, "The last of its kind may do so anywhere.")
	d.sayIf(p.Quiet, "That move may not attack a man or give check.")
	d.sayIf(p.Only == spec.LostMen, "The choice is only among kinds that its side has fewer of than at the start.")
	d.sayIf(p.Only == spec.Prisoners, "It must change places with such a man in the enemy's prison; without one it can neither go there nor give check there.")
}
