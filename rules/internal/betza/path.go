package betza

import "cmp"

// Path is the squares that a move passes in one direction, as offsets from its
// origin. Bit i of Lands is set if the move may end on Offsets[i].
type Path struct {
	Offsets []Vector
	Lands   uint16
}

// Paths returns one path for each direction, and two where a bent move forks.
// The first least-1 landing squares of each may only be passed.
func (a Atom) Paths(least int) []Path {
	var paths []Path
	for _, direction := range a.Directions {
		if a.Circular {
			paths = append(paths, a.circle(direction, 1, least), a.circle(direction, -1, least))
			continue
		}
		for _, turn := range a.turns(direction) {
			t := pathBuilder{skip: least - 1, Path: Path{Offsets: make([]Vector, 0, min(a.Range+a.Then.Range, Unlimited))}}
			t.ride(direction, a.Range, a.Lame)
			t.ride(turn, a.Then.Range, false)
			paths = append(paths, t.Path)
		}
	}
	return paths
}

// circle returns the leaps round an octagon, short of the last, which would come back to the start.
func (a Atom) circle(leap Vector, way, least int) Path {
	t := pathBuilder{skip: least - 1}
	for range min(a.Range, 7) {
		t.ride(leap, 1, false)
		leap = leap.next(way)
	}
	return t.Path
}

// next returns the nearest of the leap's other directions, anticlockwise if way is 1.
func (v Vector) next(way int) (nearest Vector) {
	for _, w := range Symmetries(Vector{min(abs(v.X), abs(v.Y)), max(abs(v.X), abs(v.Y))}) {
		if way*(v.X*w.Y-v.Y*w.X) > 0 && (nearest == Vector{} || v.dot(w) > v.dot(nearest)) {
			nearest = w
		}
	}
	return nearest
}

func (v Vector) dot(w Vector) int { return v.X*w.X + v.Y*w.Y }

// turns returns the directions of the second leg that lie closest to the first.
func (a Atom) turns(first Vector) []Vector {
	if a.Then.Range == 0 {
		return []Vector{{}}
	}
	var closest []Vector
	best := 0
	for _, v := range Symmetries(a.Then.Leap) {
		switch dot := v.dot(first); {
		case dot > best:
			best, closest = dot, []Vector{v}
		case dot == best:
			closest = append(closest, v)
		}
	}
	return closest
}

type pathBuilder struct {
	Path
	at   Vector
	skip int
}

func (t *pathBuilder) ride(leap Vector, times int, lame bool) {
	for range times {
		goal := Vector{t.at.X + leap.X, t.at.Y + leap.Y}
		for t.at != goal {
			if len(t.Offsets) == Unlimited {
				return
			}
			if lame {
				t.at = t.at.towards(goal)
			} else {
				t.at = goal
			}
			t.Offsets = append(t.Offsets, t.at)
		}
		t.skip--
		if t.skip < 0 {
			t.Lands |= 1 << (len(t.Offsets) - 1)
		}
	}
}

// towards takes one step of a lame leap: straight first, then diagonally.
func (v Vector) towards(goal Vector) Vector {
	dx, dy := abs(goal.X-v.X), abs(goal.Y-v.Y)
	if dx >= dy {
		v.X += cmp.Compare(goal.X, v.X)
	}
	if dy >= dx {
		v.Y += cmp.Compare(goal.Y, v.Y)
	}
	return v
}
