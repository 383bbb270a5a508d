package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// noCapture is a game in which no man is ever taken.
type noCapture struct{ keyless }

func (*noCapture) Settle(def *spec.Definition) bool { return def.Capture.By == spec.NoCapture }

func (*noCapture) audit(a Audit) {
	a.Refuse(a.Capture.By == spec.NoCapture && a.Captives.To != spec.OutOfPlay, captureKeys+"captives", "there are no captives where nothing is captured")
}

func (*noCapture) Describe(d *explain.Description) {
	d.Add(explain.Capture, true, "Nothing is ever captured.")
}

// Install has nothing to add: the engine lets men take only by replacement or shooting.
func (*noCapture) Install(engine.Compiler) engine.Promises {
	return engine.PlacesOneMan | engine.KeepsArmy | engine.KeepsPlaces
}
