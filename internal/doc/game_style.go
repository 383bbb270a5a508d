package doc

// GameStyle is how the editor wants games printed.
type GameStyle struct{}
