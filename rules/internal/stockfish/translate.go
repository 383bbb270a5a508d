package stockfish

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/rules/internal/definition"
	"github.com/boardpress/boardpress/rules/internal/fen"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

var sideNames = [2]string{"White", "Black"}

// translator writes a game's definition. An option that has been changed from its
// default, and that no step asks for, is refused: so a step asks only for what it then plays.
type translator struct {
	*game
	board
	ours    definition.Parents
	start   *fen.Record
	checks  int // how many win, if they are counted
	men     []*man
	root    node
	asked   map[string]bool
	cause   origin // the changed option that was asked for last
	caveats []string
}

func translate(g *game, ours definition.Parents) (*spec.Definition, string) {
	t := &translator{game: g, ours: ours, asked: map[string]bool{}}
	t.board = board{t.number("maxFile"), t.number("maxRank")}
	if !t.readStart() {
		return nil, ""
	}
	t.chooseMen()
	for _, step := range slices.Concat([]func(){t.names, t.movements, t.promotions}, t.moveSteps(), t.endSteps(), []func(){t.refuseFalseChecks, t.claims, t.looks, t.writeStart}) {
		t.cause = origin{}
		step()
	}
	t.refuseTheRest()
	if diag.Count(t.faults, diag.Error) > 0 {
		return nil, ""
	}
	if len(t.caveats) > 0 {
		t.set("caveat", quoted(strings.Join(t.caveats, " ")))
	}
	return t.readBack(string(t.root.writeBlock(nil, "")))
}

func (t *translator) names() {
	t.set("name", quoted(t.printedName()))
	t.set("id", quoted(t.name))
	for _, key := range []string{"caveat", "sides", "start", "board", "regions"} {
		t.set(key, "") // keeps its place
	}
	t.accept("pieceToCharTable", "pocketSize", "pieceValueMg", "pieceValueEg")
}

// readBack reads the definition as it would any user's, and traces its faults to the options behind them.
func (t *translator) readBack(text string) (*spec.Definition, string) {
	file := source.New("game.yaml", text)
	def, faults := definition.Read(file, nil, false)
	for _, d := range faults {
		if d.Severity == diag.Error {
			t.refuseLine(t.root.causeAt(file.Offset(d.Line, d.Column)), "%s", d.Message)
		}
	}
	return def, text
}

func (t *translator) refuseTheRest() {
	for _, o := range options().inOrder {
		if !t.asked[o.name] && t.isChanged(o.name) {
			t.refuse(o.name, "boardpress has no such rule")
		}
	}
}

// refuse reports that an option cannot be played, and why. It takes the stem of a pair of options too.
func (t *translator) refuse(name, format string, args ...any) {
	line := t.settings[name].origin
	for _, side := range sideNames {
		if options().byName[name] == nil && line.Key.Text == "" {
			line = t.settings[name+side].origin
		}
	}
	t.refuseLine(cmp.Or(line, t.cause), format, args...)
}

func (t *translator) refuseLine(line origin, format string, args ...any) {
	at, what := line.Key.Span, strings.TrimPrefix(line.Key.Text, ".")
	if len(line.Value.Text) <= 20 {
		what += " = " + line.Value.Text
	}
	switch {
	case line.Key.Text == "":
		at, what = t.heading, t.name
	case line.builtin != "":
		at, what = t.heading, fmt.Sprintf("%s, which is part of %s,", what, t.ancestor)
	}
	message := what + " cannot be played: " + fmt.Sprintf(format, args...)
	if !slices.ContainsFunc(t.faults, func(d diag.Diagnostic) bool { return d.Message == message }) {
		t.report(at, "%s", message)
	}
}

// set gives a key such as "ends.goal.on" a value in YAML, in place of all that it had. The value "" removes it.
func (t *translator) set(path, value string) {
	n := t.root.find(path)
	n.value, n.children, n.cause = value, nil, t.cause
}

// setIf is set, if the condition holds.
func (t *translator) setIf(condition bool, path, value string) {
	if condition {
		t.set(path, value)
	}
}

// caveat adds a sentence to what is said wherever the game is offered.
func (t *translator) caveat(format string, args ...any) {
	t.caveats = append(t.caveats, fmt.Sprintf(format, args...))
}

// accept passes over options, or pairs of them, that have no bearing on this game.
func (t *translator) accept(names ...string) {
	for _, name := range names {
		t.asked[name], t.asked[name+"White"], t.asked[name+"Black"] = true, true, true
	}
}

// isChanged does not count as asking for the option.
func (t *translator) isChanged(name string) bool {
	o := options().byName[name]
	return t.setting(o).value != o.initial
}

func (t *translator) ask(name string) value {
	s := t.setting(options().byName[name])
	t.asked[name] = true
	if t.isChanged(name) {
		t.cause = s.origin
	}
	return s.value
}

func (t *translator) flag(name string) bool { return t.ask(name).word == "true" }

// word is for a choice, castling rights or text.
func (t *translator) word(name string) string { return t.ask(name).word }

// number is also for a file or a rank, which count from 1.
func (t *translator) number(name string) int { return t.ask(name).number }

func (t *translator) types(name string) pieceSet { return t.ask(name).pieces }

// squares leaves out any that are off the board.
func (t *translator) squares(name string) squares {
	return t.ask(name).squares.and(t.everywhere()[fen.White])
}

// bySide asks for both options of a pair, such as passWhite and passBlack.
func bySide[T any](ask func(name string) T, stem string) [2]T {
	return [2]T{ask(stem + "White"), ask(stem + "Black")}
}

func (t *translator) region(stem string) region { return bySide(t.squares, stem) }
