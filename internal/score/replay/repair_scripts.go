package replay

import (
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// scriptedMisprints lists what a move of shogi or Janggi may have been meant to
// say. It seeks the slips in the move as chess would write it, and writes them back.
func scriptedMisprints(d *spelling.Dialect, pos *rules.Position, written spelling.Written, failed bool) []slip {
	written = written.Bare()
	var slips []slip
	for _, s := range misprints(d, pos, d.Text(written.Algebraic()), d.Letters(), failed) {
		if w, ok := d.Parse(s.text); ok && w.IsAlgebraic() {
			s.text = d.Text(w.InScriptOf(written))
			slips = append(slips, s)
		}
	}
	if d.Variant().Traits().Shogi {
		otherChoice, otherSort := written.ShogiTwins()
		slips = append(slips,
			slip{d.Text(otherChoice), "the sign of promotion left out, or added", neighbour},
			slip{d.Text(otherSort), "a drop for a move, or a move for a drop", neighbour})
	}
	return slips
}

// scriptOf returns a line's first move if its squares are not algebraic, or if its game's usually are not.
func scriptOf(l Line) spelling.Written {
	for i := range l.Tokens {
		if t := &l.Tokens[i]; t.Kind == spelling.Move || t.Move.IsJapanese() {
			if t.Move.IsAlgebraic() && !l.Dialect.Variant().Traits().Shogi {
				break
			}
			return t.Move
		}
	}
	return spelling.Written{}
}

// numbersSingly reports whether a line gives each move a number, as shogi's scores often do.
func numbersSingly(tokens []spelling.Token) bool {
	balance, number, moves := 0, 0, 0
	for i := range tokens {
		switch t := &tokens[i]; {
		case t.Plays():
			moves++
		case t.Kind == spelling.Number && t.Number > 0:
			if number > 0 && t.Number == number+moves {
				balance++
			} else if number > 0 {
				balance--
			}
			number, moves = t.Number, 0
			if t.Black {
				moves = 1 // in pairs, the next number is one higher
			}
		}
	}
	return balance > 0
}
