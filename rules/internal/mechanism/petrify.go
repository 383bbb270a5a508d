package mechanism

import (
	"cmp"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// petrify turns a man that captures into a wall.
type petrify struct{ Men spec.Letters }

func (p *petrify) Keys(k spec.Keys) { k.Letters("effects.petrify", &p.Men) }

func (p *petrify) Settle(def *spec.Definition) bool {
	if p.Men != nil {
		leavesWalls(def)
	}
	return p.Men != nil
}

func leavesWalls(def *spec.Definition) { def.Traits.Wall = cmp.Or(def.Traits.Wall, "wall") }

func (p *petrify) audit(a Audit) {
	a.Refuse(p.Men != nil && (a.Capture.By != spec.Replacement || a.Start.Boards > 1), captureKeys+"effects.petrify",
		"a man turns to stone on the square of its capture, so this needs capture by replacement, on one board")
	a.Refuse(p.Men != nil && a.Traits.SpareKings, "effects.petrify check", "spare kings cannot be combined with petrifying: it is unclear which of them may capture")
}

func (p *petrify) Describe(d *explain.Description) {
	d.Add(explain.Effects, true, "When %s captures, it turns to stone: a wall, which no man may enter or cross.", d.AnyOf(p.Men))
	for _, letter := range d.Existing(p.Men) {
		man := &d.Men[d.Find(letter)]
		d.Add(explain.Effects, man.Royal, "So the %s neither captures nor gives check; but a player who has no move while it bears on his own is mated.", man.Name)
	}
}

func (p *petrify) Install(c engine.Compiler) engine.Promises {
	kinds := countedAs(c, p.Men...)
	if kings := kinds & c.Royal; kings != 0 {
		c.Dangers.Add(ban(func(_ *state, m move) bool { return m.Is(engine.Captures) && kings.Has(m.Man()) },
			"the "+explain.KingName(c.Spec)+" may not capture, for it would turn to stone"))
		c.Disarms.Add(func(s *state, from, _ cell) bool { return kings.Has(s.Board[from].Kind()) })
		c.Ends.Add(end(isCornered, c.Spec.Ends.Mate, " has no move, and the enemy's "+explain.KingName(c.Spec)+" bears on his own"))
	}
	// The stone sets once the move is judged. A pawn that promotes is spared, unless it explodes as its new self.
	explodes := settings[*explosion](c.Spec).On
	c.Sequels.Add(func(s *state, m move) {
		captor, stands := m.Man(), s.Board[m.To()].IsMan()
		if explodes {
			captor = cmp.Or(m.Promotion(), captor)
		}
		if !m.Is(engine.Captures) || !kinds.Has(captor) || explodes && stands {
			return
		}
		if stands {
			s.Remove(m.To())
		}
		s.Put(m.To(), engine.Hole)
	})
	return engine.KeepsArmy | engine.KeepsPlaces
}

// isCornered reports whether the side to move has no move, and an attack on its king that is no check.
func isCornered(s *state, who side) bool {
	return who == s.Turn && s.Rules.Spec.Check.Binding && s.Royals[who] == 1 && !s.InCheck() && s.CountCheckers(s.King[who], who.Other()) > 0 && !s.HasMove(0)
}
