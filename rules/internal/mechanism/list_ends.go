package mechanism

// endRules end the game.
func endRules() []Mechanism {
	return []Mechanism{
		&noMen{},
		&bareKing{},
		&encirclement{},
		&extinction{},
		&checkCount{},
		&goal{},
		&kingsTouch{},
	}
}
