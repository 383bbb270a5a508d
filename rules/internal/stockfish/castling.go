package stockfish

import (
	"cmp"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/rules/internal/fen"
)

// castlers is what one side castles with: the files, from 0, of its king and of the rooks that have the right at the start.
type castlers struct {
	kingType, rookTypes pieceSet
	rank                int // from 0
	king                int
	rooks               []int
	rights              string // as FEN has them, but in capitals
}

func fileName(n int) string { return string(rune('a' + n - 1)) }

func (t *translator) castling() {
	t.setIf(t.flag("chess960"), "shuffle", "mirrored")
	sides := [2]castlers{t.findCastlers(fen.White), t.findCastlers(fen.Black)}
	t.start.Castling = fen.Field{Text: cmp.Or(sides[0].rights+strings.ToLower(sides[1].rights), "-")}
	afterDrop := t.flag("castlingDroppedPiece") && t.isChanged("pieceDrops")
	var kingTypes, rookTypes pieceSet
	for _, c := range sides {
		if t.flag("castling") && (len(c.rooks) > 0 || afterDrop) {
			kingTypes, rookTypes = kingTypes|c.kingType, rookTypes|c.rookTypes
		}
	}
	short, long := t.number("castlingKingsideFile"), t.number("castlingQueensideFile")
	t.accept("oppositeCastling", "castlingRookKingsideFile", "castlingRookQueensideFile")
	kings, rooks := t.unpromoted(kingTypes), t.unpromoted(rookTypes)
	switch {
	case len(kings) == 0 || len(rooks) == 0:
		return
	case len(kings) > 1:
		t.refuse("castlingKingPiece", "the two sides would castle with different men")
	case afterDrop && (t.isChanged("castlingRookKingsideFile") || t.isChanged("castlingRookQueensideFile")),
		t.isChanged("chess960") && t.isChanged("gating") && max(len(sides[0].rooks), len(sides[1].rooks)) > 2:
		t.refuse("castlingRookPieces", "FEN would not say which rook of a wing has the right")
	case !kingTypes.has(king) && t.hasKing():
		t.refuse("castlingKingPiece", "in a game with a king, only the king can castle")
	}
	t.set("castling", "true")
	t.setIf(kings[0] != "K", "castling.king", kings[0])
	t.setIf(rooks[0] != "R", "castling.rook", rooks[0])
	t.setIf(len(rooks) > 1, "castling.also-with", list(rooks[1:]...))
	t.setIf(short != t.files-1, "castling.short", list(fileName(short), fileName(short-1)))
	t.setIf(long != 3, "castling.long", list(fileName(long), fileName(long+1)))
	isPseudoRoyal := t.isChanged("extinctionPseudoRoyal") && t.settings["extinctionPieceTypes"].pieces&(kingTypes|anyPiece.set()) != 0
	t.setIf(!kingTypes.has(king) && !isPseudoRoyal, "castling.through-check", "true")
	t.setIf(afterDrop, "castling.regained", "true")
	t.setIf(t.flag("oppositeCastling"), "castling.opposite", "true")
	t.castlingHomes(sides, afterDrop)
	t.castlingWins()
}

func (t *translator) unpromoted(types pieceSet) []string {
	return slices.DeleteFunc(t.letters(types), func(letter string) bool { return letter[0] == '+' })
}

// filesOf returns where a side's men of those types start on a rank, counting from 0.
func (t *translator) filesOf(side fen.Side, types pieceSet, rank int) (files []int) {
	for file := range t.files {
		p := t.start.Cells[t.start.Index(file, rank, 0)]
		if m := t.manLettered(p.Letter); m != nil && p.Side == side && m.base == 0 && types.has(m.kind) {
			files = append(files, file)
		}
	}
	return files
}

// findCastlers reads the start's castling field as the engine does, which passes over a right that has no rook.
func (t *translator) findCastlers(side fen.Side) castlers {
	name := sideNames[side]
	c := castlers{kingType: t.types("castlingKingPiece" + name), rookTypes: t.types("castlingRookPieces" + name)}
	c.rank, c.king = min(t.number("castlingRank"), t.ranks)-1, t.number("castlingKingFile")-1
	if side == fen.Black {
		c.rank = t.ranks - 1 - c.rank
	}
	kings := t.filesOf(side, c.kingType, c.rank)
	if len(kings) == 1 {
		c.king = kings[0]
	}
	rooks := t.filesOf(side, c.rookTypes, c.rank)
	if !t.flag("castling") || !slices.Contains(kings, c.king) {
		rooks = nil
	}
	for _, letter := range t.start.Castling.Text {
		if letter == '-' || fen.Side(letter>>5&1) != side {
			continue
		}
		t.grantRight(&c, letter&^0x20, rooks)
	}
	return c
}

// grantRight takes K and Q for the first rook that is met from the options' files inward, on whichever wing it is.
func (t *translator) grantRight(c *castlers, letter rune, rooks []int) {
	named := slices.DeleteFunc(slices.Clone(rooks), func(file int) bool {
		switch letter {
		case 'K':
			return file >= t.number("castlingRookKingsideFile")
		case 'Q':
			return file+1 < t.number("castlingRookQueensideFile")
		}
		return file != int(letter-'A')
	})
	if letter == 'K' {
		slices.Reverse(named)
	}
	switch {
	case letter != 'K' && letter != 'Q' && t.isChanged("gating"):
		c.rights += string(letter)
		if t.isChanged("chess960") {
			c.rooks = append(c.rooks, named...)
		}
	case len(named) > 0 && !slices.Contains(c.rooks, named[0]):
		c.rooks = append(c.rooks, named[0])
		c.rights += cmp.Or(when(t.isChanged("chess960") && !t.isChanged("gating"), string(rune('A'+named[0]))), when(named[0] > c.king, "K"), "Q")
	}
}

// castlingHomes names the squares, unless the start has no other kings and no other rooks that could be taken to have the right.
func (t *translator) castlingHomes(sides [2]castlers, afterDrop bool) {
	var kings, rooks region
	otherKings, otherRooks := afterDrop, afterDrop
	for side, c := range sides {
		kings[side][c.rank] = 1 << c.king
		for _, file := range c.rooks {
			rooks[side][c.rank] |= 1 << file
		}
		if afterDrop {
			rooks[side][c.rank] |= 1 | 1<<(t.files-1)
		}
		for rank := range t.ranks {
			others := slices.DeleteFunc(t.filesOf(fen.Side(side), c.kingType, rank), func(file int) bool { return kings[side].has(file, rank) })
			otherKings = otherKings || len(c.rooks) > 0 && len(others) > 0
		}
		all := t.filesOf(fen.Side(side), sides[0].rookTypes|sides[1].rookTypes, c.rank)
		otherRooks = otherRooks || t.isChanged("gating") && len(all) > len(c.rooks)
		for _, file := range c.rooks {
			otherRooks = otherRooks || file != all[0] && file != all[len(all)-1]
		}
	}
	t.setIf(otherKings, "castling.king-on", t.spell(kings))
	t.setIf(otherRooks, "castling.rooks-on", t.spell(rooks))
}

func (t *translator) castlingWins() {
	rights := t.word("castlingWins")
	for side, letters := range [2]string{"KQ", "kq"} {
		short, long := strings.Contains(rights, letters[:1]), strings.Contains(rights, letters[1:])
		wings := cmp.Or(when(short && long, "either"), when(short, "short"), when(long, "long"))
		t.setIf(wings != "", "ends.castling."+strings.ToLower(sideNames[side]), wings)
	}
}
