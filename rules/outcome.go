package rules

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// Result is who has won.
type Result uint8

// The results.
const (
	Undecided Result = iota
	WhiteWins
	BlackWins
	Drawn
)

// String returns the result as PGN writes it: "*", "1-0", "0-1" or "1/2-1/2".
func (r Result) String() string { return [...]string{"*", "1-0", "0-1", "1/2-1/2"}[r&3] }

// Outcome says whether and how the rules have ended a game. Repetition and move
// counts are claims, and end nothing.
type Outcome struct {
	Result    Result
	Stalemate bool   // the side to move has no move and is not in check
	Reason    string // "Black is mated", "White has given 3 checks"
}

// Outcome returns the state of the game.
func (p *Position) Outcome() Outcome {
	if p.table.Spec.RulesUnknown {
		return Outcome{}
	}
	v := p.state.Verdict()
	outcome := Outcome{Stalemate: v.Cause == engine.Stalemate, Reason: explain.Ending(&p.state, v)}
	if v.Tiebroken {
		outcome.Reason += ", and " + p.table.Tiebreak.Why(new(p.state), v.Winner())
	}
	switch {
	case v.Fate == spec.PlayOn:
	case v.Fate == spec.Draw:
		outcome.Result = Drawn
	case v.Winner() == engine.White:
		outcome.Result = WhiteWins
	default:
		outcome.Result = BlackWins
	}
	return outcome
}

// IsDead reports whether neither side has the men to win by any series of legal
// moves. It says so only where that is certain: for bare kings, a lone knight, or
// bishops all on one colour, under rules that give them no other way to win.
// Scores often go on past this point, so it ends nothing and is no Outcome.
func (p *Position) IsDead() bool {
	s, t := &p.state, p.table
	if !isWonOnlyByChecks(t.Rules) || s.Royals != [2]uint16{1, 1} || t.Boards > 1 || s.Held(engine.White, engine.AnyKind)+s.Held(engine.Black, engine.AnyKind) > 0 {
		return false
	}
	var knights, bishops []engine.Cell
	for i, piece := range s.Board[:t.Cells] {
		switch man := t.Man(piece).Man; {
		case piece == engine.Empty:
		case piece == engine.Hole, man.Royal && !movesOnlyAs(man, "K"):
			return false
		case man.Royal:
		case movesOnlyAs(man, "N"):
			knights = append(knights, engine.Cell(i))
		case movesOnlyAs(man, "B"):
			bishops = append(bishops, engine.Cell(i))
		default:
			return false
		}
	}
	if len(knights)+len(bishops) == 0 {
		return true
	}
	if !t.Promised(engine.WonByMate) {
		return false
	}
	if len(knights) > 0 {
		return len(knights)+len(bishops) == 1
	}
	return !slices.ContainsFunc(bishops, func(c engine.Cell) bool { return t.SquareColour(c) != t.SquareColour(bishops[0]) })
}

// isWonOnlyByChecks reports whether a side that cannot attack the king cannot win.
func isWonOnlyByChecks(r *engine.Rules) bool {
	def := r.Spec
	return !def.RulesUnknown && def.Check.Binding && !def.Check.NoFacing && def.Ends.Stalemate == spec.Draw && r.Promised(engine.WonByChecks)
}

// movesOnlyAs reports whether a man has that Betza move, with no condition and no future.
func movesOnlyAs(man *spec.Man, betza string) bool {
	if len(man.Moves) != 1 || len(man.Promotions) > 0 || man.StopsOn != nil || man.PassesOver != nil || !man.Takes.IsAll() {
		return false
	}
	move := man.Moves[0]
	return move.Betza == betza && move.From == nil && move.To == nil && move.Least <= 1 && !move.First && !move.Chain
}
