package stockfish

import "github.com/boardpress/boardpress/rules/internal/fen"

// typesIn returns the types of a set that some man has, and makes the men of each count as its first.
func (t *translator) typesIn(set pieceSet) (firsts []*man) {
	for _, k := range t.typesInOrder() {
		for i, m := range t.menOf(set & k.set()) {
			if i == 0 {
				firsts = append(firsts, m)
			} else {
				t.set(m.key("counts-as"), firsts[len(firsts)-1].letter)
			}
		}
	}
	return firsts
}

// startingMen returns how many men a side starts with, on the board and in hand, that pass a test.
func (t *translator) startingMen(side fen.Side, test func(pieceType) bool) (n int) {
	for _, p := range t.start.Men() {
		if m := t.manLettered(p.Letter); p.Side == side && m != nil && test(m.kind) {
			n++
		}
	}
	return n
}

// mayBecome reports whether a side's man can be promoted, in any number of steps, to a type.
func (t *translator) mayBecome(side fen.Side, from, to pieceType) bool {
	pawns, choices := t.types("promotionPawnTypes"+sideNames[side])|pawn.set(), t.types("promotionPieceTypes"+sideNames[side])
	reached := from.set()
	for range t.men {
		for _, m := range t.menOf(reached) {
			if reached |= t.promotedType(m.kind).set(); pawns.has(m.kind) {
				reached |= choices
			}
		}
	}
	return from != to && reached.has(to)
}

// mostOf returns the most men of a type that one side could come to have, so long as none of them is captured.
func (t *translator) mostOf(k pieceType) (most int) {
	for side := range fen.Side(2) {
		promotes := func(from pieceType) bool { return t.mayBecome(side, from, k) }
		n := t.startingMen(side, func(from pieceType) bool { return from == k || promotes(from) })
		if t.isChanged("capturesToHand") {
			n += t.startingMen(side.Other(), promotes)
		}
		most = max(most, n)
	}
	return most
}

// pseudoRoyals translates men that can be checked while their side has few enough of them.
func (t *translator) pseudoRoyals() {
	duple := t.flag("dupleCheck")
	if !t.flag("extinctionPseudoRoyal") {
		return
	}
	set, last := t.types("extinctionPieceTypes"), t.number("extinctionPieceCount")+1
	if set.has(anyPiece) {
		t.refuse("extinctionPseudoRoyal", "name the royal men in extinctionPieceTypes, in place of *")
		return
	}
	var turned []string
	hasSpares := false
	for _, first := range t.typesIn(set &^ king.set()) {
		mayHaveSpares := t.mostOf(first.kind) > last
		hasSpares = hasSpares || mayHaveSpares
		t.refuseIfDethroned(first.kind, set, mayHaveSpares)
		for _, m := range t.menOf(first.kind.set()) {
			t.set(m.key("royal"), "true")
			if m.base != 0 && mayHaveSpares {
				turned = append(turned, m.letter)
			}
		}
	}
	for _, first := range t.typesIn(set &^ king.set()) {
		t.setIf(hasSpares, "check.last."+first.letter, itoa(last))
	}
	t.setIf(hasSpares && duple, "check.spare-kings", "duple")
	t.setIf(len(turned) > 0, "check.no-rescue-by", list(turned...))
	if t.isChanged("blastOnCapture") && (hasSpares || last > 1 || set.count() > 1) {
		t.refuse("extinctionPseudoRoyal", "where captures explode, a side can have only one royal man")
	}
}

// refuseIfDethroned refuses a royal type whose own promotion changes which men are royal: the engine notices a move late.
func (t *translator) refuseIfDethroned(k pieceType, royal pieceSet, hasSpares bool) {
	for _, m := range t.men {
		if (hasSpares || !royal.has(m.kind)) && (t.mayBecome(fen.White, k, m.kind) || t.mayBecome(fen.Black, k, m.kind)) {
			t.refuse("extinctionPseudoRoyal", "the royal man %s can promote, and so change which men are royal", t.pieces[k].letter)
		}
	}
}

func (t *translator) extinction() {
	set, fate := t.types("extinctionPieceTypes"), t.word("extinctionValue")
	left, enemyHas, reply := t.number("extinctionPieceCount"), t.number("extinctionOpponentPieceCount"), t.flag("extinctionClaim")
	isRoyal, explodes := t.flag("extinctionPseudoRoyal"), t.flag("blastOnCapture")
	together, isPlain := set.has(anyPiece), left == 0 && enemyHas == 0 && !reply
	selfDestructs := explodes || t.types("petrifyOnCaptureTypes") != 0
	switch {
	case fate == "none" && isRoyal && explodes:
		t.refuse("extinctionPseudoRoyal", "a royal man that explodes needs an extinctionValue")
		return
	case fate == "none", set == 0, isRoyal && !explodes, isRoyal && isPlain && fate == "loss":
		return
	case together && set.count() > 1:
		t.refuse("extinctionPieceTypes", "give either * or letters")
	case together && isPlain && !selfDestructs:
		t.set("ends.no-men", fate)
		return
	}
	letters := t.lettersOrAll(set)
	if !together {
		letters = nil
		for _, first := range t.typesIn(set) {
			letters = append(letters, first.letter)
		}
		t.refuseIfExtinct(set, enemyHas)
	}
	t.set("ends.extinct", list(letters...))
	t.setIf(fate != "loss", "ends.extinction.fate", fate)
	t.setIf(left > 0, "ends.extinction.left", itoa(left))
	t.setIf(together, "ends.extinction.together", "true")
	t.setIf(enemyHas > 0, "ends.extinction.enemy-has", itoa(enemyHas))
	t.setIf(reply, "ends.extinction.reply", "true")
	t.setIf(selfDestructs || !together, "ends.extinction.mover-first", "true")
}

// refuseIfExtinct refuses a game that the engine would end before its first move.
func (t *translator) refuseIfExtinct(set pieceSet, enemyHas int) {
	for k := pawn; k <= king; k++ {
		for side := range fen.Side(2) {
			if set.has(k) && enemyHas == 0 && t.startingMen(side, func(kind pieceType) bool { return kind == k }) == 0 {
				t.refuse("extinctionPieceTypes", "%s starts without a %s, so the game is over at once", sideNames[side], k.option())
			}
		}
	}
}
