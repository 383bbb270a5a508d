package mechanism

import (
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// walls makes a player also bar a square, as in Duck chess and the Game of the Amazons.
type walls struct {
	Rule              int
	On                *spec.Region
	Instead, NoShield bool
}

// The values of Rule.
const (
	noWalls = iota
	wallAnywhere
	wallIsDuck
	wallIsArrow
	wallBehind
	wallFromEdge
)

func (w *walls) Keys(k spec.Keys) {
	k.Group("walls", func() { *w = walls{} }, func() string {
		switch {
		case w.Rule == noWalls:
			return `walls need a "rule": anywhere, duck, arrow, behind or edge`
		case w.Instead && (w.Rule == wallIsArrow || w.Rule == wallBehind):
			return `that rule needs a move, so the wall cannot be placed "instead" of one`
		}
		return ""
	})
	k.Choice("walls.rule", &w.Rule, "none", "anywhere", "duck", "arrow", "behind", "edge")
	k.Region("walls.on", &w.On)
	k.Flag("walls.instead", &w.Instead)
	k.NegatedFlag("walls.shield", &w.NoShield)
}

func (w *walls) Settle(def *spec.Definition) bool {
	if def.Traits.Walls = w.Rule != noWalls; def.Traits.Walls {
		def.Traits.Wall, def.Traits.Passes = w.name(), w.Instead // a wall alone is a pass that places one
	}
	return def.Traits.Walls
}

func (w *walls) name() string {
	if w.Rule == wallIsDuck {
		return engine.Duck
	}
	return "wall"
}

func (*walls) audit(a Audit) {
	on := a.Traits.Walls
	a.Refuse(on && a.Traits.Gates, "walls gating", "walls cannot be combined with gating: a move has room for one further choice")
	a.Refuse(on && settings[*pass](a.Definition).On, "walls turns.pass", "walls cannot be combined with passing: it is unclear whether a pass places one")
	a.refuseWithPlacing(on, "walls")
}

func (w *walls) Describe(d *explain.Description) {
	when := "After his move a player must"
	if w.Instead {
		when = "Instead of a move a player may"
	}
	d.Add(explain.Turns, true, "%s %s. No man may land on it or ride through it.", when, [...]string{
		wallAnywhere: "put a wall on an empty square",
		wallIsDuck:   "bring the duck to another empty square",
		wallIsArrow:  "put a wall on an empty square to which that man could move next",
		wallBehind:   "put a wall on the square that he has left",
		wallFromEdge: "put a wall on an empty square at the edge, or next to a wall along a rank or file",
	}[w.Rule])
	d.Add(explain.Turns, w.On != nil, "It goes only on %s.", d.Squares(w.On))
	d.Add(explain.Turns, w.NoShield, "It cannot answer a check, or excuse a move into one.")
}

// wallSites is the rule on one size of board.
type wallSites struct {
	*walls
	region [2]engine.Set
}

func (w *walls) Install(c engine.Compiler) engine.Promises {
	on := w.On
	if on == nil {
		on = spec.Everywhere()
	}
	sites := &wallSites{w, [2]engine.Set{c.Region(on, engine.White), c.Region(on, engine.Black)}}
	c.AllowHopsOverWalls()
	if w.Instead {
		c.Moves.Add(sites.appendWallsAlone)
		c.Prepares.Add(placeWall)
	} else {
		c.Completes.Add(engine.Each(sites.appendWalled))
		c.Bans.Add(ban(func(_ *state, m move) bool { return !m.Is(engine.Places) }, "that move leaves no square for the "+w.name()))
		c.Effects.Add(func(s *state, act engine.Act) engine.Act {
			placeWall(s, act.Move)
			return act
		})
	}
	if w.NoShield {
		c.Bans.Add(ban(shieldsByPlacing, fmt.Sprintf("the %s may not shield the %s", w.name(), explain.KingName(c.Spec))))
	}
	c.WhyNots.Add(sites.whyNot)
	return engine.KeepsArmy | engine.KeepsPlaces
}

func placeWall(s *state, m move) {
	if m.Is(engine.Places) {
		s.PlaceWall(m.SecondTo())
	}
}

func (w *wallSites) appendWallsAlone(s *state, moves []move, f engine.Filter) []move {
	if f.Type != engine.Pass {
		return moves
	}
	return w.appendEach(s, moves, engine.NewMove(engine.Pass, 0, 0, 0))
}

// appendWalled keeps a move that has no square for its wall, for a ban to say so.
func (w *wallSites) appendWalled(s *state, moves []move, m move) []move {
	if walled := w.appendEach(s, moves, m); len(walled) > len(moves) {
		return walled
	}
	return append(moves, m)
}

func (w *wallSites) appendEach(s *state, moves []move, m move) []move {
	moved := *s
	moved.MoveMen(m)
	for c := range w.region[s.Turn].All() {
		if moved.Board[c] == engine.Empty && w.allows(&moved, m, c) {
			moves = append(moves, m.WithSecond(engine.Places, c, 0))
		}
	}
	return moves
}

// allows applies the rule to an empty cell, once the men have moved.
func (w *walls) allows(moved *state, m move, c cell) bool {
	switch w.Rule {
	case wallIsArrow:
		return moved.CanGo(m.To(), c)
	case wallBehind:
		return c == m.From()
	case wallFromEdge:
		return slices.ContainsFunc(engine.Directions[:4], func(d engine.Direction) bool {
			next, onBoard := moved.Rules.Shift(c, d.Files, d.Ranks)
			return !onBoard || moved.Board[next] == engine.Hole
		})
	}
	return true
}

func (w *wallSites) whyNot(s *state, q engine.Query) string {
	return explain.In(s).WhyNotPlaced(q, func(m move) string {
		switch {
		case q.AlsoKind != 0 || q.Also.File == 0 || q.Also.Rank == 0:
			return "a move places the " + w.name() + ", and no man"
		case w.Instead && m.Type() != engine.Pass:
			return "a player either moves or places the " + w.name()
		}
		moved := *s
		moved.MoveMen(m)
		return w.whyNotOn(explain.In(&moved), m, s.Rules.CellOf(q.Also, 0))
	})
}

func (w *wallSites) whyNotOn(e explain.Explainer, m move, c cell) string {
	switch {
	case e.Board[c] == engine.Hole && w.Rule == wallIsDuck:
		return "the duck must leave " + e.Square(c)
	case e.Board[c] != engine.Empty:
		return fmt.Sprintf("the %s needs an empty square, and %s is in the way", w.name(), e.ManOn(c))
	case !w.region[e.Turn].Has(c):
		return fmt.Sprintf("%s may not put the %s on %s", e.Mover(), w.name(), e.Square(c))
	case w.Rule == wallIsArrow:
		return fmt.Sprintf("%s cannot reach %s with its wall", e.ManOn(m.To()), e.Square(c))
	case w.Rule == wallBehind:
		return "the wall goes on " + e.Square(m.From()) + ", the square just left"
	}
	return e.Square(c) + " is neither at the edge nor next to a wall"
}
