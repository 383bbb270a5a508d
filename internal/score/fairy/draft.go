package fairy

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/rules"
)

// unknownMark comes before the letters of a man that can be drawn, but not played.
const unknownMark = "?"

// UnknownWalk returns the walk of such a man.
func UnknownWalk(letters string) string { return unknownMark + letters }

// Draft returns the draft of a position that has been read as FEN is. Its N is a knight, unless it also has an S.
// It reports false if a man of orthodox chess's board has a letter that Popeye's men lack.
func Draft(setup *rules.Setup) (*rules.Setup, bool) {
	if setup.Variant != rules.Chess() {
		return setup, true
	}
	draft := *setup
	draft.Men = maps.Clone(setup.Men)
	hasS := slices.ContainsFunc(slices.Collect(maps.Values(setup.Men)), func(p rules.Piece) bool { return p.Letter == "S" })
	for square, p := range setup.Men {
		if !p.IsMan() {
			continue
		}
		m, known := ParseMan(p.Letter)
		if !known || p.Turns != 0 || walks()[m.Walk].Marker {
			return setup, false
		}
		if m.Walk == "N" && !hasS {
			m.Walk = "S"
		}
		if p.Neutral {
			m.Traits |= Neutral
		}
		draft.Men[square] = m.Piece(p.Side)
	}
	return &draft, true
}

// Piece returns the man as it stands in a draft.
func (m Man) Piece(side rules.Side) rules.Piece {
	if m.Traits&Neutral != 0 {
		return rules.Piece{Letter: m.String(), Neutral: true}
	}
	return rules.Piece{Letter: m.normal().String(), Side: side}
}

// ParseList reads a list such as "Kb1/Ga1/rLIc3 v Ka8 v Pa2" as a draft. It is nil unless it has a man that orthodox chess lacks.
// Files and ranks of 0 mean 8. Beside a fairy walk, or an S, N is the nightrider.
func ParseList(list string, files, ranks int) *rules.Setup {
	var men []Man
	// The list is read again with pawns for the men, so that its squares mean what they always do.
	plain := []byte(list)
	var squares [][]string
	army, at := 0, 0
	for _, word := range strings.FieldsFunc(list, func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune("/,;", c) }) {
		start := at + strings.Index(list[at:], word)
		at = start + len(word)
		letters := word[:strings.LastIndexFunc(word, unicode.IsUpper)+1]
		m, known := ParseMan(cmp.Or(letters, "P"))
		if strings.HasPrefix(strings.ToLower(word), "v") && SplitSquares(word[len(letters):]) == nil {
			army++
			continue
		}
		if !known {
			return nil
		}
		copy(plain[start:], strings.Repeat(" ", len(letters)))
		if army == 2 {
			m.Traits |= Neutral
		}
		men, squares = append(men, m), append(squares, SplitSquares(word[len(letters):]))
	}
	draft, err := rules.Chess().ParseMen(string(plain), files, ranks)
	if err != nil {
		return nil
	}
	isKnight := !slices.ContainsFunc(men, func(m Man) bool { return len(m.Walk) > 1 || !strings.ContainsAny(m.Walk, "KQRBNP") })
	for i, m := range men {
		if m.Walk == "N" && isKnight {
			men[i].Walk = "S"
		}
		for _, name := range squares[i] {
			square, _ := rules.ParseSquare(name)
			draft.Men[square] = men[i].Piece(draft.Men[square].Side)
		}
	}
	if !slices.ContainsFunc(men, func(m Man) bool { return !m.isOrthodox() }) {
		return nil
	}
	return draft
}

// IsComposed reports whether a game is one of those that Recipe.Setup makes of chess.
func IsComposed(v *rules.Variant) bool { return v.ID() == composedID+rules.Chess().ID() }

// Legend returns one man of each kind that a reader must be told of. The men's forms are their own, but for neutral ones.
func Legend(setups ...*rules.Setup) (men []rules.Man) {
	for _, setup := range setups {
		if !IsComposed(setup.Variant) {
			continue
		}
		for square := range setup.Squares() {
			man, found := setup.Variant.ManByLetter(setup.Men[square].Letter)
			if !found {
				continue
			}
			man.Name = strings.TrimPrefix(man.Name, "neutral ")
			m, _ := ParseMan(man.Written[0])
			m.Traits &^= Neutral
			if !m.isOrthodox() && !walks()[m.Walk].Marker && !slices.ContainsFunc(men, func(other rules.Man) bool { return other.Name == man.Name }) {
				men = append(men, man)
			}
		}
	}
	slices.SortFunc(men, func(a, b rules.Man) int { return cmp.Compare(a.Name, b.Name) })
	return men
}
