package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// compulsoryCapture leaves a side that can capture only its captures, as in Losing chess.
type compulsoryCapture struct{ On bool }

func (o *compulsoryCapture) Keys(k spec.Keys) { k.Flag("capture.compulsory", &o.On) }

func (o *compulsoryCapture) Settle(*spec.Definition) bool { return o.On }

func (o *compulsoryCapture) audit(a Audit) {
	a.Refuse(o.On && a.Capture.By == spec.NoCapture, captureKeys+"capture.compulsory", "capture cannot be compulsory where nothing is captured")
}

func (*compulsoryCapture) Describe(d *explain.Description) {
	d.Add(explain.Capture, true, "A player who can capture must, choosing freely among the captures.")
}

func (*compulsoryCapture) Install(c engine.Compiler) engine.Promises {
	c.Sifts.Add(func(s *state, moves []move, start int) []move {
		if len(moves) == start || !s.HasMove(engine.Captures) {
			return moves
		}
		return engine.Keep(moves, start, func(m move) bool { return m.Is(engine.Captures) })
	})
	c.SiftedWhy.Add(whyCaptureIsDue)
	return engine.OnlyForbids | engine.NeverTraps | engine.Placeless
}

func whyCaptureIsDue(s *state, _ move) string {
	e, m := explain.In(s), s.Legal(nil)[0]
	victims := s.Captured(m)
	victim := m.Victim()
	for c := range victims.All() {
		if !victims.Has(victim) {
			victim = c
		}
	}
	switch {
	case !m.Is(engine.Captures):
		return ""
	case m.IsDrop():
		return "a capture is compulsory: a drop can take " + e.ManOn(victim)
	}
	return "a capture is compulsory: " + e.ManOn(m.From()) + " can take " + e.ManOn(victim)
}
