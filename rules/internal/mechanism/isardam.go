package mechanism

import (
	"fmt"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// isardam forbids the moves that would paralyse a man in Madrasi.
type isardam struct{ On bool }

func (i *isardam) Keys(k spec.Keys) { k.Flag(conditions+"isardam", &i.On) }

func (i *isardam) Settle(*spec.Definition) bool { return i.On }

func (i *isardam) audit(a Audit) { a.needsPlainBoard(i.On, "isardam") }

func (*isardam) Describe(d *explain.Description) {
	d.Add(explain.Conditions, true, "Isardam: no move may leave a man attacked by an enemy of its own kind, royal men aside. "+
		"An attack is no check if the capture would do so.")
}

func (*isardam) Install(c engine.Compiler) engine.Promises {
	c.Limits.Add(limit(engine.Lawful, func(s *state, by side, m move) bool {
		return !s.Leads(by, m, func(next *state, _ cell) bool {
			_, _, found := findLikeAttack(next)
			return !found
		})
	}, func(e explain.Explainer, m move) string {
		next := e.Preview(m)
		attacker, target, _ := findLikeAttack(&next)
		return fmt.Sprintf("%s would attack %s, a man of its own kind", explain.In(&next).ManOn(attacker), explain.In(&next).ManOn(target))
	}))
	return mayWakeChecks
}

func findLikeAttack(s *state) (attacker, target cell, found bool) {
	r := s.Rules
	men := [2]engine.Set{s.MenOf(engine.White), s.MenOf(engine.Black)}
	var kinds [2]engine.Kinds
	for who := range men {
		for c := range men[who].All() {
			kinds[who] |= 1 << r.Plain(s.Board[c].Kind())
		}
	}
	shared := kinds[engine.White] & kinds[engine.Black]
	for who := range side(2) {
		for target := range men[who].All() {
			if k := s.Board[target].Kind(); shared.Has(r.Plain(k)) && !r.Royal.Has(k) {
				if attacker, found := likeAttacker(s, target, who.Other()); found {
					return attacker, target, true
				}
			}
		}
	}
	return 0, 0, false
}
