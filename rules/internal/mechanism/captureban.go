package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// captureBan forbids every capture, but leaves check as it is: the problemists' NoCapture.
type captureBan struct{ On bool }

func (b *captureBan) Keys(k spec.Keys) { k.Flag(conditions+"no-capture", &b.On) }

func (b *captureBan) Settle(*spec.Definition) bool { return b.On }

func (*captureBan) Describe(d *explain.Description) {
	d.Add(explain.Conditions, true, "No move may capture, but men give check as if they could.")
}

func (*captureBan) Install(c engine.Compiler) engine.Promises {
	c.Bans.Add(ban(func(_ *state, m move) bool { return m.Is(engine.Captures) }, "no move may capture"))
	return engine.OnlyForbids &^ engine.WonByMate
}
