package mechanism

import (
	"fmt"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/fen"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// checkCount lets a side win by giving check often enough, as in Three-check.
type checkCount struct{ Needed int }

func (n *checkCount) Keys(k spec.Keys) { k.Number("ends.checks", &n.Needed, 99) }

func (n *checkCount) Settle(def *spec.Definition) bool {
	def.Traits.Checks = n.Needed
	return n.Needed > 0
}

func (n *checkCount) audit(a Audit) {
	a.Refuse(n.Needed > 0 && (!a.Check.Binding || !a.HasRoyal() || settings[*noChecking](a.Definition).On), "ends.checks check",
		"checks cannot be counted in a game without check")
}

func (n *checkCount) times() string {
	if n.Needed == 1 {
		return "once"
	}
	return fmt.Sprintf("%d times", n.Needed)
}

func (n *checkCount) Describe(d *explain.Description) {
	d.AddEnd(explain.Ends, "gives check "+n.times(), spec.Win)
}

func (n *checkCount) Install(c engine.Compiler) engine.Promises {
	at := c.Reserve(2)
	given := func(s *state) []uint8 { return s.Memory[at:][:2] }
	c.Turns.Add(func(s *state) bool {
		if s.InCheck() {
			given(s)[s.Turn]++
		}
		return false
	})
	c.Ends.Add(end(func(s *state, who side) bool { return int(given(s)[who]) >= n.Needed }, spec.Win, " has given check "+n.times()))
	c.Reads.Add(func(s *state, from *fen.Record) error {
		for who, checks := range from.Checks {
			given(s)[who] = uint8(min(max(checks, 0), n.Needed))
		}
		return nil
	})
	c.Writes.Add(func(s *state, into *fen.Record) { into.Checks = [2]int{int(given(s)[0]), int(given(s)[1])} })
	return engine.OnlyEnds | engine.WonByChecks
}
