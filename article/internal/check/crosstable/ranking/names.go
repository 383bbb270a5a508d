package ranking

import (
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/internal/doc"
)

type naming struct {
	name, code string // ours, and FIDE's
	cuts       bool   // its least terms can be left out
	hasMedian  bool   // and its greatest as well
}

var namings = [...]naming{
	doc.Buchholz:            {"buchholz", "bh", true, true},
	doc.SonnebornBerger:     {"sonneborn-berger", "sb", true, false},
	doc.DirectEncounter:     {"direct-encounter", "de", false, false},
	doc.Wins:                {"wins", "win", false, false},
	doc.GamesWon:            {"games-won", "won", false, false},
	doc.GamesWithBlack:      {"games-with-black", "bpg", false, false},
	doc.WinsWithBlack:       {"wins-with-black", "bwg", false, false},
	doc.Progressive:         {"progressive", "ps", true, false},
	doc.Koya:                {"koya", "ks", false, false},
	doc.AverageBuchholz:     {"average-buchholz", "aob", false, false},
	doc.AverageRating:       {"average-rating", "aro", true, true},
	doc.Performance:         {"performance", "tpr", false, false},
	doc.MatchPoints:         {"match-points", "mp", false, false},
	doc.GamePoints:          {"game-points", "gp", false, false},
	doc.TeamSonnebornBerger: {"team-sonneborn-berger", "emgsb", true, false},
}

// Name is how a block asks for a kind of tie-break.
func Name(kind doc.TieBreakKind) string { return namings[kind].name }

// Names lists the tie-breaks, with the commonest cuts.
func Names() []string {
	var names []string
	for _, n := range namings {
		names = append(names, n.name)
	}
	return append(names, "buchholz-cut-1", "buchholz-cut-2", "buchholz-median-1", "sonneborn-berger-cut-1")
}

// Parse reads a tie-break such as "buchholz-cut-1", "Median Buchholz" or "BH/C1".
func Parse(text string) (doc.TieBreak, bool) {
	words := strings.FieldsFunc(strings.ToLower(text), func(c rune) bool { return strings.ContainsRune(" -–_/", c) })
	if len(words) > 1 && words[0] == "median" {
		words = append(words[1:], words[0])
	}
	for length := len(words); length > 0; length-- {
		name := strings.TrimSuffix(strings.TrimSuffix(strings.Join(words[:length], "-"), "-scores"), "-score")
		if kind := slices.IndexFunc(namings[:], func(n naming) bool { return name == n.name || name == n.code }); kind >= 0 {
			return withCut(doc.TieBreakKind(kind), strings.Join(words[length:], ""))
		}
	}
	return doc.TieBreak{}, false
}

func withCut(kind doc.TieBreakKind, modifier string) (doc.TieBreak, bool) {
	const deepest = 9
	word := strings.TrimRight(modifier, "0123456789")
	depth, err := strconv.Atoi(modifier[len(word):])
	if word == modifier {
		depth, err = 1, nil
	}
	fits := err == nil && depth >= 1 && depth <= deepest
	switch word {
	case "cut", "c":
		return doc.TieBreak{Kind: kind, Low: depth}, fits && namings[kind].cuts
	case "median", "m":
		return doc.TieBreak{Kind: kind, Low: depth, High: depth}, fits && namings[kind].hasMedian
	}
	return doc.TieBreak{Kind: kind}, modifier == ""
}
