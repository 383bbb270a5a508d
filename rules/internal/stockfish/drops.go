package stockfish

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/fen"
)

// hands translates how men come to hand, and how they leave it if not by a drop.
func (t *translator) hands() {
	drops, gates := t.flag("pieceDrops"), t.flag("seirawanGating") && t.flag("gating")
	toHand, toPartner := t.flag("capturesToHand"), t.flag("twoBoards")
	if !drops && !gates {
		if t.isChanged("extinctionValue") && (toHand || len(t.start.Hands) > 0) {
			t.refuse("extinctionValue", "men in hand would count, though they cannot be dropped")
		}
		t.start.Hands = nil
	}
	switch {
	case toHand && (drops || gates):
		t.set("captives.to", "hand")
		t.demotion()
	case toPartner && drops:
		t.set("captives.to", "partner")
	}
	if gates && t.hasHands() {
		t.gating(drops)
	} else if gates {
		t.refuse("seirawanGating", "no man is ever in hand")
	}
}

func (t *translator) hasHands() bool {
	return len(t.start.Hands) > 0 || !t.root.find("captives").isEmpty()
}

// demotion translates what a captive that has promoted is in hand.
func (t *translator) demotion() {
	hasForms := slices.ContainsFunc(t.men, func(m *man) bool { return m.base != 0 })
	switch keepsRank := t.flag("dropLoop"); {
	case keepsRank && !hasForms:
		t.set("captives.demote", "false")
	case keepsRank:
		for _, m := range t.men {
			t.setIf(m.kind != king, m.key("captured-as"), t.pieces[m.kind].letter)
		}
	default:
		t.demoteToPawns()
	}
}

// demoteToPawns makes a pawn of the man that promotes as one, since only a pawn's promotion is undone by capture.
func (t *translator) demoteToPawns() {
	pawns := slices.DeleteFunc(slices.Clone(t.men), func(m *man) bool { return !t.promotesAsPawn(m) })
	switch {
	case len(pawns) == 0 || len(pawns) == 1 && pawns[0].kind == pawn:
	case len(pawns) > 1 || len(t.menOf(pawn.set())) > 0 || t.isChanged("blastOnCapture"):
		t.refuse("promotionPawnTypes", "it is unclear what a captive that has promoted returns to")
	default:
		t.set(pawns[0].key("pawn"), "true")
		t.set("notation.lettered-pawns", "true")
	}
}

func (t *translator) gating(withDrops bool) {
	for side := range fen.Side(2) {
		if c := t.findCastlers(side); len(t.filesOf(side, c.kingType, c.rank)) == 0 && (t.hasKing() || t.isChanged("castlingRank")) {
			t.refuse("seirawanGating", "the gates would not be on the king's rank")
		}
	}
	if slices.ContainsFunc(t.men, func(m *man) bool { return m.base != 0 }) {
		t.refuse("seirawanGating", "it is unclear whether a man that promotes as in shogi may open a gate")
	}
	if t.isChanged("extinctionPseudoRoyal") {
		t.refuse("seirawanGating", "it is unclear whether a man that enters may shield a pseudo-royal one")
	}
	t.set("gating", map[bool]string{true: "with-drops", false: "only"}[withDrops])
}

func (t *translator) drops() {
	t.accept("dropRegion", "dropNoDoubled", "dropNoDoubledCount", "shogiPawnDropMateIllegal", "firstRankPawnDrops", "promotionZonePawnDrops",
		"sittuyinRookDrop", "dropLoop", "mustDrop", "mustDropType", "dropChecks", "dropOppositeColoredBishop", "dropPromoted")
	if !t.hasHands() {
		return
	}
	t.setIf(t.region("dropRegion") != t.everywhere(), "drops.on", t.spell(t.region("dropRegion")))
	for _, m := range t.men {
		if m.base == 0 || t.flag("dropPromoted") {
			t.dropSquares(m)
		}
	}
	if !t.flag("pieceDrops") {
		return
	}
	due := t.types("mustDropType")
	if due.has(anyPiece) {
		due = ^due
	}
	t.setIf(t.flag("mustDrop"), "drops.due", list(t.letters(due)...))
	t.setIf(!t.flag("dropChecks") && t.hasKing(), "drops.check", "false") // the engine sees no check on any other man
	t.setIf(t.flag("dropOppositeColoredBishop"), "drops.unlike-colours", list(t.unpromoted(bishop.set())...))
	t.setIf(t.flag("dropPromoted"), "drops.promoted", "true")
	if pawns := t.letters(shogiPawn.set()); t.flag("shogiPawnDropMateIllegal") && len(pawns) > 0 && t.hasKing() {
		t.set("ends.drop-mate-loses", list(pawns...))
	}
}

// dropSquares gives a promoted form the squares of the man in hand, but its own dead ends.
func (t *translator) dropSquares(m *man) {
	held, allowed := m.kind, t.everywhere().without(t.deadEnds(m))
	if m.base != 0 {
		held, allowed = m.base, allowed.and(t.mobility(m.base))
	}
	if held == pawn && !t.flag("firstRankPawnDrops") {
		allowed = allowed.without(t.ranksFrom(1, 1))
	}
	if held == pawn && !t.flag("promotionZonePawnDrops") {
		allowed = allowed.without(t.region("promotionRegion"))
	}
	if held == rook && t.flag("sittuyinRookDrop") {
		allowed = allowed.and(t.ranksFrom(1, 1))
	}
	switch most := t.number("dropNoDoubledCount"); {
	case !t.types("dropNoDoubled").has(held):
	case most == 0:
		allowed = region{}
	case m.base != 0 || len(t.menOf(held.set())) > 1 || t.isChanged("seirawanGating"):
		t.refuse("dropNoDoubled", "the men on a file are counted only for a plain drop of a man that has one form")
	default:
		t.set(m.key("drop-per-file"), itoa(most))
	}
	t.setIf(allowed != t.everywhere(), m.key("drop-on"), t.spell(allowed))
}
