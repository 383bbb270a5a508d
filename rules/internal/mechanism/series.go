package mechanism

import (
	"fmt"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// series makes turn n a series of n moves, as in Progressive chess.
type series struct{ Form int }

// The values of Form.
const (
	noSeries = iota
	scottish
	italian
)

func (p *series) Keys(k spec.Keys) { k.Choice("turns.series", &p.Form, "none", "scottish", "italian") }

func (p *series) Settle(def *spec.Definition) bool {
	def.Traits.Series = p.Form != noSeries
	return def.Traits.Series
}

func (p *series) audit(a Audit) {
	on := p.Form != noSeries
	a.Refuse(on && a.Traits.Pushes, "turns.series turns.push", "a turn is either a series or a move and a push")
	a.Refuse(on && (settings[*goal](a.Definition).Reply || settings[*bareKing](a.Definition).Reply), "turns.series ends.goal ends.bare-reply",
		"a last reply is one move, so it cannot be combined with series")
}

func (p *series) Describe(d *explain.Description) {
	d.Add(explain.Turns, true, "Turn n is a series of n moves. En passant is possible only as its first.")
	d.Add(explain.Turns, p.Form == scottish, "A check ends the series early.")
	d.Add(explain.Turns, p.Form == italian, "Only its last move may give check.")
}

func (p *series) Install(c engine.Compiler) engine.Promises {
	c.Turns.Add(seriesGoesOn)
	c.Numbered.Add(func(*state) bool { return true })
	promises := engine.Everything &^ (engine.PlainPlay | engine.WonByMate)
	if p.Form == scottish {
		return promises
	}
	c.Bans.Add(engine.Ban{
		Applies: func(s *state, m move) bool { return s.Played+1 < s.Number && s.WouldCheck(m) },
		Why: func(s *state, _ move) string {
			return fmt.Sprintf("only the last move of a series may give check, and this is move %d of %d", s.Played+1, s.Number)
		},
	})
	return promises&^engine.NeverTraps | engine.BarsOnlyChecks
}

// seriesGoesOn counts the move just made. A check is always the last of its series, and so is taking the king.
func seriesGoesOn(s *state) bool {
	s.Played++
	return !s.InCheck() && s.Played < s.Number && !s.HasLostKing(s.Turn.Other())
}
