package rules

import (
	"context"
	"errors"
	"fmt"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/solve"
)

// Play says how the two sides treat each other in a Problem.
type Play uint8

// The kinds of play.
const (
	DirectPlay Play = iota // the first player reaches the goal against any defence
	SelfPlay               // the first player forces the other to reach it
	HelpPlay               // both sides work together
	SeriesPlay             // the first player makes every move, and may check only with the last
	// SeriesHelpPlay is such a series, and then one move by the other side that reaches the goal.
	SeriesHelpPlay
	// HelpSelfPlay is help play after which every legal move reaches the goal, and there is one.
	// That move counts as a turn, but is not part of a solution.
	HelpSelfPlay
	// SeriesSelfPlay is a series with the same finish.
	SeriesSelfPlay
)

// Reflex says who is bound to reach the goal whenever one move would. It goes with the three
// kinds of self play, in which it is then enough that the last player can reach the goal.
type Reflex uint8

// The duties.
const (
	NoReflex   Reflex = iota
	SemiReflex        // the side that is meant to reach the goal
	FullReflex        // both sides
)

// End is the state in which a Goal's move leaves the opponent.
type End uint8

// The ends.
const (
	AnyEnd    End = iota
	Check         // in check, mated or not
	Mate          // mated; in a game without check, beaten
	Stalemate     // without a move, and not in check
	// DoubleStalemate is a stalemate in which the mover has no further move either.
	DoubleStalemate
)

// Goal is a predicate on the last move of a solution and the position after it.
// Every field that is set must hold. Test can express any goal; the other
// fields also let the solver skip play that cannot reach theirs.
type Goal struct {
	End       End
	Board     *Position // the men stand just as they do here
	Last      *Query    // the move fits this
	Capture   bool      // the move captures
	EnPassant bool      // the move captures en passant
	Castles   bool      // the move castles, on either wing
	Target    Square    // the man that moves arrives here, and stays
	// Test may be called from several goroutines, and must not keep or change after.
	Test func(last Move, after *Position) bool
}

// Reached reports whether a move, which led to the position after, meets the goal.
func (g Goal) Reached(last Move, after *Position) bool {
	goal := g.compile(after.table)
	return goal.Reached(last.raw, &after.state)
}

func (g Goal) compile(t *table) solve.Goal {
	goal := solve.Goal{End: solve.End(g.End), Capture: g.Capture, EnPassant: g.EnPassant, Castles: g.Castles, Target: g.Target.place()}
	if g.Board != nil {
		goal.Board = &g.Board.state
	}
	if g.Last != nil {
		goal.Last = &engine.Query{}
		g.Last.fill(goal.Last)
	}
	if g.Test != nil {
		goal.Test = func(last engine.Move, after *engine.State) bool { return g.Test(t.move(last), &Position{*after, t}) }
	}
	return goal
}

// Problem is a question for Solve.
type Problem struct {
	Play Play
	// Turns counts the turns of both sides: 3 for mate in two, 4 for helpmate in two.
	// A turn is one move, or in a Progressive game one series. Direct play and self
	// play may reach the goal sooner; help play and series play must use every turn.
	Turns  int
	Goal   Goal
	Reflex Reflex
	// Exact makes direct play and self play use every turn too.
	Exact bool
}

// SolveOptions limit a search. The zero value searches to the end, on all cores.
type SolveOptions struct {
	// Max stops the search at that many solutions.
	Max int
	// Positions stops it after that many positions. Such a search uses one core,
	// so that its result is the same on every machine.
	Positions int64
	// Progress is told from time to time how many parts of the search are done.
	Progress func(done, total int)
}

// Solutions is what a search found.
type Solutions struct {
	// Lines are in a fixed order. In direct play and self play each is a key alone.
	Lines [][]Move
	// Complete is set if there are no others.
	Complete bool
	// Positions is how many positions were visited.
	Positions int64
}

// Solve searches from p. When ctx ends, it returns what it has found so far.
func (p *Position) Solve(ctx context.Context, problem Problem, options SolveOptions) (Solutions, error) {
	if err := p.checkProblem(problem); err != nil {
		return Solutions{}, err
	}
	posed := solve.Problem{
		Play: solve.Play(problem.Play), Turns: problem.Turns, Goal: problem.Goal.compile(p.table),
		Reflex: solve.Reflex(problem.Reflex), Exact: problem.Exact,
	}
	root, undecided := p.state.Watched()
	found := solve.Solve(ctx, root, posed, solve.Options{Max: options.Max, Positions: options.Positions, Progress: options.Progress})
	if undecided.Load() {
		return Solutions{}, errors.New("the play has a check whose legality depends on an endless chain of checks in reply")
	}
	solutions := Solutions{Complete: found.Complete, Positions: found.Positions}
	for _, line := range found.Lines {
		solutions.Lines = append(solutions.Lines, p.table.appendMoves(nil, line))
	}
	return solutions, nil
}

// maxTurns is beyond what a search can finish, and bounds its stack.
const maxTurns = 250

func (p *Position) checkProblem(problem Problem) error {
	v, target := p.Variant(), problem.Goal.Board
	switch {
	case !v.HasRules():
		return fmt.Errorf("the rules of %s are not known", v.Name())
	case problem.Play > SeriesSelfPlay || problem.Goal.End > DoubleStalemate || problem.Reflex > FullReflex:
		return errors.New("there is no such kind of play, or no such end")
	case problem.Turns < 1 || problem.Turns > maxTurns:
		return fmt.Errorf("a problem has from 1 to %d turns, not %d", maxTurns, problem.Turns)
	case problem.Play == DirectPlay && problem.Turns%2 == 0:
		return errors.New("direct play needs an odd number of turns, to end with the first player's")
	case problem.Play == SelfPlay && problem.Turns%2 == 1:
		return errors.New("self play needs an even number of turns, to end with the second player's")
	case problem.Play > SeriesPlay && problem.Turns < 2:
		return errors.New("play of this kind needs a turn for each side")
	case problem.Reflex != NoReflex && problem.Play != SelfPlay && problem.Play < HelpSelfPlay:
		return errors.New("only self play can be reflex play")
	case (problem.Play > SeriesPlay || problem.Reflex != NoReflex) && v.Traits().Series:
		return fmt.Errorf("%s has series of its own, so play of this kind has no meaning in it", v.Name())
	case !p.table.Contains(problem.Goal.Target.place()):
		return fmt.Errorf("%s is not on the board", problem.Goal.Target)
	case problem.Play == SeriesPlay && v.Traits().Series:
		return fmt.Errorf("%s has series of its own: ask for one turn of help play", v.Name())
	case v.Traits().Series && p.Number() > maxTurns:
		return fmt.Errorf("a series to be solved has at most %d moves, not %d", maxTurns, p.Number())
	case target != nil && (target.Variant() != v || target.table.Files != p.table.Files || target.table.Ranks != p.table.Ranks):
		return errors.New("the position to be reached is not on the board that the game starts on")
	case p.state.KingAttacked(p.state.Turn.Other()) && !p.state.IsVariantEnd():
		return fmt.Errorf("%s is in check, but %s is to move", v.SideName(p.Turn().Other()), v.SideName(p.Turn()))
	}
	return nil
}
