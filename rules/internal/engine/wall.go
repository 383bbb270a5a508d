package engine

// A wall is a Hole that play has put on a cell.

// AllowHopsOverWalls lets every hopper use a wall as its hurdle.
func (c Compiler) AllowHopsOverWalls() {
	for i := range c.Men {
		c.Men[i].hops |= 1 << Hole
	}
}

// Duck is the Traits.Wall of a game that has one wall, which is moved.
const Duck = "duck"

// PlaceWall puts a wall on a cell, unless it is taken, in place. The duck leaves its old one.
func (s *State) PlaceWall(at Cell) {
	if s.Rules.Spec.Traits.Wall == Duck {
		s.holes = 0
		for c, p := range s.Board[:s.Rules.Cells] {
			if p == Hole {
				s.Board[c] = Empty
			}
		}
	}
	if s.Board[at] == Empty {
		s.Put(at, Hole)
	}
}

// CanGo reports whether the man on from has an open way to an empty cell, legal or not.
func (s *State) CanGo(from, to Cell) bool { return s.attacks(from, to, Quiet) }

// WithoutPlacing returns the move without the man or the wall that it also places.
func (m Move) WithoutPlacing() Move { return m &^ (Places | 255<<secondShift | 31<<secondKindShift) }
