package mechanism

import (
	"cmp"
	"fmt"

	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/fen"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// lineUp ends the game when the mover's men form a row, a block or a path, as in All Queens chess.
type lineUp struct {
	Men               spec.Letters
	Row, Spaced, Side int          // so many side by side; anywhere on one line; along the side of a block
	From, To          *spec.Region // the ends of a path
	Not               [3]bool      // files, ranks and diagonals that do not count
	Fate              spec.Fate    // a win, if not set
}

var lineNames = [...]string{"file", "rank", "diagonal"}

func (l *lineUp) Keys(k spec.Keys) {
	k.Group("ends.line", func() { *l = lineUp{} }, func() string {
		if !l.Settle(nil) || (l.From == nil) != (l.To == nil) {
			return `a line needs "row", "spaced", "block", or both "from" and "to"`
		}
		return ""
	})
	k.Letters("ends.line.men", &l.Men)
	k.Number("ends.line.row", &l.Row, fen.MaxSize)
	k.Number("ends.line.spaced", &l.Spaced, fen.MaxSize)
	k.Number("ends.line.block", &l.Side, fen.MaxSize)
	k.Region("ends.line.from", &l.From)
	k.Region("ends.line.to", &l.To)
	k.Fate("ends.line.fate", &l.Fate)
	for i, name := range lineNames {
		k.NegatedFlag("ends.line."+name+"s", &l.Not[i])
	}
}

func (l *lineUp) Settle(*spec.Definition) bool { return l.Row+l.Spaced+l.Side > 0 || l.From != nil }

func (l *lineUp) Describe(d *explain.Description) {
	var lines []string
	for i, name := range lineNames {
		if !l.Not[i] {
			lines = append(lines, name)
		}
	}
	line := naming.List(lines, "or")
	add := func(applies bool, format string, args ...any) {
		if applies {
			d.AddEnd(explain.Ends, "after his move has "+fmt.Sprintf(format, args...), cmp.Or(l.Fate, spec.Win))
		}
	}
	add(l.Row > 0, "%d men side by side on a %s", l.Row, line)
	add(l.Spaced > 0, "%d men anywhere on one %s", l.Spaced, line)
	add(l.Side > 0, "a block of men, %d by %d,", l.Side, l.Side)
	add(l.From != nil, "a path of men from %s to %s, each touching the next on a %s,", d.Squares(l.From), d.Squares(l.To), line)
	d.Add(explain.Ends, l.Men != nil, "Only %s counts.", d.AnyOf(l.Men))
}

func (l *lineUp) Install(c engine.Compiler) engine.Promises {
	kinds := someOrAll(c, l.Men)
	var along []engine.Direction
	for i, d := range engine.Directions {
		if !l.Not[min(i/2, 2)] {
			along = append(along, d)
		}
	}
	var from, to [2]engine.Set
	for who := range side(2) {
		from[who], to[who] = c.Region(l.From, who), c.Region(l.To, who)
	}
	c.Ends.Add(end(func(s *state, who side) bool {
		if who != s.LastMover() {
			return false
		}
		f := formation{&s.Rules.Geometry, cellsOf(s, who, kinds), along}
		for at := range f.men.All() {
			if f.startsLine(at, l.Row, false) || f.startsLine(at, l.Spaced, true) || f.startsBlock(at, l.Side) {
				return true
			}
		}
		return f.joins(from[who], to[who])
	}, cmp.Or(l.Fate, spec.Win), " has lined up the men"))
	return engine.OnlyEnds
}

// formation is the men that count, and the directions in which they do.
type formation struct {
	*engine.Geometry
	men   engine.Set
	along []engine.Direction
}

func (f *formation) startsLine(start cell, length int, gaps bool) bool {
	for _, d := range f.along {
		n := 0
		for c, ok := start, length > 0; ok && (gaps || f.men.Has(c)); c, ok = f.Shift(c, d.Files, d.Ranks) {
			if f.men.Has(c) {
				n++
			}
			if n == length {
				return true
			}
		}
	}
	return false
}

func (f *formation) startsBlock(corner cell, size int) bool {
	for i := range size * size {
		if c, ok := f.Shift(corner, i%size, i/size); !ok || !f.men.Has(c) {
			return false
		}
	}
	return size > 0
}

func (f *formation) joins(from, to engine.Set) bool {
	reached := engine.Intersection(from, f.men)
	for before := (engine.Set{}); reached != before; {
		before = reached
		for c := range before.All() {
			for _, d := range f.along {
				if next, ok := f.Shift(c, d.Files, d.Ranks); ok && f.men.Has(next) {
					reached.Add(next)
				}
			}
		}
	}
	return engine.Intersection(reached, to) != engine.Set{}
}
