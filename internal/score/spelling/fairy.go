package spelling

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/rules"
)

// detour is what a fairy move says of its way, beyond its first and last squares.
type detour struct {
	aside   WrittenSquare // where the victim stands, in Bc1*f4-f5
	through WrittenSquare // from where a capture is made, in Rd4-a1*a6
	swaps   bool          // Ka1<->Kh8
}

// traitMarks are the small letters before a neutral, royal, chameleon or uncapturable man.
const traitMarks = "nrcu"

// cutMarks parts nQ into n and Q.
func cutMarks(letters string) (marks, plain string) {
	plain = strings.TrimLeft(letters, traitMarks)
	return letters[:len(letters)-len(plain)], plain
}

// fairyTail reads what follows the first two squares of a fairy move.
func (p *parser) fairyTail(w *Written) {
	if w.Shape == Step && w.to.isSquare() && w.promotion == rules.NoKind {
		p.detour(w)
		p.promotionAndPush(w)
	}
	for p.sideEffect(w) {
	}
}

func (p *parser) detour(w *Written) {
	start, first := p.at, w.to
	switch {
	case w.from == WrittenSquare{} && !w.captures && (p.takeText("<->") || p.takeCharacter("↔⇔")):
		p.man()
		if to, ok := p.square(); ok {
			w.from, w.to, w.detour.swaps = first, to, true
			return
		}
	case w.captures && p.take('-'):
		if to, ok := p.square(); ok {
			w.to, w.detour.aside = to, first
			return
		}
	case !w.captures && (p.take('*') || p.take('x') || p.take(':')):
		if to, ok := p.square(); ok {
			w.to, w.detour.through, w.captures = to, first, true
			return
		}
	}
	p.seek(start)
}

// detour writes a step that has one, from its origin on.
func (s *speller) detour(w *Written) {
	switch {
	case w.detour.swaps:
		s.text("<->")
		s.man(w.Man)
	case w.detour.aside.isSquare():
		s.text("x" + w.detour.aside.String() + "-")
	default:
		s.text("-" + w.detour.through.String() + "x")
	}
	s.text(w.to.String())
}

func (d *Dialect) detourOf(pos *rules.Position, m rules.Move) detour {
	if victim := victimOf(pos, m); victim != m.To() && !m.IsEnPassant() {
		return detour{aside: d.point(victim), swaps: m.IsSwap()}
	}
	return detour{swaps: m.IsSwap()}
}

// victimOf returns the square of the man that a move captures, or NoSquare.
func victimOf(pos *rules.Position, m rules.Move) rules.Square {
	if !m.IsCapture() {
		return rules.NoSquare
	}
	q := rules.Query{Man: m.Man(), To: m.To(), FromFile: m.From().File(), FromRank: m.From().Rank()}
	for _, q.Victim = range append(pos.Captures(m), m.To()) {
		if slices.Contains(pos.AppendMoves(nil, q), m) {
			return q.Victim
		}
	}
	return rules.NoSquare
}

func (d *Dialect) goesAsWritten(pos *rules.Position, w *Written, m rules.Move) bool {
	switch aside, through := d.square(w.detour.aside), d.square(w.detour.through); {
	case m.IsSwap() != w.detour.swaps:
		return false
	case aside != rules.NoSquare:
		victim := victimOf(pos, m)
		return victim == aside || m.IsEnPassant() && victim.File() == aside.File()
	case through != rules.NoSquare:
		kind, _ := pos.At(through)
		return m.IsCapture() && (kind == rules.NoKind || through == m.From())
	}
	return true
}

// fairyReadings appends a swap that names the enemy's man first, or a capture that names only its victim's square.
func (d *Dialect) fairyReadings(moves []rules.Move, pos *rules.Position, w *Written, q rules.Query) []rules.Move {
	switch {
	case w.detour.swaps:
		q.FromFile, q.FromRank, q.To = q.To.File(), q.To.Rank(), d.square(w.from)
	case w.detour == detour{}:
		q.Victim, q.To = q.To, rules.NoSquare
	default:
		return moves
	}
	return d.movesOfMan(moves, pos, w, q)
}

func (d *Dialect) whyNoDetour(pos *rules.Position, w *Written, q rules.Query) string {
	if w.detour.swaps {
		return "the men on " + w.from.String() + " and " + w.to.String() + " cannot change places"
	}
	if !w.detour.aside.isSquare() {
		return "no man can capture on " + w.to.String() + " by way of " + w.detour.through.String()
	}
	q.Victim, q.To, q.Promotion = d.square(w.detour.aside), rules.NoSquare, rules.NoKind
	if len(pos.AppendMoves(nil, q)) == 0 {
		return "that man cannot capture on " + w.detour.aside.String()
	}
	return "the man that captures on " + w.detour.aside.String() + " cannot end its move on " + w.to.String()
}

// nameMarked lets a man's plain letter stand for its neutral, royal and chameleon forms too.
func (d *Dialect) nameMarked() {
	for _, m := range d.men[1:] {
		marks, plain := cutMarks(usualLetter(m.Man))
		at := slices.IndexFunc(d.men[1:], func(other man) bool { return usualLetter(other.Man) == plain }) + 1
		if marks == "" || at == 0 {
			continue
		}
		d.men[at].namesakes = append(d.men[at].namesakes, m.Kind)
		if own := marks + d.men[at].letter; d.addName(own, m.Kind) {
			d.men[m.Kind].letter = own
		}
		d.elaborate = true
	}
}
