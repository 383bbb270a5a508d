package proof

import (
	"slices"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/internal/score/stipulation"
	"github.com/boardpress/boardpress/internal/score/stipulation/soundness"
	"github.com/boardpress/boardpress/internal/score/twin"
	"github.com/boardpress/boardpress/rules"
)

// Surroundings is what else a problem's block says that bears on its play.
type Surroundings struct {
	Letters spelling.Language
	stipulation.Surroundings
}

// Problem checks a problem, and returns what is in each passage of its solution.
func (c *Checker) Problem(p Problem, around Surroundings) [][]score.Mention {
	articles := c.options.Letters
	c.options.Letters = around.Letters
	if p.Forms == nil {
		p.Forms = []twin.Form{{Twin: twin.Twin{Letter: 'a', Setup: p.Setup, Stipulation: p.Stipulation.Text}}}
	}
	s := &solution{Checker: c, problem: p, around: around, name: c.blockName("problem", p.Block)}
	s.forms = s.readForms()
	s.form = s.forms[0]
	c.afterBlock()
	for _, f := range slices.Backward(s.forms) {
		c.use(c.dialect(c.variantOf(f.start)).ForProblems())
	}

	found := make([][]score.Mention, len(p.Solution))
	hasMoves := false
	for i, passage := range p.Solution {
		t := join(passage.Fragments)
		r := c.newReader(t, passage)
		r.solution = s
		r.findRuns(nil)
		found[i] = r.read().Mentions
		s.noteLabels(t.string, found[i])
		hasMoves = hasMoves || len(found[i]) > 0
	}
	var proofs []*soundness.Proof
	for _, f := range s.forms {
		if f.root == nil {
			s.pose(f, nil)
		}
		if proof := s.proofOf(f); proof != nil {
			proofs = append(proofs, proof)
		}
	}
	c.proofs.start(c.ctx, proofs, func(sound bool) { p.Proved(sound && len(proofs) == len(s.forms)) })
	first := s.forms[0]
	if hasMoves || p.Setup != nil || p.Stipulation.Text != "" { // else the block only holds a number
		s.noteUnproved()
	}
	if hasMoves && first.posed != nil && !slices.ContainsFunc(s.forms, (*form).hasPlay) {
		s.addAt(first.span, diag.NotProved, "the printed solution is not compared with the true one: give its first move a number")
	}
	if !first.hasUnknownRules() {
		c.warnOfDefects(first.start, first.posed == nil && len(p.Solution) == 0)
	}
	c.options.Letters = articles
	if around.Letters != articles {
		first.root.Dialect = c.dialect(c.variantOf(p.Start)).ForProblems() // the prose has its own letters
	}
	c.show(first.root)
	return found
}

// proofOf returns nil for a form that has nothing to prove.
func (s *solution) proofOf(f *form) *soundness.Proof {
	form := soundness.Form{Problem: f.posed, File: s.file, Name: f.name, Span: f.span, Intended: f.intended, Open: f.open}
	switch study := f.study(); {
	case f.posed != nil:
		return soundness.New(form, f.root)
	case study != nil && f.root.IsKnown() && !f.faulty:
		f.faulty = true // the proof says what it cannot prove
		return soundness.NewStudy(form, *study, f.root, s.options.Cache)
	}
	return nil
}

// study returns what the form claims of an ending, or nil.
func (f *form) study() *stipulation.Study {
	if f.unsolvable == nil || f.swapped {
		return nil
	}
	return f.unsolvable.Study
}

// pose settles where a form's play starts and how it is numbered. What the block
// leaves open, the first run of the solution decides; q is nil if there is none.
func (s *solution) pose(f *form, q *query) {
	v := s.variantOf(f.start)
	if f.start.Setup != nil && !f.start.TurnGiven {
		f.start.Setup = withTurn(f.start.Setup, s.customaryTurn(f, q))
	}
	s.setUp(f)
	if q == nil || q.turn.Number == 0 {
		return
	}
	// A FEN is often pasted with the wrong side to move, and free text names none.
	first, ordered := f.first(v)
	open := !ordered && !f.start.TurnGiven && (f.asked == nil || !q.turn.Second)
	mayTurn := f.start.Setup != nil && !f.fromStart && f.duplex == nil && (open || (ordered || f.asked != nil) && f.start.Setup.Turn != first)
	if mayTurn && f.root.IsKnown() && s.try(q.row, f.root).Played == 0 {
		turned := *f
		turned.start.Setup = withTurn(f.start.Setup, f.start.Setup.Turn.Other())
		s.setUp(&turned)
		if turned.root.IsKnown() && s.try(q.row, turned.root).Played > 0 {
			*f = turned
		}
	}
	if f.fromStart || f.root.IsSeries() && f.root.IsKnown() {
		return
	}
	f.root.Next = spelling.Turn{Number: q.turn.Number}
	if q.turn.Second && !s.opensWithSetPlay(f, q) {
		f.root.Next.Second = true
	}
}

func (s *solution) customaryTurn(f *form, q *query) rules.Side {
	v := s.variantOf(f.start)
	first, ordered := f.first(v)
	switch {
	case ordered:
		return first
	case q == nil && f.study() != nil && f.study().NamesMover:
		return f.study().Mover
	case q != nil && f.asked != nil && (q.run.IsSetPlay() || q.moves()%2 == 0):
		return first // dots before a line that ends with White's move are set play
	case q != nil && v.Traits().Series && q.turn.Number%2 == 0, q != nil && q.turn.Second:
		return first.Other()
	}
	return first
}

// opensWithSetPlay reports whether a first run with dots is by the side that is not to move.
func (s *solution) opensWithSetPlay(f *form, q *query) bool {
	if !f.root.IsKnown() || q.run.IsSetPlay() {
		return q.run.IsSetPlay()
	}
	direct, set := s.try(q.row, f.root), s.try(q.row, f.root.Pass())
	if direct.Played != set.Played {
		return set.Played > direct.Played
	}
	return f.asked != nil && f.root.Position.Turn() == f.root.Dialect.Variant().Traits().First
}

// setUp makes a form's root, and its problem if it has one.
func (s *solution) setUp(f *form) {
	v := s.variantOf(f.start)
	name := s.name
	if f.letter != 'a' && f.duplex == nil {
		name = f.name + " of " + name
	}
	pos := playable(f.start.Setup)
	f.fromStart = f.asked != nil && (f.asked.Kind == stipulation.ProofGame || !f.asked.NeedsPosition())
	if s.problem.Setup == nil && f.asked != nil && !f.asked.NeedsPosition() {
		start := v.Start()
		pos = &start
	}
	if f.hasUnknownRules() {
		pos = nil
	}
	f.posed = nil
	if pos != nil && f.asked != nil && v.HasRules() && !f.contradictsTurn(v) {
		var err error
		f.posed, err = f.asked.Pose(pos)
		if err != nil {
			s.addAt(f.span, diag.BadValue, "%v", err)
			f.faulty = true
		} else {
			pos, f.posed.Cache, f.posed.Effort = &f.posed.Start, s.options.Cache, s.problem.Effort
		}
	}
	f.root = score.NewRoot(s.dialect(v).ForProblems(), pos, &score.Origin{Name: name, Setup: f.start.Setup})
	if f.hasUnknownRules() {
		f.root.Unknown = f.unsolvable.Reason
	}
	if _, ordered := f.first(v); (ordered || f.asked != nil) && !f.fromStart && !f.root.IsSeries() {
		f.root.Next = firstTurn
	}
}

// isSolo reports whether one side makes all the moves, although the variant's
// turns alternate.
func (s *solution) isSolo() bool {
	f := s.forms[0]
	if s.variantOf(s.problem.Start).Traits().Series {
		return false
	}
	return f.asked != nil && f.asked.SeriesLength() > 0 ||
		f.unsolvable != nil && f.unsolvable.Series > 0
}
