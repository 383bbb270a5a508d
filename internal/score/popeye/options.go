package popeye

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/rules"
)

func (r *reader) readOptions() {
	flags := map[keyword]*bool{
		duplex: &r.Duplex, halfDuplex: &r.HalfDuplex, whiteToPlay: &r.whiteToPlay,
		setPlay: &r.SetPlay, tries: &r.Tries, variations: &r.Variations,
	}
	known := slices.Concat(slices.Collect(maps.Keys(flags)), []keyword{enPassant, noCastling}, idleOptions, countedOptions)
	for {
		found := r.accept(known...)
		switch {
		case found == "" && r.atCommand():
			return
		case found == "":
			r.fail(r.peek(), true, "the option %q cannot be played", r.peek().Text)
			r.word()
		case flags[found] != nil:
			*flags[found] = true
		case found == enPassant:
			r.readEnPassant()
		case found == noCastling:
			r.noCastling = append(r.noCastling, r.squares()...)
		case slices.Contains(countedOptions, found):
			for r.atNumber() {
				r.word()
			}
		}
	}
}

// readEnPassant takes the three squares of a double step, or as in older files the one passed over.
func (r *reader) readEnPassant() {
	at := r.peek()
	if squares := r.squares(); len(squares) == 1 || len(squares) == 3 {
		r.enPassant = squares[len(squares)/2]
		return
	}
	r.fail(at, true, "EnPassant takes the three squares of a double step, as in e2e3e4")
}

// helpPlay parts such a stipulation into its signs, its number and any half move.
var helpPlay = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^((?:exact-)?h[sr]?(?:00|z[a-h][1-8]|\D+))(\d+)(\.5)?$`)
})

// asPlayed heeds WhiteToPlay, which turns h#3 into h#2.5.
func (r *reader) asPlayed(stipulation Text) string {
	if !r.whiteToPlay {
		return stipulation.Text
	}
	parts := helpPlay().FindStringSubmatch(stipulation.Text)
	if parts == nil {
		return stipulation.Text
	}
	if parts[3] != "" {
		r.fail(stipulation, true, "WhiteToPlay does not go with a half move")
		return stipulation.Text
	}
	moves, _ := strconv.Atoi(parts[2])
	return fmt.Sprintf("%s%d.5", parts[1], moves-1)
}

// emptyBoard returns a position without men, but with the rights that the options leave.
// They name every man that might be unmoved, since a twin or a rebirth may bring its partner.
func (r *reader) emptyBoard() *rules.Setup {
	rights := ""
	for _, square := range strings.Fields("a1 e1 h1 a8 e8 h8") {
		switch file, rank := square[:1], square[1:]; {
		case slices.Contains(r.noCastling, square) || slices.Contains(r.noCastling, "e"+rank):
		case rank == "1":
			rights += strings.ToUpper(file)
		default:
			rights += file
		}
	}
	const board = "8/8/8/8/8/8/8/8"
	if r.enPassant != "" || r.noCastling != nil {
		if setup, err := rules.Chess().ParseFEN(board + " w " + cmp.Or(rights, "-") + " " + cmp.Or(r.enPassant, "-")); err == nil {
			return setup
		}
	}
	setup, _ := rules.Chess().ParseFEN(board)
	return setup
}
