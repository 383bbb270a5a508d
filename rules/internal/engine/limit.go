package engine

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/betza"
)

// Powers are the hooks that change what a man can do, both in moving and in giving check.
// A mechanism that uses any but Weigh must not promise LocalChecks.
type Powers struct {
	// Limits forbid moves, and so also the capture that a check threatens.
	Limits Hook[Limit]
	// Gaits changes the kinds that one of the Borrowers moves as. It need be right only about those wanted.
	Gaits     Hook[func(s *State, q GaitQuery, gaits Kinds) Kinds]
	Borrowers Kinds
	// FreePawns lets a man that borrows a pawn's gait step from its first rank, even where pawns cannot.
	FreePawns bool

	// Only one mechanism may set each of these.

	// Aims replaces the test of whether a man that moves as p has an open way to capture on a cell.
	Aims func(s *State, from Cell, p Piece, target Cell, use Use) (capture Move, open bool)
	// Checks replaces FindCheck, but for a position that is PlainlyChecked.
	Checks func(s *State, side Side) (king, cause Cell, found bool)
	// CheckWhy has the words for what it finds.
	CheckWhy func(s *State, king, cause Cell) string
	// Shows returns a marker that stands on an empty cell, but is in no man's way and so not on the Board.
	Shows func(s *State, c Cell) Piece

	weigh   [2]func(s *State, m Move) int // see Weigh
	gaitsBy [2][]Kinds                    // by side and displacement: the gaits that may cover it
}

// Grade says how much of the Limits an attack is held to. A limit that itself
// asks about attacks does so at a lower grade, so that asking comes to an end.
type Grade uint8

// The grades.
const (
	Geometric   Grade = iota // the way is open, and the move's shape is allowed
	Unparalysed              // and the man is free to move
	Lawful                   // and nothing else forbids the capture, short of its own king's safety
)

// Limit is a Ban that holds for either side, whoever is to move.
type Limit struct {
	Ban
	Grade   Grade
	Applies func(s *State, by Side, m Move) bool
}

func (c Compiler) compilePowers() {
	c.compileNeutrals()
	slices.SortStableFunc(c.Limits, func(a, b Limit) int { return int(a.Grade) - int(b.Grade) })
	if c.Borrowers != 0 {
		c.Steps.Add(appendBorrowed)
		c.indexGaits()
	}
	for k := range c.Borrowers.All() {
		for side := range Side(2) {
			man := c.Man(PieceOf(side, k))
			man.hasOffRayMoves = true
			man.mayRepeatMoves = man.mayRepeatMoves || c.mayRepeatAny()
		}
	}
}

// mayRepeatAny reports whether some gait has two routes to a cell.
func (r *Rules) mayRepeatAny() bool {
	for i := range r.Men {
		if r.Men[i].mayRepeatMoves {
			return true
		}
	}
	return false
}

// hasPowers reports whether an open ray to a king may be other than a check.
func (r *Rules) hasPowers() bool {
	return r.Limits != nil || r.Borrowers|r.Neutral != 0 || r.Aims != nil
}

func (s *State) firstLimit(by Side, m Move, grade Grade) *Ban {
	for i := range s.Rules.Limits {
		if limit := &s.Rules.Limits[i]; limit.Grade <= grade && limit.Applies(lend(s), by, m) {
			return &limit.Ban
		}
	}
	return nil
}

// Attacks reports whether the man on from, moved by that side, could capture on a cell if an enemy stood there.
func (s *State) Attacks(from, target Cell, by Side, grade Grade) bool {
	return s.Bearing(GaitQuery{from, by, AnyKind, grade}, target) != 0
}

// AttacksAs is Attacks for a man that is supposed to have that gait.
func (s *State) AttacksAs(gait Kind, from, target Cell, by Side, grade Grade) bool {
	m, open := s.aim(gait, from, target, by, Capturing)
	return open && s.firstLimit(by, m, grade) == nil
}

// aim returns the capture on a cell by a man with that gait, if its way is open.
func (s *State) aim(gait Kind, from, target Cell, by Side, use Use) (m Move, open bool) {
	r, kind := s.Rules, s.Board[from].Kind()
	p := s.movingAs(gait, from, by)
	m = NewMove(Step, kind, from, target) | Captures
	switch {
	case from == target:
		return m, false
	case r.Aims != nil:
		return r.Aims(lend(s), from, p, target, use)
	case r.FreePawns && s.isFreePawn(p, from):
		return m, r.freePawnSteps(p, from, target, use)
	}
	if !r.Man(p).Origins[target].Has(from) {
		return m, false
	}
	ray := s.rayAs(p, from, target, use, unchanged)
	if ray == nil {
		return m, false
	}
	if ray.Hop == betza.Locust {
		m = m.EndingOn(ray.Cells[slices.Index(ray.Path(), target)+1]).TakingOn(target)
	}
	return m, true
}

// AttacksEnPassant reports whether the man on from could take the one on a cell en passant,
// as far as Geometric limits go.
func (s *State) AttacksEnPassant(from, victim Cell, by Side) bool {
	r, p := s.Rules, s.movingAs(0, from, by)
	for _, t := range s.EnPassantTargets() {
		opposed := (r.RankOf(t.Victim)-r.RankOf(t.Skipped))*Forward(by) < 0
		if t.Victim == victim && opposed && s.Board[t.Skipped] == Empty && s.rayAs(p, from, t.Skipped, CapturingEnPassant, unchanged) != nil &&
			s.firstLimit(by, NewMove(Step, p.Kind(), from, t.Skipped).TakingOn(victim), Geometric) == nil {
			return true
		}
	}
	return false
}

// Route returns the ray that a step follows, or nil if it follows none of its man's own.
func (s *State) Route(by Side, m Move) *Ray {
	use := Quiet
	if m.Is(Captures) {
		use = Capturing
	}
	return s.rayAs(s.movingAs(0, m.From(), by), m.From(), m.To(), use, unchanged)
}

// Leads reports whether a side's move, which may be the capture of a king, leads to a position that
// passes a test, which is told where the man ends. If it has not chosen its promotion, any will do.
func (s *State) Leads(by Side, m Move, test func(next *State, actor Cell) bool) bool {
	if m.Type() == Step && m.Promotion() == 0 && m.Is(Captures) {
		if kinds, must := s.PromotionsFor(s.movingAs(0, m.From(), by), m.From(), m.To()); must && kinds != 0 {
			for ; kinds != 0; kinds &= kinds - 1 {
				if s.Leads(by, m.Promoting(kinds.First()), test) {
					return true
				}
			}
			return false
		}
	}
	next := *s
	next.SetTurn(by)
	actor := next.apply(m)
	return test(lend(&next), actor)
}

// poweredAttacker is attackerAfter for the men's own attacks, in a game that hasPowers.
func (s *State) poweredAttacker(king Cell, by Side) (Cell, bool) {
	men := s.MenOf(by)
	if s.Rules.Aims == nil && !s.Rules.FreePawns {
		men = Intersection(men, s.Rules.checkOrigins[by&1][king])
	}
	for from := range men.All() {
		if s.bearing(GaitQuery{from, by, AnyKind, Lawful}, king, Checking) != 0 && !s.isDisarmed(from, king) {
			return from, true
		}
	}
	return 0, false
}

// PlainlyChecked returns a copy with a side to move, in which Powers.Checks does not apply.
func (s *State) PlainlyChecked(side Side) State {
	next := *s
	next.SetTurn(side)
	next.plainChecks = true
	return next
}
