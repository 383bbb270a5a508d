package rules_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/boardpress/boardpress/rules"
)

// plainSolver tries every move, with none of the search's short cuts.
type plainSolver struct {
	rules.Problem
	first rules.Side
}

func (s plainSolver) after(p *rules.Position, m rules.Move, turns int) (rules.Position, int) {
	next := p.After(m)
	if next.Turn() != p.Turn() {
		turns--
	}
	return next, turns
}

func (s plainSolver) count(p *rules.Position, turns int) (solutions int) {
	for _, m := range p.Legal() {
		switch next, left := s.after(p, m, turns); {
		case s.Play <= rules.SelfPlay:
			if s.forces(p, m, turns) {
				solutions++
			}
		case turns == 1 && s.Goal.Reached(m, &next):
			solutions++
		case left > 0 && s.Play == rules.HelpPlay:
			solutions += s.count(&next, left)
		case left > 0 && !next.InCheck():
			next.Pass()
			solutions += s.count(&next, left)
		}
	}
	return solutions
}

func (s plainSolver) forces(p *rules.Position, m rules.Move, turns int) bool {
	next, left := s.after(p, m, turns)
	if (p.Turn() == s.first) == (s.Play == rules.DirectPlay) && s.Goal.Reached(m, &next) {
		return true
	}
	if left == 0 {
		return false
	}
	replies := next.Legal()
	if next.Turn() == s.first {
		return slices.ContainsFunc(replies, func(r rules.Move) bool { return s.forces(&next, r, left) })
	}
	return len(replies) > 0 && !slices.ContainsFunc(replies, func(r rules.Move) bool { return !s.forces(&next, r, left) })
}

// problemsAt asks for ends that random play from p has reached, so that most have solutions.
func problemsAt(p rules.Position, random *rand.Rand) (problems []rules.Problem) {
	const turns = 3
	var last rules.Move
	for played := 0; played < turns; {
		legal := p.Legal()
		if len(legal) == 0 {
			return nil
		}
		last = legal[random.IntN(len(legal))]
		for _, m := range legal {
			if after := p.After(m); played == turns-1 && after.InCheck() && random.IntN(2) == 0 {
				last = m
			}
		}
		mover := p.Turn()
		p.Play(last)
		if p.Turn() != mover {
			played++
		}
	}
	for _, goal := range []rules.Goal{
		{End: rules.Mate}, {End: rules.Stalemate}, {End: rules.Check}, {Board: &p}, {EnPassant: true},
		{End: rules.Check, Last: &rules.Query{Man: last.Man()}},
		{Last: &rules.Query{To: last.To()}, Capture: last.IsCapture()},
		{End: rules.Check, Last: &rules.Query{Man: last.Man(), To: last.To()}},
	} {
		problems = append(problems, rules.Problem{Play: rules.HelpPlay, Turns: turns, Goal: goal})
	}
	mate := rules.Goal{End: rules.Mate}
	return append(problems,
		rules.Problem{Play: rules.DirectPlay, Turns: 3, Goal: mate}, rules.Problem{Play: rules.SeriesPlay, Turns: 3, Goal: mate},
		rules.Problem{Play: rules.SelfPlay, Turns: 2, Goal: rules.Goal{End: rules.Check}})
}

func TestSolverAgreesWithPlainSearch(t *testing.T) {
	for _, id := range []string{
		"chess", "chess960", "einstein", "grasshopper", "nightrider", "berolina", "jump", "shatranj", "losalamos",
		"xiangqi", "grand", "atomic", "alice", "rifle", "suicide", "magnetic", "threecheck", "horde",
	} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			playRandomly(t, lookup(t, id), 120, func(t *testing.T, p *rules.Position, random *rand.Rand) {
				if random.IntN(40) > 0 {
					return
				}
				for _, problem := range problemsAt(*p, random) {
					compareWithPlainSearch(t, p, problem)
				}
			})
		})
	}
}

func compareWithPlainSearch(t *testing.T, p *rules.Position, problem rules.Problem) {
	t.Helper()
	found, err := p.Solve(t.Context(), problem, rules.SolveOptions{})
	if want := (plainSolver{problem, p.Turn()}).count(p, problem.Turns); err != nil || !found.Complete || len(found.Lines) != want {
		t.Errorf("%s: %+v (last: %+v) has %d solutions, %v; want %d", p.FEN(), problem, problem.Goal.Last, len(found.Lines), err, want)
	}
}

// With few men the search can go as deep as the bounds look ahead.
func TestSolverAgreesWithPlainSearchInEndings(t *testing.T) {
	for _, c := range [][2]string{
		{"chess", "4k2r/8/8/8/1p6/8/P7/R3K3 w Qk"}, {"chess", "8/1p6/8/k1P5/2K5/8/8/4B3 b"}, {"chess", "k7/2K5/8/8/4N3/8/p7/7B b"},
		{"einstein", "8/8/k7/r7/p7/4K3/1P6/8 w"}, {"grasshopper", "k7/2K5/8/g7/8/2P5/8/2G4G b"},
		{"xiangqi", "3k5/4a4/9/9/9/9/9/4H4/4C4/5K3 b"},
	} {
		t.Run(c[1], func(t *testing.T) {
			t.Parallel()
			p := position(t, lookup(t, c[0]), c[1])
			goals := []rules.Goal{{End: rules.Mate}, {End: rules.Stalemate}, {EnPassant: true}, {End: rules.Check, EnPassant: true}}
			for _, man := range p.Variant().Men() {
				goals = append(goals, rules.Goal{End: rules.Check, Last: &rules.Query{Man: man.Kind}})
			}
			for _, goal := range goals {
				compareWithPlainSearch(t, &p, rules.Problem{Play: rules.HelpPlay, Turns: 4, Goal: goal})
			}
			compareWithPlainSearch(t, &p, rules.Problem{Play: rules.SeriesPlay, Turns: 4, Goal: goals[0]})
		})
	}
}

func TestOneCaptureMayClearTwoSquares(t *testing.T) {
	// 27 Bxf4 Qxf4 28 Rxf4+ is among the solutions.
	p := position(t, rules.Chess(), "1n1r4/3bbk1p/5q1B/1B6/3P1p2/1P5P/2K3P1/r4R2 w - - 0 27")
	rook, _ := rules.Chess().ManByLetter("R")
	compareWithPlainSearch(t, &p, rules.Problem{Play: rules.HelpPlay, Turns: 3, Goal: rules.Goal{End: rules.Check, Last: &rules.Query{Man: rook.Kind}}})
}

// The answers are Popeye's. A search without pruning would need thousands of times the budget.
func TestLongProblemsAreSolvedWithinABudget(t *testing.T) {
	mate, stalemate := rules.Goal{End: rules.Mate}, rules.Goal{End: rules.Stalemate}
	diagram := position(t, rules.Chess(), "rn2qbnr/ppp1p1pp/5k2/8/5p2/5P2/PPPPb1PP/RNBQKBNR w KQ")
	for _, c := range []struct {
		credit, fen string
		problem     rules.Problem
		solutions   int
	}{
		{"Christer Jonsson, 1996", "8/1K6/2pB1p2/2p5/2P1p2p/2k5/5P1P/8 w", rules.Problem{Play: rules.HelpPlay, Turns: 11, Goal: mate}, 1},
		{"Tivadar Kardos, 1957", "7K/6p1/1p6/8/8/p7/P1p3p1/7k b", rules.Problem{Play: rules.HelpPlay, Turns: 16, Goal: stalemate}, 1},
		{"Kurt Ewald, 1990", "1r6/7B/4k3/1p2n3/3b2p1/2p5/5RpP/6Kb b", rules.Problem{Play: rules.HelpPlay, Turns: 8, Goal: mate}, 1},
		{"after Caillaud and Rotenberg, 1991", "", rules.Problem{Play: rules.HelpPlay, Turns: 16, Goal: rules.Goal{Board: &diagram}}, 4730},
	} {
		p := position(t, rules.Chess(), c.fen)
		if found, err := p.Solve(t.Context(), c.problem, rules.SolveOptions{Positions: 1_000_000}); err != nil || !found.Complete || len(found.Lines) != c.solutions {
			t.Errorf("%s: %d solutions in %d positions, %v", c.credit, len(found.Lines), found.Positions, err)
		}
	}
}

func TestSolverStopsAndSaysSo(t *testing.T) {
	start := rules.Chess().Start()
	foolsMates := rules.Problem{Play: rules.HelpPlay, Turns: 4, Goal: rules.Goal{End: rules.Mate}}
	all, _ := start.Solve(t.Context(), foolsMates, rules.SolveOptions{})
	if len(all.Lines) != 8 || !all.Complete {
		t.Fatalf("%d Fool's Mates, complete: %v", len(all.Lines), all.Complete)
	}
	some, _ := start.Solve(t.Context(), foolsMates, rules.SolveOptions{Max: 3})
	if some.Complete || !slices.EqualFunc(some.Lines, all.Lines[:3], slices.Equal) {
		t.Errorf("Max gives %+v", some)
	}
	deep := rules.Problem{Play: rules.DirectPlay, Turns: 15, Goal: foolsMates.Goal}
	first, _ := start.Solve(t.Context(), deep, rules.SolveOptions{Positions: 20_000})
	if again, _ := start.Solve(t.Context(), deep, rules.SolveOptions{Positions: 20_000}); first.Complete || first.Positions != again.Positions {
		t.Errorf("a budget gives %+v, and then %+v", first, again)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if stopped, _ := start.Solve(ctx, deep, rules.SolveOptions{}); stopped.Complete {
		t.Error("a cancelled search is complete")
	}
}
