package mechanism

import (
	"strconv"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// countedAs returns the kinds with those letters, and the kinds that count as one of them.
func countedAs(c engine.Compiler, letters ...string) engine.Kinds {
	kinds := c.KindsOf(letters)
	for _, man := range c.Spec.Men {
		if man.CountsAs != "" && kinds.Has(c.KindOf(man.CountsAs)) {
			kinds |= 1 << c.KindOf(man.Letter)
		}
	}
	return kinds
}

// someOrAll is countedAs, but no letters are all the kinds.
func someOrAll(c engine.Compiler, letters spec.Letters) engine.Kinds {
	if letters == nil {
		return engine.AnyKind
	}
	return countedAs(c, letters...)
}

// cellsOf returns where a side's men of those kinds stand.
func cellsOf(s *state, who side, kinds engine.Kinds) (cells engine.Set) {
	for c := range s.Occupied[who].All() {
		if kinds.Has(s.Board[c].Kind()) {
			cells.Add(c)
		}
	}
	return cells
}

// numbered returns "no rook", "one rook" or "2 rooks".
func numbered(n int, name string) string {
	if n < 2 {
		return [...]string{"no ", "one "}[n] + name
	}
	return strconv.Itoa(n) + " " + explain.Plural(name)
}
