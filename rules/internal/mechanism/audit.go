package mechanism

import (
	"strings"

	"github.com/boardpress/boardpress/rules/internal/spec"
)

// Audit asks the mechanisms, in play or not, what they cannot play in a definition.
type Audit struct {
	*spec.Definition
	// Has reports whether the file itself has a key.
	Has func(key string) bool
	// Refuse reports at the last of the keys, which are separated by spaces.
	Refuse func(applies bool, keys, reason string)
}

// Man calls each mechanism that has a method auditMan.
func (a Audit) Man(man *spec.Man) {
	for _, m := range a.Mechanisms {
		if m, ok := m.(interface{ auditMan(Audit, *spec.Man) }); ok {
			m.auditMan(a, man)
		}
	}
}

// Game calls each mechanism that has a method audit.
func (a Audit) Game() {
	for _, m := range a.Mechanisms {
		if m, ok := m.(interface{ audit(Audit) }); ok {
			m.audit(a)
		}
	}
}

const captureKeys = "capture capture.by "

// needsRoyal refuses an ending that turns on a king, in a game that has none.
func (a Audit) needsRoyal(fate spec.Fate) {
	a.Refuse(fate != spec.PlayOn && !a.HasRoyal(), "ends men", `this ending needs a man with "royal: true"`)
}

// namedRule is a rule that a game may have, with its keys and what a refusal calls it.
type namedRule struct {
	on         bool
	keys, name string
}

// keyed returns a rule that is called by the last part of its key.
func keyed(on bool, key string) namedRule {
	return namedRule{on, key, key[strings.LastIndexByte(key, '.')+1:]}
}

// clash refuses a rule that is in play together with any of the others.
func (a Audit) clash(rule namedRule, others ...namedRule) {
	for _, other := range others {
		a.Refuse(rule.on && other.on, rule.keys+" "+other.keys, rule.name+" cannot be combined with "+other.name)
	}
}
