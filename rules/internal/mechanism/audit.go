package mechanism

import (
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
