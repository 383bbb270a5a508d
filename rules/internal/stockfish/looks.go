package stockfish

// looks names the men and draws the board.
func (t *translator) looks() {
	t.accept("variantTemplate")
	for _, m := range t.men {
		p := t.pieces[m.kind]
		t.set(m.key("name"), predefined[m.kind].name)
		t.set(m.key("figure"), predefined[m.kind].figure)
		t.setIf(p.synonym != "" && m.base == 0, m.key("written"), list(p.synonym, m.letter))
		t.setIf(m.base != 0 && len(t.menOf(m.kind.set())) == 1, m.key("written"), list(m.letter, p.letter))
	}
}
