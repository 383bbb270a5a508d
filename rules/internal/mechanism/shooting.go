package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// shooting captures as in Rifle chess: the victim goes and the captor stays, so it
// neither promotes nor loses a right to castle.
type shooting struct{ keyless }

func (*shooting) Settle(def *spec.Definition) bool { return def.Capture.By == spec.Shooting }

func (*shooting) Describe(d *explain.Description) {
	d.Add(explain.Capture, true, "A man captures by shooting: the victim goes, and the captor stays where it is.")
}

func (*shooting) Install(c engine.Compiler) engine.Promises {
	c.Stays = func(m move) bool { return m.Is(engine.Captures) }
	return engine.PlacesOneMan | engine.KeepsArmy | engine.KeepsPlaces
}
