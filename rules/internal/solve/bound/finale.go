package bound

import "github.com/boardpress/boardpress/rules/internal/engine"

// finale finds the last moves: those that check and, for a mate, leave the king no flight; or those that may stalemate.
type finale struct {
	*sight
	graph *moveGraph
	aim   *Aim
	// changes holds, by unmarked piece, the cells from which a move may change the man's kind.
	changes [64]mask

	board             *[256]engine.Piece
	attackers, others mask
	king              engine.Cell
	flights           mask
}

func newFinale(g *moveGraph, v *sight, aim *Aim) *finale {
	f := &finale{sight: v, graph: g, aim: aim}
	for n, man := range g.men {
		if man.piece.Side() != aim.Finisher || g.rules.Becomes == nil && g.rules.Man(man.piece).Promotions == nil {
			continue
		}
		for _, step := range g.moves(node(n)) {
			if g.men[step.to].piece != man.piece {
				f.changes[man.piece] |= bit(man.cell)
			}
		}
	}
	return f
}

func (f *finale) focus(s *engine.State, found *Focus) {
	if !f.aim.Check {
		f.focusOnStalemate(s, found)
		return
	}
	side := s.Turn & 1
	prey := mask(s.Occupied[side^1][0])
	f.board, f.king = &s.Board, s.King[side^1]&63
	f.attackers, f.others = mask(s.Occupied[side][0]), prey&^bit(f.king)
	if f.aim.Trapped {
		f.flights = f.flightsOf(s.Board[f.king], f.king) &^ prey
	}
	occupied := f.attackers | prey
	f.addSpecialMoves(s, occupied, found)
	targets := allCells
	if f.aim.HasTo {
		targets = mask(f.aim.To[0])
	}
	if f.aim.Capture {
		targets &= prey
	}
	if f.aim.EnPassant {
		return
	}
	screens := f.screens(side, occupied)
	for men := f.attackers; men != 0; men &= men - 1 {
		from := men.first()
		piece := s.Board[from] & 63
		if f.aim.Man != 0 && f.aim.Man != piece.Kind() {
			continue
		}
		man := f.men[piece]
		wanted := man.checkers[f.king]
		if (screens | f.changes[piece]).has(from) {
			wanted = allCells
		} else if wanted&(man.quiet[from]|man.capturing[from]) == 0 {
			continue
		}
		for moves := wanted & targets & f.destinations(piece, from, occupied, f.others); moves != 0; moves &= moves - 1 {
			if to := moves.first(); f.mayFinish(piece, from, to, screens.has(from)) {
				found.Movers.Add(from)
				found.Targets.Add(to)
			}
		}
	}
}

// screens returns the attackers that alone stand between a friend and the king.
func (f *finale) screens(side engine.Side, occupied mask) (screens mask) {
	for men := f.attackers & f.anyChecker[side][f.king]; men != 0; men &= men - 1 {
		from := men.first()
		if way := f.between[from][f.king] & occupied; way&(way-1) == 0 && f.men[f.board[from]&63].checkers[f.king].has(from) {
			screens |= way
		}
	}
	return screens
}

func (f *finale) mayFinish(piece engine.Piece, from, to engine.Cell, uncovers bool) bool {
	if !f.changes[piece].has(from) {
		return f.finishesAs(piece, from, to, uncovers)
	}
	edges := f.graph.moves(f.graph.node(piece, from))
	for i := range edges {
		if edges[i].cell == to && f.finishesAs(f.graph.men[edges[i].to].piece, from, to, uncovers) {
			return true
		}
	}
	return false
}

func (f *finale) finishesAs(piece engine.Piece, from, to engine.Cell, uncovers bool) bool {
	friends := f.attackers &^ bit(from)
	occupied := friends | f.others | bit(to)
	if !uncovers && !f.attacks(piece, to, f.king, occupied) {
		return false
	}
	// A defender that is captured next to its king leaves one more flight, which is not worth a test.
	for rest := f.flights; rest != 0; rest &= rest - 1 {
		if flight := rest.first(); !f.attacks(piece, to, flight, occupied) && !f.isAttacked(f.board, piece.Side(), friends, flight, occupied) {
			return false
		}
	}
	return true
}

// addSpecialMoves brings castling and en passant into focus, whatever they do.
func (f *finale) addSpecialMoves(s *engine.State, occupied mask, found *Focus) {
	for _, target := range s.EnPassantTargets() {
		found.Special = true
		found.To.Add(target.Skipped)
	}
	for _, c := range f.graph.rights[s.Turn&1] {
		king, rook := f.graph.men[c.king].cell, f.graph.men[c.rook].cell
		if s.Board[king]&s.Board[rook]&engine.Unmoved != 0 && mask(c.way[0])&occupied == 0 {
			found.Special = true
			found.Movers.Add(king)
			found.Targets.Add(f.graph.men[c.kingAfter].cell)
		}
	}
}

// focusOnStalemate finds the moves that might stop every defender that cannot be pinned.
func (f *finale) focusOnStalemate(s *engine.State, found *Focus) {
	enemy := s.Turn.Other() & 1
	king, occupied := s.King[enemy]&63, mask(s.Occupied[0][0]|s.Occupied[1][0])
	landings := allCells
	for men := mask(s.Occupied[enemy][0]) &^ bit(king); men != 0 && landings != 0; men &= men - 1 {
		from := men.first()
		if f.screened[king][from] != 0 {
			continue
		}
		piece := s.Board[from] & 63
		for moves := f.destinations(piece, from, occupied, 0) &^ f.graph.doubtful(piece); moves != 0; moves &= moves - 1 {
			to := moves.first()
			landings &= bit(from) | f.between[from][to] | bit(to)&^f.men[piece].capturing[from]
		}
	}
	found.All, found.To[0] = landings == allCells, uint64(landings)
	f.addSpecialMoves(s, occupied, found)
}
