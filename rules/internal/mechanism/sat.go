package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// sat puts a king in check when it has a flight, and not when it is attacked.
type sat struct{ On bool }

func (t *sat) Keys(k spec.Keys) { k.Flag(conditions+"sat", &t.On) }

func (t *sat) Settle(*spec.Definition) bool { return t.On }

func (t *sat) audit(a Audit) {
	a.needsPlainBoard(t.On, "sat")
	a.Refuse(t.On && (!a.Check.Binding || !a.HasRoyal() || a.Traits.SpareKings), conditions+"sat check", "sat needs a royal man that cannot be captured")
}

func (*sat) Describe(d *explain.Description) {
	d.Add(explain.Conditions, true, "SAT: a %s is in check not when it is attacked, but when it has a move to a square where it would not be.", explain.KingName(d.Definition))
}

func (*sat) Install(c engine.Compiler) engine.Promises {
	c.Checks = findFlight
	c.CheckWhy = func(s *state, king, flight cell) string {
		return explain.In(s).ManOn(king) + " has a flight to " + explain.In(s).Square(flight)
	}
	return engine.Travels | engine.PlacesOneMan | engine.KeepsArmy | engine.KeepsPlaces
}

func findFlight(s *state, who side) (king, flight cell, found bool) {
	plain := s.PlainlyChecked(who)
	var space [32]move
	for king := range plain.Occupied[who].All() {
		if !s.Rules.Royal.Has(plain.Board[king].Kind()) {
			continue
		}
		for _, m := range plain.AppendFrom(space[:0], king) {
			if plain.Judge(m) == nil {
				return king, m.To(), true
			}
		}
	}
	return 0, 0, false
}
