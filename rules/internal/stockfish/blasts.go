package stockfish

import "slices"

func (t *translator) blasts() {
	immune, stones, rubble := t.types("blastImmuneTypes"), t.types("petrifyOnCaptureTypes"), t.flag("petrifyBlastPieces")
	toHand := t.isChanged("capturesToHand")
	if len(t.letters(stones)) > 0 {
		t.set("effects.petrify", list(t.letters(stones)...))
		choices := bySide(t.types, "promotionPieceTypes")
		switch {
		case stones.has(king):
			t.refuse("petrifyOnCaptureTypes", "a king cannot turn to stone; a commoner can")
		case t.isChanged("blastOnCapture"):
		case toHand:
			t.refuse("petrifyOnCaptureTypes", "a man that turns to stone would also go to the enemy's hand")
		case stones.has(pawn) && (choices[0]|choices[1])&^stones != 0:
			t.refuse("petrifyOnCaptureTypes", "a pawn would turn to stone, but not all that it promotes to")
		}
	}
	if !t.flag("blastOnCapture") {
		return
	}
	if t.hasKing() {
		t.refuse("blastOnCapture", "the engine cannot explode a king; make it a commoner, as atomic does")
	}
	isWrittenAsPawn := func(m *man) bool { return t.root.find(m.key("pawn")).value != "" }
	t.set("effects.explode", "true")
	if slices.ContainsFunc(t.men, func(m *man) bool { return isWrittenAsPawn(m) != (m.kind == pawn) }) {
		t.set("effects.explode.pawns", "true")
		t.set("effects.explode.spares", list(t.letters(pawn.set())...))
	}
	t.setIf(immune != 0, "effects.explode.immune", list(t.lettersOrAll(immune)...))
	t.setIf(toHand, "effects.explode.captives", "true")
	t.setIf(rubble, "effects.explode.rubble", "true")
	if immune != 0 && t.isChanged("extinctionPseudoRoyal") {
		t.refuse("blastImmuneTypes", "the engine judges check as if those men did explode")
	}
}

// immunity translates men that cannot capture their own kind.
func (t *translator) immunity() {
	set := t.types("mutuallyImmuneTypes")
	for _, m := range t.menOf(set &^ king.set()) {
		alike := t.letters(m.kind.set())
		for i := range alike {
			alike[i] = "not " + alike[i]
		}
		t.set(m.key("takes"), list(alike...))
		switch {
		case t.root.find(m.key("royal")).value != "":
			t.refuse("mutuallyImmuneTypes", "royal men would check each other, though they cannot capture each other")
		case t.root.find(m.key("en-passant")).value != "":
			t.refuse("mutuallyImmuneTypes", "such men would still capture each other en passant")
		}
	}
}
