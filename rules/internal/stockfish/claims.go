package stockfish

// claims tells of the rules that end a game only if a player asks, which boardpress never applies.
func (t *translator) claims() {
	t.accept("nMoveRuleTypes", "nMoveRule", "nFoldRule", "nFoldValue", "nFoldValueAbsolute", "perpetualCheckIllegal",
		"moveRepetitionIllegal", "chasingRule", "countingRule", "materialCounting")
}
