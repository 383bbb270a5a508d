// Package stipulation reads what a problem asks for, judges printed lines by
// it, and proves the problem sound or unsound within a fixed budget.
package stipulation

import "github.com/boardpress/boardpress/rules"

// Kind is a family of stipulations.
type Kind uint8

// The kinds.
const (
	Direct      Kind = iota // #2, =2
	Self                    // s#2, r#2
	Help                    // h#2, h=2, hs#3
	Series                  // ser-#5, ser-h#5, ser-s#5
	Progressive             // series 7
	ProofGame               // PG 4.0, ser-dia10
	Ending                  // ending 3...Qd4#
)

// longest is the greatest number of moves that a stipulation may ask for.
const longest = 120

// MostSolutions is the most that a problem may be said to have.
const MostSolutions = 1000

// Style is how a stipulation is written.
type Style uint8

// The styles.
const (
	Bare    Style = iota // #2
	Dressed              // 2#, #2* C+
	Worded               // Mate in two, which puzzles from games also say
)

// Stipulation is what a problem asks for, with no position in sight.
type Stipulation struct {
	task
	Text  string // as it was written
	Style Style
	// Solutions and Men, White's and Black's, are 0 unless the text gives them.
	Solutions int
	Men       [2]int
	// HasSetPlay says that the text promises some, with a star.
	HasSetPlay bool
	// NamesSide says that the text names who starts.
	NamesSide bool
	side      rules.Side
}

// task is the part of a stipulation that a search depends on.
type task struct {
	Kind Kind
	manner
	aim
	// moves is the number as written. half is set if it ends in ".5", and in
	// an Ending if the last move is the first player's.
	moves int
	half  bool
	last  string // an Ending's move
}

// manner is how the two sides treat each other.
type manner struct {
	play   rules.Play
	reflex rules.Reflex
	exact  bool
}

// aim is what the last move must do.
type aim struct {
	end                         rules.End
	capture, enPassant, castles bool
	target                      rules.Square
}

// SeriesLength returns how many moves one side makes in a row, or 0 if the sides take turns.
func (s Stipulation) SeriesLength() int {
	if s.play == rules.SeriesPlay || s.HasReply() {
		return s.moves
	}
	return 0
}

// HasReply reports whether the other side makes one move after a series.
func (s Stipulation) HasReply() bool {
	return s.play == rules.SeriesHelpPlay || s.play == rules.SeriesSelfPlay
}

// EndsForced reports whether a solution stops before the move that reaches the
// goal, since the side that makes it has no other choice.
func (s Stipulation) EndsForced() bool {
	return s.play == rules.HelpSelfPlay || s.play == rules.SeriesSelfPlay
}

// starter returns who moves first by custom, in all but a game from the start.
func (s Stipulation) starter() rules.Side {
	if s.Kind == Help && s.half == s.EndsForced() || s.play == rules.SeriesHelpPlay {
		return rules.Black
	}
	return rules.White
}

// turns returns how many turns the two sides have in all.
func (s Stipulation) turns() int {
	switch {
	case s.HasReply():
		return s.moves + 1
	case s.play == rules.SeriesPlay:
		return s.moves
	case s.Kind == Direct || s.Kind == Ending && s.half:
		return 2*s.moves - 1
	case s.half:
		return 2*s.moves + 1
	}
	return 2 * s.moves
}

// HasKey reports whether a solution is a first move that meets every defence,
// and not one sequence of moves.
func (s Stipulation) HasKey() bool { return s.Kind == Direct || s.Kind == Self }

// IgnoresMate reports whether the goal is such that a mate is only one more check.
func (s Stipulation) IgnoresMate() bool { return s.end < rules.Mate && s.Kind != Ending }

// NeedsPosition reports whether the problem means nothing without a position.
func (s Stipulation) NeedsPosition() bool { return s.Kind != Ending }

// First returns who moves first by custom, where the position does not say.
// For a proof game it is who is to move in the diagram.
func (s Stipulation) First(v *rules.Variant) rules.Side {
	first := v.Traits().First
	switch {
	case s.NamesSide && s.Kind <= Series:
		return s.side
	case s.Kind == Progressive && s.moves%2 == 0, s.Kind == ProofGame && (s.half || s.play == rules.SeriesPlay):
		return first.Other()
	case s.Kind == Progressive, s.Kind == ProofGame, s.Kind == Ending:
		return first
	}
	return s.starter()
}
