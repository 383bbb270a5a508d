package mechanism

// endRules bear on check, or end the game.
func endRules() []Mechanism {
	return []Mechanism{
		&noFleeing{},
		&rankFacing{},
		&petrify{},
		&mating{},
		&noMen{},
		&bareKing{},
		&encirclement{},
		&extinction{},
		&checkCount{},
		&goal{},
		&lineUp{},
		&kingsTouch{},
		&standoff{},
		&points{},
		&decisiveRepetition{},
	}
}

// noFault is the check of a group whose keys are all optional.
func noFault() string { return "" }
