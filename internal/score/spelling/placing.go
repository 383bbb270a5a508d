package spelling

import (
	"cmp"

	"github.com/boardpress/boardpress/rules"
)

// placing is what a move also puts on the board: a man through a gate, or a wall.
type placing struct {
	at   WrittenSquare // a gate's is written only after castling
	man  rules.Kind    // NoKind for a wall
	link byte          // before a wall: ',' or '@'
}

// placing reads /H, /Eh1 or a wall.
func (p *parser) placing(w *Written) {
	start := p.at
	if p.d.traits.Gates && p.take('/') {
		w.placed.man = p.man()
		if w.Shape == Castle || w.from.isSquare() {
			w.placed.at, _ = p.square()
		}
		if w.placed.man == rules.NoKind || isAlphanumeric(p.c) {
			w.placed = placing{}
			p.seek(start)
		}
	}
	if p.d.traits.Walls {
		p.wall(w)
	}
}

// wall reads ,d5 and @d5, the duck's signs as in &Θd5, and the same after the square that the duck leaves.
func (p *parser) wall(w *Written) {
	start, link := p.at, byte(',')
	if p.c == '@' {
		link = '@'
	}
	signed := p.take(',') || p.take('&')
	for p.take('@') {
		signed = true
	}
	if p.takeCharacter("Θθ🦆") {
		p.take('-')
		signed = true
	}
	at, ok := p.square()
	end := p.at
	p.take('-')
	if landing, moved := p.square(); moved {
		at, end = landing, p.at
	}
	if !signed || !ok {
		p.seek(start)
		return
	}
	p.seek(end)
	w.placed.at, w.placed.link = at, link
}

func (s *speller) placing(w *Written) {
	if w.placed.man != rules.NoKind {
		s.text("/")
		s.man(w.placed.man)
	}
	s.sign(w.placed.link)
	s.text(w.placed.at.String())
}

func (d *Dialect) placingOf(m rules.Move) placing {
	at, man := m.Also()
	switch {
	case at == rules.NoSquare:
	case d.traits.Gates && man != rules.NoKind && m.Kind() == rules.Step:
		return placing{man: man}
	case d.traits.Gates && man != rules.NoKind:
		return placing{man: man, at: d.point(at)}
	case d.traits.Walls:
		return placing{at: d.point(at), link: ','}
	}
	return placing{}
}

func (d *Dialect) placesAsWritten(w *Written, m rules.Move) bool {
	at, man := m.Also()
	written := d.square(w.placed.at)
	switch {
	case w.placed.man != rules.NoKind:
		return man == w.placed.man && (!w.placed.at.isSquare() || at == written)
	case !w.placed.at.isSquare():
		return true
	case at == rules.NoSquare:
		// Where a player may build or move, Fairy-Stockfish writes a1 for no wall.
		return written == m.From() || written == rules.SquareAt(1, 1) && d.traits.Passes
	}
	return at == written
}

// preferUnplaced reads a move without a gate as one that uses none. The move
// that ends a game is often written without its duck, which no longer matters.
func (d *Dialect) preferUnplaced(pos *rules.Position, w *Written, moves []rules.Move) []rules.Move {
	if w.placed.man != rules.NoKind { // O-O/H uses the king's square
		return narrow(moves, func(m rules.Move) bool { return d.placingOf(m).at == d.point(m.From()) })
	}
	if w.placed != (placing{}) || !d.traits.Gates && !d.traits.Walls {
		return moves
	}
	moves = narrow(moves, func(m rules.Move) bool { return d.placingOf(m) == placing{} })
	for _, m := range moves {
		if after := pos.After(m); m.From() != moves[0].From() || m.Promotion() != moves[0].Promotion() || !m.IsCapture() ||
			after.Outcome().Result == rules.Undecided {
			return moves
		}
	}
	return moves[:1]
}

// whyNotPlaced explains why m, which is otherwise the move written, cannot place what w says.
func (d *Dialect) whyNotPlaced(pos *rules.Position, w *Written, m rules.Move) string {
	q := rules.Query{Kind: m.Kind(), Also: d.square(w.placed.at), AlsoKind: w.placed.man}
	if m.Kind() == rules.Step || m.Kind() == rules.Drop {
		q.Man, q.To = m.Man(), m.To()
	}
	if m.Kind() == rules.Step {
		q.FromFile, q.FromRank = m.From().File(), m.From().Rank()
	}
	return cmp.Or(pos.WhyNot(q), "that move cannot place it there")
}
