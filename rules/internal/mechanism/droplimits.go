package mechanism

import (
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// dropLimits bars drops by what they lead to, as shogi does for its pawns.
type dropLimits struct{ NoCheck, SeenOnly bool }

func (l *dropLimits) Keys(k spec.Keys) {
	k.NegatedFlag("drops.check", &l.NoCheck)
	k.NegatedFlag("drops.unseen", &l.SeenOnly)
}

func (l *dropLimits) Settle(def *spec.Definition) bool {
	return def.HasHands() && (l.NoCheck || l.SeenOnly || slices.ContainsFunc(def.Men, func(m spec.Man) bool { return m.DropPerFile > 0 || m.NoDropMate }))
}

func (l *dropLimits) audit(a Audit) {
	a.Refuse(l.SeenOnly && settings[*sight](a.Definition).Sees != seesMoves, "drops.unseen sight", `drops limited to seen squares need "sight: moves"`)
}

func (l *dropLimits) Describe(d *explain.Description) {
	d.Add(explain.Drops, l.NoCheck, "A drop may not give check.")
	d.Add(explain.Drops, l.SeenOnly, "The square must be one that the player sees.")
}

func (l *dropLimits) Install(c engine.Compiler) engine.Promises {
	c.Bans.Add(engine.Ban{Applies: dropsOnFullFile, Why: func(s *state, m move) string {
		e := explain.In(s)
		return fmt.Sprintf("%s may have no more %s on the %c-file", e.Mover(), explain.Plural(e.Name(m.Man())), 'a'+s.Rules.FileOf(m.To()))
	}})
	if l.SeenOnly {
		c.Bans.Add(engine.Ban{Applies: dropsUnseen, Why: func(s *state, m move) string {
			e := explain.In(s)
			return fmt.Sprintf("%s is not visible to %s, who may drop only on a square that he can see", e.Square(m.To()), e.Mover())
		}})
	}
	if l.NoCheck {
		c.Bans.Add(ban(func(s *state, m move) bool { return m.IsDrop() && s.WouldCheck(m) }, "a drop may not give check"))
	}
	c.Bans.Add(engine.Ban{Applies: dropMates, Why: func(s *state, m move) string {
		return "a dropped " + explain.In(s).Name(m.Man()) + " may not give mate"
	}})
	return engine.OnlyForbids
}

func dropsOnFullFile(s *state, m move) bool {
	r, p := s.Rules, engine.PieceOf(s.Turn, m.Man())
	if !m.IsDrop() || r.Man(p).DropPerFile == 0 {
		return false
	}
	n := 0
	for rank := range r.Ranks {
		if s.Board[r.CellAt(r.FileOf(m.To()), rank, 0)].Unmarked() == p {
			n++
		}
	}
	return n >= r.Man(p).DropPerFile
}

func dropsUnseen(s *state, m move) bool {
	var space [16]move
	return m.IsDrop() && !slices.ContainsFunc(s.FilteredPseudoLegal(space[:0], engine.Filter{To: m.To(), HasTo: true}), s.IsSafe)
}

// dropMates needs only to find one answer that leaves the king safe: asking in
// turn whether that answer mates could go on for as long as the hands last.
func dropMates(s *state, m move) bool {
	if !m.IsDrop() || !s.Rules.Man(engine.PieceOf(s.Turn, m.Man())).NoDropMate {
		return false
	}
	next := *s
	next.Play(m)
	if !next.InCheck() {
		return false
	}
	var space [128]move
	return !slices.ContainsFunc(next.PseudoLegal(space[:0]), next.IsSafe)
}
