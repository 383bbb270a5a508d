package spelling

import (
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/rules"
)

// Turn is a move's place in the numbering of a score.
type Turn struct {
	Number int
	// Second is set for the side that moves second under each number, and is
	// announced by dots. It is never set where each turn has its own number.
	Second bool
	// Inner is set for a move of a series that is not its first.
	Inner bool
}

// TurnOf returns the turn that is to be played in pos.
func (d *Dialect) TurnOf(pos *rules.Position) Turn {
	if d.traits.Series {
		return Turn{Number: pos.Number(), Inner: pos.Played() > 0}
	}
	turn := Turn{Number: pos.Number(), Second: pos.Turn() != d.traits.First}
	if d.singly {
		return Turn{Number: turn.ordinal() - 1}
	}
	return turn
}

// Label joins a turn and a move's text for a message: "5...Nh3" or "6 Nxf7".
func (t Turn) Label(move string) string {
	if t.Second {
		return strconv.Itoa(t.Number) + "..." + move
	}
	return strconv.Itoa(t.Number) + " " + move
}

// Count follows a score's move numbers. The zero value holds them to the
// positions' own.
type Count struct {
	// Free lets the next number set the count, if either it or the position's is
	// 1. Scores from a diagram are numbered both ways.
	Free bool

	offset    int // the turns that the score rightly adds to a position's own
	lastError int // what it has wrongly added to the number since its last wrong one
}

// CountFrom returns the count under which pos has the given turn, whichever
// side is to move: a helpmate gives Black the first move of each number.
func CountFrom(d *Dialect, pos *rules.Position, turn Turn) Count {
	turn.Second = turn.Second && !d.NumbersEachTurn()
	return Count{offset: turn.ordinal() - d.TurnOf(pos).ordinal()}
}

// ordinal counts two turns to a number.
func (t Turn) ordinal() int {
	if t.Second {
		return 2*t.Number + 1
	}
	return 2 * t.Number
}

// Turn returns the turn of pos as the score rightly numbers it.
func (c *Count) Turn(d *Dialect, pos *rules.Position) Turn {
	turn := d.TurnOf(pos)
	if c.offset != 0 {
		ordinal := turn.ordinal() + c.offset
		turn.Number, turn.Second = ordinal>>1, ordinal&1 == 1
	}
	return turn
}

// Accept reports whether a Number token suits the move to be played in pos.
// Numbers that only carry on from a wrong one are accepted, so that one slip
// is reported once.
func (c *Count) Accept(d *Dialect, pos *rules.Position, t *Token) bool {
	turn := c.Turn(d, pos)
	if t.Black && !turn.Second && !d.NumbersEachTurn() {
		return false
	}
	if t.Number == 0 {
		return true
	}
	excess := t.Number - turn.Number
	if c.Free {
		c.Free = false
		if (t.Number == 1 || turn.Number <= 1 || d.singly && pos.Number() <= 1) && !d.traits.Series {
			c.offset += 2 * excess
			return true
		}
	}
	accepted := excess == 0 || excess == c.lastError
	c.lastError = excess
	return accepted
}

// Following returns the turn after t, for a score that is not replayed. It
// takes a series to go on until a new number is written.
func (d *Dialect) Following(t Turn) Turn {
	switch {
	case d.traits.Series:
		return Turn{Number: t.Number, Inner: true}
	case t.Second || d.singly:
		return Turn{Number: t.Number + 1}
	}
	return Turn{Number: t.Number, Second: true}
}

// Numbers is a style of move numbers.
type Numbers uint8

// The styles of number, shown with White's move and with Black's.
const (
	NumbersAsWritten Numbers = iota
	Spaced                   // 1 e4, 1...e5
	Dotted                   // 1.e4, 1...e5
	DottedSpaced             // 1. e4, 1... e5
)

// ParseNumbers reads a style's example, "1 e4", "1.e4" or "1. e4", or "as-written".
func ParseNumbers(text string) (Numbers, bool) {
	i := slices.Index([]string{"as-written", "1 e4", "1.e4", "1. e4"}, strings.ToLower(text))
	return Numbers(max(i, 0)), i >= 0
}

// Spell writes a turn's number, and says whether a space parts it from its
// move. A Number of 0 gives dots alone. NumbersAsWritten is Dotted here, since
// nothing was written: see NumbersOf.
func (n Numbers) Spell(t Turn) (text string, space bool) {
	switch {
	case t.Number == 0:
		return "...", false
	case t.Second:
		return strconv.Itoa(t.Number) + "...", n == DottedSpaced
	case n == Spaced:
		return strconv.Itoa(t.Number), true
	}
	return strconv.Itoa(t.Number) + ".", n == DottedSpaced
}

// NumbersOf returns the style in which a number was written, with or without a space after it.
func NumbersOf(number *Token, spaced bool) Numbers {
	switch {
	case !spaced:
		return Dotted
	case number.Black || strings.ContainsAny(number.Text, ".．"):
		return DottedSpaced
	}
	return Spaced
}
