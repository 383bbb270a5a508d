package mechanism

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// goal is a region that wins for the man that reaches it, as in King of the Hill.
type goal struct {
	Men, BlackMen spec.Letters
	On            *spec.Region
	Count         int  // how many must be there
	Blocked       bool // one is enough if the goal has no empty square
	Reply         bool // the second player draws by arriving straight after
	Safe          bool // a man counts only while it is not attacked
	Hold          bool // it wins by being there when its side's turn comes again
}

func (g *goal) Keys(k spec.Keys) {
	k.Group("ends.goal", func() { *g = goal{} }, func() string {
		switch {
		case g.On == nil:
			return `a goal needs "on", its squares`
		case g.Reply && (g.Safe || g.Hold || g.Count > 1):
			return `"reply" cannot be combined with "safe", "hold" or "count"; "hold" itself gives the opponent a reply`
		}
		return ""
	})
	k.Letters("ends.goal.men", &g.Men)
	k.Letters("ends.goal.black-men", &g.BlackMen)
	k.Region("ends.goal.on", &g.On)
	k.Number("ends.goal.count", &g.Count, spec.MaxCells)
	k.Flag("ends.goal.blocked", &g.Blocked)
	k.Flag("ends.goal.reply", &g.Reply)
	k.Flag("ends.goal.safe", &g.Safe)
	k.Flag("ends.goal.hold", &g.Hold)
}

func (g *goal) Settle(*spec.Definition) bool { return g.On != nil }

func (g *goal) Describe(d *explain.Description) {
	runner := "any man"
	if g.Men != nil {
		runner = d.AnyOf(g.Men)
	}
	if g.BlackMen != nil {
		runner += " (for " + d.Sides[engine.Black] + ", " + d.AnyOf(g.BlackMen) + ")"
	}
	d.AddEnd(explain.Ends, "brings "+runner+" to "+d.Squares(g.On), spec.Win)
	d.Add(explain.Ends, g.Count > 1, "It takes %d of them.", g.Count)
	d.Add(explain.Ends, g.Count > 1 && g.Blocked, "One is enough if all those squares are occupied.")
	d.Add(explain.Ends, g.Reply, "The second player draws by arriving straight after the first.")
	d.Add(explain.Ends, g.Safe && !g.Hold, "A man counts only when it is not attacked there.")
	d.Add(explain.Ends, g.Safe && g.Hold, "A man that is attacked there counts only if it outlasts the reply.")
	d.Add(explain.Ends, g.Hold && !g.Safe, "It must outlast the reply.")
}

// race is a goal on one size of board.
type race struct {
	*goal
	men   [2]engine.Kinds
	goals [2]engine.Set
}

func (g *goal) Install(c engine.Compiler) engine.Promises {
	men := someOrAll(c, g.Men)
	r := &race{g, [2]engine.Kinds{men, men}, [2]engine.Set{c.Region(g.On, engine.White), c.Region(g.On, engine.Black)}}
	if g.BlackMen != nil {
		r.men[engine.Black] = countedAs(c, g.BlackMen...)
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
	case !own && !other:
		return spec.PlayOn
	case r.Safe || r.Hold:
		return r.testedFate(s, who, own, other)
	case r.Blocked && !own: // an enemy that fills the goal does not lose by it at once
		return spec.PlayOn
	case own && other && !r.Blocked:
		return spec.Draw
	case r.Reply && s.Turn != first && r.hasArrived(s, first) && r.canArrive(s):
		return spec.PlayOn
	case own:
		return spec.Win
	}
	return spec.Loss
}

// testedFate favours the mover's opponent, whose men were there first.
func (r *race) testedFate(s *state, who side, own, other bool) spec.Fate {
	switch {
	case other && (r.Hold || r.isSafe(s, who.Other())):
		return spec.Loss
	case own && r.Safe && r.isSafe(s, who):
		return spec.Win
	}
	return spec.PlayOn
}

func (r *race) why(s *state, who side) string {
	switch r.fate(s, who) {
	case spec.Draw:
		return "both sides have reached the goal"
	case spec.Loss:
		who = who.Other()
	}
	return s.Rules.Spec.Sides[who] + " has reached the goal"
}

func (r *race) arrivals(s *state, who side) (cells engine.Set) {
	there := engine.Intersection(r.goals[who], s.Occupied[who])
	for c := range there.All() {
		if r.men[who].Has(s.Board[c].Kind()) {
			cells.Add(c)
		}
	}
	return cells
}

func (r *race) hasArrived(s *state, who side) bool {
	there := r.arrivals(s, who)
	n := there.Count()
	return n > 0 && (n >= r.Count || r.Blocked && isFull(s, &r.goals[who]))
}

func isFull(s *state, cells *engine.Set) bool {
	for c := range cells.All() {
		if s.Board[c] == engine.Empty {
			return false
		}
	}
	return true
}

// isSafe reports whether enough men would be left in the goal after any one capture.
func (r *race) isSafe(s *state, who side) bool {
	there := r.arrivals(s, who)
	if surplus := there.Count() - max(r.Count, 1); surplus != 0 {
		return surplus > 0
	}
	for c := range there.All() {
		if _, attacked := s.Attacker(c, who.Other()); attacked {
			return false
		}
	}
	return true
}

// canArrive reports whether the side to move can draw by arriving too.
func (r *race) canArrive(s *state) bool {
	var space [64]move
	return slices.ContainsFunc(s.PseudoLegal(space[:0]), func(m move) bool {
		return r.men[s.Turn].Has(m.Man()) && r.goals[s.Turn].Has(m.To()) && s.Judge(m) == nil
	})
}
