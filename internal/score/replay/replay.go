// Package replay plays a line of written moves, says what is wrong with it, and
// finds the slips that would explain that. It weighs each slip by how often
// people make it, and by how much of the line then replays with true marks.
package replay

import (
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// Line is one line of play, without its side lines.
type Line struct {
	File    *source.File // what the tokens' spans refer to
	Dialect *spelling.Dialect
	Start   *rules.Position // never changed
	Count   spelling.Count  // the zero value, or that of the step before
	// Tokens are read in order. A Word is an unreadable move; brackets,
	// punctuation, comments and annotations are passed over.
	Tokens []spelling.Token
	// Lax says that marks may be left out.
	Lax bool
	// Note says that the line is no game's main line.
	Note bool
	// Certain says that its start and its rules are known, not inferred.
	// Without that no repair is sure.
	Certain bool
	// Firm is the offset up to which other lines rest on its moves.
	Firm int
}

// isCertain is false too for a game of shuffled arrays that has given none.
func (l Line) isCertain() bool {
	v := l.Dialect.Variant()
	if !l.Certain || !v.Traits().Shuffled {
		return l.Certain
	}
	usual := v.Start()
	return usual.Key() != l.Start.Key()
}

// Step is one move that replayed.
type Step struct {
	Token         int // its index in the line
	Turn          spelling.Turn
	Move          rules.Move // may be spelling.NullMove
	Before, After *rules.Position
	Count         spelling.Count // for a line that goes on from After
	Flaws         spelling.Flaws
}

// Result is a line as far as it replayed.
type Result struct {
	Fit
	Steps []Step
	End   *rules.Position // after the last step, or the start
	// Warnings are about marks, numbers and the result. The failure, if there
	// is one, comes from Diagnose. No repair is sure before WeighMarks.
	Warnings []diag.Diagnostic
}

// Try replays a line silently and cheaply.
func Try(l Line) Fit {
	b := Board{Position: *l.Start, Count: l.Count}
	return b.Run(l.Dialect, l.Tokens)
}

// Play replays a line, keeping every position.
func Play(l Line) Result {
	moves := CountMoves(l.Tokens)
	r := Result{Fit: Fit{Failed: -1}, Steps: make([]Step, 0, moves), End: l.Start}
	positions := make([]rules.Position, 0, moves)
	b := Board{Position: *l.Start, Count: l.Count}
	w := warner{Line: l}
	for i := 0; i < len(l.Tokens) && r.Whole(); i++ {
		switch t := &l.Tokens[i]; t.Kind {
		case spelling.Number:
			if !b.Count.Accept(l.Dialect, r.End, t) {
				r.WrongNumbers++
				w.number(t, b.Count.Turn(l.Dialect, r.End), r.End)
			}
		case spelling.Result:
			w.result(t, r.End)
		case spelling.Move, spelling.Word:
			step := Step{Token: i, Turn: b.Count.Turn(l.Dialect, r.End), Before: r.End, Count: b.Count}
			var ok bool
			step.Move, step.Flaws, ok = b.playFirst(l.Dialect, l.Tokens[i:])
			if !ok {
				r.Failed = i
				break
			}
			if l.Lax {
				step.Flaws &^= spelling.Omissions
			}
			positions = append(positions, b.Position)
			step.After = &positions[len(positions)-1]
			r.Steps, r.End = append(r.Steps, step), step.After
			r.Played++
			r.Flaws += step.Flaws.Count()
			r.Kinds |= step.Flaws
		}
	}
	r.Warnings = w.finish(&r)
	return r
}

// Settle returns the line's dialect with its ranks counted as the line counts
// them: in Xiangqi, from 0 or from 1; and in shogi with its moves numbered
// singly or in pairs. Call it once, on a game's first moves.
func Settle(l Line) *spelling.Dialect {
	if l.Dialect.Variant().Traits().Shogi {
		return l.Dialect.NumberedSingly(numbersSingly(l.Tokens))
	}
	one, zero := l, l
	one.Dialect, zero.Dialect = l.Dialect.RanksFrom(1), l.Dialect.RanksFrom(0)
	if one.Dialect == zero.Dialect {
		return l.Dialect
	}
	if fromOne, fromZero := Try(one).Played, Try(zero).Played; fromOne != fromZero && max(fromOne, fromZero) > 2 {
		if fromZero > fromOne {
			return zero.Dialect
		}
		return one.Dialect
	}
	// The opening moves settle little, so see which count keeps more of the line on the board.
	balance := Try(zero).Played - Try(one).Played
	for _, t := range l.Tokens {
		if !one.Dialect.OnBoard(l.Start, t.Move) {
			balance += 3
		}
		if !zero.Dialect.OnBoard(l.Start, t.Move) {
			balance -= 3
		}
	}
	if balance > 0 {
		return zero.Dialect
	}
	return one.Dialect
}
