package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// breton makes a capture cost a second man of the captive's kind.
type breton struct {
	On        bool
	Adverse   bool // it is the captive's side that pays
	Chromatic bool // the man changes sides, and stays
}

const bretonKey = "effects.breton"

func (b *breton) Keys(k spec.Keys) {
	k.Switch(bretonKey, &b.On)
	k.Flag(bretonKey+".adverse", &b.Adverse)
	k.Flag(bretonKey+".chromatic", &b.Chromatic)
}

func (b *breton) Settle(def *spec.Definition) bool { return showsEffects(def, b.On) }

// A move has room for only one choice besides its promotion.
func (b *breton) audit(a Audit) {
	a.refuseWith(namedRule{b.On, bretonKey, "Breton"},
		namedRule{settings[*circe](a.Definition).leavesChoices(), circeKey, "this kind of Circe"},
		namedRule{settings[*antiCirce](a.Definition).leavesChoices(), antiCirceKey, "this kind of Anticirce"})
}

func (b *breton) Describe(d *explain.Description) {
	whose, fate := "one of his own men of the captive's kind, which may be the captor,", "leaves the board"
	if b.Adverse {
		whose = "another enemy of the captive's kind,"
	}
	if b.Chromatic {
		fate = "changes sides"
	}
	d.Add(explain.Effects, true, "A player who captures chooses %s if there is any, and it %s.", whose, fate)
}

func (b *breton) Install(c engine.Compiler) engine.Promises {
	becomes, _ := settings[*chameleons](c.Spec).changes(c.Spec)
	c.CompletesCaptures.Add(engine.Each(func(s *state, moves []move, m move) []move { return b.appendLosses(s, moves, m, &becomes) }))
	c.AddCaptureEffect(func(s *state, act engine.Act) engine.Act {
		switch lost := act.Move.SecondTo(); {
		case !act.Move.Is(engine.Places):
		case b.Chromatic:
			changeSides(s, lost)
		default:
			s.Remove(lost)
		}
		return act
	})
	if b.Chromatic {
		c.Castling.NewRooks = true
		return engine.QuietChecks
	}
	return engine.QuietChecks | engine.PlacesOneMan | engine.KeepsArmy | engine.KeepsPlaces
}

// appendLosses appends a capture once for each man that it may cost.
// The captor counts as it was, except that a chameleon has already changed.
func (b *breton) appendLosses(s *state, moves []move, m move, becomes *kindMap) []move {
	r, payer, start := s.Rules, s.Turn, len(moves)
	if b.Adverse {
		payer = payer.Other()
	}
	wanted := r.Plain(s.Board[m.Victim()].Kind())
	for c := range s.Occupied[payer].All() {
		k, after := s.Board[c].Kind(), c
		if c == m.From() {
			after = m.To()
			k = becomes[k]
		}
		if r.Plain(k) == wanted && c != m.Victim() && !(r.Royal | r.Neutral).Has(k) {
			moves = append(moves, m.WithSecond(engine.Places, after, k))
		}
	}
	if len(moves) == start {
		return append(moves, m)
	}
	return moves
}
