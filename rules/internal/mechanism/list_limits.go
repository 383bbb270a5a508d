package mechanism

// limitRules are the fairy conditions that limit or lend moves.
func limitRules() []Mechanism {
	return []Mechanism{}
}
