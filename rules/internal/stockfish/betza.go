package stockfish

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/rules/internal/betza"
)

type vector = betza.Vector

// way is how a man gets along a direction.
type way uint8

const (
	leaping way = iota
	lame
	riding
	hopping      // as a cannon does
	grasshopping // to the square behind the hurdle
)

// line is one direction of a move, either to capture or not.
type line struct {
	way      way
	step     vector
	captures bool
}

// lines gives each line the numbers of steps that it may take: bit n for n steps.
type lines map[line]uint16

// moves is what the engine makes of a Betza description.
type moves struct {
	always       lines
	initial      lines    // only from doubleStepRegion
	quietTargets []vector // where it would seem able to go on an empty board
	lost         []string // the parts that the engine cannot play, and leaves out
}

func (m moves) retreats() bool {
	return slices.ContainsFunc(slices.Concat(slices.Collect(maps.Keys(m.always)), slices.Collect(maps.Keys(m.initial))), func(l line) bool { return l.step.Y < 0 })
}

// part is one capital with its modifiers.
type part struct {
	text       string
	leaps      []vector
	way        way
	limit      int // of a rider's or a hopper's steps, or 0
	directions []string
	quiet      bool
	captures   bool
	initial    bool
}

func leapsOf(capital byte) []vector {
	if i := strings.IndexByte("WRFBDNAHCLZJG", capital); i >= 0 {
		return []vector{{X: int("0011012011223"[i] - '0'), Y: int("1111222333333"[i] - '0')}}
	}
	if capital == 'K' || capital == 'Q' {
		return []vector{{Y: 1}, {X: 1, Y: 1}}
	}
	return nil
}

func readBetza(text string) (moves, error) {
	var parts []part
	for rest := strings.ReplaceAll(text, "\t", " "); strings.TrimSpace(rest) != ""; {
		p, err := readPart(strings.TrimSpace(rest))
		if err != nil {
			return moves{}, err
		}
		parts, rest = append(parts, p), strings.TrimSpace(rest)[len(p.text):]
	}
	m := moves{always: lines{}, initial: lines{}}
	m.quietTargets = m.always.add(parts, false, false)
	m.always.add(parts, false, true)
	m.initial.add(parts, true, false)
	for _, p := range parts {
		alone := lines{}
		if alone.add([]part{p}, p.initial, !p.quiet); len(alone) == 0 || p.initial && !p.quiet {
			m.lost = append(m.lost, p.text)
		}
	}
	return m, nil
}

func readPart(text string) (p part, err error) {
	end := len(text) - len(strings.TrimLeft(text, "fblrsvhmceinpg"))
	modifiers := text[:end]
	if end == len(text) {
		return p, fmt.Errorf("a capital letter must follow %s, such as W, F, N, R or B", modifiers)
	}
	capital := text[end]
	if p.leaps = leapsOf(capital); p.leaps == nil {
		return p, fmt.Errorf("%q is not part of the Betza notation that Fairy-Stockfish reads", []rune(text[end:])[0])
	}
	has := func(letter string) bool { return strings.Contains(modifiers, letter) }
	p.quiet, p.captures, p.initial = has("m") || !has("c"), has("c") || !has("m"), has("i")
	p.directions = directionPairs(modifiers)
	rides := strings.IndexByte("RBQ", capital) >= 0
	if has("g") {
		p.limit = 1
	}
	if end++; end < len(text) && text[end] == capital {
		rides, end = true, end+1
	} else if end < len(text) && text[end] >= '0' && text[end] <= '9' {
		rides, p.limit, end = true, int(text[end]-'0'), end+1
	}
	p.text = text[:end]
	switch hops := has("p") || has("g"); {
	case hops && has("n"):
		return p, fmt.Errorf("%s is both lame and a hopper", p.text)
	case hops && p.limit == 1:
		p.way, p.limit = grasshopping, 0
	case hops:
		p.way = hopping
	case rides:
		p.way = riding
	case has("n"):
		p.way = lame
	}
	return p, nil
}

// directionPairs joins letters that narrow each other, as in fl, and doubles the rest.
func directionPairs(modifiers string) (pairs []string) {
	isVertical := func(c byte) bool { return strings.IndexByte("fbvh", c) >= 0 }
	isSideways := func(c byte) bool { return strings.IndexByte("lrsh", c) >= 0 }
	for i := 0; i < len(modifiers); i++ {
		first, second := modifiers[i], (modifiers + " ")[i+1]
		if !isVertical(first) && !isSideways(first) {
			continue
		}
		if first == second || isVertical(first) && isSideways(second) || isSideways(first) && isVertical(second) {
			i++
		} else {
			second = first
		}
		pairs = append(pairs, string([]byte{first, second}))
	}
	return pairs
}

// steps returns the directions of a leap that the part chooses.
func (p part) steps(leap vector) (steps []vector) {
	pairs := p.directions
	if len(p.leaps) == 1 && leap.X == 0 { // in fsW the letters add up
		pairs = nil
		for _, letter := range strings.Join(p.directions, "") {
			pairs = append(pairs, string([]rune{letter, letter}))
		}
	}
	x, y := leap.X, leap.Y
	for _, octant := range []struct {
		x, y  int
		pairs string
	}{
		{x, y, "ff vv rf rv fh rh hr"}, {-x, y, "ff vv lf lv fh lh hl"}, {x, -y, "bb vv rb rv bh rh hl"}, {-x, -y, "bb vv lb lv bh lh hr"},
		{y, x, "rr ss fr fs fh rh hl"}, {-y, x, "ll ss fl fs fh lh hr"}, {y, -x, "rr ss br bs bh rh hr"}, {-y, -x, "ll ss bl bs bh lh hl"},
	} {
		if len(pairs) == 0 || slices.ContainsFunc(pairs, func(pair string) bool { return strings.Contains(octant.pairs, pair) }) {
			steps = append(steps, vector{X: octant.x, Y: octant.y})
		}
	}
	return steps
}

// family returns the directions that the engine looks along together with one, or none if it cannot go that way.
func (l line) family() []vector {
	leap := shapeOf(l.step)
	isOneOf := func(capitals string) bool {
		return slices.ContainsFunc([]byte(capitals), func(c byte) bool { return leapsOf(c)[0] == leap })
	}
	switch {
	case l.way == leaping:
		return []vector{l.step}
	case l.way == lame && isOneOf("DNAZ"), l.way != lame && isOneOf("F"), l.way == riding && isOneOf("N"):
		return betza.Symmetries(leap)
	case l.way != lame && isOneOf("W"):
		return []vector{l.step, {X: -l.step.X, Y: -l.step.Y}}
	}
	return nil
}

func shapeOf(v vector) vector {
	x, y := max(v.X, -v.X), max(v.Y, -v.Y)
	return vector{X: min(x, y), Y: max(x, y)}
}

func times(v vector, n int) vector { return vector{X: v.X * n, Y: v.Y * n} }

// add works out the parts as the engine does, and returns their targets. It pools the squares that any part could
// reach, and lets each way of moving reach any of them: so in BpB2 the hop, too, may go any distance.
func (all lines) add(parts []part, initial, captures bool) (targets []vector) {
	limits := map[line]int{}
	for _, p := range parts {
		if p.initial != initial || captures && !p.captures || !captures && !p.quiet {
			continue
		}
		for _, leap := range p.leaps {
			for _, step := range p.steps(leap) {
				// A later part replaces an earlier one of its sort.
				delete(limits, line{[...]way{lame, leaping, riding, grasshopping, hopping}[p.way], step, captures})
				limits[line{p.way, step, captures}] = p.limit
			}
		}
	}
	for l, limit := range limits {
		for n := 1; n == 1 || l.way >= riding && shapeOf(l.step).Y <= 2 && n < maxFiles && (limit == 0 || n <= limit); n++ {
			targets = append(targets, times(l.step, n))
		}
	}
	for l := range limits {
		for _, step := range l.family() {
			for n := 1; n == 1 || l.way >= riding && n < maxFiles; n++ {
				if slices.Contains(targets, times(step, n)) {
					all[line{l.way, step, captures}] |= 1 << n
				}
			}
		}
	}
	all.simplify()
	return targets
}

// simplify drops whatever another line already does.
func (all lines) simplify() {
	for l, reach := range all {
		if l.way > riding {
			reach &^= 1 << 1
		}
		if _, isCannon := all[line{hopping, l.step, l.captures}]; l.way == grasshopping && isCannon {
			reach = 0
		}
		for n := 1; n < maxFiles && l.way != leaping; n++ {
			isRunEnd := reach>>(n-1)&1 == 0 && reach>>(n+1)&1 == 0
			if all[line{leaping, times(l.step, n), l.captures}] != 0 && isRunEnd {
				reach &^= 1 << n
			}
		}
		if all[l] = reach; reach == 0 {
			delete(all, l)
		}
	}
	for l, reach := range all {
		leap := line{leaping, l.step, l.captures}
		if l.way == riding && reach == 1<<1 {
			delete(all, l)
			all[leap] = reach
		} else if l.way == riding && reach&(1<<1) != 0 {
			delete(all, leap)
			delete(all, line{lame, l.step, l.captures})
		}
	}
}

// captures returns the capturing lines, as moves of either sort.
func (all lines) captures() lines {
	both := lines{}
	for l, reach := range all {
		if l.captures {
			both[l], both[line{l.way, l.step, false}] = reach, reach
		}
	}
	return both
}
