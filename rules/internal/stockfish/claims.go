package stockfish

import (
	"slices"

	"github.com/boardpress/boardpress/internal/base/naming"
)

// claims tells of the rules that turn on a game's history. As in chess, boardpress
// leaves them to the players: it lets play go on, and accepts the result that is given.
func (t *translator) claims() {
	t.accept("nMoveRuleTypes", "nMoveRule", "nFoldRule", "nFoldValue", "nFoldValueAbsolute", "moveRepetitionIllegal", "materialCounting")
	repeats := t.number("nFoldRule") > 0
	rules := slices.DeleteFunc([]string{
		when(repeats && (t.isChanged("nFoldValue") || t.isChanged("nFoldRule") || t.flag("moveRepetitionIllegal")), "repetition"),
		when(t.flag("perpetualCheckIllegal") && repeats, "perpetual check"),
		when(t.word("chasingRule") != "none" && repeats, "chasing"),
		when(t.word("countingRule") != "none", "counting"),
		when(t.isChanged("nMoveRule") && t.number("nMoveRule") > 0, itoa(t.number("nMoveRule"))+" moves without progress"),
	}, func(rule string) bool { return rule == "" })
	if len(rules) > 0 {
		t.caveat("The rules on %s are not applied.", naming.List(rules, "and"))
	}
}
