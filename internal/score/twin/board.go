package twin

import (
	"fmt"
	"strings"

	"github.com/boardpress/boardpress/internal/score/fairy"
	"github.com/boardpress/boardpress/rules"
)

// reflection is a symmetry of the board: files and ranks are exchanged if it is
// diagonal, and then either may be reversed.
type reflection struct{ diagonal, files, ranks bool }

// rotate turns the position anticlockwise, as Popeye does, unless a word says otherwise.
func (e *editor) rotate(degrees, sense string) (used int, err error) {
	quarters, known := map[string]int{"90": 1, "180": 2, "270": 3}[degrees]
	if !known {
		return 0, ErrUnknown
	}
	used = 2
	switch strings.ToLower(sense) {
	case "clockwise":
		used, quarters = 3, 4-quarters
	case "anticlockwise", "counterclockwise":
		used = 3
	}
	return used, e.transform(reflection{diagonal: quarters != 2, files: quarters <= 2, ranks: quarters >= 2})
}

// mirror makes the reflection that exchanges two squares. They do not lie on its axis.
func (e *editor) mirror(first, second string) error {
	a, isSquare := rules.ParseSquare(first)
	b, alsoSquare := rules.ParseSquare(second)
	files, ranks := b.File()-a.File(), b.Rank()-a.Rank()
	switch {
	case !isSquare || !alsoSquare || a == b:
		return ErrUnknown
	case files == 0 || ranks == 0:
		return e.transform(reflection{files: ranks == 0, ranks: files == 0})
	case max(files, -files) != e.Files-1 || max(ranks, -ranks) != e.Ranks-1:
		return ErrUnknown
	}
	return e.transform(reflection{diagonal: true, files: files == ranks, ranks: files == ranks})
}

func (e *editor) transform(r reflection) error {
	if r.diagonal && e.Files != e.Ranks {
		return ErrUnknown
	}
	return e.carry(true, func(file, rank int) (int, int) {
		if r.diagonal {
			file, rank = rank, file
		}
		if r.files {
			file = e.Files + 1 - file
		}
		if r.ranks {
			rank = e.Ranks + 1 - rank
		}
		return file, rank
	})
}

// shift moves every man as far as the one square is from the other.
func (e *editor) shift(first, second string) error {
	from, isSquare := rules.ParseSquare(first)
	to, alsoSquare := rules.ParseSquare(second)
	if !isSquare || !alsoSquare {
		return ErrUnknown
	}
	return e.carry(false, func(file, rank int) (int, int) { return file + to.File() - from.File(), rank + to.Rank() - from.Rank() })
}

// carry moves every man and hole. Popeye turns the imitators too, but does not shift them.
func (e *editor) carry(imitators bool, to func(file, rank int) (int, int)) (err error) {
	carried := func(s rules.Square) rules.Square {
		file, rank := to(s.File(), s.Rank())
		if min(file, rank) < 1 || file > e.Files || rank > e.Ranks {
			err = fmt.Errorf("%w: what is on %s would leave the board", ErrUnknown, s)
			return s
		}
		return rules.SquareAt(file, rank).OnBoard(s.Board())
	}
	men := make(map[rules.Square]rules.Piece, len(e.Men))
	for s := range e.Squares() {
		if p, occupied := e.Men[s]; occupied {
			men[carried(s)] = p
		}
	}
	e.Men, e.twin.Conditions = men, fairy.Carry(e.twin.Conditions, imitators, carried)
	return err
}
