package syntax

// The keys that say how games are printed. In issue.yaml, games takes those of both blocks.
const (
	GameStyleKeys   = "heading names arrows diagram-every clocks" // of a pgn block
	PuzzleStyleKeys = "heading names puzzles tested"              // of a problem block
)
