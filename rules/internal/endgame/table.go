package endgame

import (
	"cmp"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
)

// man is a piece on a cell.
type man struct {
	piece engine.Piece
	cell  engine.Cell
}

func compareMen(a, b man) int {
	return cmp.Or(cmp.Compare(a.piece, b.piece), cmp.Compare(a.cell, b.cell))
}

func menOf(s *engine.State) (men []man) {
	for c, p := range s.Board[:s.Rules.Cells] {
		if p.IsMan() {
			men = append(men, man{p.Unmarked(), engine.Cell(c)})
		}
	}
	return men
}

// material names a table. Its men are in order, each on the first cell of its range.
type material struct {
	men   [MaxMen]man
	count int
}

// placing holds a cell for each man of a list.
type placing [MaxMen]engine.Cell

// way leads from some men to the table that has them, which may see them turned and with the colours changed.
type way struct {
	material
	*symmetry
	source [MaxMen]int // for each man of the table, which of those it is
}

// classify chooses, of all the tables that could hold the men, always the same one.
func (g *game) classify(men []man) (best way) {
	for _, y := range g.symmetries {
		if best.symmetry != nil && !g.suitsAll(y, men) {
			continue
		}
		w := way{material: material{count: len(men)}, symmetry: y}
		var images [MaxMen]man
		for i, m := range men {
			p := y.piece(m.piece)
			images[i], w.source[i] = man{p, g.gaitOf(p).homes[y.cell[m.cell]]}, i
		}
		slices.SortStableFunc(w.source[:len(men)], func(a, b int) int { return compareMen(images[a], images[b]) })
		for slot, i := range w.source[:len(men)] {
			w.men[slot] = images[i]
		}
		if best.symmetry == nil || slices.CompareFunc(w.men[:], best.men[:], compareMen) < 0 {
			best = w
		}
	}
	return best
}

func (w *way) valueIn(t *table, men *placing, turn engine.Side) value {
	var at placing
	for slot, i := range w.source[:w.count] {
		at[slot] = w.cell[men[i]]
	}
	i := t.index(&at, t.folds[at[t.leader]], turn^w.swaps)
	return value{t.scores[toMate][i], t.scores[toConversion][i]}
}

// table has a score for each placing of some men, with either side to move.
// Of the cells that its symmetries exchange, one man, the leader, stands on just one.
type table struct {
	material
	gaits  [MaxMen]*gait
	cells  [MaxMen][]engine.Cell // where each man may stand
	offset [MaxMen][256]int32    // what a man on a cell adds to the index
	half   int                   // the positions with one side to move

	leader int
	folds  [256]*symmetry // brings the leader from a cell to one that it may stand on
	// unfolds holds, for each of those, the symmetries that undo the folds which end there.
	unfolds [256][]unfold

	scores [metrics][]score
}

// unfold is a symmetry, with the cells that it brings to those that the leader may stand on.
type unfold struct {
	*symmetry
	kept engine.Set
}

func (t *table) size() int { return 2 * t.half }

// layOut makes a table that has no scores yet.
func (g *game) layOut(m material) *table {
	t := &table{material: m, half: 1}
	men := m.men[:m.count]
	for slot, man := range men {
		t.gaits[slot] = g.gaitOf(man.piece)
		t.cells[slot] = slices.Collect(t.gaits[slot].ranges[man.cell].All())
	}
	t.fold(slices.DeleteFunc(slices.Clone(g.symmetries), func(y *symmetry) bool {
		leavesRange := func(m man) bool { return g.gaitOf(m.piece).homes[y.cell[m.cell]] != m.cell }
		return y.swaps != 0 || slices.ContainsFunc(men, leavesRange) || !g.suitsAll(y, men)
	}))
	for slot := m.count - 1; slot >= 0; slot-- {
		for i, c := range t.cells[slot] {
			t.offset[slot][c] = int32(i * t.half)
		}
		t.half = min(t.half*len(t.cells[slot]), MaxPositions) // which is already too many
	}
	return t
}

// fold chooses the leader that makes the table smallest. The symmetries start with the identity.
func (t *table) fold(symmetries []*symmetry) {
	var kept []engine.Cell
	for slot, cells := range t.cells[:t.count] {
		firsts := slices.DeleteFunc(slices.Clone(cells), func(c engine.Cell) bool {
			return slices.ContainsFunc(symmetries, func(y *symmetry) bool { return y.cell[c] < c })
		})
		if kept == nil || len(firsts)*len(t.cells[t.leader]) < len(kept)*len(cells) {
			t.leader, kept = slot, firsts
		}
	}
	t.cells[t.leader], t.folds[0] = kept, symmetries[0] // the second serves a table without men
	var folded, stands engine.Set
	for _, c := range kept {
		stands.Add(c)
	}
	for _, c := range kept {
		for _, y := range symmetries {
			if image := y.cell[c]; !folded.Has(image) {
				folded.Add(image)
				t.unfolds[c], t.folds[image] = append(t.unfolds[c], unfold{y, y.inverse.set(stands)}), y.inverse
			}
		}
	}
}

// index takes the men to the image of their cells, where the leader must be able to stand.
func (t *table) index(at *placing, y *symmetry, turn engine.Side) int32 {
	i := int32(turn) * int32(t.half)
	for slot, c := range at[:t.count] {
		i += t.offset[slot][y.cell[c]]
	}
	return i
}

// placing is the reverse of index.
func (t *table) placing(index int32) (at placing, turn engine.Side) {
	rest := uint32(index)
	for slot := t.count - 1; slot >= 0; slot-- {
		n := uint32(len(t.cells[slot]))
		at[slot], rest = t.cells[slot][rest%n], rest/n
	}
	return at, engine.Side(rest)
}
