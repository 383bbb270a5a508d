package replay

import (
	"slices"

	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// maxBranches bounds the ways of reading a line that are followed at once.
const maxBranches = 24

// branch is one way of reading a line whose moves leave a choice.
type branch struct {
	position rules.Position
	choices  []rules.Move // one for each move that fits several
	// cost counts untrue marks, and how far down the likely moves each choice lay.
	cost int
	// guess is the index of the first choice that an algebraic move left, plus one.
	guess int
}

// choose lets later moves settle the ambiguous ones of a descriptive line. It
// makes the choices of the reading that replays furthest, or of the likeliest
// such. They stop short of an algebraic move that nothing settles.
func (b *Board) choose(d *spelling.Dialect, tokens []spelling.Token) {
	branches := []branch{{position: b.Position}}
	var next []branch
	var moves []rules.Move
	for i := range tokens {
		t := &tokens[i]
		if !t.Plays() {
			continue
		}
		next = next[:0]
		for j := 0; j < len(branches) && t.Kind == spelling.Move; j++ {
			moves = d.Matches(moves, &branches[j].position, &t.Move)
			next = branches[j].grow(next, d, &t.Move, moves)
		}
		b.effort += len(next)
		if len(next) == 0 {
			b.choices = branches[0].choices
			return
		}
		branches, next = prune(next), branches
	}
	b.choices = settled(branches)
	if !d.IsDescriptive() {
		b.choices = agreed(b.choices, branches)
	}
}

// settled returns the choices of the likeliest of the branches that replay to
// the end, up to any algebraic move that another reads otherwise.
func settled(branches []branch) []rules.Move {
	best := branches[0]
	for _, rival := range branches {
		if at := best.guess - 1; at >= 0 && at < len(rival.choices) && rival.choices[at] != best.choices[at] && rival.cost < best.cost+untrueMark {
			return best.choices[:at]
		}
	}
	return best.choices
}

// agreed cuts choices short at the first that a reading as good as the best makes otherwise.
func agreed(choices []rules.Move, branches []branch) []rules.Move {
	for at, m := range choices {
		if slices.ContainsFunc(branches, func(rival branch) bool {
			return at < len(rival.choices) && rival.choices[at] != m && rival.cost < branches[0].cost+untrueMark
		}) {
			return choices[:at]
		}
	}
	return choices
}

// untrueMark is the cost of one, against 1 for each likelier move passed over.
const untrueMark = 8

// grow appends a branch for each of the moves.
func (b *branch) grow(branches []branch, d *spelling.Dialect, w *spelling.Written, moves []rules.Move) []branch {
	for passedOver, m := range moves[:min(len(moves), maxBranches)] {
		branches = append(branches, *b)
		grown := &branches[len(branches)-1]
		grown.cost += passedOver + untrueMark*d.Play(&grown.position, w, m).Count()
		if len(moves) == 1 {
			break
		}
		grown.choices = append(slices.Clip(b.choices), m)
		if b.guess == 0 && !w.IsDescriptive() {
			grown.guess = len(grown.choices)
		}
	}
	return branches
}

// prune keeps the likeliest branches, and only one of those that have met.
func prune(branches []branch) []branch {
	if len(branches) == 1 {
		return branches
	}
	slices.SortStableFunc(branches, func(a, b branch) int { return a.cost - b.cost })
	var keys []uint64
	for i := range branches {
		if key := branches[i].position.Key(); len(keys) < maxBranches && !slices.Contains(keys, key) {
			branches[len(keys)] = branches[i]
			keys = append(keys, key)
		}
	}
	return branches[:len(keys)]
}
