package bound

import "github.com/boardpress/boardpress/rules/internal/engine"

// castling is where a king and a rook stand before and after it.
type castling struct {
	king, rook           node
	kingAfter, rookAfter node
	way                  engine.Set // the other cells that must be empty
}

// findCastlings lists those that a side has the right to. Rights are never regained.
func (g *moveGraph) findCastlings(root *engine.State, side engine.Side) (found []*castling) {
	r, s := g.rules, *root
	s.Turn = side
	king := engine.PieceOf(side, r.Castling.King)
	for _, wing := range [...]engine.MoveType{engine.CastleShort, engine.CastleLong} {
		for m, ok := s.CastlingMove(wing); ok; m, ok = s.CastlingMove(wing) {
			from, to := r.RookMove(m)
			s.Board[from] &^= engine.Unmoved
			rook := s.Board[from]
			way := engine.Union(cellsFromTo(m.From(), m.To()), cellsFromTo(from, to))
			way.Remove(m.From())
			way.Remove(from)
			found = append(found, &castling{
				king: g.node(king, m.From()), kingAfter: g.node(king, m.To()), rook: g.node(rook, from),
				rookAfter: g.node(engine.PieceOf(side, r.KindAfter(rook.Kind(), false)), to),
				way:       way,
			})
		}
	}
	return found
}

func cellsFromTo(a, b engine.Cell) (cells engine.Set) {
	for c := int(min(a, b)); c <= int(max(a, b)); c++ {
		cells.Add(engine.Cell(c))
	}
	return cells
}

// castlings appends those that a side still has the right to, and perhaps the time for.
func (g *moveGraph) castlings(found []*castling, s *engine.State, side engine.Side, left Moves) []*castling {
	for _, c := range g.rights[side] {
		if left[side] == 0 || s.Board[g.men[c.king].cell]&s.Board[g.men[c.rook].cell]&engine.Unmoved == 0 {
			continue
		}
		// A man in the way must move, or be taken by one that then leaves.
		inTheWay := engine.Intersection(c.way, s.Occupied[side])
		if inTheWay.Count() <= left[side]-1+max(left[side.Other()]-1, 0)+len(s.EnPassantTargets()) {
			found = append(found, c)
		}
	}
	return found
}
