package engine

import "github.com/boardpress/boardpress/rules/internal/spec"

// Cause is the rule that ends a game.
type Cause uint8

// The causes. Each befalls the Side of a Verdict.
const (
	InPlay Cause = iota
	Mate
	Stalemate
	KingLost
	Hooked // see Verdict.End
)

// Verdict says how a game stands. Its Fate is PlayOn, Loss, Win or Draw, for Side.
type Verdict struct {
	Cause Cause
	Side  Side
	Fate  spec.Fate
	End   *End
	// Tiebroken is set when Hooks.Tiebreak has turned a draw into the Fate.
	Tiebroken bool
}

func (c Compiler) compileEnds() {
	for side := range 2 {
		for k := range c.Royal.All() {
			c.losesKing[side] = c.losesKing[side] || c.Army[side][k] > 0 && c.Spec.CanLoseKing()
		}
	}
	c.hasVariantEnds = c.losesKing != [2]bool{} || c.Fouls != nil || c.Ends != nil
}

// IsVariantEnd reports whether a rule other than mate and stalemate has ended the game.
func (s *State) IsVariantEnd() bool { return s.Rules.hasVariantEnds && s.variantEnd().Cause != InPlay }

// IsMate reports whether the side to move is in check with no way out, or has lost its king to an effect.
func (s *State) IsMate() bool {
	if s.inCheck && !s.IsVariantEnd() {
		return !s.HasLegalMove()
	}
	return s.Rules.Spec.Check.Binding && s.HasLostKing(s.Turn)
}

// Verdict applies every rule that ends a game.
func (s *State) Verdict() Verdict {
	ends := &s.Rules.Spec.Ends
	if s.Rules.hasVariantEnds {
		if v := s.variantEnd(); v.Cause != InPlay {
			return v
		}
	}
	switch canMove := s.HasMove(0); {
	case !canMove && s.inCheck:
		if v := s.firstEnd(s.Rules.Mates, s.Turn); v.Cause != InPlay {
			return v
		}
		return s.verdict(Mate, s.Turn, ends.Mate)
	case !canMove:
		return s.verdict(Stalemate, s.Turn, ends.Stalemate)
	}
	return s.firstEnd(s.Rules.Claims, s.Turn)
}

// verdict settles a fate that depends on the number of men, or on a tiebreak.
func (s *State) verdict(cause Cause, side Side, fate spec.Fate) Verdict {
	if fate > spec.Draw {
		switch lead := s.MenLeft(side) - s.MenLeft(side.Other()); {
		case lead == 0, lead > 0 && fate == spec.WinIfFewer:
			fate = spec.Draw
		case lead > 0 == (fate == spec.MoreMenWins):
			fate = spec.Win
		default:
			fate = spec.Loss
		}
	}
	v := Verdict{Cause: cause, Side: side, Fate: fate}
	if tiebreak := s.Rules.Tiebreak; fate == spec.Draw && tiebreak != nil {
		v.Fate = tiebreak.Fate(lend(s), side)
		v.Tiebroken = v.Fate != spec.Draw
	}
	return v
}

// LastMover returns the side that made the last move.
func (s *State) LastMover() Side {
	if s.Played > 0 {
		return s.Turn
	}
	return s.Turn.Other()
}

// OpponentInCheck reports whether the last move left its own side in check.
func (s *State) OpponentInCheck() bool { return s.opponentInCheck }

// variantEnd asks first about the side that did not just move, so that the mover wins a tie.
func (s *State) variantEnd() Verdict {
	mover := s.LastMover()
	if v := s.firstEnd(s.Rules.Fouls, mover); v.Cause != InPlay {
		return v
	}
	for _, side := range [2]Side{mover.Other(), mover} {
		if s.HasLostKing(side) {
			return s.verdict(KingLost, side, spec.Loss)
		}
		if v := s.firstEnd(s.Rules.Ends, side); v.Cause != InPlay {
			return v
		}
	}
	return Verdict{}
}

func (s *State) firstEnd(ends Hook[End], side Side) Verdict {
	for i := range ends {
		if fate := ends[i].Fate(lend(s), side); fate != spec.PlayOn {
			v := s.verdict(Hooked, side, fate)
			v.End = &ends[i]
			return v
		}
	}
	return Verdict{}
}

// HasLostKing reports whether the side's last royal man is gone, in a game where that can happen.
func (s *State) HasLostKing(side Side) bool {
	return s.Rules.losesKing[side&1] && s.Royals[side&1] == 0 && s.Held(side, s.Rules.Royal) == 0
}

// Winner returns the side that has won, if the Fate is a win or a loss.
func (v Verdict) Winner() Side {
	if v.Fate == spec.Win {
		return v.Side
	}
	return v.Side.Other()
}
