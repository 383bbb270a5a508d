package spelling

import (
	"fmt"
	"strings"

	"github.com/boardpress/boardpress/rules"
)

// whyNot says why no legal move fits w.
func (d *Dialect) whyNot(pos *rules.Position, w *Written) string {
	if !d.variant.HasRules() {
		return "the rules of " + d.variant.Name() + " are not known"
	}
	why := d.reason(pos, w)
	if d.fromZero || w.script != algebraic {
		return d.renamed(why, w.script)
	}
	return why
}

func (d *Dialect) reason(pos *rules.Position, w *Written) string {
	q, _ := d.query(w)
	side := d.variant.SideName(pos.Turn())
	switch outcome := pos.Outcome(); {
	case outcome.Result != rules.Undecided:
		return "the game is over (" + outcome.Reason + ")"
	case w.Shape == Null && w.placed.at.isSquare():
		return pos.WhyNot(rules.Query{Kind: rules.Pass, Also: d.square(w.placed.at)})
	case w.Shape == Null:
		return side + " is in check, and cannot pass"
	case w.Shape == Described:
		return d.whyNotDescribed(pos, w)
	case w.Shape == WXF:
		return d.whyNotWXF(pos, w)
	case w.via != "" || w.victim != rules.NoKind:
		if why := d.whyNotChain(pos, w, &q); why != "" {
			return why
		}
	case d.elaborate:
		if why := d.elaborateReason(pos, w, &q); why != "" {
			return why
		}
	}
	if why := pos.WhyNot(q); why != "" {
		return why
	}
	switch {
	case w.victim != rules.NoKind:
		return "that does not capture the " + d.men[w.victim].Name
	case w.to == WrittenSquare{}:
		return "no " + d.men[w.Man].Name + " can capture"
	case !w.to.isSquare():
		return fmt.Sprintf("no man on the %s can capture on the %s", placeName(w.from), placeName(w.to))
	}
	m := pos.AppendMoves(nil, q)[0]
	if m.IsSwap() {
		return "the two men can only change places, which is written " + d.Text(d.Describe(pos, m, Long).Bare())
	}
	if name := d.men[m.Man()].Name; d.men[m.Man()].Pawn {
		return fmt.Sprintf("a %s can reach %s only by capturing, from %s", name, m.To(), m.From())
	}
	return fmt.Sprintf("a move to %s needs the letter of its man", m.To())
}

// whyNotDescribed gives the reason for each square that a descriptive move may name.
func (d *Dialect) whyNotDescribed(pos *rules.Position, w *Written) string {
	x := &w.description
	s := speller{d: d, manner: x.manner}
	man := strings.ToLower(d.variant.SideName(pos.Turn())) + " " + d.men[w.Man].Name
	if x.mover.at != (place{}) {
		man += " on " + s.placeName(x.mover.at)
	}
	switch {
	case w.victim != rules.NoKind && x.victim == epithet{}:
		return "no " + man + " can take a " + d.men[w.victim].Name
	case w.victim != rules.NoKind:
		return "no " + man + " can take that " + d.men[w.victim].Name
	case w.isOpenEnded():
		return "no " + man + " can do that"
	}
	var squares []string
	for _, to := range x.to.squares(pos.Turn()) {
		why := pos.WhyNot(rules.Query{Man: w.Man, To: to, Promotion: w.promotion})
		if why != "" && !strings.HasPrefix(why, "no ") {
			return why // it has found a man that nearly can
		}
		squares = append(squares, to.String())
	}
	return fmt.Sprintf("no %s can reach %s (%s)", man, s.placeName(x.to), strings.Join(squares, " or "))
}

// whyNotChain blames the first hop that fails. If none does, it completes q
// with the victim's square.
func (d *Dialect) whyNotChain(pos *rules.Position, w *Written, q *rules.Query) string {
	if w.victim != rules.NoKind {
		q.To = onlySquareOf(pos, w.victim, pos.Turn().Other())
	}
	from := d.square(w.from)
	if from == rules.NoSquare {
		from = onlySquareOf(pos, w.Man, pos.Turn())
	}
	if kind, side := pos.At(from); w.via == "" || kind == rules.NoKind || side != pos.Turn() {
		return ""
	}
	if err := pos.CheckPath(from, d.landings(w, q.To)); err != nil {
		return err.Error()
	}
	return ""
}

// onlySquareOf finds a man of which the side has just one.
func onlySquareOf(pos *rules.Position, kind rules.Kind, side rules.Side) rules.Square {
	found := rules.NoSquare
	for s := range pos.Setup().Squares() {
		if k, owner := pos.At(s); k == kind && owner == side && k != rules.NoKind {
			if found != rules.NoSquare {
				return rules.NoSquare
			}
			found = s
		}
	}
	return found
}
