package mechanism

// moveRules change what a move is.
func moveRules() []Mechanism {
	return []Mechanism{}
}
