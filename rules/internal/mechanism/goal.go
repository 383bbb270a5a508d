package mechanism

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// goal is a region that wins for the man that reaches it, as in King of the Hill.
type goal struct {
	Men   spec.Letters
	On    *spec.Region
	Reply bool // the second player draws by arriving straight after
}

func (g *goal) Keys(k spec.Keys) {
	k.Group("ends.goal", func() { *g = goal{} }, func() string {
		if g.On == nil {
			return `a goal needs "on", its squares`
		}
		return ""
	})
	k.Letters("ends.goal.men", &g.Men)
	k.Region("ends.goal.on", &g.On)
	k.Flag("ends.goal.reply", &g.Reply)
}

func (g *goal) Settle(*spec.Definition) bool { return g.On != nil }

func (g *goal) Describe(d *explain.Description) {
	runner := "any man"
	if g.Men != nil {
		runner = d.AnyOf(g.Men)
	}
	d.AddEnd(explain.Ends, "brings "+runner+" to "+d.Squares(g.On), spec.Win)
	d.Add(explain.Ends, g.Reply, "The second player draws by arriving straight after the first.")
}

// race is a goal on one size of board.
type race struct {
	men   engine.Kinds
	goals [2]engine.Set
	reply bool
}

func (g *goal) Install(c engine.Compiler) engine.Promises {
	r := &race{engine.AnyKind, [2]engine.Set{c.Region(g.On, engine.White), c.Region(g.On, engine.Black)}, g.Reply}
	if g.Men != nil {
		r.men = c.KindsOf(g.Men)
	}
	c.Ends.Add(engine.End{Fate: r.fate, Why: r.why})
	return engine.OnlyEnds
}

// fate judges both sides when asked of the mover, so that every other end comes first.
func (r *race) fate(s *state, who side) spec.Fate {
	if who != s.LastMover() {
		return spec.PlayOn
	}
	first := s.Rules.First
	own, other := r.hasArrived(s, who), r.hasArrived(s, who.Other())
	switch {
	case own && other:
		return spec.Draw
	case !own && !other, r.reply && s.Turn != first && r.hasArrived(s, first) && r.canArrive(s):
		return spec.PlayOn
	case own:
		return spec.Win
	}
	return spec.Loss
}

func (r *race) why(s *state, who side) string {
	if !r.hasArrived(s, who) {
		who = who.Other()
	} else if r.hasArrived(s, who.Other()) {
		return "both sides have reached the goal"
	}
	return s.Rules.Spec.Sides[who] + " has reached the goal"
}

func (r *race) hasArrived(s *state, who side) bool {
	there := engine.Intersection(r.goals[who], s.Occupied[who])
	for c := range there.All() {
		if r.men.Has(s.Board[c].Kind()) {
			return true
		}
	}
	return false
}

// canArrive reports whether the side to move can draw by arriving too.
func (r *race) canArrive(s *state) bool {
	var space [64]move
	return slices.ContainsFunc(s.PseudoLegal(space[:0]), func(m move) bool {
		return r.men.Has(m.Man()) && r.goals[s.Turn].Has(m.To()) && s.Judge(m) == nil
	})
}
