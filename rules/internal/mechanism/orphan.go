package mechanism

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// orphans are men that move only as the enemies that attack them.
type orphans struct{ Men spec.Letters }

func (o *orphans) Keys(k spec.Keys) { k.Letters(conditions+"orphans", &o.Men) }

func (o *orphans) Settle(def *spec.Definition) bool { return len(def.Existing(o.Men)) > 0 }

func (o *orphans) auditMan(a Audit, man *spec.Man) {
	a.Refuse(slices.Contains(o.Men, man.Letter) && len(man.Moves) > 0, conditions+"orphans men."+man.Letter,
		`an orphan has no move of its own: write "moves: none"`)
}

func (o *orphans) audit(a Audit) {
	a.auditLender(o.Settle(a.Definition), "orphans",
		keyed(settings[*annan](a.Definition).On, conditions+"annan"),
		keyed(settings[*transmutedKings](a.Definition).On, conditions+"transmuted-kings"))
}

func (o *orphans) Describe(d *explain.Description) {
	d.Add(explain.Conditions, true, "When %s is attacked, it moves and gives check as each kind of man that attacks it, "+
		"and lends those moves to an enemy like itself that it so attacks.", d.AnyOf(o.Men))
}

func (o *orphans) Install(c engine.Compiler) engine.Promises {
	plain := c.KindsOf(o.Men)
	for k := range c.NumKinds {
		if plain.Has(k+1) || plain.Has(c.Plain(k+1)) {
			c.Borrowers |= 1 << (k + 1)
		}
	}
	c.FreePawns = true
	c.Gaits.Add(func(s *state, q engine.GaitQuery, _ engine.Kinds) (gaits engine.Kinds) {
		var parents engine.Kinds
		men := engine.Union(s.Occupied[engine.White], s.Occupied[engine.Black])
		for c := range men.All() {
			if k := s.Board[c].Kind(); !s.Rules.Borrowers.Has(k) {
				parents |= 1 << s.Rules.Plain(k)
			}
		}
		for gait := range (parents & q.Wanted).All() {
			var asked engine.Set
			if inherits(s, gait, q.From, q.By, q.Grade, &asked) {
				gaits |= 1 << gait
			}
		}
		return gaits
	})
	return onlyLends
}

// inherits follows attacks of one gait back through the orphans not yet asked, to a man that has it for its own.
func inherits(s *state, gait engine.Kind, orphan cell, owner side, grade engine.Grade, asked *engine.Set) bool {
	r, enemy := s.Rules, owner.Other()
	asked.Add(orphan)
	men := s.MenOf(enemy)
	if !r.Pawns.Has(gait) {
		men = engine.Intersection(men, r.Man(engine.PieceOf(enemy, gait)).Origins[orphan])
	}
	for from := range men.All() {
		k := s.Board[from].Kind()
		isOrphan := r.Borrowers.Has(k)
		if asked.Has(from) || !isOrphan && r.Plain(k) != gait || !s.AttacksAs(gait, from, orphan, enemy, grade) {
			continue
		}
		if !isOrphan || inherits(s, gait, from, enemy, grade, asked) {
			return true
		}
	}
	return false
}
