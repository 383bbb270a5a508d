package notation

import (
	"context"
	"fmt"
	"strings"

	"github.com/boardpress/boardpress/internal/score/stipulation"
	"github.com/boardpress/boardpress/rules"
)

// Stipulation is what a problem asks for.
type Stipulation struct{ parsed stipulation.Stipulation }

// ParseStipulation reads one of these forms:
//
//	#2  =2  s#2        mate, stalemate or selfmate in that many moves
//	h#2  h=2  h#2.5    helpmate or helpstalemate
//	r#2  hs#3          reflex mate, helpselfmate
//	ser-#5  ser-h=5    series-movers
//	series 7           a mate within the Progressive series of that number
//	PG 4.0  PG 7.5     a game of that length from the start to the position
//	ending 3...Qd4#    a game from the position to that move; * leaves a part open
//
// In place of # the goal may be =, ==, +, x, ep, 00, or a square after z.
// It also reads them as problemists write them: "2#", "#2* C+", "H‡2 2.1.1.1",
// "Mate in two". Words that it does not know, such as a condition, are an error.
func ParseStipulation(text string) (Stipulation, error) {
	parsed, err := stipulation.Parse(text, nil)
	return Stipulation{parsed}, err
}

// String returns the stipulation as it was written.
func (s Stipulation) String() string { return s.parsed.Text }

// Turn returns the side that is to move in a diagram which does not say: Black
// in a helpmate, for instance.
func (s Stipulation) Turn(v *rules.Variant) rules.Side { return s.parsed.First(v) }

// Solution is one solution of a problem.
type Solution struct {
	// Moves is the whole line, or only the key of a problem with defences.
	Moves []string
	// Score is the moves with their numbers.
	Score string
}

// Solve searches for the solutions of a diagram. Complete reports that there are
// no others: it is false if ctx or an option stopped the search.
func (s Stipulation) Solve(ctx context.Context, diagram *rules.Position, style Style, options rules.SolveOptions) (solutions []Solution, complete bool, err error) {
	problem, err := s.parsed.Pose(diagram)
	if err != nil {
		return nil, false, err
	}
	found, err := problem.Solve(ctx, options)
	if err != nil {
		return nil, false, err
	}
	for _, line := range found.Lines {
		solution, err := spellSolution(problem, line, style)
		if err != nil {
			return nil, false, err
		}
		solutions = append(solutions, solution)
	}
	return solutions, found.Complete, nil
}

func spellSolution(problem *stipulation.Problem, line []rules.Move, style Style) (Solution, error) {
	var solution Solution
	var score strings.Builder
	positions := problem.Before(line)
	for i, m := range line {
		text, err := FormatMove(&positions[i], m, style)
		if err != nil {
			return Solution{}, err
		}
		solution.Moves = append(solution.Moves, text)
		fmt.Fprintf(&score, " %s%s", problem.Number(positions, i), text)
	}
	solution.Score = strings.TrimSpace(score.String())
	return solution, nil
}
