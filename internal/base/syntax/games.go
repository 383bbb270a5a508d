package syntax

// The keys that say how games are printed. In issue.yaml, games takes those of both blocks.
const (
	GameStyleKeys   = "heading names arrows diagram-every clocks" // of a pgn block
	PuzzleStyleKeys = "heading names puzzles"                     // of a problem block that names a file
)
