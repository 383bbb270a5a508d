package mechanism

// rebirthRules are the fairy conditions that follow a move.
func rebirthRules() []Mechanism {
	return []Mechanism{}
}
