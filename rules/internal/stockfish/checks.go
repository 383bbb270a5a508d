package stockfish

// refuseFalseChecks refuses the games whose play turns on a check that the engine sees wrongly. It
// takes a man to check a king on a square that he may not go to, and a soldier to check sideways too soon.
func (t *translator) refuseFalseChecks() {
	if !t.hasKing() {
		return
	}
	kingRoams := t.mobility(king) == t.everywhere()
	for _, m := range t.men {
		isConfined := m.kind != king && t.mobility(m.kind) != t.everywhere()
		isUnripe := m.kind == soldier && t.number("soldierPromotionRank") > 1
		for _, option := range []string{"checking", "checkCounting", "dropChecks"} {
			if t.isChanged(option) && kingRoams && (isConfined || isUnripe) {
				t.refuse(option, "the engine would see checks by %s on squares that he cannot go to", m.letter)
			}
		}
		if isConfined && kingRoams && t.isChanged("diagonalLines") && t.diagonalMove(m) != "" {
			t.refuse("diagonalLines", "the engine would let %s guard squares that he cannot go to", m.letter)
		}
	}
}
