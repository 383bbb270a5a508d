package mechanism

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/betza"
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/fen"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// imitator has markers copy every move, which is legal only if they can. They move at the
// same time as the man, and so are never in its way: play keeps them off the board, in Memory.
type imitator struct{ Men spec.Letters }

const mostImitators = 10

func (i *imitator) Keys(k spec.Keys) { k.Letters(conditions+"imitator", &i.Men) }

func (i *imitator) Settle(def *spec.Definition) bool {
	if i.Men = def.Existing(i.Men); len(i.Men) == 0 {
		i.Men = nil
		return false
	}
	def.Notation.Effects = true
	return true
}

func (i *imitator) auditMan(a Audit, man *spec.Man) {
	keys := conditions + "imitator men." + man.Letter
	a.Refuse(slices.Contains(i.Men, man.Letter) && (len(man.Moves) > 0 || !man.Neutral), keys, `an imitator needs "moves: none" and "neutral: true"`)
	a.Refuse(i.Men != nil && man.HasAtom(func(atom betza.Atom) bool {
		return atom.Hop == betza.Cannon || atom.Hop == betza.Locust || atom.Circular || atom.Then.Range > 1
	}), keys, "an imitator cannot copy the "+man.Name)
}

func (i *imitator) audit(a Audit) {
	a.needsPlainBoard(i.Men != nil, "imitator")
	a.Refuse(len(i.Men) > 1, conditions+"imitator", "only one kind of man can be the imitator")
}

func (i *imitator) Describe(d *explain.Description) {
	d.Add(explain.Conditions, true, "Every %s copies each move, in length and direction, and is in no man's way. A move or a check is possible only if they all "+
		"stay on the board and have empty squares to cross and land on; to copy a hop, each needs a hurdle of its own.", d.Names(i.Men)[0])
}

// imitators is their kind, and where Memory holds their number and then their cells in order.
type imitators struct {
	kind engine.Kind
	at   int
}

func (i *imitator) Install(c engine.Compiler) engine.Promises {
	all := imitators{c.KindOf(i.Men[0]), c.Reserve(1 + mostImitators)}
	c.Limits.Add(limit(engine.Geometric, func(s *state, by side, m move) bool {
		_, stuck := all.findStuck(s, by, m)
		return stuck
	}, func(e explain.Explainer, m move) string {
		c, _ := all.findStuck(e.State, e.Turn, m)
		return fmt.Sprintf("the %s on %s cannot copy that move", e.Name(all.kind), e.Square(c))
	}))
	c.Spoils.Add(engine.Spoiler{Ban: ban(nil, "a man would come to stand on the imitator's square"), Applies: func(_, next *state) bool {
		return slices.ContainsFunc(all.cells(next), func(c uint8) bool { return next.Board[c] != engine.Empty })
	}})
	c.Offers.Add(func(s *state, _ *engine.Promotion, p engine.Piece) bool {
		return p.Kind() != all.kind || len(all.cells(s)) < mostImitators
	})
	c.Shows = func(s *state, at cell) engine.Piece {
		if slices.Contains(all.cells(s), uint8(at)) {
			return engine.PieceOf(engine.White, all.kind)
		}
		return engine.Empty
	}
	c.Prepares.Add(all.follow)
	c.Effects.Add(func(s *state, act engine.Act) engine.Act {
		if act.Move.Promotion() == all.kind || act.Move.SecondKind() == all.kind {
			all.lift(s)
		}
		return act
	})
	c.Reads.Add(func(s *state, from *fen.Record) error {
		if !all.lift(s) {
			return fen.Errorf(from.Placement, "a position may have at most %d imitators", mostImitators)
		}
		return nil
	})
	c.Writes.Add(func(s *state, into *fen.Record) {
		for _, c := range all.cells(s) {
			into.Cells[c] = fen.Symbol{Letter: i.Men[0], Neutral: true}
		}
	})
	return engine.PlacesOneMan
}

func (all imitators) cells(s *state) []uint8 { return s.Memory[all.at+1:][:s.Memory[all.at]] }

// lift takes any imitators off the board into Memory, and reports whether there was room.
func (all imitators) lift(s *state) bool {
	men := engine.Union(s.Occupied[engine.White], s.Occupied[engine.Black])
	for c := range men.All() {
		if s.Board[c].Kind() != all.kind {
			continue
		}
		if s.Memory[all.at] == mostImitators {
			return false
		}
		s.Remove(c)
		s.Memory[all.at]++
		s.Memory[all.at+int(s.Memory[all.at])] = uint8(c)
	}
	slices.Sort(all.cells(s))
	return true
}

// follow moves the imitators. In castling they copy the king and then the rook.
func (all imitators) follow(s *state, m move) {
	shift := uint8(m.To() - m.From())
	if m.IsCastling() {
		from, to := s.Rules.RookMove(m)
		shift += uint8(to - from)
	}
	cells := all.cells(s)
	for i := range cells {
		cells[i] += shift
	}
}

// findStuck returns an imitator that cannot copy a move.
func (all imitators) findStuck(s *state, by side, m move) (cell, bool) {
	if !startsOnBoard(m) {
		return 0, false
	}
	for _, c := range all.cells(s) {
		if m.IsCastling() && !copiesCastling(s, cell(c), m) || m.Type() == engine.Step && !copiesStep(s, cell(c), by, m) {
			return cell(c), true
		}
	}
	return 0, false
}

func copiesStep(s *state, marker cell, by side, m move) bool {
	r, from := s.Rules, m.From()
	// meets reports whether the marker finds a man, or else an empty cell, when the mover is on a cell.
	meets := func(c cell, hurdle bool) bool {
		twin, ok := r.Shift(marker, r.FileOf(c)-r.FileOf(from), r.RankOf(c)-r.RankOf(from))
		if hurdle {
			return ok && twin != from && s.Board[twin].IsMan()
		}
		return ok && (twin == from || s.Board[twin] == engine.Empty)
	}
	if !meets(m.To(), false) {
		return false
	}
	ray := s.Route(by, m)
	if ray == nil {
		return true
	}
	for _, c := range ray.Path() {
		if c == m.To() {
			break
		}
		hurdle := s.Board[c] != engine.Empty
		if !meets(c, hurdle) {
			return false
		}
		if hurdle && ray.Hop >= betza.Moose {
			break
		}
	}
	return true
}

func copiesCastling(s *state, marker cell, m move) bool {
	rook, rookTo := s.Rules.RookMove(m)
	board := s.Board
	for _, leg := range [2][2]cell{{m.From(), m.To()}, {rook, rookTo}} {
		board[leg[0]] = engine.Empty
		way := cmp.Compare(leg[1], leg[0])
		for c := int(leg[0]); c != int(leg[1]); c += way {
			var ok bool
			if marker, ok = s.Rules.Shift(marker, way, 0); !ok || board[marker] != engine.Empty {
				return false
			}
		}
		board[leg[1]] = s.Board[leg[0]]
	}
	return true
}
