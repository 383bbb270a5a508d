package mechanism

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// custody takes the men that a move closes in, as in the tafl games.
type custody struct {
	Hostile    *spec.Region
	ShieldWall bool
}

func (u *custody) Keys(k spec.Keys) {
	k.Region("capture.hostile", &u.Hostile)
	k.Flag("capture.shield-wall", &u.ShieldWall)
}

func (*custody) Settle(def *spec.Definition) bool { return def.Capture.By == spec.Custody }

func (*custody) audit(a Audit) {
	a.Refuse(a.Capture.By != spec.Custody && (a.Has("capture.hostile") || a.Has("capture.shield-wall")), "capture.hostile capture.shield-wall",
		`hostile squares and shield walls need "by: custody"`)
}

func (u *custody) Describe(d *explain.Description) {
	d.Add(explain.Capture, true, "A move takes each enemy that it closes in between the mover and a friend, along a rank or file. Moving in between two enemies is safe.")
	d.Add(explain.Capture, u.Hostile != nil, "An empty square serves as that friend on %s.", d.Squares(u.Hostile))
	d.Add(explain.Capture, u.ShieldWall, "A row of men on an edge is taken when both its ends are closed and each has an enemy before it; a royal man survives.")
}

// custodyRules is custody on one size of board.
type custodyRules struct {
	hostile      [2]engine.Set
	surroundedOn [64]engine.Set // by unmarked piece
	shieldWalls  bool
}

func (u *custody) Install(c engine.Compiler) engine.Promises {
	rules := &custodyRules{shieldWalls: u.ShieldWall}
	for who := range side(2) {
		rules.hostile[who] = c.Region(u.Hostile, who)
		for i, man := range c.Spec.Men {
			rules.surroundedOn[engine.PieceOf(who, engine.Kind(i+1))] = c.Region(man.SurroundedOn, who)
		}
	}
	c.Completes.Add(rules.markCaptures)
	c.Takes.Add(func(moved *state, m move) engine.Set { return rules.victims(moved, m.To(), m.To()) })
	c.Effects.Add(func(s *state, act engine.Act) engine.Act {
		victims := rules.victims(s, act.Actor, act.Actor)
		for victim := range victims.All() {
			s.Capture(victim)
		}
		return act
	})
	return engine.PlacesOneMan | engine.KeepsArmy | engine.KeepsPlaces
}

// markCaptures does not play a move, if it is a plain step.
func (u *custodyRules) markCaptures(s *state, moves []move, start int) []move {
	for i, m := range moves[start:] {
		var victims engine.Set
		if m.Type() == engine.Step && m.Promotion() == 0 {
			victims = u.victims(s, m.From(), m.To())
		} else {
			victims = s.Captured(m | engine.Captures)
		}
		if victims != (engine.Set{}) {
			moves[start+i] |= engine.Captures
		}
	}
	return moves
}

// custodyBoard is the board as a man that has just arrived finds it.
type custodyBoard struct {
	*state
	*custodyRules
	man      engine.Piece
	from, to cell
}

// victims returns the enemies that the man on from closes in by arriving on a cell, which may be the same.
func (u *custodyRules) victims(s *state, from, at cell) (victims engine.Set) {
	r, b := s.Rules, &custodyBoard{s, u, s.Board[from], from, at}
	if r.Man(b.man).Unarmed {
		return victims
	}
	for _, d := range engine.Directions[:4] {
		c, ok := r.Shift(at, d.Files, d.Ranks)
		if !ok || !b.isCapturable(c) {
			continue
		}
		if b.isEnclosed(c, d) {
			victims.Add(c)
		}
		if b.shieldWalls {
			victims = engine.Union(victims, b.shieldWall(c, d))
		}
	}
	return victims
}

func (b *custodyBoard) at(c cell) engine.Piece {
	switch c {
	case b.to:
		return b.man
	case b.from:
		return engine.Empty
	}
	return b.Board[c]
}

func (b *custodyBoard) isCapturable(c cell) bool {
	p := b.at(c)
	return p.IsOf(b.man.Side().Other()) && b.Rules.Man(b.man).Takes.Has(b.Rules.Man(p).Letter)
}

// isWall reports whether the cell next to c holds an armed friend, or is hostile
// to the enemy and holds none of his men.
func (b *custodyBoard) isWall(c cell, d engine.Direction) bool {
	r, own := b.Rules, b.man.Side()
	c, ok := r.Shift(c, d.Files, d.Ranks)
	if !ok {
		return false
	}
	p := b.at(c)
	return p.IsOf(own) && !r.Man(p).Unarmed || b.hostile[own.Other()].Has(c) && !p.IsOf(own.Other())
}

func (b *custodyBoard) isEnclosed(c cell, beyond engine.Direction) bool {
	if !b.surroundedOn[b.at(c).Unmarked()].Has(c) {
		return b.isWall(c, beyond)
	}
	return !slices.ContainsFunc(engine.Directions[:4], func(d engine.Direction) bool { return !b.isWall(c, d) })
}

// shieldWall returns a row of two or more enemies along an edge, starting at c,
// that is closed at its far end and has a man before each. A royal man survives.
func (b *custodyBoard) shieldWall(c cell, along engine.Direction) (row engine.Set) {
	r := b.Rules
	inward := engine.Direction{Files: along.Ranks, Ranks: along.Files}
	if _, ok := r.Shift(c, -inward.Files, -inward.Ranks); ok {
		inward = engine.Direction{Files: -inward.Files, Ranks: -inward.Ranks}
	}
	if _, ok := r.Shift(c, -inward.Files, -inward.Ranks); ok {
		return engine.Set{}
	}
	for length := 1; b.isCapturable(c) && b.isWall(c, inward); length++ {
		if !r.Royal.Has(b.at(c).Kind()) {
			row.Add(c)
		}
		if length > 1 && b.isWall(c, along) {
			return row
		}
		next, ok := r.Shift(c, along.Files, along.Ranks)
		if !ok {
			break
		}
		c = next
	}
	return engine.Set{}
}
