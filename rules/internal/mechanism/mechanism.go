// Package mechanism holds the rules that only some games have, one to a file. A file
// brings its keys (Keys), says when it is in play (Settle), hooks its rule and its state
// into the engine (Install) and describes itself (Describe). It may also refuse
// combinations (audit.go). To add one, write the file and list it in all.go.
package mechanism

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// Mechanism is what each file provides.
type Mechanism interface {
	spec.Mechanism
	engine.Mechanism
	explain.Mechanism
}

// Short names for the words that every file uses.
type (
	state = engine.State
	move  = engine.Move
	cell  = engine.Cell
	side  = engine.Side
)

// keyless is embedded in a mechanism that the engine's own keys switch on.
type keyless struct{}

func (keyless) Keys(spec.Keys) {}

// noFault is the check of a group whose keys are all optional.
func noFault() string { return "" }

// settings returns a game's settings of another mechanism.
func settings[M Mechanism](def *spec.Definition) M {
	i := slices.IndexFunc(def.Mechanisms, func(m spec.Mechanism) bool { _, is := m.(M); return is })
	return def.Mechanisms[i].(M)
}

// ban returns a ban whose words are the same for every move.
func ban(applies func(*state, move) bool, why string) engine.Ban {
	return engine.Ban{Applies: applies, Why: func(*state, move) string { return why }}
}

// end returns the rule that gives a fate to a side of which a test holds. Its words follow the side's name.
func end(holds func(*state, side) bool, fate spec.Fate, words string) engine.End {
	return engine.End{
		Fate: fateIf(holds, fate),
		Why:  func(s *state, who side) string { return s.Rules.Spec.Sides[who] + words },
	}
}

func fateIf(holds func(*state, side) bool, fate spec.Fate) func(*state, side) spec.Fate {
	return func(s *state, who side) spec.Fate {
		if holds(s, who) {
			return fate
		}
		return spec.PlayOn
	}
}
