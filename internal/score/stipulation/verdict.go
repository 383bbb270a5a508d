package stipulation

import (
	"context"
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/rules"
)

// Budget is how many positions one question about a problem may visit. It is a
// count and not a time, so that a verdict is the same on every machine.
const Budget = 6_000_000

func (p *Problem) budget() int64 { return Budget * int64(max(p.Effort, 1)) }

// spare is how many solutions beyond those intended are looked for, to show as cooks.
const spare = 3

// Soundness is what a search has shown of a problem.
type Soundness uint8

// The findings.
const (
	NotProved Soundness = iota // the search was refused, or its budget ran out before any fault showed
	Sound
	NoSolution
	TooFew // it has fewer solutions than intended
	Cooked // it has more
	Short  // it can be solved in fewer moves
)

// Verdict is the result of Prove. Its lines are shared, and must not be changed.
type Verdict struct {
	Soundness Soundness
	// Solutions are lines from Start, or keys. Complete says that there are no others.
	// Those that are not Distinct may count as one.
	Solutions [][]rules.Move
	Complete  bool
	// For Short, Shorter is a line or a key that needs only ShorterMoves moves,
	// counted as the stipulation counts them.
	Shorter      []rules.Move
	ShorterMoves int
	// Refusal is why the search could not start, if it could not.
	Refusal string
	// Readings are the answer of Consult, and nothing else is then set.
	Readings []Reading
}

// Prove searches within the budget. An intended of 0 means that the problem does
// not say: then one solution is expected, but for a Progressive series, where any
// mate will do. A proof game or an Ending is never Short: its length is exact.
// If ctx ends, the verdict is void.
func (p *Problem) Prove(ctx context.Context, intended int) Verdict {
	return p.recall(ctx, fmt.Sprint("solutions: ", intended), &p.Start, func(ctx context.Context) Verdict { return p.prove(ctx, intended) })
}

func (p *Problem) prove(ctx context.Context, intended int) Verdict {
	budget := allowance{ctx: ctx, left: p.budget()}
	anyWillDo := intended == 0 && p.Kind == Progressive
	intended = max(intended, 1)
	wanted := intended + spare
	if anyWillDo {
		wanted = 1
	}
	var v Verdict
	v.Shorter, v.ShorterMoves = p.shorter(&budget)
	found := budget.solve(&p.Start, p.posed, wanted)
	if !anyWillDo && len(found.Lines) == wanted && len(p.Distinct(found.Lines)) <= intended {
		if more := budget.solve(&p.Start, p.posed, promotionsAlike*intended+spare); len(more.Lines) >= wanted {
			found = more
		}
	}
	if !found.Complete && len(found.Lines) < wanted && v.Shorter == nil {
		if keys, fewest, known := p.keysByTable(ctx, &p.Start, p.moves); known {
			found = rules.Solutions{Lines: keys, Complete: true}
			if keys != nil && fewest < p.moves {
				v.Shorter, v.ShorterMoves = keys[0], fewest
			}
		}
	}
	v.Solutions, v.Complete, v.Refusal = found.Lines, found.Complete, budget.refusal
	switch n := len(found.Lines); {
	case v.Shorter != nil:
		v.Soundness = Short
	case len(p.Distinct(found.Lines)) > intended:
		v.Soundness = Cooked
	case n >= intended && (found.Complete || anyWillDo):
		v.Soundness = Sound
	case !found.Complete:
		v.Soundness = NotProved
	case n == 0:
		v.Soundness = NoSolution
	default:
		v.Soundness = TooFew
	}
	return v
}

// IsQuickest reports whether a key solves the problem and nothing solves it
// sooner. It gives up early, as it is asked of every puzzle of a sheet.
func (p *Problem) IsQuickest(ctx context.Context, key rules.Move) bool {
	const mostKeys = 20
	v := p.recall(ctx, "quickest keys", &p.Start, func(ctx context.Context) Verdict {
		budget := allowance{ctx: ctx, left: Budget / 10}
		if shorter, _ := p.shorter(&budget); shorter != nil {
			return Verdict{}
		}
		return Verdict{Solutions: budget.solve(&p.Start, p.posed, mostKeys).Lines}
	})
	return slices.ContainsFunc(v.Solutions, func(line []rules.Move) bool { return len(line) > 0 && line[0] == key })
}

// shorter returns a shortest solution of fewer moves than stipulated, and their number.
func (p *Problem) shorter(budget *allowance) ([]rules.Move, int) {
	if p.Kind > Series || p.exact {
		return nil, 0
	}
	turnsToAMove := 2
	if p.Kind == Series {
		turnsToAMove = 1
	}
	fewestTurns := 1
	if p.HasReply() || p.EndsForced() {
		fewestTurns = 2
	}
	for saved := (p.posed.Turns - fewestTurns) / turnsToAMove; saved > 0; saved-- {
		problem := p.posed
		problem.Turns -= saved * turnsToAMove
		if found := budget.solve(&p.Start, problem, 1); len(found.Lines) > 0 {
			return found.Lines[0], p.moves - saved
		}
	}
	return nil, 0
}

// Answer is yes, no, or not known within the budget.
type Answer uint8

// The answers.
const (
	Unknown Answer = iota
	Yes
	No
)

// Refutes reports whether a defence defeats a try, in a problem that has a key.
// The line runs from Start to the defence. If the answer is No, the move is one
// that still succeeds; it is the zero Move if the defence itself meets the goal.
func (p *Problem) Refutes(ctx context.Context, line []rules.Move) (Answer, rules.Move) {
	if p.Judge(line).Fit == Met {
		return No, rules.Move{}
	}
	positions := p.Before(line)
	rest := p.posed
	for i := range line {
		if positions[i].Turn() != positions[i+1].Turn() {
			rest.Turns--
		}
	}
	if rest.Turns < 1 {
		return Yes, rules.Move{}
	}
	from := &positions[len(line)]
	found := p.recall(ctx, fmt.Sprint("any way in turns: ", rest.Turns), from, func(ctx context.Context) Verdict {
		budget := allowance{ctx: ctx, left: p.budget()}
		found := budget.solve(from, rest, 1)
		if !found.Complete && found.Lines == nil {
			found.Lines, _, found.Complete = p.keysByTable(ctx, from, (rest.Turns+1)/2)
		}
		return Verdict{Solutions: found.Lines, Complete: found.Complete}
	})
	switch {
	case len(found.Solutions) > 0:
		return No, found.Solutions[0][0]
	case found.Complete:
		return Yes, rules.Move{}
	}
	return Unknown, rules.Move{}
}

// allowance is what is left of a budget.
type allowance struct {
	ctx     context.Context
	left    int64
	refusal string // why a search could not start
}

// solve proves nothing if the allowance is spent or the search cannot start.
func (a *allowance) solve(from *rules.Position, problem rules.Problem, wanted int) rules.Solutions {
	if a.left <= 0 {
		return rules.Solutions{}
	}
	found, err := from.Solve(a.ctx, problem, rules.SolveOptions{Max: wanted, Positions: a.left})
	if err != nil {
		a.refusal = err.Error()
		return rules.Solutions{}
	}
	a.left -= found.Positions
	return found
}
