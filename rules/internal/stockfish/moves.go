package stockfish

import "github.com/boardpress/boardpress/rules/internal/fen"

// moveSteps translate the moves that are not a man's own.
func (t *translator) moveSteps() []func() {
	return []func(){t.enPassant, t.castling, t.drops}
}

func (t *translator) enPassant() {
	captors, targets := bySide(t.types, "enPassantTypes"), t.region("enPassantRegion")
	for _, m := range t.menOf(captors[0] | captors[1] | pawn.set()) {
		t.setIf(!targets.isEmpty() && !t.doubleStepRegion().isEmpty(), m.key("en-passant"), "true")
	}
}

func (t *translator) castling() {
	t.setIf(t.flag("chess960"), "shuffle", "mirrored")
	kings, rooks := t.letters(bySide(t.types, "castlingKingPiece")[0]), t.letters(bySide(t.types, "castlingRookPieces")[0])
	short, long, afterDrop := t.number("castlingKingsideFile"), t.number("castlingQueensideFile"), t.flag("castlingDroppedPiece")
	t.accept("castlingRank", "castlingKingFile", "castlingRookKingsideFile", "castlingRookQueensideFile")
	if !t.flag("castling") || len(kings) == 0 || len(rooks) == 0 || t.start.Castling.Text == "-" && !afterDrop {
		t.start.Castling = fen.Field{Text: "-"}
		return
	}
	file := func(n int) string { return string(rune('a' + n - 1)) }
	t.set("castling", "true")
	t.setIf(kings[0] != "K", "castling.king", kings[0])
	t.setIf(list(rooks...) != "R", "castling.rook", list(rooks...))
	t.setIf(short != t.files-1, "castling.short", list(file(short), file(short-1)))
	t.setIf(long != 3, "castling.long", list(file(long), file(long+1)))
	t.setIf(afterDrop, "castling.after-drop", "true")
}

func (t *translator) drops() {
	if !t.flag("pieceDrops") {
		t.accept("dropRegion", "dropNoDoubled", "dropNoDoubledCount", "shogiPawnDropMateIllegal")
		return
	}
	t.setIf(t.flag("capturesToHand"), "captives.to", "hand")
	t.setIf(t.flag("dropLoop"), "captives.demote", "false")
	t.setIf(t.region("dropRegion") != t.everywhere(), "drops.on", t.spell(t.region("dropRegion")))
	t.setIf(t.flag("mustDrop"), "drops.compulsory", "true")
	t.setIf(!t.flag("dropChecks"), "drops.check", "false")
	t.setIf(t.flag("dropOppositeColoredBishop"), "drops.unlike-colours", list(t.letters(bishop.set())...))
	t.accept("firstRankPawnDrops", "promotionZonePawnDrops", "dropNoDoubledCount")
	for _, m := range t.men {
		if m.base != 0 {
			continue
		}
		allowed := t.everywhere().without(t.deadEnds(m))
		if m.kind == pawn && !t.flag("firstRankPawnDrops") {
			allowed = allowed.without(t.ranksFrom(1, 1))
		}
		if m.kind == pawn && !t.flag("promotionZonePawnDrops") {
			allowed = allowed.without(t.region("promotionRegion"))
		}
		if t.flag("sittuyinRookDrop") && m.kind == rook {
			allowed = allowed.and(t.ranksFrom(1, 1))
		}
		if most := t.number("dropNoDoubledCount"); t.types("dropNoDoubled").has(m.kind) && most > 0 {
			t.set(m.key("drop-per-file"), itoa(most))
		} else if t.types("dropNoDoubled").has(m.kind) {
			allowed = region{}
		}
		t.setIf(allowed != t.everywhere(), m.key("drop-on"), t.spell(allowed))
		t.setIf(t.flag("shogiPawnDropMateIllegal") && m.kind == shogiPawn, m.key("drop-mates"), "false")
	}
}
