package stockfish

import (
	"maps"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/rules/internal/fen"
)

// moveSteps translate the moves that are not a man's own.
func (t *translator) moveSteps() []func() {
	return []func(){t.cambodianLeaps, t.enPassant, t.castling, t.hands, t.drops, t.walls, t.clock}
}

// mayOwn reports whether the side can ever have such a man.
func (t *translator) mayOwn(side fen.Side, m *man) bool {
	startsWith := func(letter string) bool {
		return slices.ContainsFunc(t.start.Men(), func(p fen.Symbol) bool { return p.Letter == letter && p.Side == side })
	}
	return t.isChanged("capturesToHand") || t.isChanged("twoBoards") || startsWith(m.letter) || startsWith(strings.TrimPrefix(m.letter, "+")) ||
		bySide(t.types, "promotionPieceTypes")[side].has(m.kind)
}

func (t *translator) cambodianLeaps() {
	if !t.flag("cambodianMoves") || !t.flag("gating") || t.start.Castling.Text == "-" {
		return
	}
	if t.isChanged("seirawanGating") {
		t.refuse("cambodianMoves", "a man's first move cannot be both a leap and a gate")
	}
	for _, m := range t.menOf(king.set() | fers.set()) {
		leap := mapping("betza", map[pieceType]string{king: "mfsN", fers: "mfD"}[m.kind], "first", "true")
		t.setIf(m.base == 0, m.key("moves"), list(append(t.spellMoves(m), leap)...))
	}
	t.set("first-move.in-check", "false")
	t.set("first-move.lost-to", list(t.letters(rook.set())...))
}

// enPassant follows the engine, where a pawn catches any long step, and any move from doubleStepRegion that a man has only there is one.
func (t *translator) enPassant() {
	types, targets := bySide(t.types, "enPassantTypes"), t.region("enPassantRegion")
	var victims, captors []string
	for _, m := range t.men {
		if t.hasLongStep(m) {
			victims = append(victims, m.letter)
		}
		if t.catchesEnPassant(m, types) {
			captors = append(captors, m.letter)
		}
	}
	if targets.isEmpty() || len(victims) == 0 || len(captors) == 0 {
		return
	}
	for _, m := range t.men {
		t.setIf(slices.Contains(victims, m.letter) || slices.Contains(captors, m.letter), m.key("en-passant"), "true")
		if m.kind != pawn && t.hasLongStep(m) {
			t.set(m.key("moves"), list(t.spellWithLongSteps(m)...))
		}
	}
	t.setIf(targets != t.everywhere(), "en-passant.on", t.spell(targets))
	t.setIf(slices.ContainsFunc(victims, func(letter string) bool { return !slices.Contains(captors, letter) }), "en-passant.by", list(captors...))
	onlyPawns := slices.Equal(victims, t.letters(pawn.set())) && slices.Equal(victims, captors)
	t.setIf(!onlyPawns || !t.skippedByPawns().and(t.region("promotionRegion")).isEmpty(), "en-passant.promotes", "false")
}

func (t *translator) hasLongStep(m *man) bool {
	if m.kind == pawn {
		return !t.doubleStepRegion().or(t.region("tripleStepRegion")).isEmpty()
	}
	return len(m.moves.initial) > 0 && !t.doubleStepRegion().isEmpty()
}

func (t *translator) catchesEnPassant(m *man, types [2]pieceSet) bool {
	catches := [2]bool{m.kind == pawn || types[0].has(m.kind), m.kind == pawn || types[1].has(m.kind)}
	for side := range fen.Side(2) {
		if !catches[side] && catches[side.Other()] && t.mayOwn(side, m) {
			t.refuse("enPassantTypes", "%s would capture en passant for one side only", m.letter)
		}
	}
	return (catches[0] || catches[1]) && m.kind != king
}

// spellWithLongSteps marks the initial moves as long. A leap along a line is also given as a lame one, which has squares to be caught on.
func (t *translator) spellWithLongSteps(m *man) []string {
	plain := *m
	plain.moves.initial = nil
	items, from := t.spellMoves(&plain), t.spell(t.doubleStepRegion())
	walked := lines{}
	for l, reach := range m.moves.initial {
		const beyondOneStep = ^uint16(3)
		if both := reach & m.moves.always[line{l.way, l.step, true}]; both&beyondOneStep != 0 || both != 0 && shapeOf(l.step).Y > 1 {
			t.refuseLine(t.pieces[m.kind].origin, "the engine would let %s be caught en passant after a capture too", m.letter)
		}
		if shape := shapeOf(l.step); l.way == leaping && !l.captures && shape.Y > 1 && (shape.X == 0 || shape.X == shape.Y) {
			walked[line{lame, l.step, false}] = reach
		}
	}
	for _, item := range slices.Concat(walked.spell(from), m.moves.initial.spell(from)) {
		items = append(items, strings.TrimSuffix(item, "}")+", long: true}")
	}
	return items
}

// skippedByPawns returns the squares on which each side may catch a pawn.
func (t *translator) skippedByPawns() (skipped region) {
	double, triple := t.doubleStepRegion(), t.region("tripleStepRegion")
	for side, forward := range [2]int{1, -1} {
		for rank := range t.ranks {
			for steps, from := range []squares{double[side].or(triple[side]), triple[side]} {
				if over := rank + (steps+1)*forward; over >= 0 && over < t.ranks {
					skipped[1-side][over] |= from[rank]
				}
			}
		}
	}
	return skipped
}

// clock makes FEN's count of reversible moves that of the engine.
func (t *translator) clock() {
	types := bySide(t.types, "nMoveRuleTypes")
	men := slices.DeleteFunc(t.letters(types[0]|types[1]), func(letter string) bool { return t.manLettered(letter).kind == pawn })
	t.setIf(len(men) > 0, "clock.men", list(men...))
	promotesForGood := func(m *man) bool {
		return m.kind != pawn && (t.promotesAsPawn(m) || t.promotedType(m.kind) != 0 && !t.flag("pieceDemotion"))
	}
	t.setIf(slices.ContainsFunc(t.men, promotesForGood), "clock.promotions", "true")
}

func (t *translator) walls() {
	rule, petrifies := t.word("wallingRule"), t.isChanged("petrifyOnCaptureTypes") || t.isChanged("petrifyBlastPieces")
	if (rule != "none" || petrifies) && t.isChanged("immobilityIllegal") {
		t.refuse("immobilityIllegal", "each new wall could change the squares that a man may not go to")
	}
	if petrifies && t.hasHopper() {
		t.refuse("petrifyOnCaptureTypes", "a man would hop over those that have turned to stone")
	}
	if rule == "none" {
		t.accept("wallingRegion")
		if t.hasHopper() && slices.ContainsFunc(t.start.Cells, func(p fen.Symbol) bool { return p.Letter == fen.Hole }) {
			t.refuse("startFen", "a man would hop over the holes in the board")
		}
		return
	}
	// The engine itself goes wrong in these: it puts the wall on a1, or lets a king be captured.
	switch {
	case t.isChanged("pieceDrops") || t.isChanged("sittuyinPromotion") || slices.ContainsFunc(t.men, func(m *man) bool { return m.base != 0 }):
		t.refuse("wallingRule", "it is unclear where the wall goes after a drop, or a promotion that is not a pawn's")
	case rule == "duck" && t.hasKing():
		t.refuse("wallingRule", "the duck could uncover a check on a king; make the king a commoner")
	case t.hasKing() && t.hasHopper():
		t.refuse("wallingRule", "a hopper could check a king over a new wall; make the king a commoner")
	case rule == "arrow" && slices.ContainsFunc(t.men, t.shootsOtherwise):
		t.refuse("wallingRule", "it is unclear how a man shoots that promotes, castles, or does not move alike everywhere")
	}
	t.set("walls.rule", map[string]string{"arrow": "arrow", "duck": "duck", "edge": "edge", "past": "behind", "static": "anywhere"}[rule])
	t.setIf(t.region("wallingRegion") != t.everywhere(), "walls.on", t.spell(t.region("wallingRegion")))
	t.setIf(t.flag("wallOrMove"), "walls.instead", "true")
	t.setIf(t.hasKing(), "walls.shield", "false")
}

func (t *translator) shootsOtherwise(m *man) bool {
	return !t.root.find(m.key("promotes")).isEmpty() || !t.root.find("castling").isEmpty() ||
		t.hasLongStep(m) || t.mobility(m.kind) != t.everywhere()
}

func (t *translator) hasHopper() bool {
	return slices.ContainsFunc(t.men, func(m *man) bool {
		return slices.ContainsFunc(slices.Collect(maps.Keys(m.moves.always)), func(l line) bool { return l.way >= hopping })
	})
}
