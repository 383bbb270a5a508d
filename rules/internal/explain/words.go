// Package explain puts the rules into a player's words: why a move is illegal,
// how a game ended, and how a game is played.
package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// Plural returns the plural of a man's name.
func Plural(name string) string {
	switch {
	case strings.HasSuffix(name, "s"), strings.HasSuffix(name, "x"), strings.HasSuffix(name, "sh"):
		return name + "es"
	case name == "man", strings.HasSuffix(name, "sman"):
		return strings.TrimSuffix(name, "an") + "en"
	}
	return name + "s"
}

// PieceName returns words such as "a white pawn".
func PieceName(r *engine.Rules, p engine.Piece) string {
	return WithArticle(WithSide(r, p.Side(), r.Man(p).Name))
}

// WithSide puts the side before a man's name: "black knight", or "attacking
// soldier" where sides are called Attacker and Defender.
func WithSide(r *engine.Rules, side engine.Side, name string) string {
	adjective := strings.ToLower(r.Spec.Sides[side])
	if stem, ok := strings.CutSuffix(strings.TrimSuffix(adjective, "s"), "er"); ok && len(stem) > 4 {
		adjective = stem + "ing"
	}
	return adjective + " " + name
}

// WithArticle puts "a" or "an" before a noun.
func WithArticle(noun string) string {
	if noun != "" && strings.ContainsRune("aeioAEIO", rune(noun[0])) {
		return "an " + noun
	}
	return "a " + noun
}

// joinReasons joins the different reasons for which several men cannot make a move.
func joinReasons(all []string) string {
	all = slices.Compact(slices.DeleteFunc(all, func(s string) bool { return s == "" }))
	return strings.Join(all[:min(len(all), 3)], ", and ")
}

// Explainer explains what can and cannot be done in one position.
type Explainer struct{ *engine.State }

// In returns the Explainer of a position.
func In(s *engine.State) Explainer { return Explainer{s} }

// forHook returns a copy to hand to a mechanism's words, so that the position itself may stay off the heap.
func (e Explainer) forHook() *engine.State { return new(*e.State) }

// Square returns "e4", and the board if there are several.
func (e Explainer) Square(c engine.Cell) string {
	if r := e.Rules; r.Boards > 1 {
		return fmt.Sprintf("%s of board %c", r.CellName(c), 'A'+r.BoardOf(c))
	}
	return e.Rules.CellName(c)
}

// ManOn returns "the knight on c3".
func (e Explainer) ManOn(c engine.Cell) string {
	if e.Board[c] == engine.Hole {
		return "the " + cmp.Or(e.Rules.Spec.Traits.Wall, "hole") + " at " + e.Square(c)
	}
	return "the " + e.Name(e.Board[c].Kind()) + " on " + e.Square(c)
}

// Name names a kind of man.
func (e Explainer) Name(k engine.Kind) string {
	if k == 0 || k > e.Rules.NumKinds {
		return "man"
	}
	return e.Rules.Spec.Men[k-1].Name
}

// Names names each of the kinds.
func (e Explainer) Names(kinds engine.Kinds) (names []string) {
	for k := range (kinds &^ 1).All() {
		names = append(names, e.Name(k))
	}
	return names
}

// Mover names the side to move.
func (e Explainer) Mover() string { return e.Rules.Spec.Sides[e.Turn] }

// Opponent names the other side.
func (e Explainer) Opponent() string { return e.Rules.Spec.Sides[e.Turn.Other()] }

func placeName(p engine.Place) string {
	switch {
	case p.File == 0:
		return fmt.Sprintf("rank %d", p.Rank)
	case p.Rank == 0:
		return fmt.Sprintf("the %c-file", 'a'+p.File-1)
	}
	return fmt.Sprintf("%c%d", 'a'+p.File-1, p.Rank)
}

// Ending says how a game has ended: "Black is mated". It is "" for a game in play.
func Ending(s *engine.State, v engine.Verdict) string {
	e := Explainer{s}
	def, side := s.Rules.Spec, s.Rules.Spec.Sides[v.Side]
	switch v.Cause {
	case engine.Mate:
		return side + " is mated"
	case engine.Stalemate:
		if def.Check.Binding && def.Ends.Stalemate == spec.Draw {
			return side + " is stalemated"
		}
		return side + " has no move"
	case engine.KingLost:
		return side + " has lost the " + KingName(def)
	case engine.Hooked:
		return v.End.Why(e.forHook(), v.Side)
	}
	return ""
}

// KingName names the royal men, or is "".
func KingName(def *spec.Definition) string {
	var names []string
	for _, m := range def.Men {
		if m.Royal {
			names = append(names, m.Name)
		}
	}
	return naming.List(names, "or")
}
