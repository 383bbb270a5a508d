package mechanism

// rebirthRules are the fairy conditions that follow a move. Their effects come in Popeye's order.
func rebirthRules() []Mechanism {
	return []Mechanism{
		&marsCirce{Kings: true},
		&makeAndTake{},
		&takeAndMake{},
		&chameleons{Cycle: []string{"N", "B", "R", "Q"}},
		&breton{},
		&ghosts{},
		&antiCirce{birthplace: birthplace{Kings: true}},
		&andernach{},
		&magicSquares{},
		&circe{},
		&sentinels{White: usualNumber, Black: usualNumber, Total: usualNumber},
	}
}
