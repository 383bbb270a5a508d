package mechanism

// moveRules change what a move is. They come first, since a move places its gated man or its wall before any other effect.
func moveRules() []Mechanism {
	return []Mechanism{
		&gating{},
		&walls{},
		&partner{},
		&eitherFace{},
		&dueDrops{},
		&dropMateLoses{},
		&enPassantLimits{},
		&firstMoveLimits{},
		&castlers{},
		&castlingRights{},
		&castlingEnd{},
		&clock{},
	}
}
