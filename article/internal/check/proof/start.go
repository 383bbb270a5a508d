package proof

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/rules"
)

func (c *Checker) variantOf(s Start) *rules.Variant { return cmp.Or(s.Variant, c.options.Variant) }

// startOf returns the node of a variant's usual start.
func (c *Checker) startOf(v *rules.Variant) *score.Node {
	if c.starts[v] == nil {
		pos := v.Start()
		c.starts[v] = score.NewRoot(c.dialect(v), &pos, &score.Origin{Name: v.Name()})
	}
	return c.starts[v]
}

// ownRoot starts a line from the position that a block gives.
func (c *Checker) ownRoot(s Start, name string) *score.Node {
	from := &score.Origin{Name: name, Setup: s.Setup, FreeNumber: true, FreeTurn: !s.TurnGiven}
	return score.NewRoot(c.dialect(c.variantOf(s)), playable(s.Setup), from)
}

// playable returns a setup as a position, or nil if it is none.
func playable(setup *rules.Setup) *rules.Position {
	if setup == nil {
		return nil
	}
	pos, _, err := setup.Position()
	if err != nil {
		return nil
	}
	return &pos
}

// withTurn returns a copy of a setup with the given side to move.
func withTurn(setup *rules.Setup, side rules.Side) *rules.Setup {
	turned := *setup
	turned.Turn = side
	return &turned
}

// warnOfDefects reports what is impossible in a block's position. One that is
// only drawn may be a lesson or a fragment, so it may have any men at all.
func (c *Checker) warnOfDefects(s Start, onlyDrawn bool) {
	if s.Setup == nil || !c.variantOf(s).HasRules() {
		return
	}
	_, defects, err := s.Setup.Position()
	if err != nil && !onlyDrawn {
		c.addAt(s.Span, diag.BadPosition, "this position cannot be played: %v", err)
	}
	for _, d := range defects {
		if s.RightsPresumed && d.Kind == rules.StaleCastling {
			continue
		}
		if onlyDrawn && (d.Kind == rules.MissingKing || d.Kind == rules.OppositeCheck && !s.TurnGiven) {
			if d.Kind == rules.MissingKing {
				return
			}
			continue
		}
		span := source.Span{Start: s.Span.Start + d.Start, End: s.Span.Start + d.End}
		if d.End <= d.Start || span.End > s.Span.End {
			span = s.Span
		}
		c.addAt(span, diag.ImpossiblePosition, "%s", d.Message)
	}
}

// noteLikelySlips queries a diagram that may be drawn, but looks like a mistyped game position.
func (c *Checker) noteLikelySlips(s Start) {
	const gameMen = 14 // more than a lesson or a fragment has
	v, setup := c.variantOf(s), s.Setup
	if !v.HasRules() || len(setup.Men) < gameMen {
		return
	}
	_, defects, err := setup.Position()
	oddity, board := "", v.Board()
	switch i := slices.IndexFunc(defects, func(d rules.Defect) bool { return d.Kind == rules.MissingKing }); {
	case err != nil:
		oddity = err.Error()
	case setup.Files == board.Files && max(setup.Ranks-board.Ranks, board.Ranks-setup.Ranks) == 1:
		oddity = fmt.Sprintf("the board has %d ranks, not %d", setup.Ranks, board.Ranks)
	case i >= 0:
		oddity = defects[i].Message
	default:
		return
	}
	d := diag.At(c.file, s.Span, diag.ImpossiblePosition, "is this position meant? It is drawn as given, but %s", oddity)
	d.Severity = diag.Note
	c.add(d)
}

// blockName names a block by its line, for an explanation.
func (c *Checker) blockName(kind string, span source.Span) string {
	return fmt.Sprintf("the %s on line %d", kind, c.file.Place(span.Start).Line)
}

// under returns n's position under other rules.
func (c *Checker) under(v *rules.Variant, n *score.Node) *score.Node {
	if v == nil || v == n.Dialect.Variant() {
		return n
	}
	other := n.Detached()
	other.Main, other.Original = false, n
	other.Dialect, other.Position = c.dialect(v), nil
	if n.Position != nil {
		other.Position = translate(n.Position, v)
		other.Unknown = "its position is not one of " + v.Name()
	}
	if !v.HasRules() {
		other.Unknown = c.startOf(v).Unknown
	}
	return other
}

// translate returns a position under other rules, or nil. Men in hand are left
// behind if those rules have no hands.
func translate(pos *rules.Position, v *rules.Variant) *rules.Position {
	if other, err := v.Position(pos.FEN()); err == nil {
		return &other
	}
	setup := pos.Setup()
	setup.Hands, setup.Prisons, setup.ChecksGiven = [2][]rules.Piece{}, [2][]rules.Piece{}, [2]int{}
	setup.Variant = v
	return playable(setup)
}
