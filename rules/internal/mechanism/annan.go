package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// annan makes a man move as the friend that stands just behind it.
type annan struct{ On bool }

func (n *annan) Keys(k spec.Keys) { k.Flag(conditions+"annan", &n.On) }

func (n *annan) Settle(*spec.Definition) bool { return n.On }

func (n *annan) audit(a Audit) {
	a.auditLender(n.On, "annan",
		keyed(settings[*madrasi](a.Definition).Form != noMadrasi, conditions+"madrasi"),
		keyed(settings[*isardam](a.Definition).On, conditions+"isardam"))
}

func (*annan) Describe(d *explain.Description) {
	d.Add(explain.Conditions, true, "Annan chess: a man with a friend just behind it moves and gives check only as that friend's kind. It promotes as itself.")
}

func (*annan) Install(c engine.Compiler) engine.Promises {
	c.Borrowers = engine.AnyKind
	c.Gaits.Add(func(s *state, q engine.GaitQuery, own engine.Kinds) engine.Kinds {
		r := s.Rules
		behind, ok := r.Shift(q.From, 0, -engine.Forward(q.By))
		if p := s.Board[behind]; ok && (p.IsOf(q.By) || r.Neutral.Has(p.Kind())) {
			return 1 << r.Plain(p.Kind())
		}
		return own
	})
	return onlyLends | engine.Travels
}

// The promises of a rule that lends one man another's moves.
const onlyLends = engine.PlacesOneMan | engine.KeepsArmy | engine.WonByChecks

// auditLender refuses what no rule that lends moves can be played with.
func (a Audit) auditLender(on bool, key string, rivals ...namedRule) {
	a.needsPlainBoard(on, key)
	a.clash(keyed(on, conditions+key), rivals...)
	a.clash(keyed(on, conditions+key), keyed(settings[*imitator](a.Definition).Men != nil, conditions+"imitator"))
}
