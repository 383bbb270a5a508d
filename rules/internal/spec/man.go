package spec

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/betza"
)

// Man is a kind of man. A nil Region sets no limit, or switches its rule off.
type Man struct {
	Letter      string
	Written     []string
	Name        string
	Figure      string
	Pawn, Royal bool

	Like                             string // the letter of the kind that it counts as, if it is a neutral, royal or chameleon form of one
	Neutral, Chameleon, Uncapturable bool

	Moves      []Movement
	DoubleStep *Region
	TripleStep *Region
	EnPassant  *Region // long steps from here may be caught; and if not nil, it catches others
	StopsOn    *Region
	PassesOver *Region
	Takes      KindFilter
	Hops       KindFilter

	Promotions []Promotion
	CapturedAs string
	CountsAs   string // the kind that it is numbered with, where a rule counts men

	DropOn      *Region
	DropPerFile int
	NoDropMate  bool

	SurroundedOn *Region // where custody takes four sides
	Unarmed      bool    // it takes no part in custody
}

// Movement is a Betza description with its conditions.
type Movement struct {
	Betza    string
	Atoms    []betza.Atom
	From, To *Region
	Least    int
	First    bool // only as the man's first move
	Chain    bool
	Long     bool // it may be caught en passant, as a double step may
}

// HopsOddly reports whether the man lands elsewhere than on the man that it takes, or than its line suggests.
func (v Movement) HopsOddly() bool { return len(v.Atoms) > 0 && v.Atoms[0].Hop.IsOdd() }

// PromotionLimit limits what a man may be promoted to.
type PromotionLimit uint8

// The supplies.
const (
	AnyMan    PromotionLimit = iota
	LostMen                  // a kind that the side has fewer of than at the start
	Prisoners                // by changing places with one
)

// Promotion is one rule of promotion.
type Promotion struct {
	To      Letters
	On      *Region // compulsory on arriving
	May     *Region // optional on arriving
	Leaving bool    // optional also when the move starts in On or May
	Only    PromotionLimit

	Forced    bool // what is optional must be done, if there is anything to become
	Capturing bool // only by a capture
	Barred    bool // To is empty by design, so the man may not go to On

	Standing     *Region      // promotion as a move of its own
	Stepping     []betza.Atom // where that move may also go
	LastAnywhere bool         // the last man of the kind need not be in Standing
	Quiet        bool         // that move may not attack a man or give check
}

// Letters names kinds of man by their FEN letters.
type Letters []string

// KindFilter is some kinds of man. The zero value is all of them.
type KindFilter struct {
	Only, Not Letters
}

// Has reports whether the letter is chosen.
func (c KindFilter) Has(letter string) bool {
	return (c.Only == nil || slices.Contains(c.Only, letter)) && !slices.Contains(c.Not, letter)
}

// IsAll reports whether no limit is set.
func (c KindFilter) IsAll() bool { return c.Only == nil && c.Not == nil }

// Find returns the index in Men of the man with that FEN letter, or -1.
func (def *Definition) Find(letter string) int {
	for i := range def.Men { // not slices.IndexFunc, which would copy each man
		if def.Men[i].Letter == letter {
			return i
		}
	}
	return -1
}

// FindWritten is Find, but falls back on the letters of scores.
func (def *Definition) FindWritten(letter string) int {
	if i := def.Find(letter); i >= 0 {
		return i
	}
	return slices.IndexFunc(def.Men, func(m Man) bool { return slices.Contains(m.Written, letter) })
}

// HasRoyal reports whether the game has a king, by whatever name.
func (def *Definition) HasRoyal() bool {
	return slices.ContainsFunc(def.Men, func(m Man) bool { return m.Royal })
}

// HasPromotion reports whether any man has a rule of promotion that passes the test.
func (def *Definition) HasPromotion(test func(Promotion) bool) bool {
	return slices.ContainsFunc(def.Men, func(m Man) bool { return m.HasPromotion(test) })
}

// HasMovement reports whether one of the man's movements passes the test.
func (m *Man) HasMovement(test func(Movement) bool) bool { return slices.ContainsFunc(m.Moves, test) }

// HasAtom reports whether a part of one of the man's movements passes the test.
func (m *Man) HasAtom(test func(betza.Atom) bool) bool {
	return m.HasMovement(func(v Movement) bool { return slices.ContainsFunc(v.Atoms, test) })
}

// HasFirstMove reports whether it matters if the man has moved, castling apart.
func (m *Man) HasFirstMove() bool { return m.HasMovement(func(v Movement) bool { return v.First }) }

// HasPromotion reports whether one of the man's rules of promotion passes the test.
func (m *Man) HasPromotion(test func(Promotion) bool) bool {
	return slices.ContainsFunc(m.Promotions, test)
}

// HasStandingPromotion reports whether the man may promote as a move of its own.
func (m *Man) HasStandingPromotion() bool {
	return m.HasPromotion(func(p Promotion) bool { return p.Standing != nil })
}

// HasChains reports whether the man may make a chain of hops.
func (m *Man) HasChains() bool { return m.HasMovement(func(v Movement) bool { return v.Chain }) }

// OnlyAdvances reports whether none of the man's moves can be undone by another.
func (m *Man) OnlyAdvances() bool {
	return !m.HasAtom(func(a betza.Atom) bool { return slices.ContainsFunc(a.Directions, isNotForward) })
}

func isNotForward(direction betza.Vector) bool { return direction.Y <= 0 }

// LongSteps returns the double and triple steps, as movements: each extends the
// man's non-capturing forward steps.
func (m *Man) LongSteps() []Movement {
	var steps []Movement
	for i, from := range []*Region{m.DoubleStep, m.TripleStep} {
		if from == nil {
			continue
		}
		step := Movement{From: from, Least: i + 2}
		for _, v := range m.Moves {
			for _, a := range v.Atoms {
				if a.Quiet && a.Range == 1 && a.Leap.Y == 1 && a.Then.Range == 0 {
					a.Range = step.Least
					a.Capture = false
					a.Directions = slices.DeleteFunc(slices.Clone(a.Directions), isNotForward)
					step.Atoms = append(step.Atoms, a)
				}
			}
		}
		steps = append(steps, step)
	}
	return steps
}
