package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

const conditions = "conditions."

// The promises of a limit, under which men go only where they could anyway, but an open ray may be no check.
const (
	onlyLimits = mayWakeChecks | engine.Shifts
	// mayWakeChecks is for one by which a move elsewhere may make that ray a check.
	mayWakeChecks = engine.Travels | engine.PlacesOneMan | engine.KeepsArmy | engine.KeepsPlaces | engine.WonByChecks
)

// limit returns a limit on the moves of men that stand on the board.
func limit(grade engine.Grade, applies func(*state, side, move) bool, why func(explain.Explainer, move) string) engine.Limit {
	return engine.Limit{
		Grade:   grade,
		Applies: applies,
		Ban:     engine.Ban{Why: func(s *state, m move) string { return why(explain.In(s), m) }},
	}
}

// startsOnBoard reports whether a move is neither a drop nor a pass.
func startsOnBoard(m move) bool { return m.Type() == engine.Step || m.IsCastling() }

// needsPlainBoard refuses a condition that is on, in a game whose men do not simply move and capture on one board.
func (a Audit) needsPlainBoard(on bool, key string) {
	keys := conditions + key + " "
	a.Refuse(on && a.Capture.By != spec.Replacement, keys+captureKeys, key+" needs capture by replacement")
	a.Refuse(on && a.Start.Boards > 1, keys+"start effects.transfer", key+" cannot be played on several boards")
	for i := range a.Men {
		man := &a.Men[i]
		a.Refuse(on && (man.HasChains() || man.HasStandingPromotion()), keys+"men."+man.Letter,
			key+" cannot be combined with chains of hops or standing promotions")
	}
}
