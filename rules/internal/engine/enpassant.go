package engine

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/spec"
)

const maxEnPassant = 16

// EnPassantTarget is a cell that a long step skipped, and where the man that made it stands.
type EnPassantTarget struct{ Skipped, Victim Cell }

// EnPassantTargets returns the enemy's last long steps, or within a series the mover's own so far.
func (s *State) EnPassantTargets() []EnPassantTarget { return s.enPassant[:s.numEnPassant] }

// AddEnPassantTarget records a long step in place.
func (s *State) AddEnPassantTarget(p EnPassantTarget) {
	if s.numEnPassant < maxEnPassant && !slices.Contains(s.EnPassantTargets(), p) {
		s.enPassant[s.numEnPassant] = p
		s.numEnPassant++
	}
}

func (s *State) forgetEnPassant(forget func(EnPassantTarget) bool) {
	s.numEnPassant = uint8(len(slices.DeleteFunc(s.EnPassantTargets(), forget)))
}

// updateEnPassant runs after a move is applied.
func (s *State) updateEnPassant(m Move) {
	r := s.Rules
	if s.Played == 0 {
		s.numEnPassant = 0
		if !m.Is(LongStep) || r.plainSteps != nil && !r.plainSteps.allowsEnPassant(s, m) {
			return
		}
	}
	s.forgetEnPassant(func(p EnPassantTarget) bool { return !s.Board[p.Victim].IsOf(s.Turn) || p.Victim == m.From() })
	if !m.Is(LongStep) || m.Promotion() != 0 {
		return
	}
	rays := r.Man(PieceOf(s.Turn, m.Man())).RaysFrom(m.From())
	for i := range rays {
		if end := slices.Index(rays[i].Path(), m.To()); end > 0 && rays[i].Use&Long != 0 {
			for _, skipped := range rays[i].Path()[:end] {
				s.AddEnPassantTarget(EnPassantTarget{r.arrival(skipped), r.arrival(m.To())})
			}
			return
		}
	}
}

// enPassantCaptors does not ask whether their captures are legal.
func (s *State) enPassantCaptors(skipped Cell) (men Set) {
	r := s.Rules
	if r.Borrowers != 0 || r.Aims != nil {
		return s.borrowedCaptors(skipped)
	}
	for k := range r.enPassantKinds.All() {
		p := PieceOf(s.Turn, k)
		near := Intersection(r.Man(p).Origins[skipped], s.Occupied[s.Turn])
		for from := range near.All() {
			if s.Board[from].Unmarked() == p && s.rayTo(from, skipped, CapturingEnPassant, unchanged) != nil {
				men.Add(from)
			}
		}
	}
	return men
}

func (s *State) appendEnPassant(moves []Move, f Filter) []Move {
	if s.Played > 0 || s.Rules.Spec.Capture.By > spec.Shooting {
		return moves
	}
	for _, p := range s.EnPassantTargets() {
		if !f.wantsCell(p.Skipped) || s.Board[p.Skipped] != Empty {
			continue
		}
		men := s.enPassantCaptors(p.Skipped)
		for from := range men.All() {
			k, man := s.Board[from].Kind(), s.Rules.Man(s.Board[from])
			if f.WantsMan(k) && man.CanTake(s.Board[p.Victim]) {
				moves = s.appendArrival(moves, man, NewMove(Step, k, from, p.Skipped)|Move(p.Victim)<<detailShift|Captures|EnPassant)
			}
		}
	}
	return moves
}

// CanTakeEnPassant reports whether a capture en passant there is legal.
func (s *State) CanTakeEnPassant(p EnPassantTarget) bool {
	var space [4]Move
	return !s.IsVariantEnd() && s.anyAllowed(s.appendEnPassant(space[:0], Filter{To: p.Skipped, HasTo: true}), 0)
}

// LongStepsOver returns each way in which a man of the side, where it now stands,
// could have come by a long step over a cell of the first board.
func (s *State) LongStepsOver(skipped Cell, side Side) []EnPassantTarget {
	r := s.Rules
	var found []EnPassantTarget
	men := s.MenOf(side)
	for victim := range men.All() {
		man := r.Man(PieceOf(side, s.Board[victim].Kind()))
		over := r.CellAt(r.FileOf(skipped), r.RankOf(skipped), r.BoardOf(victim))
		for from := range man.Origins[victim].All() {
			for _, ray := range man.RaysFrom(from) {
				end := slices.Index(ray.Path(), victim)
				if p := (EnPassantTarget{over, victim}); ray.Use&Long != 0 && end > 0 && slices.Contains(ray.Path()[:end], over) && !slices.Contains(found, p) {
					found = append(found, p)
				}
			}
		}
	}
	return found
}
