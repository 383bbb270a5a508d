package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// sight hides part of the board from each player, as in Kriegspiel and Dark chess.
type sight struct{ Sees int }

// The values of Sees.
const (
	seesAll = iota
	seesOwnMen
	seesMoves
	seesMovesAndDrops
)

func (g *sight) Keys(k spec.Keys) {
	k.Choice("sight", &g.Sees, "all", "own-men", "moves", "moves-and-drops")
}

func (g *sight) Settle(def *spec.Definition) bool {
	def.Traits.Hidden = g.Sees != seesAll
	return def.Traits.Hidden
}

func (g *sight) Describe(d *explain.Description) {
	d.Add(explain.Sight, g.Sees == seesOwnMen, "A player sees only his own men.")
	d.Add(explain.Sight, g.Sees >= seesMoves, "A player sees his own men, and the squares that they can move to or capture on.")
	d.Add(explain.Sight, g.Sees == seesMovesAndDrops, "A man in hand reveals the squares that it could be dropped on.")
}

func (g *sight) Install(c engine.Compiler) engine.Promises {
	c.Sees = g.seen
	return engine.Everything
}

func (g *sight) seen(s *state, who side) engine.Set {
	seen := s.Occupied[who]
	if g.Sees == seesOwnMen {
		return seen
	}
	own := *s
	if own.Turn != who {
		own.Pass()
	}
	for _, m := range own.PseudoLegal(nil) {
		switch {
		case m.IsDrop() && g.Sees == seesMovesAndDrops:
			seen.Add(m.To())
		case m.Type() == engine.Step && own.IsSafe(m):
			seen.Add(m.To())
			seen.Add(m.Victim())
		}
	}
	if king, _, found := own.FindCheck(who.Other()); found {
		seen.Add(king)
	}
	return seen
}
