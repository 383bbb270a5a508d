package stipulation

import (
	"context"
	"fmt"

	"github.com/boardpress/boardpress/rules"
)

// Problem is a stipulation together with its position.
type Problem struct {
	Stipulation
	// Start is where every solution begins: for a proof game, the game's start.
	Start rules.Position
	// Cache is a folder in which to keep verdicts, or empty.
	Cache string
	// Effort multiplies the Budget, unless it is 0.
	Effort int
	posed  rules.Problem
}

// Pose sets the stipulation for a diagram, whose turn should already be settled
// (see First). The diagram of an Ending is the start of its game. Pose numbers
// the moves from 1, or in a Progressive game from the series asked for.
func (s Stipulation) Pose(diagram *rules.Position) (*Problem, error) {
	v := diagram.Variant()
	if !v.HasRules() {
		return nil, fmt.Errorf("the rules of %s are not known, so its problems cannot be solved", v.Name())
	}
	p := &Problem{Stipulation: s, Start: *diagram}
	goal := rules.Goal{End: s.end, Capture: s.capture, EnPassant: s.enPassant, Castles: s.castles, Target: s.target}
	p.posed = rules.Problem{Play: s.play, Turns: s.turns(), Goal: goal, Reflex: s.reflex, Exact: s.exact}
	var err error
	switch s.Kind {
	case Series, Progressive:
		err = p.poseSeries()
	case ProofGame:
		target := *diagram
		p.Start, p.posed.Goal.Board = v.Start(), &target
	case Ending:
		err = p.poseEnding()
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}

// poseSeries leaves a series to the variant's own rules, if it has any.
func (p *Problem) poseSeries() error {
	if !p.Start.Variant().Traits().Series || p.HasReply() {
		return nil
	}
	p.posed.Play, p.posed.Turns = rules.HelpPlay, 1
	if p.Start.Number() == p.moves {
		return nil
	}
	setup := p.Start.Setup()
	setup.Number = p.moves
	var err error
	p.Start, _, err = setup.Position()
	return err
}

// poseEnding counts the turns from the start's own move number.
func (p *Problem) poseEnding() (err error) {
	v := p.Start.Variant()
	switch {
	case v.Traits().Series:
		p.posed.Turns = p.moves - p.Start.Number() + 1
	case p.Start.Turn() == v.Traits().First:
		p.posed.Turns -= 2 * (p.Start.Number() - 1)
	default:
		p.posed.Turns -= 2*p.Start.Number() - 1
	}
	if p.posed.Turns < 1 {
		return fmt.Errorf("%s names a move that comes before the position", p.Text)
	}
	p.posed.Goal, err = endingGoal(p.last, v)
	return err
}

// Passes reports whether one side plays on and on although the variant's turns
// alternate, so that a replay must call Position.Pass between its moves.
func (p *Problem) Passes() bool { return p.posed.Play == rules.SeriesPlay || p.HasReply() }

// PassesAfter reports whether the side that makes move i of a line also makes the next.
func (p *Problem) PassesAfter(i int) bool { return p.Passes() && (!p.HasReply() || i < p.moves-1) }

// Before returns the position in which each move of a line is played, and then
// the position after the last.
func (p *Problem) Before(line []rules.Move) []rules.Position {
	positions := append(make([]rules.Position, 0, len(line)+1), p.Start)
	for i, m := range line {
		next := positions[i].After(m)
		if p.PassesAfter(i) && i < len(line)-1 {
			next.Pass()
		}
		positions = append(positions, next)
	}
	return positions
}

// Solve searches with no budget but that of the options.
func (p *Problem) Solve(ctx context.Context, options rules.SolveOptions) (rules.Solutions, error) {
	return p.Start.Solve(ctx, p.posed, options)
}

// Number returns what a problemist writes before move i of a line, given the
// positions from Before: "2 ", "1..." or nothing.
func (p *Problem) Number(positions []rules.Position, i int) string {
	pos := &positions[i]
	number, opens := pos.Number(), pos.Turn() == pos.Variant().Traits().First
	switch {
	case pos.Variant().Traits().Series:
		opens = true
		if i > 0 && pos.Played() > 0 {
			return ""
		}
	case p.Passes():
		number, opens = i+1, i == 0 || p.PassesAfter(i-1)
	case p.Kind == Help && p.half:
		number, opens = (i+1)/2+1, i%2 == 1
	case p.Kind != ProofGame && p.Kind != Ending:
		number, opens = i/2+1, i%2 == 0
	}
	switch {
	case opens:
		return fmt.Sprintf("%d ", number)
	case i == 0:
		return fmt.Sprintf("%d...", number)
	}
	return ""
}
