package stockfish

import (
	"errors"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/rules/internal/fen"
)

const mostChecks = 99

// readStart reports whether the start position can be used. Later steps may change t.start.
func (t *translator) readStart() bool {
	text := t.word("startFen")
	start, err := fen.Parse(text, fen.Dialect{Hands: t.isChanged("pieceDrops") || t.isChanged("seirawanGating"), Ranks: t.ranks, Checks: mostChecks})
	if fault, ok := errors.AsType[*fen.Error](err); ok {
		t.refuse("startFen", "%s", fault.Message)
		return false
	}
	if start.Files != t.files || start.Ranks != t.ranks || start.Boards != 1 {
		t.refuse("startFen", "the start position has %d files and %d ranks, but maxFile and maxRank say %d and %d", start.Files, start.Ranks, t.files, t.ranks)
		return false
	}
	if start.Castling.Text == "" {
		start.Castling.Text = "-"
	}
	// The engine counts the checks that are still needed, and takes one for granted.
	needed := [2]int{1, 1}
	if slices.ContainsFunc(strings.Fields(text)[1:], func(field string) bool { return strings.Index(field, "+") > 0 }) {
		needed = [2]int{mostChecks - start.Checks[0], mostChecks - start.Checks[1]}
	}
	if min(needed[0], needed[1]) == 0 {
		t.refuse("startFen", "a side has already given all its checks")
		return false
	}
	t.checks = max(needed[0], needed[1])
	start.Checks = [2]int{t.checks - needed[0], t.checks - needed[1]}
	t.start = start
	return true
}

func (t *translator) writeStart() {
	for _, p := range t.start.Men() {
		isSynonym := slices.ContainsFunc(t.pieces[:], func(other piece) bool { return other.synonym == p.Letter })
		if t.manLettered(p.Letter) == nil && !isSynonym {
			t.refuse("startFen", "the start position has a man %s, but no option gives that letter", p.Letter)
		}
	}
	var d fen.Dialect
	if t.flag("checkCounting") {
		d.Checks = t.checks
	}
	t.ask("startFen")
	t.start.HasHands = t.isChanged("pieceDrops")
	t.set("start", quoted(t.start.Format(d)))
}

// startsWith reports whether either side has such a man at the start, on the board or in hand.
func (t *translator) startsWith(letter string) bool {
	return slices.ContainsFunc(t.start.Men(), func(p fen.Symbol) bool { return p.Letter == letter })
}
