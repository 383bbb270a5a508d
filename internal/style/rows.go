package style

import (
	"strings"

	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/internal/style/styled"
)

// rows prints a score as a table of number, White and Black. Whatever is not
// a move of the line stays in the cell of the move before it.
func (s *styler) rows(text doc.Text) []styled.ScoreRow {
	t := table{writer: s.newWriter(text), style: spelling.Spaced}
	for len(t.rest) > 0 {
		next := &t.rest[0]
		if next.Mention == nil || t.depth > 0 || !t.place(next.Mention) {
			t.writeNext()
		}
		t.countBrackets(next.Text)
	}
	t.closeCell()
	return t.rows
}

type table struct {
	*writer
	rows     []styled.ScoreRow
	inBlack  bool          // the open cell is the last row's third
	turn     spelling.Turn // of the next move, going by the numbers written
	numbered bool          // a number stands before the next move
	style    spelling.Numbers
	depth    int // of the brackets that are open
}

func (t *table) countBrackets(text string) {
	for _, c := range text {
		if strings.ContainsRune("([{", c) {
			t.depth++
		} else if strings.ContainsRune(")]}", c) {
			t.depth = max(t.depth-1, 0)
		}
	}
}

// place opens the cell in which a mention belongs, and reports whether that used it up.
func (t *table) place(next *score.Mention) bool {
	switch {
	case next.Kind == spelling.Number:
		t.numbered, t.turn.Second = true, next.Black
		if next.Number != 0 {
			t.turn.Number = next.Number
		}
		if !next.Black && strings.Contains(next.Text, ".") {
			t.style = spelling.Dotted
		}
		t.rest = t.rest[1:]
		return true
	case next.Plays() || next.Kind == spelling.Resigns:
		t.openCell(next)
	case next.Kind == spelling.Result:
		t.closeCell()
		t.rows, t.inBlack = append(t.rows, styled.ScoreRow{}), false
	}
	return false
}

func (t *table) openCell(move *score.Mention) {
	series := move.Dialect != nil && move.Dialect.NumbersEachTurn()
	if series && !t.numbered && len(t.rows) > 0 && (move.Turn.Number == 0 || move.Turn.Number == t.turn.Number) {
		return
	}
	if move.Replayed() && move.Turn.Number != 0 {
		t.turn = move.Turn
	}
	t.closeCell()
	black := t.turn.Second || series && t.turn.Number%2 == 0
	if series || !black || t.inBlack || len(t.rows) == 0 {
		row := styled.ScoreRow{}
		if t.turn.Number != 0 {
			number := strings.TrimSuffix(t.number(spelling.Turn{Number: t.turn.Number}, t.style), noBreakSpace)
			row.Number = styled.Text{{Kind: styled.Move, Text: number}}
		}
		if black && !series {
			row.White = styled.Text{{Kind: styled.Move, Text: "..."}}
		}
		t.rows = append(t.rows, row)
	}
	t.inBlack, t.numbered = black, false
	if series {
		return
	}
	if t.turn.Second && t.turn.Number != 0 {
		t.turn.Number++
	}
	t.turn.Second = !t.turn.Second
}

func (t *table) closeCell() {
	text := t.take()
	if len(text) == 0 {
		return
	}
	if len(t.rows) == 0 {
		t.rows = append(t.rows, styled.ScoreRow{})
	}
	if row := &t.rows[len(t.rows)-1]; t.inBlack {
		row.Black = text
	} else {
		row.White = text
	}
}
