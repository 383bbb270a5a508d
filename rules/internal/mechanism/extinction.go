package mechanism

import (
	"cmp"
	"strings"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// extinction ends the game when a side has lost all, or all but a few, of any one kind of its men.
type extinction struct {
	Men        spec.Letters
	Fate       spec.Fate // a loss, if not set
	Left       int       // so few count as none
	Together   bool      // the kinds are counted as one
	EnemyHas   int       // it holds only while the opponent has so many
	Reply      bool      // on the side's own turn the opponent needs one more, since one might yet be taken
	MoverFirst bool      // if one move leaves both sides short, the fate is the mover's
}

func (x *extinction) Keys(k spec.Keys) {
	k.Letters("ends.extinct", &x.Men)
	k.Group("ends.extinction", func() { *x = extinction{Men: x.Men} }, noFault)
	k.Fate("ends.extinction.fate", &x.Fate)
	k.Number("ends.extinction.left", &x.Left, spec.MaxCells)
	k.Flag("ends.extinction.together", &x.Together)
	k.Number("ends.extinction.enemy-has", &x.EnemyHas, spec.MaxCells)
	k.Flag("ends.extinction.reply", &x.Reply)
	k.Flag("ends.extinction.mover-first", &x.MoverFirst)
}

func (x *extinction) Settle(def *spec.Definition) bool { return len(def.Existing(x.Men)) > 0 }

func (x *extinction) audit(a Audit) {
	a.Refuse(x.Men == nil && (x.Fate != spec.PlayOn || x.Left+x.EnemyHas > 0) && a.Has("ends.extinction"), "ends.extinction", `extinction needs "extinct", its kinds of man`)
}

func (x *extinction) fate() spec.Fate { return cmp.Or(x.Fate, spec.Loss) }

// short returns "no rook" or "only 2 rooks".
func short(n int, name string) string {
	if n == 0 {
		return numbered(n, name)
	}
	return "only " + numbered(n, name)
}

func (x *extinction) Describe(d *explain.Description) {
	var lacks []string
	for _, name := range d.Names(x.Men) {
		lacks = append(lacks, short(x.Left, name))
	}
	what := strings.Join(lacks, ", or ") + " left"
	if x.Together {
		what = short(x.Left, "man") + " left"
	}
	if x.Together && len(lacks) < len(d.Men) {
		what += " (counting only " + d.AnyOf(x.Men) + ")"
	}
	d.AddEnd(explain.Ends, "has "+what, x.fate())
	d.Add(explain.Ends, x.EnemyHas > 0, "That holds only while the opponent has %d or more of them.", x.EnemyHas)
	d.Add(explain.Ends, x.Reply, "While it is his turn, the opponent must have more than %d.", x.EnemyHas)
	d.Add(explain.Ends, x.MoverFirst, "If one move does it to both, it counts for the player who made it.")
}

func (x *extinction) Install(c engine.Compiler) engine.Promises {
	groups := x.groups(c)
	rule := engine.End{
		Fate: fateIf(func(s *state, who side) bool { return x.firstExtinct(s, who, groups[who]) != 0 }, x.fate()),
		Why: func(s *state, who side) string {
			kinds, name := x.firstExtinct(s, who, groups[who]), "man"
			if !x.Together {
				name = explain.In(s).Name(kinds.First())
			}
			return s.Rules.Spec.Sides[who] + " has " + short(owned(s, who, kinds), name) + " left"
		},
	}
	if x.MoverFirst {
		c.Fouls.Add(rule)
	}
	if countedAs(c, x.Men...)&c.Royal != 0 && (x.Fate == spec.Win || x.Fate == spec.Draw) { // ahead of the rule that losing the king loses
		c.Fouls.Add(forOpponent(rule))
	}
	c.Ends.Add(rule)
	return engine.OnlyEnds | engine.Placeless
}

// forOpponent asks a rule of the other side, and turns its answer round.
func forOpponent(rule engine.End) engine.End {
	return engine.End{
		Fate: func(s *state, who side) spec.Fate {
			if fate := rule.Fate(s, who.Other()); fate != spec.Win {
				return fate
			}
			return spec.Loss
		},
		Why: func(s *state, who side) string { return rule.Why(s, who.Other()) },
	}
}

// groups returns, for each side, the sets of kinds that are counted. A side cannot lose what it never had.
func (x *extinction) groups(c engine.Compiler) (groups [2][]engine.Kinds) {
	all := []engine.Kinds{countedAs(c, x.Men...)}
	if !x.Together {
		all = nil
		for k := range c.KindsOf(x.Men).All() {
			all = append(all, countedAs(c, c.Spec.Men[k-1].Letter))
		}
	}
	for who := range groups {
		for _, kinds := range all {
			had := x.EnemyHas > 0
			for k := range kinds.All() {
				had = had || c.Army[who][k] > 0
			}
			if had {
				groups[who] = append(groups[who], kinds)
			}
		}
	}
	return groups
}

func owned(s *state, who side, kinds engine.Kinds) int {
	return s.Count(who, kinds) + s.Held(who, kinds)
}

// firstExtinct returns one of the groups of which a side has too few, or 0.
func (x *extinction) firstExtinct(s *state, who side, groups []engine.Kinds) engine.Kinds {
	needed := x.EnemyHas
	if x.Reply && who == s.Turn {
		needed++
	}
	for _, kinds := range groups {
		if owned(s, who, kinds) <= x.Left && owned(s, who.Other(), kinds) >= needed {
			return kinds
		}
	}
	return 0
}
