// Package endgame solves positions with few men by retrograde analysis.
//
// A table holds the positions in which each man stays within its range: the cells from
// which it can come back. So a pawn is fixed and a bishop keeps its colour, and any
// move that cannot be undone is an exit to another table, which is built first.
// The engine gives each position's moves and verdict, but for the plainest (count.go); the way back is worked out here.
package endgame

import (
	"context"
	"errors"
	"fmt"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// The limits.
const (
	MaxMen = 5
	// MaxPositions counts those of all the tables that an ending leads to.
	MaxPositions = 150_000_000
)

// Aim is what counts as a win. The zero Aim is the game's own result.
type Aim struct {
	Only engine.Cause // Mate or Stalemate, given by Side; all else is a draw
	Side engine.Side
}

// Options are those of Probe.
type Options struct {
	Aim
	// Folder keeps tables on disk, unless it is empty. Game then tells the rules from all others.
	Folder string
	Game   func() string
	// Progress is told how many positions are done, and may be called from any goroutine.
	Progress func(done, total int)
}

// Answer is a position's value for the side to move.
type Answer struct {
	Fate             spec.Fate // Win, Draw or Loss
	Mate, Conversion int       // in the winner's moves
	Best             []engine.Move
}

// Probe builds whatever tables it needs. An error says why there can be none, or is that of ctx.
func Probe(ctx context.Context, s *engine.State, options Options) (Answer, error) {
	if err := refusal(s); err != nil {
		return Answer{}, err
	}
	session, err := open(ctx, s, options)
	if err != nil {
		return Answer{}, err
	}
	defer session.close()
	var answer Answer
	if s.Verdict().Cause == engine.InPlay {
		// One plan for the whole ending, so that it is refused before any of it is built.
		if _, err := session.tableOf(session.classify(menOf(s)).material); err != nil {
			return Answer{}, err
		}
	}
	value, err := session.search(s, &answer.Best, session.tableOf)
	if err != nil {
		return Answer{}, err
	}
	answer.Fate, answer.Mate, answer.Conversion = value[toMate].fate(), value[toMate].moves(), value[toConversion].moves()
	if answer.Fate == spec.Draw && options.Only == engine.InPlay && answer.Best != nil && s.Rules.Spec.Traits.RepetitionDecides {
		return Answer{}, fmt.Errorf("neither side can force mate, but in %s a repetition may decide the game", s.Rules.Spec.Name)
	}
	return answer, nil
}

func refusal(s *engine.State) error {
	r := s.Rules
	both := engine.Union(s.Occupied[engine.White], s.Occupied[engine.Black])
	switch {
	case r.Spec.RulesUnknown:
		return fmt.Errorf("the rules of %s are not known", r.Spec.Name)
	case both.Count() > MaxMen:
		return fmt.Errorf("it has %d men, and an endgame table has %d at most", both.Count(), MaxMen)
	case !r.CanRetract():
		return fmt.Errorf("there are no endgame tables for %s, in which a move may do more than carry a man along its line", r.Spec.Name)
	case s.KingAttacked(s.Turn.Other()) && !s.IsVariantEnd():
		return fmt.Errorf("%s is in check, but %s is to move", r.Spec.Sides[s.Turn.Other()], r.Spec.Sides[s.Turn])
	}
	for c := range both.All() {
		if s.Board[c]&engine.Unmoved != 0 {
			return errors.New("an endgame table has no rights to castle or to make a first move; a FEN can say that they are lost")
		}
	}
	return nil
}

// search works out a position from those that its moves lead to. It notes the best moves, unless best is nil.
func (g *game) search(s *engine.State, best *[]engine.Move, tableOf func(material) (*table, error)) (value, error) {
	if end, over := g.ending(s); over {
		return value{end, end}, nil
	}
	found := value{unset, unset}
	for _, m := range s.Legal(nil) {
		next := *s
		next.Play(m)
		after, err := g.lookUp(&next, tableOf)
		if err != nil {
			return value{}, err
		}
		own := after.before(m)
		if best != nil && own[toMate] > found[toMate] {
			*best = nil
		}
		if best != nil && own[toMate] >= found[toMate] {
			*best = append(*best, m)
		}
		found = found.or(own)
	}
	return found, nil
}

func (g *game) lookUp(s *engine.State, tableOf func(material) (*table, error)) (value, error) {
	if len(s.EnPassantTargets()) > 0 { // no table has such a right
		return g.search(s, nil, tableOf)
	}
	men := menOf(s)
	way := g.classify(men)
	t, err := tableOf(way.material)
	if err != nil {
		return value{}, err
	}
	var at placing
	for i, man := range men {
		at[i] = man.cell
	}
	return way.valueIn(t, &at, s.Turn), nil
}

// ending returns the score of a position in which the game is over.
func (g *game) ending(s *engine.State) (end score, over bool) {
	v := s.Verdict()
	winner := v.Winner()
	switch {
	case v.Cause == engine.InPlay:
		return drawn, false
	case g.aim.Only == engine.InPlay, g.aim.Only == engine.Mate && !g.Spec.Check.Binding && winner == g.aim.Side:
		if v.Fate == spec.Draw {
			return drawn, true
		}
	case v.Cause == g.aim.Only && s.Turn != g.aim.Side:
		winner = g.aim.Side
	default:
		return drawn, true
	}
	if winner == s.Turn {
		return winIn(0), true
	}
	return lossIn(0), true
}
