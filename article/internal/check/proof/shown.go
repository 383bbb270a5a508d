package proof

import "github.com/boardpress/boardpress/internal/score"

// Shown returns the position that the blocks have last put before the reader, or nil.
func (c *Checker) Shown() *score.Node {
	if len(c.diagrams) > 0 {
		return c.diagrams[len(c.diagrams)-1]
	}
	return c.displayed
}
