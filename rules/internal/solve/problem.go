package solve

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/solve/bound"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// Play is how the sides treat each other, as rules.Play.
type Play uint8

// The kinds of play.
const (
	Direct Play = iota
	Self
	Help
	Series
	SeriesHelp
	HelpSelf
	SeriesSelf
)

// Reflex says who must reach the goal when able to, as rules.Reflex.
type Reflex uint8

// The duties.
const (
	NoReflex Reflex = iota
	SemiReflex
	FullReflex
)

// Problem is a question about the play from a position.
type Problem struct {
	Play   Play
	Turns  int
	Goal   Goal
	Reflex Reflex
	Exact  bool
}

func (p *Problem) hasKey() bool { return p.Play == Direct || p.Play == Self }

// endsForced reports whether a line stops before its last move, which has no choice but to reach the goal.
func (p *Problem) endsForced() bool { return p.Play == HelpSelf || p.Play == SeriesSelf }

// repliesToSeries reports whether the last turn is the other side's, after a series.
func (p *Problem) repliesToSeries() bool { return p.Play == SeriesHelp || p.Play == SeriesSelf }

// movesAgain reports whether the side that has just moved also has the first of that many turns.
func (p *Problem) movesAgain(turns int) bool {
	return p.Play == Series || p.repliesToSeries() && turns > 1
}

// finisher returns who makes the last move.
func (p *Problem) finisher(root *engine.State) engine.Side {
	if p.Play == Self || p.repliesToSeries() || (p.Play == Help || p.Play == HelpSelf) && p.Turns%2 == 0 {
		return root.Turn.Other()
	}
	return root.Turn
}

// movesLeft returns the most moves that each side can make in that many turns.
func (p *Problem) movesLeft(s *engine.State, turns int) (left bound.Moves) {
	switch {
	case s.Rules.Spec.Traits.Series:
		left[s.Turn] = -int(s.Played)
		for i := range turns {
			left[s.Turn^engine.Side(i&1)] += max(int(s.Number)+i, 1)
		}
	case p.Play == Series:
		left[s.Turn] = turns
	case p.movesAgain(turns):
		left[s.Turn], left[s.Turn.Other()] = turns-1, 1
	default:
		left[s.Turn], left[s.Turn.Other()] = (turns+1)/2, turns/2
	}
	return left
}

// End is the state in which the last move leaves the opponent, as rules.End.
type End uint8

// The ends.
const (
	AnyEnd End = iota
	Check
	Mate
	Stalemate
	DoubleStalemate
)

// Goal is a predicate on the last move and the position after it, as rules.Goal.
type Goal struct {
	End                End
	Board              *engine.State
	Last               *engine.Query
	Capture, EnPassant bool
	Castles            bool
	Target             engine.Place
	Test               func(last engine.Move, after *engine.State) bool
}

// Reached tests the cheap parts of the predicate first.
func (g *Goal) Reached(last engine.Move, after *engine.State) bool {
	return g.allowsMove(after.Rules, last) && (g.Board == nil || after.Played == 0 && sameMen(after, g.Board)) &&
		(g.Target == engine.Place{} || after.Board[last.To()].IsMan()) && g.End.holds(after) && (g.Test == nil || g.Test(last, after))
}

// allowsMove is the part of the predicate that needs no position.
func (g *Goal) allowsMove(r *engine.Rules, last engine.Move) bool {
	return (!g.Capture || last.Is(engine.Captures)) && (!g.EnPassant || last.Is(engine.EnPassant)) &&
		(!g.Castles || last.IsCastling()) && (g.Target == engine.Place{} || last.Type() != engine.Pass && r.IsAt(last.To(), g.Target)) &&
		(g.Last == nil || r.Fits(last, g.Last))
}

func (e End) holds(s *engine.State) bool {
	switch e {
	case Check:
		return s.InCheck()
	case Mate:
		if s.Rules.Spec.Check.Binding {
			return s.IsMate()
		}
		return moverHasWon(s)
	case Stalemate:
		return s.Played == 0 && !s.InCheck() && !s.IsVariantEnd() && !s.HasLegalMove()
	case DoubleStalemate:
		return Stalemate.holds(s) && isStalemateAfterPass(*s)
	}
	return true
}

func isStalemateAfterPass(s engine.State) bool {
	s.Pass()
	return Stalemate.holds(&s)
}

func moverHasWon(s *engine.State) bool {
	mover, v := s.LastMover(), s.Verdict()
	return v.Fate == spec.Win && v.Side == mover || v.Fate == spec.Loss && v.Side != mover
}

func sameMen(a, b *engine.State) bool {
	cells := a.Rules.Cells
	same := func(p, q engine.Piece) bool { return p.Unmarked() == q.Unmarked() }
	return a.Occupied == b.Occupied && slices.EqualFunc(a.Board[:cells], b.Board[:cells], same)
}

// aim returns what the bounds may take for granted.
func (g *Goal) aim(root *engine.State, finisher engine.Side) bound.Aim {
	aim := bound.Aim{
		Finisher: finisher, Board: g.Board, Capture: g.Capture, EnPassant: g.EnPassant,
		Check: g.End == Check || g.End == Mate, Trapped: g.End >= Mate,
	}
	var to engine.Place
	if q := g.Last; q != nil && q.Type == engine.Step {
		aim.Man, to = q.Man, q.To
	} else if root.Board[root.King[finisher]]&engine.Unmoved == 0 && root.Rules.Royal.Has(root.Rules.Castling.King) && root.Royals[finisher] <= 1 {
		to = g.Target // no castling can end there
	}
	aim.HasTo = to != engine.Place{}
	for c := range root.Rules.Cells {
		if root.Rules.IsAt(engine.Cell(c), to) {
			aim.To.Add(engine.Cell(c))
		}
	}
	return aim
}
