package mechanism

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// A man that is royal, neutral, a chameleon or uncapturable is a form of a plain kind.
// When a condition changes how it moves it keeps those traits, so the game must have that form too.

func plainLetter(man *spec.Man) string { return cmp.Or(man.Like, man.Letter) }

// formOf returns the kind that has a man's traits and is a form of another, or 0.
func formOf(def *spec.Definition, traits *spec.Man, plain string) engine.Kind {
	for i := range def.Men {
		m := &def.Men[i]
		if plainLetter(m) == plain && m.Royal == traits.Royal && m.Neutral == traits.Neutral &&
			m.Chameleon == traits.Chameleon && m.Uncapturable == traits.Uncapturable {
			return engine.Kind(i + 1)
		}
	}
	return 0
}

// kindMap says what each kind becomes.
type kindMap [32]engine.Kind

// mapKinds applies a change, which returns a plain kind's letter or "" for none, to every man.
// It also says which form the game lacks, if any.
func mapKinds(def *spec.Definition, change func(*spec.Man) string) (becomes kindMap, lack string) {
	for i := range def.Men {
		man := &def.Men[i]
		becomes[i+1] = engine.Kind(i + 1)
		plain := change(man)
		if plain == "" {
			continue
		}
		if form := formOf(def, man, plain); form != 0 {
			becomes[i+1] = form
		} else {
			lack = fmt.Sprintf(`the man %s would become a form of %s that the game lacks: add one, with "like: %[2]s"`, man.Letter, plain)
		}
	}
	return becomes, lack
}

// along returns the change that takes a man that many places along a row of plain kinds, if the row is long enough.
func along(row spec.Letters, places int) func(*spec.Man) string {
	return func(man *spec.Man) string {
		if i := slices.Index(row, plainLetter(man)); i >= 0 && uint(i+places) < uint(len(row)) {
			return row[i+places]
		}
		return ""
	}
}

// castleWithForms lets the forms of the rook that pass a test castle as it does, when they appear in its corner.
func castleWithForms(c engine.Compiler, test func(*spec.Man) bool) {
	c.Castling.NewRooks = true
	for i := range c.Spec.Men {
		if man := &c.Spec.Men[i]; man.Like == c.Spec.Castling.Rook && !man.Royal && !man.Neutral && test(man) {
			c.Castling.Rooks |= 1 << (i + 1)
		}
	}
}

// transform makes the man on a cell another piece.
func transform(s *state, c cell, p engine.Piece) {
	if s.Board[c].Unmarked() != p {
		s.Remove(c)
		s.Appear(c, p)
	}
}
