package stockfish

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/rules/internal/fen"
)

// endSteps translate what bears on check and on the result.
func (t *translator) endSteps() []func() {
	return []func(){t.checkRules, t.facing, t.pseudoRoyals, t.blasts, t.immunity, t.mates, t.extinction, t.goals, t.lines, t.passes, t.points}
}

func (t *translator) hasKing() bool { return t.pieces[king].letter != "" }

func (t *translator) checkRules() {
	t.setIf(t.flag("mustCapture"), "capture.compulsory", "true")
	t.setIf(t.kingRule("checking", false), "check.giving", "false")
	t.setIf(t.kingRule("makpongRule", true), "check.fleeing", "false")
	t.setIf(t.flag("checkCounting"), "ends.checks", itoa(t.checks))
	if !t.kingRule("checkCounting", true) && t.flag("checkCounting") {
		t.refuse("checkCounting", "the engine counts only checks to a king, and there is none")
	}
}

// kingRule reports whether a flag that the engine applies to true kings alone has that value, and has a king to apply to.
func (t *translator) kingRule(name string, value bool) bool {
	applies := t.flag(name) == value && t.hasKing()
	if applies && t.isChanged("extinctionPseudoRoyal") {
		t.refuse(name, "it would hold for the king, but not for the other royal men")
	}
	return applies
}

func (t *translator) facing() {
	if !t.kingRule("flyingGeneral", true) {
		return
	}
	t.set("check.facing", "false")
	allowed := t.mobility(king)
	for rank := range t.ranks {
		t.setIf(allowed[fen.White][rank] != 0 && allowed[fen.Black][rank] != 0, "check.facing-on-ranks", "false")
	}
}

func (t *translator) mates() {
	t.setIf(t.isChanged("checkmateValue"), "ends.mate", t.word("checkmateValue"))
	stalemate := t.word("stalemateValue")
	if t.flag("stalematePieceCount") {
		stalemate = map[string]string{"win": "fewer-men-wins", "loss": "more-men-wins", "draw": "draw"}[stalemate]
	}
	t.setIf(stalemate != "draw", "ends.stalemate", stalemate)
	if t.kingRule("shatarMateRule", true) {
		strong := t.letters(knight.set() | rook.set() | bers.set())
		if len(strong) == 0 {
			t.refuse("shatarMateRule", "there is no knight, rook or bers, so no mate could win")
		}
		t.set("ends.mating.not-by", list(t.letters(knight.set())...))
		t.set("ends.mating.after-check-by", list(strong...))
	}
	// It matters only where a side that cannot mate could not otherwise win.
	repeats := t.number("nFoldRule") > 0 && (t.isChanged("nFoldValue") || t.flag("perpetualCheckIllegal") || t.flag("moveRepetitionIllegal"))
	t.setIf(repeats && stalemate == "draw" && !t.isChanged("materialCounting"), "ends.repetition-decides", "true")
}

// lettersOrAll is letters, but reads * as every man.
func (t *translator) lettersOrAll(set pieceSet) []string {
	if set.has(anyPiece) {
		set = ^pieceSet(0)
	}
	return t.letters(set)
}

func (t *translator) goals() {
	on, runners := t.region("flagRegion"), bySide(t.types, "flagPiece")
	count, blocked, safe, extraMove := t.number("flagPieceCount"), t.flag("flagPieceBlockedWin"), t.flag("flagPieceSafe"), t.flag("flagMove")
	for side := range on {
		if len(t.lettersOrAll(runners[side])) == 0 {
			on[side] = squares{}
		}
		if on[side].isEmpty() {
			runners[side] = runners[1-side]
		}
	}
	if on.isEmpty() {
		return
	}
	t.setIf(!runners[fen.White].has(anyPiece), "ends.goal.men", list(t.letters(runners[fen.White])...))
	t.setIf(runners[fen.White] != runners[fen.Black], "ends.goal.black-men", list(t.lettersOrAll(runners[fen.Black])...))
	t.set("ends.goal.on", t.spell(on))
	t.setIf(count > 1, "ends.goal.count", itoa(count))
	t.setIf(count > 1 && blocked, "ends.goal.blocked", "true")
	t.setIf(safe, "ends.goal.safe", "true")
	switch kings := runners[fen.White].has(king); {
	case !extraMove:
	case !safe && (t.start.Turn != fen.White || kings != runners[fen.Black].has(king)):
		t.refuse("flagMove", "White must move first, and both sides or neither must race with the king")
	case kings && !safe:
		t.set("ends.goal.reply", "true")
	default:
		t.set("ends.goal.hold", "true")
	}
}

func (t *translator) lines() {
	from, to := t.region("connectRegion1"), t.region("connectRegion2")
	hasPath := !from.isEmpty() && !to.isEmpty()
	t.setIf(hasPath, "ends.line.from", t.spell(from))
	t.setIf(hasPath, "ends.line.to", t.spell(to))
	for pair := range slices.Chunk([]string{"connectN", "row", "collinearN", "spaced", "connectNxN", "block"}, 2) {
		t.setIf(t.number(pair[0]) > 0, "ends.line."+pair[1], itoa(t.number(pair[0])))
	}
	if t.root.find("ends.line").isEmpty() {
		t.accept("connectVertical", "connectHorizontal", "connectDiagonal", "connectPieceTypes", "connectValue")
		return
	}
	for pair := range slices.Chunk([]string{"connectVertical", "files", "connectHorizontal", "ranks", "connectDiagonal", "diagonals"}, 2) {
		t.setIf(!t.flag(pair[0]), "ends.line."+pair[1], "false")
	}
	t.setIf(t.word("connectValue") != "win", "ends.line.fate", t.word("connectValue"))
	if men := t.types("connectPieceTypes"); len(t.lettersOrAll(men)) == 0 {
		t.set("ends.line", "")
	} else if !men.has(anyPiece) {
		t.set("ends.line.men", list(t.letters(men)...))
	}
}

func (t *translator) passes() {
	atWill, ifStuck := bySide(t.flag, "pass"), bySide(t.flag, "passOnStalemate")
	if atWill != [2]bool{} || ifStuck != [2]bool{} {
		t.set("turns.pass", "true")
		for side, name := range sideNames {
			key := "turns.pass." + strings.ToLower(name)
			t.setIf(!atWill[side], key, "none")
			t.setIf(ifStuck[side], key, "if-stuck")
		}
		t.set("ends.two-passes", "draw")
		if t.isChanged("wallingRule") {
			t.refuse("wallingRule", "a pass that places a wall is not a move that boardpress has")
		}
	}
	t.setIf(t.kingRule("bikjangRule", true), "ends.bikjang", "draw")
}

func (t *translator) points() {
	rule := t.word("materialCounting")
	if rule == "none" {
		return
	}
	for _, m := range t.men {
		value := map[pieceType]int{rook: 13, janggiCannon: 7, horse: 5, janggiElephant: 3, wazir: 3, soldier: 2}[m.kind]
		t.setIf(rule == "janggi" && value > 0, "ends.points.values."+m.letter, itoa(value))
		t.setIf(rule == "unweighted", "ends.points.values."+m.letter, "1")
	}
	t.setIf(rule == "janggi", "ends.points.bonus", "1")
	t.set("ends.points.ties", map[string]string{"janggi": "black", "blackdrawodds": "black", "whitedrawodds": "white"}[rule])
	drawsOtherwise := slices.ContainsFunc([]string{"checkmateValue", "extinctionValue", "connectValue"}, func(name string) bool { return t.word(name) == "draw" })
	if drawsOtherwise || t.isChanged("shatarMateRule") || t.isChanged("flagMove") || t.isChanged("stalematePieceCount") {
		t.refuse("materialCounting", "it would decide some of this game's draws and not others")
	}
}
