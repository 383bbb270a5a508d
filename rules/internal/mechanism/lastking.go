package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// lastKing lets a side that has several royal men lose all but the last, as in Spartan chess.
type lastKing struct {
	Spare    int
	Last     map[string]int // if set, only these kinds have spares, and each is counted by itself
	NoRescue spec.Letters   // promotion to one of these does not answer a check
}

// The values of Spare.
const (
	noSpareKings = iota
	spareKings
	dupleCheck // but an attack on all at once is check
)

func (l *lastKing) Keys(k spec.Keys) {
	k.Choice("check.spare-kings", &l.Spare, "none", "free", "duple")
	k.NumbersByLetter("check.last", &l.Last, spec.MaxCells)
	k.Letters("check.no-rescue-by", &l.NoRescue)
}

func (l *lastKing) Settle(def *spec.Definition) bool {
	if !def.Check.Binding {
		*l = lastKing{}
	}
	def.Traits.SpareKings = l.Spare != noSpareKings || len(l.Last) > 0
	return def.Traits.SpareKings
}

func (l *lastKing) audit(a Audit) {
	const key = "check.spare-kings check.last "
	on := a.Traits.SpareKings
	a.Refuse(on && !a.HasRoyal(), key+"men", `spare kings need a man with "royal: true"`)
	for _, man := range a.Men {
		a.Refuse(l.Last[man.Letter] > 0 && !man.Royal, key+"men", "the man "+man.Letter+` needs "royal: true" for its last to be checked`)
	}
	a.Refuse(on && len(l.Last) == 0 && a.Captives.To != spec.OutOfPlay, key+"captives",
		`spare kings cannot be combined with captives: it is unclear whether a king in hand counts; "last" counts only those on the board`)
	a.Refuse(on && a.Traits.LosesKings, key+"effects", "spare kings cannot be combined with an effect that removes kings: it is unclear which it may remove")
	a.Refuse(on && a.Check.NoFacing, key+"check.facing", "spare kings cannot be combined with a ban on facing: it is unclear which of them it binds")
	a.Refuse(!on && l.NoRescue != nil && a.Has("check.no-rescue-by"), "check.no-rescue-by", `no-rescue-by needs "spare-kings" or "last"`)
}

func (l *lastKing) Describe(d *explain.Description) {
	d.Add(explain.Check, len(l.Last) == 0, "That holds only for a side's last %s: while it has more, they may be attacked and captured like other men.", explain.KingName(d.Definition))
	for _, man := range d.Men {
		d.Add(explain.Check, l.Last[man.Letter] > 0, "While a side has more than %s on the board, they may be attacked and captured like other men.", numbered(l.Last[man.Letter], man.Name))
	}
	d.Add(explain.Check, l.Spare == dupleCheck, "But an attack on all of them at once is check.")
	d.Add(explain.Check, len(l.Last) > 0 && d.HasHands(), "None may be dropped under attack, and a dropped one is no spare until the next move.")
	d.Add(explain.Check, l.NoRescue != nil, "Promotion to %s does not answer a check.", d.AnyOf(l.NoRescue))
}

// spares is lastKing compiled.
type spares struct {
	kinds engine.Kinds     // that may have spares
	with  [32]engine.Kinds // by kind: those that it is counted with
	last  [32]int
}

func (l *lastKing) compile(c engine.Compiler) *spares {
	all := &spares{}
	add := func(kinds engine.Kinds, last int) {
		all.kinds |= kinds
		for k := range kinds.All() {
			all.with[k], all.last[k] = kinds, last
		}
	}
	if len(l.Last) == 0 {
		add(c.Royal, 1)
	}
	for letter, last := range l.Last {
		add(countedAs(c, letter)&c.Royal, last)
	}
	return all
}

func (l *lastKing) Install(c engine.Compiler) engine.Promises {
	all := l.compile(c)
	c.Shelters.Add(func(s *state, king cell, by side) bool {
		k := s.Board[king].Kind()
		if !s.Rules.Royal.Has(k) { // a square that castling crosses
			k = s.Rules.Castling.King
		}
		return s.Royals[by.Other()] > 1 && s.Count(by.Other(), all.with[k]) > all.last[k] && (l.Spare != dupleCheck || !allAttacked(s, all.kinds, by))
	})
	if late := c.KindsOf(l.NoRescue); late != 0 {
		c.Dangers.Add(ban(func(s *state, m move) bool {
			if !late.Has(m.Promotion()) {
				return false
			}
			unpromoted := s.Preview(m &^ move(0).Promoting(m.Promotion()))
			return unpromoted.KingAttacked(s.Turn)
		}, "the king would be in check, and that promotion does not answer it"))
	}
	if c.HasHands && len(l.Last) > 0 {
		c.Dangers.Add(ban(all.isUnsafeDrop, "a royal man may not be dropped under attack, nor to answer a check by being a spare"))
	}
	return engine.KeepsArmy | engine.KeepsPlaces
}

func (all *spares) isUnsafeDrop(s *state, m move) bool {
	if !m.IsDrop() || !all.kinds.Has(m.Man()) {
		return false
	}
	blocked := *s
	blocked.Put(m.To(), engine.Hole)
	_, attacked := blocked.Attacker(m.To(), s.Turn.Other())
	return attacked || blocked.KingAttacked(s.Turn)
}

func allAttacked(s *state, kinds engine.Kinds, by side) bool {
	for c := range s.Occupied[by.Other()].All() {
		if kinds.Has(s.Board[c].Kind()) {
			if _, attacked := s.Attacker(c, by); !attacked {
				return false
			}
		}
	}
	return true
}
