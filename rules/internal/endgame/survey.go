package endgame

import (
	"errors"

	"github.com/boardpress/boardpress/rules/internal/engine"
)

// What is counted for a position, if not its moves within the table that are not yet known to lose.
const (
	settled   = 0
	neverLost = 255 // it has an exit that draws or wins
)

// barring says how many of a position's safe moves within its table are forbidden.
type barring uint8

const (
	allBarred barring = iota
	someBarred
	noneBarred
)

// link is an exit with its table at hand.
type link struct {
	way
	to *table
}

// surveyor looks at each position of a table, once.
type surveyor struct {
	*build
	state engine.State
	moves []engine.Move
	at    placing
	slots [256]uint8 // by cell
	// recent spares most look-ups of a link, since the same exits come again and again.
	recent [MaxMen][MaxMen + 1][32]struct {
		*link
		exit exit
	}
}

// survey gives some placings their best exits as scores, and counts their other moves.
func (v *surveyor) survey(first, end int) error {
	s := &v.state
	for i := first; i < end; i++ {
		v.at, _ = v.placing(int32(i))
		if !v.setUp(s, &v.at) {
			continue
		}
		for slot, c := range v.at[:v.count] {
			v.slots[c] = uint8(slot)
		}
		inCheck := [2]bool{s.KingAttacked(engine.White), s.KingAttacked(engine.Black)}
		for turn := range engine.Side(2) {
			if inCheck[turn.Other()] {
				continue
			}
			s.GiveTurn(turn, inCheck[turn])
			index := int(turn)*v.half + i
			if moves := v.countPlainly(s, &v.at); moves > 0 && moves < neverLost {
				v.scores[toMate][index], v.scores[toConversion][index], v.left[index] = unset, unset, uint8(moves)
			} else if err := v.surveyMoves(index); err != nil {
				return err
			}
		}
		v.clear(s, &v.at)
	}
	return nil
}

// setUp puts the men on an empty board, unless two of them share a cell.
func (t *table) setUp(s *engine.State, at *placing) bool {
	for slot, c := range at[:t.count] {
		if s.Board[c] != engine.Empty {
			for _, placed := range at[:slot] {
				s.Remove(placed)
			}
			return false
		}
		s.Put(c, t.men[slot].piece)
	}
	return true
}

func (t *table) clear(s *engine.State, at *placing) {
	for _, c := range at[:t.count] {
		s.Remove(c)
	}
}

func (v *surveyor) surveyMoves(index int) error {
	s := &v.state
	best, inner := value{unset, unset}, 0
	v.moves = s.Legal(v.moves[:0])
	if len(v.moves) == 0 || s.Rules.Claims != nil {
		if end, over := v.game.ending(s); over {
			best, v.moves = value{end, end}, v.moves[:0]
		}
	}
	for _, m := range v.moves {
		if v.isInner(m) {
			inner++
			continue
		}
		after, err := v.follow(m)
		if err != nil {
			return err
		}
		best = best.or(after.before(m))
	}
	if v.barred != nil && inner > 0 {
		v.barred[index] = v.barring(inner)
	}
	switch {
	case inner >= neverLost:
		return errors.New("its men have too many moves for an endgame table")
	case best[toMate] >= drawn && (inner > 0 || best[toMate] > drawn):
		inner = neverLost
	}
	v.scores[toMate][index], v.scores[toConversion][index], v.left[index] = best[toMate], best[toConversion], uint8(inner)
	return nil
}

func (v *surveyor) isInner(m engine.Move) bool {
	slot := v.slots[m.From()]
	return !m.Is(engine.Captures) && m.Promotion() == 0 && v.gaits[slot].homes[m.To()] == v.men[slot].cell
}

// barring compares the safe candidates with those that are legal.
func (v *surveyor) barring(legal int) barring {
	safe := 0
	v.moves = v.state.PseudoLegal(v.moves[:0])
	for _, m := range v.moves {
		if v.isInner(m) && v.state.Judge(m) != engine.KingLeftAttacked {
			safe++
		}
	}
	if safe == legal {
		return noneBarred
	}
	return someBarred
}

var errUnplanned = errors.New("a move of this ending leads to men that its table had not allowed for")

// follow returns the value of the position after an exit.
func (v *surveyor) follow(m engine.Move) (value, error) {
	s := &v.state
	if m.Is(engine.LongStep) && v.hasEnPassant(s.Turn.Other()) {
		next := *s
		if next.Play(m); len(next.EnPassantTargets()) > 0 {
			return v.searchOn(&next)
		}
	}
	e := exit{mover: v.slots[m.From()], victim: nobody}
	if e.arrives.piece = v.men[e.mover].piece; m.Promotion() != 0 {
		e.arrives.piece = engine.PieceOf(s.Turn, m.Promotion())
	}
	e.arrives.cell = v.game.gaits[e.arrives.piece].homes[m.To()]
	at := v.at
	if at[e.mover] = m.To(); m.Is(engine.Captures) {
		e.victim = v.slots[m.Victim()]
		copy(at[e.victim:], at[e.victim+1:])
	}
	recent := &v.recent[e.mover][e.victim][m.Promotion()]
	if recent.exit != e {
		recent.link, recent.exit = v.links[e], e
	}
	if recent.link == nil {
		return value{}, errUnplanned
	}
	return recent.valueIn(recent.to, &at, s.Turn.Other()), nil
}
