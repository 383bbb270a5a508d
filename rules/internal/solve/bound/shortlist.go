package bound

import "github.com/boardpress/boardpress/rules/internal/engine"

// Shortlist is the pictures that are still in reach after some moves.
type Shortlist struct {
	*sifter
	troop
	manOn     [smallBoard]uint8
	left      Moves
	last      engine.Move
	prospects []prospect
}

// sifter keeps a shortlist for each move of the line that it was last asked about.
type sifter struct {
	*travel
	pictures *Pictures
	lists    []*Shortlist
	known    int // how many of them belong to that line
	steps    int
}

func newSifter(t *travel, pictures *Pictures, left Moves) *sifter {
	s := &sifter{travel: t, pictures: pictures, known: 1}
	first := &Shortlist{sifter: s, troop: pictures.start, left: left, prospects: pictures.all}
	for man := range pictures.size {
		first.manOn[t.men[first.at[man]].cell] = uint8(man)
	}
	s.lists = []*Shortlist{first}
	return s
}

func (s *sifter) after(line []engine.Move) *Shortlist {
	for i, m := range line {
		if i+1 == len(s.lists) {
			s.lists = append(s.lists, &Shortlist{sifter: s})
		}
		if next := s.lists[i+1]; i+1 >= s.known || next.last != m {
			next.follow(s.lists[i], m)
			s.known = i + 2
		}
	}
	return s.lists[len(line)]
}

// IsEmpty reports whether the goal is out of reach.
func (l *Shortlist) IsEmpty() bool { return len(l.prospects) == 0 }

// arrival returns the man that makes a move, and the node that it comes to.
func (l *Shortlist) arrival(m engine.Move) (man int, side engine.Side, to node) {
	man = int(l.manOn[m.From()&63]) & (mostMen - 1)
	piece := l.men[l.at[man]].piece
	kind := piece.Kind()
	if m.Promotion() != 0 {
		kind = m.Promotion()
	}
	if !m.IsCastling() {
		kind = l.rules.KindAfter(kind, m.Is(engine.Captures))
	}
	return man, piece.Side() & 1, l.node(engine.PieceOf(piece.Side(), kind), m.To())
}

// Allows is a quick test of whether a move leaves time for any picture.
func (l *Shortlist) Allows(m engine.Move) bool {
	if m.IsCastling() {
		return true
	}
	man, side, to := l.arrival(m)
	before, after := l.costsFrom(l.at[man]), l.costsFrom(to)
	fates, size := l.pictures.fates, l.pictures.size
	for i, p := range l.prospects {
		if f := fates[int(p.picture)*size+man]; int(p.needs[side])-int(before[f].moves)+int(after[f].moves) < l.left[side] {
			l.steps += i / prospectsToAStep
			return true
		}
	}
	l.steps += len(l.prospects) / prospectsToAStep
	return false
}

const prospectsToAStep = 8

// follow makes l what is left of a list after a move.
func (l *Shortlist) follow(from *Shortlist, m engine.Move) {
	man, side, to := from.arrival(m)
	l.troop, l.manOn, l.left, l.last = from.troop, from.manOn, from.left, m
	l.left[side]--
	var victim crew
	if m.Is(engine.Captures) {
		victim = 1 << from.manOn[m.Victim()&63]
		l.alive &^= victim
	}
	prospects := from.prospects
	l.steps += len(prospects) / prospectsToAStep
	if m.IsCastling() {
		rookFrom, rookTo := l.rules.RookMove(m)
		rook := int(from.manOn[rookFrom])
		kind := l.rules.KindAfter(l.men[l.at[rook]].piece.Kind(), false)
		prospects = l.shift(prospects, rook, l.node(engine.PieceOf(side, kind), rookTo), unreachable)
	}
	prospects = l.shift(prospects, man, to, l.left[side])
	l.prospects = prospects[:0]
	for _, p := range prospects {
		picture := &l.pictures.pictures[p.picture]
		spare := Moves{l.left[0] - int(p.needs[0]), l.left[1] - int(p.needs[1])}
		if picture.placed&victim == 0 && l.affords(l.pictures.cast, &l.troop, picture, l.pictures.fatesOf(p.picture), l.left, spare) {
			l.prospects = append(l.prospects, p)
		}
	}
	l.steps += 2 * (1 + len(prospects))
}

// shift moves one man, and keeps the prospects for which its side then needs no more moves than that.
func (l *Shortlist) shift(prospects []prospect, man int, to node, moves int) []prospect {
	before, after := l.costsFrom(l.at[man]), l.costsFrom(to)
	fates, size, side := l.pictures.fates, l.pictures.size, l.men[to].piece.Side()&1
	l.at[man], l.manOn[l.men[to].cell] = to, uint8(man)
	if l.unmoved &^= 1 << man; to == l.pictures.start.at[man] {
		l.unmoved |= 1 << man
	}
	l.prospects = l.prospects[:0]
	for _, p := range prospects {
		f := fates[int(p.picture)*size+man]
		if p.needs[side] += int16(after[f].moves) - int16(before[f].moves); int(p.needs[side]) <= moves {
			l.prospects = append(l.prospects, p)
		}
	}
	return l.prospects
}
