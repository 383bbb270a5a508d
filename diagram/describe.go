package diagram

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/rules"
)

// describe puts into sentences all that the diagram shows.
func (sc *scene) describe() string {
	s := sc.setup
	sentences := slices.Concat([]string{sc.describeBoard()}, sc.describeMen())
	say := func(heading string, parts []string) {
		if len(parts) > 0 {
			sentences = append(sentences, heading+": "+strings.Join(parts, ", "))
		}
	}
	for _, block := range [...]struct{ heading, wall string }{{"Duck", "duck"}, {"Walls", "wall"}, {"Holes", ""}} {
		say(block.heading, sc.squaresWhere(func(q rules.Square) bool { return s.Men[q].IsHole() && s.Wall(q) == block.wall }))
	}
	say("Unseen", sc.squaresWhere(func(q rules.Square) bool { return s.Unseen[q] }))
	for _, side := range []rules.Side{rules.White, rules.Black} {
		for _, reserve := range sc.reserves(side) {
			say(s.Variant.SideName(side)+", "+reserve.name, sc.describeReserve(reserve))
		}
	}
	var arrows, marks []string
	for _, a := range sc.options.Arrows {
		arrows = append(arrows, strings.Join(sc.squareNames(a.Squares), " to "))
	}
	for _, m := range sc.options.Marks {
		marks = append(marks, signNames[min(m.Sign, Highlight)]+" on "+sc.squareName(m.Square))
	}
	say("Arrows", arrows)
	say("Marks", marks)
	say("Last move", sc.squareNames(sc.lastMove()))
	if !sc.options.HideTurn {
		sentences = append(sentences, s.Variant.SideName(s.Turn)+" to move")
	}
	return strings.Join(sentences, ". ") + "."
}

func (sc *scene) describeBoard() string {
	s := sc.setup
	text := "Diagram"
	if s.Variant.HasRules() {
		text = s.Variant.Name() + " diagram"
	}
	if sc.boards > 1 {
		text += fmt.Sprintf(", %d boards", sc.boards)
	}
	text += fmt.Sprintf(", %d by %d", s.Files, s.Ranks)
	if sc.columns < s.Files || sc.rows < s.Ranks {
		low, high := sc.area.Low.String(), sc.area.High.String()
		if sc.shogi {
			low, high = sc.squareName(sc.area.Low), sc.squareName(sc.area.High)
		}
		text += ", showing " + low + " to " + high
	}
	return text
}

// describeMen returns a sentence for each side: "White: king e1; rook a1, h1".
func (sc *scene) describeMen() []string {
	squares := map[rules.Piece][]rules.Square{}
	var pieces []rules.Piece
	for q := range sc.setup.Squares() {
		if piece := sc.setup.Men[q]; piece.IsMan() && sc.shows(q) {
			if squares[piece] == nil {
				pieces = append(pieces, piece)
			}
			squares[piece] = append(squares[piece], q)
		}
	}
	slices.SortStableFunc(pieces, func(a, b rules.Piece) int { return sc.precedence(a) - sc.precedence(b) })
	var parts [owners][]string
	for _, piece := range pieces {
		owner := ownerOf(piece)
		slices.SortFunc(squares[piece], func(a, b rules.Square) int {
			return cmp.Or(a.Board()-b.Board(), a.File()-b.File(), a.Rank()-b.Rank())
		})
		parts[owner] = append(parts[owner], sc.pieceName(piece)+" "+strings.Join(sc.squareNames(squares[piece]), ", "))
	}
	var sentences []string
	for owner, name := range []string{sc.setup.Variant.SideName(rules.White), sc.setup.Variant.SideName(rules.Black), "Neutral"} {
		if len(parts[owner]) > 0 {
			sentences = append(sentences, name+": "+strings.Join(parts[owner], "; "))
		}
	}
	return sentences
}

// precedence orders men as a player lists them: royal first and pawns last.
func (sc *scene) precedence(piece rules.Piece) int {
	const unknown, pawn = 1000, 2000
	man, ok := sc.setup.Variant.ManByLetter(piece.Letter)
	switch {
	case !ok:
		return unknown
	case man.Royal:
		return 0
	case man.Pawn:
		return pawn
	}
	return int(man.Kind)
}

func (sc *scene) pieceName(piece rules.Piece) string {
	name := piece.Letter
	if man, ok := sc.setup.Variant.ManByLetter(piece.Letter); ok {
		name = man.Name
	}
	if piece.Promoted {
		name = "promoted " + name
	}
	return name + [...]string{"", " turned right", " upside down", " turned left"}[piece.Turns&3]
}

func (sc *scene) describeReserve(s reserve) []string {
	if s.note != "" {
		return []string{s.note}
	}
	var parts []string
	for _, h := range s.men {
		part := sc.pieceName(h.piece)
		if h.count > 1 {
			part += " (" + strconv.Itoa(h.count) + ")"
		}
		parts = append(parts, part)
	}
	return parts
}

func (sc *scene) squaresWhere(test func(rules.Square) bool) []string {
	var names []string
	for q := range sc.setup.Squares() {
		if test(q) && sc.shows(q) {
			names = append(names, sc.squareName(q))
		}
	}
	return names
}

func (sc *scene) squareNames(squares []rules.Square) []string {
	names := make([]string, len(squares))
	for i, q := range squares {
		names[i] = sc.squareName(q)
	}
	return names
}

// squareName names a square as the coordinates do.
func (sc *scene) squareName(q rules.Square) string {
	if sc.shogi && sc.boards == 1 {
		file, rank := sc.shogiName(q)
		return file + rank
	}
	return sc.algebraicName(q)
}

func (sc *scene) algebraicName(q rules.Square) string {
	if sc.boards > 1 {
		return q.String() + boardName(q.Board())
	}
	return q.String()
}
