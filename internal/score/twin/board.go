package twin

import (
	"fmt"
	"strings"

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
	return e.carry(func(file, rank int) (int, int) {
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
	return e.carry(func(file, rank int) (int, int) { return file + to.File() - from.File(), rank + to.Rank() - from.Rank() })
}

func (e *editor) carry(to func(file, rank int) (int, int)) error {
	men := make(map[rules.Square]rules.Piece, len(e.Men))
	for s := range e.Squares() {
		p, occupied := e.Men[s]
		if !occupied {
			continue
		}
		file, rank := to(s.File(), s.Rank())
		if min(file, rank) < 1 || file > e.Files || rank > e.Ranks {
			return fmt.Errorf("%w: the man on %s would leave the board", ErrUnknown, s)
		}
		men[rules.SquareAt(file, rank).OnBoard(s.Board())] = p
	}
	e.Men = men
	return nil
}
