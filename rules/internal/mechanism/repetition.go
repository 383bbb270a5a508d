package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// decisiveRepetition records that repeating a position can win or lose. Like every claim it is
// left to the players; but a side with too few men to mate may then still have won.
type decisiveRepetition struct{ On bool }

func (r *decisiveRepetition) Keys(k spec.Keys) { k.Flag("ends.repetition-decides", &r.On) }

func (r *decisiveRepetition) Settle(def *spec.Definition) bool {
	def.Traits.RepetitionDecides = r.On
	return r.On
}

func (*decisiveRepetition) Describe(d *explain.Description) {
	d.Add(explain.RareEnds, true, "A repetition may decide the game.")
}

func (*decisiveRepetition) Install(engine.Compiler) engine.Promises {
	return engine.Everything &^ (engine.WonByChecks | engine.WonByMate)
}
