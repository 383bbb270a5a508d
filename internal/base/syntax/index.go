package syntax

import (
	"slices"
	"strings"
)

// IndexKind says what an index lists.
type IndexKind uint8

// The kinds of index.
const (
	Players IndexKind = iota
	Openings
	Variants
	Authors
	Composers
)

// IndexNames are those in Markdown.
var IndexNames = []string{Players: "players", Openings: "openings", Variants: "variants", Authors: "authors", Composers: "composers"}

// ParseIndexKind takes a name in any letter case, and in the singular too.
func ParseIndexKind(name string) (IndexKind, bool) {
	i := slices.Index(IndexNames, strings.TrimSuffix(strings.ToLower(name), "s")+"s")
	return IndexKind(max(i, 0)), i >= 0
}
