package stockfish

import (
	"slices"
	"strconv"

	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/rules/internal/fen"
)

// man is one of our kinds of man. Several may have one of the engine's types: shogi's +P, +S and G are all golds.
type man struct {
	letter string
	kind   pieceType
	base   pieceType // what a promoted form, such as +P, came from; otherwise 0
	moves  moves
}

// key returns the path of one of the man's keys.
func (m *man) key(name string) string { return "men." + m.letter + "." + name }

// chooseMen makes a man of each type and of each promoted form. It leaves out a
// type that is met only as another's promoted form, as shogi's dragon is.
func (t *translator) chooseMen() {
	choices := bySide(t.types, "promotionPieceTypes")
	var promotedForms pieceSet
	for k := pawn; k <= king; k++ {
		promotedForms |= t.promotedType(k).set()
	}
	for _, k := range t.typesInOrder() {
		if letter := t.pieces[k].letter; !promotedForms.has(k) || (choices[0] | choices[1]).has(k) || t.startsWith(letter) || t.isChanged("dropLoop") {
			t.men = append(t.men, &man{letter: letter, kind: k})
		}
	}
	addPromoted := func(base pieceType) {
		if letter := "+" + t.pieces[base].letter; t.promotedType(base) != 0 && t.manLettered(letter) == nil {
			t.men = append(t.men, &man{letter: letter, kind: t.promotedType(base), base: base})
		}
	}
	for i := 0; i < len(t.men); i++ { // a promoted form may promote again
		addPromoted(t.men[i].kind)
	}
	for _, k := range t.typesInOrder() {
		if t.startsWith("+" + t.pieces[k].letter) {
			addPromoted(k)
		}
	}
}

// typesInOrder puts the king first and the pawns last, as lists of men do.
func (t *translator) typesInOrder() []pieceType {
	order := []pieceType{king, queen, rook, bishop, knight}
	for k := fers; k < king; k++ {
		order = append(order, k)
	}
	return slices.DeleteFunc(append(order, pawn), func(k pieceType) bool { return t.pieces[k].letter == "" })
}

// promotedType returns what a type turns into as in shogi, or 0.
func (t *translator) promotedType(k pieceType) pieceType {
	t.asked["promotedPieceType"] = true
	if t.pieces[k].letter == "" || k == king {
		return 0
	}
	return pieceType(t.settings["promotedPieceType"].byType[k])
}

func (t *translator) manLettered(letter string) *man {
	if i := slices.IndexFunc(t.men, func(m *man) bool { return m.letter == letter }); i >= 0 {
		return t.men[i]
	}
	return nil
}

// menOf returns the men of those types. It does not read * as all of them.
func (t *translator) menOf(set pieceSet) []*man {
	return slices.DeleteFunc(slices.Clone(t.men), func(m *man) bool { return !set.has(m.kind) })
}

// letters returns the letters of menOf.
func (t *translator) letters(set pieceSet) (letters []string) {
	for _, m := range t.menOf(set) {
		letters = append(letters, m.letter)
	}
	return letters
}

func (t *translator) movements() {
	t.accept("diagonalLines", "soldierPromotionRank", "doubleStep", "doubleStepRegion", "tripleStepRegion")
	for k := pawn; k <= king; k++ {
		t.accept(k.mobilityOption())
	}
	for _, m := range t.men {
		p := t.pieces[m.kind]
		if p.letter == "" {
			t.refuse("promotedPieceType", "%s promotes to a man that has been removed", m.letter[1:])
			continue
		}
		t.cause = p.origin
		var err error
		if m.moves, err = readBetza(p.betza); err != nil {
			t.refuseLine(p.origin, "%v", err)
		}
		if len(m.moves.lost) > 0 && m.base == 0 {
			t.caveat("As in Fairy-Stockfish, %s gives the man %s no move.", naming.List(m.moves.lost, "or"), m.letter)
		}
		for _, key := range []string{"name", "figure", "written"} {
			t.set(m.key(key), "") // keeps its place
		}
		t.set(m.key("moves"), list(t.spellMoves(m)...))
		t.setIf(m.kind == king, m.key("royal"), "true")
		t.setIf(m.kind == pawn && m.base == 0, m.key("pawn"), "true")
		if m.kind == janggiCannon {
			others := t.letters(janggiCannon.set())
			for i := range others {
				others[i] = "not " + others[i]
			}
			t.set(m.key("takes"), list(others...))
			t.set(m.key("hops"), list(others...))
		}
		t.confine(m)
	}
}

func (t *translator) spellMoves(m *man) []string {
	items := m.moves.always.spell("")
	if rank := t.number("soldierPromotionRank"); m.kind == soldier && rank > 1 {
		items = []string{"fW", mapping("betza", "sW", "from", t.spell(t.ranksFrom(rank, t.ranks)))}
	}
	if from := t.doubleStepRegion(); !from.isEmpty() {
		items = append(items, m.moves.initial.spell(t.spell(from))...)
	}
	diagonal := t.diagonalMove(m)
	if lines := t.squares("diagonalLines"); diagonal != "" && !lines.isEmpty() {
		t.set("regions.lines", t.spell(region{lines, lines}))
		items = append(items, mapping("betza", diagonal, "from", "lines", "to", "lines"))
	}
	return items
}

// diagonalMove returns what diagonalLines adds to a man's move, or "".
func (t *translator) diagonalMove(m *man) string {
	return map[pieceType]string{wazir: "F", soldier: "fF", rook: "B", janggiCannon: "pB"}[t.pieces[m.kind].movesAs]
}

func (t *translator) doubleStepRegion() region {
	if !t.flag("doubleStep") {
		return region{}
	}
	return t.region("doubleStepRegion")
}

// mobility returns where a type may stand.
func (t *translator) mobility(k pieceType) region {
	allowed := t.everywhere()
	for side, name := range sideNames {
		if t.isChanged(k.mobilityOption() + name) {
			allowed[side] = t.squares(k.mobilityOption() + name)
		}
	}
	return allowed
}

// confine also gives a pawn its long steps, which cannot cross a square that it may not stand on.
func (t *translator) confine(m *man) {
	allowed := t.mobility(m.kind)
	t.setIf(allowed != t.everywhere(), m.key("stops-on"), t.spell(allowed))
	if m.kind != pawn {
		return
	}
	t.setIf(allowed != t.everywhere(), m.key("passes-over"), t.spell(allowed))
	double, triple := t.doubleStepRegion(), t.region("tripleStepRegion")
	t.setIf(!double.isEmpty(), m.key("double-step"), t.spell(double))
	t.setIf(!triple.isEmpty(), m.key("triple-step"), t.spell(triple))
}

// deadEnds returns the squares that immobilityIllegal bars a man from: those that it could not leave on an empty board.
func (t *translator) deadEnds(m *man) (dead region) {
	if !t.flag("immobilityIllegal") || m.kind == king {
		return dead
	}
	isOpen := func(file, rank int) bool {
		return file >= 0 && file < t.files && rank >= 0 && rank < t.ranks && t.start.Cells[t.start.Index(file, rank, 0)].Letter != fen.Hole
	}
	for side, forward := range [2]int{1, -1} {
		for rank := range t.ranks {
			for file := range t.files {
				if !slices.ContainsFunc(m.moves.quietTargets, func(v vector) bool { return isOpen(file+v.X*forward, rank+v.Y*forward) }) {
					dead[side][rank] |= 1 << file
				}
			}
		}
	}
	return dead
}

func itoa(n int) string { return strconv.Itoa(n) }
