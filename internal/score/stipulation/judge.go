package stipulation

import (
	"fmt"

	"github.com/boardpress/boardpress/rules"
)

// Fit says how a printed line stands to the stipulation.
type Fit uint8

// The fits.
const (
	Unfinished Fit = iota // it stops sooner than it must, as a key alone does
	Met                   // it reaches the goal in time
	Missed                // it does not, or breaks a rule of the stipulation
)

// Judgement is the result of Judge.
type Judgement struct {
	Fit Fit
	// For Missed, At is the index of the move at fault, and Reason completes a
	// sentence that starts with that move: "is not mate".
	At     int
	Reason string
}

// Judge holds a line of legal moves from Start to the stipulation.
func (p *Problem) Judge(line []rules.Move) Judgement {
	positions := p.Before(line)
	left := p.posed.Turns
	for i, m := range line {
		if left == 0 {
			return Judgement{Missed, i, "is one move more than " + p.Text + " allows"}
		}
		after := positions[i].After(m)
		inTime := left == 1 || p.HasKey() && !p.exact && left%2 == 1
		if after.Turn() != positions[i].Turn() {
			left--
		}
		reached := p.posed.Goal.Reached(m, &after)
		goesOn := p.PassesAfter(i) && left > 0
		switch {
		case !reached && p.hasDuty(left+1) && p.movesToGoal(&positions[i]) != nil:
			return Judgement{Missed, i, "is not allowed: in " + p.Text + " a side that can reach the goal at once must do so"}
		case goesOn && after.Outcome().Stalemate: // which is no end for the side that plays on
		case p.EndsForced() && left == 1 && !p.isForced(&after):
			return Judgement{Missed, i, "does not force the last move of " + p.Text}
		case (reached && inTime || p.EndsForced() && left == 1) && i == len(line)-1:
			return Judgement{Fit: Met}
		case reached && !inTime && p.posed.Goal.End >= rules.Mate && !p.HasKey():
			return Judgement{Missed, i, "ends the play sooner than " + p.Text + " asks"}
		case !reached && (left == 0 || after.Outcome().Result != rules.Undecided):
			return Judgement{Missed, i, p.shortfall(&after)}
		case goesOn && after.InCheck():
			return Judgement{Missed, i, "gives check before the last move of the series"}
		}
	}
	return Judgement{Fit: Unfinished}
}

// hasDuty reports whether reflex play binds the side that moves with that many turns left.
func (p *Problem) hasDuty(turns int) bool {
	return p.reflex == rules.FullReflex || p.reflex == rules.SemiReflex && (turns == 1 || !p.Passes() && turns%2 == 1)
}

// isForced reports whether the side to move cannot avoid reaching the goal.
func (p *Problem) isForced(pos *rules.Position) bool {
	ways := len(p.movesToGoal(pos))
	return ways > 0 && (p.reflex != rules.NoReflex || ways == len(pos.Legal()))
}

func (p *Problem) movesToGoal(pos *rules.Position) (moves []rules.Move) {
	for _, m := range pos.Legal() {
		if after := pos.After(m); p.posed.Goal.Reached(m, &after) {
			moves = append(moves, m)
		}
	}
	return moves
}

// shortfall says why a last move does not reach the goal.
func (p *Problem) shortfall(after *rules.Position) string {
	switch p.Kind {
	case ProofGame:
		return "does not reach the diagram"
	case Ending:
		return fmt.Sprintf("is not the ending %s", p.last)
	}
	switch {
	case p.capture:
		return "does not capture"
	case p.enPassant:
		return "does not capture en passant"
	case p.castles:
		return "does not castle"
	case p.target != rules.NoSquare:
		return "does not reach " + p.target.String()
	case p.end == rules.Check:
		return "is not check"
	case p.end == rules.DoubleStalemate:
		return "does not stalemate both sides"
	case p.end == rules.Stalemate:
		return "is not stalemate"
	case after.Outcome().Stalemate:
		return "is stalemate, not mate"
	}
	return "is not mate"
}
