package engine

import "github.com/boardpress/boardpress/rules/internal/betza"

// CanHop reports whether a man may use what stands on a cell as its hurdle.
func (m *Man) CanHop(hurdle Piece) bool { return m.hops>>hurdle.Unmarked()&1 != 0 }

// hopsTo is reaches for a hopper.
func (s *State) hopsTo(p Piece, from Cell, ray *Ray, to Cell, ch change) bool {
	if ray.Hop.IsOdd() {
		return s.hopsOddlyTo(p, from, ray, to, ch)
	}
	hurdle := nowhere
	for i, c := range ray.Path() {
		if c == to {
			return hurdle != nowhere && ray.EndsAt(i) && (ray.Hop == betza.Cannon || i == hurdle+1)
		}
		filled := int(c) == ch.filled
		if !filled && (s.Board[c] == Empty || int(c) == ch.vacated) {
			continue
		}
		if hurdle != nowhere || !filled && !s.Rules.Man(p).CanHop(s.Board[c]) {
			break
		}
		hurdle = i
	}
	return false
}

// beyondHurdle returns the part of a hopper's path on which it may land, as indexes.
func (s *State) beyondHurdle(man *Man, ray *Ray) (first, end int) {
	for i, c := range ray.Path() {
		switch {
		case s.Board[c] == Empty:
		case !man.CanHop(s.Board[c]) || ray.Hop.IsOdd():
			return 0, 0
		case ray.Hop == betza.Grasshopper:
			return i + 1, min(i+2, int(ray.Len))
		default:
			return i + 1, int(ray.Len)
		}
	}
	return 0, 0
}
