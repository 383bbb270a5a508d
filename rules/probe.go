package rules

import (
	"context"
	"errors"

	"github.com/boardpress/boardpress/rules/internal/endgame"
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// MaxProbeMen is the most men that Probe takes. It takes fewer on a large board.
const MaxProbeMen = endgame.MaxMen

// ProbeOptions are those of Probe. The zero value asks for the game's own result.
type ProbeOptions struct {
	// Aim, if it is Mate or Stalemate, asks whether Side can force that. Side then wins, and all else is a draw.
	Aim  End
	Side Side
	// Cache is a folder in which to keep tables, or empty.
	Cache string
	// Progress is told, from any goroutine, how much of the building is done.
	Progress func(done, total int)
}

// Probed is the value of a position with best play, and no rule that limits its length.
type Probed struct {
	Result Result
	// Mate counts the winner's moves to the end of the game. Conversion counts them to that,
	// or to a capture or promotion that keeps the win. In a draw both are 0.
	Mate, Conversion int
	// Best holds the moves that keep the result and are best for Mate.
	Best []Move
}

// Probe looks p up in an endgame table, which it builds if need be. An error
// is that of ctx, or comes at once and says why there can be no table.
func (p *Position) Probe(ctx context.Context, options ProbeOptions) (Probed, error) {
	asked := endgame.Options{Folder: options.Cache, Game: p.Variant().Fingerprint, Progress: options.Progress}
	switch options.Aim {
	case AnyEnd:
	case Mate:
		asked.Aim = endgame.Aim{Only: engine.Mate, Side: engine.Side(options.Side & 1)}
	case Stalemate:
		asked.Aim = endgame.Aim{Only: engine.Stalemate, Side: engine.Side(options.Side & 1)}
	default:
		return Probed{}, errors.New("the aim of an endgame table is mate or stalemate")
	}
	answer, err := endgame.Probe(ctx, &p.state, asked)
	if err != nil {
		return Probed{}, err
	}
	probed := Probed{Result: BlackWins, Mate: answer.Mate, Conversion: answer.Conversion, Best: p.table.appendMoves(nil, answer.Best)}
	if answer.Fate == spec.Draw {
		probed.Result = Drawn
	} else if (answer.Fate == spec.Win) == (p.Turn() == White) {
		probed.Result = WhiteWins
	}
	return probed, nil
}
