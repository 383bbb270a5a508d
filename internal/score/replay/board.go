package replay

import (
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// Fit says how far a line replayed.
type Fit struct {
	Played       int // moves
	Flaws        int // untrue marks on them
	WrongNumbers int
	Kinds        spelling.Flaws // of those marks
	// Failed is the index of the token that could not be played, or -1.
	Failed int
}

// Whole reports whether every move replayed.
func (f Fit) Whole() bool { return f.Failed < 0 }

// Clean reports whether every move replayed with true marks and numbers.
func (f Fit) Clean() bool { return f.Whole() && f.Flaws == 0 && f.WrongNumbers == 0 }

// Lapses are the flaws that many writers allow themselves.
const Lapses = spelling.MissingCheck | spelling.MissingMate

// Untrue reports whether a number is wrong, or a mark has a flaw that is no lapse.
func (f Fit) Untrue() bool { return f.WrongNumbers > 0 || f.Kinds&^Lapses != 0 }

// Board is a position being played on. Reusing one saves its memory.
type Board struct {
	Position rules.Position
	Count    spelling.Count

	moves   []rules.Move
	choices []rules.Move // made for the ambiguous moves that lie ahead
	effort  int          // the moves tried in making them
}

// Run plays tokens in place until one fails. It passes over those that are
// neither moves, words nor numbers.
func (b *Board) Run(d *spelling.Dialect, tokens []spelling.Token) Fit {
	fit := Fit{Failed: -1}
	b.choices = nil
	for i := range tokens {
		switch t := &tokens[i]; t.Kind {
		case spelling.Number:
			if !b.Count.Accept(d, &b.Position, t) {
				fit.WrongNumbers++
			}
		case spelling.Move, spelling.Word:
			_, flaws, ok := b.playFirst(d, tokens[i:])
			if !ok {
				fit.Failed = i
				return fit
			}
			fit.Played++
			fit.Flaws += flaws.Count()
			fit.Kinds |= flaws
		}
	}
	return fit
}

// Play makes a token's move, if it describes exactly one.
func (b *Board) Play(d *spelling.Dialect, t *spelling.Token) (m rules.Move, flaws spelling.Flaws, ok bool) {
	if t.Kind != spelling.Move {
		return m, 0, false
	}
	b.moves = d.Matches(b.moves, &b.Position, &t.Move)
	if len(b.moves) != 1 {
		return m, 0, false
	}
	m = b.moves[0]
	return m, d.Play(&b.Position, &t.Move, m), true
}

// playFirst is Play for the first of some tokens. Where it may leave a choice the
// others may settle which move it is, so the calls must follow one line.
func (b *Board) playFirst(d *spelling.Dialect, tokens []spelling.Token) (m rules.Move, flaws spelling.Flaws, ok bool) {
	t := &tokens[0]
	m, flaws, ok = b.Play(d, t)
	if ok || t.Kind != spelling.Move || len(b.moves) == 0 || !d.MayLeaveChoice(&t.Move) {
		return m, flaws, ok
	}
	if b.choices == nil {
		b.choose(d, tokens)
	}
	if len(b.choices) == 0 {
		return m, 0, false
	}
	m, b.choices = b.choices[0], b.choices[1:]
	return m, d.Play(&b.Position, &t.Move, m), true
}

// takeEffort returns the moves that were tried in looking ahead since the last call.
func (b *Board) takeEffort() int {
	effort := b.effort
	b.effort = 0
	return effort
}

// CountMoves counts the tokens that take a turn.
func CountMoves(tokens []spelling.Token) int {
	n := 0
	for i := range tokens {
		if tokens[i].Plays() {
			n++
		}
	}
	return n
}
