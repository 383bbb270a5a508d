package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/fen"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// messigny lets a side swap one of its men with an enemy of the same kind, instead of moving.
type messigny struct{ Form int }

// The values of Form.
const (
	noMessigny = iota
	messignyWithKings
	messignyRexExclusive
)

func (g *messigny) Keys(k spec.Keys) {
	k.Choice(conditions+"messigny", &g.Form, "false", "true", "rex-exclusive")
}

func (g *messigny) Settle(def *spec.Definition) bool {
	on := g.Form != noMessigny
	def.Notation.Effects = def.Notation.Effects || on
	return on
}

func (g *messigny) audit(a Audit) {
	on := g.Form != noMessigny
	a.needsPlainBoard(on, "messigny")
	a.clash(keyed(on, conditions+"messigny"), keyed(settings[*imitator](a.Definition).Men != nil, conditions+"imitator"),
		keyed(settings[*sat](a.Definition).On, conditions+"sat"), keyed(a.Traits.Series, "turns.series"))
}

func (g *messigny) Describe(d *explain.Description) {
	d.Add(explain.Conditions, true, "Messigny chess: instead of moving, a player may swap one of his men with an enemy of the same kind. Neither may be swapped in reply.")
	d.Add(explain.Conditions, g.Form == messignyRexExclusive, "Royal men are never swapped.")
}

// lastSwap is where Memory holds the two cells of a swap just made, and then 1 + the side that it binds.
type lastSwap int

func (at lastSwap) bars(s *state, c cell) bool {
	kept := s.Memory[at:]
	return kept[2] == 1+uint8(s.Turn) && (cell(kept[0]) == c || cell(kept[1]) == c)
}

func (at lastSwap) remember(s *state, a, b cell, bound side) {
	s.Memory[at], s.Memory[at+1], s.Memory[at+2] = uint8(min(a, b)), uint8(max(a, b)), 1+uint8(bound)
}

func (g *messigny) Install(c engine.Compiler) engine.Promises {
	last, exempt := lastSwap(c.Reserve(3)), engine.Kinds(0)
	if g.Form == messignyRexExclusive {
		exempt = c.Royal
	}
	c.Moves.Add(func(s *state, moves []move, f engine.Filter) []move {
		if f.Type != engine.Step {
			return moves
		}
		r, enemies := s.Rules, s.MenOf(s.Turn.Other())
		for from := range s.Occupied[s.Turn].All() {
			own := s.Board[from].Kind()
			if exempt.Has(own) || !f.WantsMan(own) {
				continue
			}
			for to := range enemies.All() {
				k := s.Board[to].Kind()
				if r.Plain(k) == r.Plain(own) && !exempt.Has(k) && to != from && (!f.HasTo || f.To == to) {
					moves = append(moves, engine.NewMove(engine.Step, own, from, to)|engine.Swaps)
				}
			}
		}
		return moves
	})
	c.Bans.Add(ban(func(s *state, m move) bool {
		return m.Is(engine.Swaps) && (last.bars(s, m.From()) || last.bars(s, m.To()))
	}, "a man that has just been swapped may not be swapped in reply"))
	c.Prepares.Add(func(s *state, m move) {
		if clear(s.Memory[last : last+3]); m.Is(engine.Swaps) {
			last.remember(s, m.From(), m.To(), s.Turn.Other())
		}
	})
	c.Reads.Add(last.read)
	c.Writes.Add(last.write)
	return engine.LocalChecks | engine.KeepsArmy
}

const swapNote = "swapped"

func (at lastSwap) read(s *state, from *fen.Record) error {
	note := from.Note(swapNote)
	if note.Text == "" {
		return nil
	}
	var pair [2]cell
	rest := note.Text
	for i := range pair {
		file, rank, after, ok := fen.CutSquare(rest)
		if !ok || file >= s.Rules.Files || rank >= s.Rules.Ranks || i == 1 && after != "" {
			return fen.Errorf(note.Span(), "%s takes the two squares of the last swap, as in %[1]s:b1g8", swapNote)
		}
		pair[i], rest = s.Rules.CellAt(file, rank, 0), after
	}
	at.remember(s, pair[0], pair[1], s.Turn)
	return nil
}

func (at lastSwap) write(s *state, into *fen.Record) {
	if a, b := cell(s.Memory[at]), cell(s.Memory[at+1]); at.bars(s, a) {
		into.AddNote(swapNote, s.Rules.CellName(a)+s.Rules.CellName(b))
	}
}
