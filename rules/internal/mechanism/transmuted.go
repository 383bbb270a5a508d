package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// transmutedKings makes a royal man that is attacked move only as its attackers do.
type transmutedKings struct{ On bool }

func (t *transmutedKings) Keys(k spec.Keys) { k.Flag(conditions+"transmuted-kings", &t.On) }

func (t *transmutedKings) Settle(def *spec.Definition) bool { return t.On && def.HasRoyal() }

func (t *transmutedKings) audit(a Audit) {
	a.auditLender(t.On, "transmuted-kings",
		keyed(settings[*madrasi](a.Definition).Form == madrasiRexInclusive, conditions+"madrasi"),
		keyed(settings[*messigny](a.Definition).Form == messignyWithKings, conditions+"messigny"))
}

func (*transmutedKings) Describe(d *explain.Description) {
	d.Add(explain.Conditions, true, "Transmuted kings: a %s in check moves and captures only as the kinds of man that check it.", explain.KingName(d.Definition))
}

func (*transmutedKings) Install(c engine.Compiler) engine.Promises {
	c.Borrowers |= c.Royal
	c.Gaits.Add(transmute)
	return onlyLends | engine.Travels
}

func transmute(s *state, q engine.GaitQuery, own engine.Kinds) engine.Kinds {
	r := s.Rules
	if q.Grade < engine.Lawful || !r.Royal.Has(s.Board[q.From].Kind()) {
		return own
	}
	var lent engine.Kinds
	enemy := q.By.Other()
	men := s.MenOf(enemy)
	for from := range men.All() {
		attack := engine.GaitQuery{From: from, By: enemy, Wanted: engine.AnyKind, Grade: engine.Lawful}
		if !r.Royal.Has(s.Board[from].Kind()) {
			lent |= s.Bearing(attack, q.From)
			continue
		}
		// The other king counts as untransmuted, or each would wait on the other.
		attack.Grade = engine.Unparalysed
		if gait := s.GaitsOf(attack).First(); s.AttacksAs(gait, from, q.From, enemy, engine.Lawful) {
			lent |= 1 << gait
		}
	}
	if lent == 0 {
		return own
	}
	return lent
}
