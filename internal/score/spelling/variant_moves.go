package spelling

import (
	"slices"

	"github.com/boardpress/boardpress/rules"
)

// elaborateMatches is allMatches for the games whose moves say more than a man,
// two squares and a promotion.
func (d *Dialect) elaborateMatches(moves []rules.Move, pos *rules.Position, w *Written, q rules.Query) []rules.Move {
	if !w.player.mayBe(pos.Turn()) {
		return moves
	}
	moves = d.movesOfMan(moves, pos, w, q)
	if len(moves) == 0 {
		moves = d.otherReadings(moves, pos, w, q)
	}
	moves = slices.DeleteFunc(moves, func(m rules.Move) bool { return !d.promotesAsWritten(w, m) || !d.placesAsWritten(w, m) })
	if len(moves) < 2 {
		return moves
	}
	moves = d.preferUnplaced(pos, w, d.preferLiteral(moves, w))
	if d.traits.Effects {
		moves = d.preferByEffects(pos, w, moves)
	}
	return w.bearing.choose(pos, moves)
}

// movesOfMan appends the moves that fit w's man and squares, whatever else they do.
func (d *Dialect) movesOfMan(moves []rules.Move, pos *rules.Position, w *Written, q rules.Query) []rules.Move {
	q.Promotion = rules.NoKind
	moves = pos.AppendMoves(moves, q)
	for _, kind := range d.namesakesOf(w) {
		q.Man = kind
		moves = pos.AppendMoves(moves, q)
	}
	return slices.DeleteFunc(moves, func(m rules.Move) bool { return !d.fits(pos, w, m) })
}

// otherReadings appends the moves of other sorts that are written as if they were steps.
func (d *Dialect) otherReadings(moves []rules.Move, pos *rules.Position, w *Written, q rules.Query) []rules.Move {
	switch {
	case w.Shape != Step:
		return moves
	case d.traits.Passes && d.staysPut(pos, w):
		return pos.AppendMoves(moves, rules.Query{Kind: rules.Pass})
	case w.script == kanji && w.from == (WrittenSquare{}) && w.bearing == 0 && w.to.isSquare():
		q.Kind = rules.Drop // 打 is written only where a man on the board could go too
		return pos.AppendMoves(moves, q)
	case d.traits.Effects && w.to.isSquare() && (w.captures || w.detour.swaps):
		return d.fairyReadings(moves, pos, w, q)
	case w.from.isSquare() && d.traits.Castling:
		if d.traits.Gates || d.traits.Effects {
			q.Promotion = rules.NoKind
		}
		return d.castlingBySquares(moves, pos, w, q)
	}
	return moves
}

// staysPut reports whether w takes a man to the square where it stands, as Fairy-Stockfish writes a pass.
func (d *Dialect) staysPut(pos *rules.Position, w *Written) bool {
	kind, side := pos.At(d.square(w.to))
	if kind == rules.NoKind || side != pos.Turn() || w.captures || w.from.isSquare() && w.from != w.to {
		return false
	}
	return kind == w.Man || slices.Contains(d.namesakesOf(w), kind) || w.Man == rules.NoKind && (w.from == w.to || d.men[kind].Pawn)
}

// MayLeaveChoice reports whether w may fit several moves though it is rightly written, so that later
// ones must settle it: in descriptive notation, or as the drop of a letter that several men share.
func (d *Dialect) MayLeaveChoice(w *Written) bool {
	return d.IsDescriptive() || w.Shape == Drop && d.namesakesOf(w) != nil
}

// namesakesOf returns the other men that the letter of w's man stands for.
func (d *Dialect) namesakesOf(w *Written) []rules.Kind {
	if w.literal || w.script.isShogi() {
		return nil
	}
	return d.men[w.Man].namesakes
}

func (d *Dialect) promotesAsWritten(w *Written, m rules.Move) bool {
	promotion := m.Promotion()
	switch {
	case w.turnsOver != 0:
		return (promotion == rules.NoKind) == (w.turnsOver == declines)
	case w.promotion == rules.NoKind, w.promotion == promotion, slices.Contains(d.men[w.promotion].namesakes, promotion):
		return true
	case promotion == rules.NoKind && d.traits.Effects: // it is judged as a side effect
		return true
	case w.isCoordinates() && d.traits.Gates: // g1f3h
		_, gated := m.Also()
		return gated == w.promotion
	}
	return false
}

// nameShared finds the promoted forms that are written as another man is, such as +P as G.
func (d *Dialect) nameShared() {
	for i := 1; i < len(d.men); i++ {
		m := &d.men[i]
		m.bearer = m.Kind
		for _, other := range d.men[1:] {
			shared := slices.IndexFunc(m.Written, func(letter string) bool { return slices.Contains(other.Written, letter) })
			if other.Kind == m.Kind || shared < 0 {
				continue
			}
			m.namesakes = append(m.namesakes, other.Kind)
			letter := m.Written[shared]
			if !other.isPromotedForm() {
				letter = other.letter // in this language
			}
			if bearer := d.byName(letter); m.isPromotedForm() && (bearer == m.Kind || bearer == other.Kind) {
				m.shared, m.bearer = letter, bearer
			}
		}
		if m.isPromotedForm() {
			d.addName(m.Letter, m.Kind)
		}
		if last := m.Written[len(m.Written)-1]; d.traits.Shogi && m.shared == "" && m.letter == m.Letter && last != m.Letter { // H for +B
			m.shared = last
		}
		d.elaborate = d.elaborate || m.namesakes != nil
	}
}

func (d *Dialect) byName(text string) rules.Kind {
	p := newParser(d, text)
	return p.man()
}

func (m *man) isPromotedForm() bool { return m.Letter != "" && m.Letter[0] == '+' }

// elaborateReason blames what w says beyond its man and squares. If those are at
// fault it returns "", and leaves in q the man that comes nearest.
func (d *Dialect) elaborateReason(pos *rules.Position, w *Written, q *rules.Query) string {
	if !w.player.mayBe(pos.Turn()) {
		return "it is " + d.variant.SideName(pos.Turn()) + "'s turn"
	}
	moves := d.movesOfMan(nil, pos, w, *q)
	if len(moves) == 0 {
		moves = d.otherReadings(moves, pos, w, *q)
	}
	if len(moves) == 0 && w.detour != (detour{}) {
		return d.whyNoDetour(pos, w, *q)
	}
	if len(moves) == 0 {
		q.Man = d.nearestNamesake(pos, w, *q)
		return ""
	}
	first := moves[0]
	moves = slices.DeleteFunc(moves, func(m rules.Move) bool { return !d.promotesAsWritten(w, m) })
	switch {
	case len(moves) > 0 && !slices.ContainsFunc(moves, func(m rules.Move) bool { return d.placesAsWritten(w, m) }):
		return d.whyNotPlaced(pos, w, moves[0])
	case len(moves) > 0 && d.traits.Effects:
		return "that move cannot have such a side effect; it may be " + d.Text(d.DescribeLike(pos, moves[0], *w).Bare())
	case len(moves) > 0:
		return "no " + d.men[first.Man()].Name + " comes to that square in that direction"
	case w.turnsOver == declines:
		return "the " + d.men[first.Man()].Name + " must promote there"
	case w.turnsOver != 0:
		return "that move cannot promote" + w.script.aboutPlus()
	}
	q.Man = first.Man()
	return ""
}

// nearestNamesake picks, of the men that w's letter names, the one that stands nearest to its square.
func (d *Dialect) nearestNamesake(pos *rules.Position, w *Written, q rules.Query) rules.Kind {
	nearest, least := q.Man, 2*rules.MaxSize
	for s := range pos.Setup().Squares() {
		kind, side := pos.At(s)
		if w.Shape != Step || side != pos.Turn() || kind == rules.NoKind || kind != w.Man && !slices.Contains(d.namesakesOf(w), kind) {
			continue
		}
		if apart := max(s.File()-q.To.File(), q.To.File()-s.File(), s.Rank()-q.To.Rank(), q.To.Rank()-s.Rank()); apart < least {
			nearest, least = kind, apart
		}
	}
	return nearest
}
