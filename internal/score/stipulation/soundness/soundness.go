// Package soundness holds a problem and its printed solution to the
// stipulation, and words what is wrong with either.
package soundness

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/internal/score/stipulation"
	"github.com/boardpress/boardpress/rules"
)

// Form is a problem's diagram or one of its twins, with the moves printed for it.
type Form struct {
	*stipulation.Problem
	File     *source.File
	Name     string      // "the problem", "twin b)"
	Span     source.Span // where to report what no move is to blame for
	Intended int         // how many solutions; 0 if that is not said
	Open     bool        // the lines may stop short
}

// Proof is a form that is ready to be proved.
type Proof struct {
	Form
	dialect *spelling.Dialect
	first   spelling.Turn
	lines   []printedLine
	set     *Proof // of the set play, if there is any to judge
	study   *study // in place of the Problem and the lines
	// Sound says, after Run, that a whole search has found just the solutions intended.
	Sound bool
	found []diag.Diagnostic
}

// New copies the solution that has been played from root.
func New(f Form, root *score.Node) *Proof {
	s := &Proof{Form: f, dialect: root.Dialect, first: root.Next, lines: printedLines(f, root)}
	if f.Problem = f.SetPlay(); f.Problem != nil && s.HasSetPlay {
		f.Name, f.Intended, f.Open = "the set play of "+f.Name, 0, true
		s.set = &Proof{Form: f, dialect: root.Dialect, first: score.Following(root.Next), lines: printedLines(f, root.Pass())}
	}
	return s
}

// Run searches, and returns its findings. Call it once. If ctx ends, they are void.
// There are none while a search is left to a stipulation.Backlog.
func (s *Proof) Run(ctx context.Context) []diag.Diagnostic {
	ctx, pending := stipulation.Track(ctx)
	if s.study != nil {
		s.proveStudy(ctx)
	} else {
		s.prove(ctx)
	}
	if s.set != nil {
		s.proveSetPlay(ctx)
	}
	if pending.Problems() > 0 {
		return nil
	}
	return s.found
}

// proveSetPlay only warns, and allows any number of lines.
func (s *Proof) proveSetPlay(ctx context.Context) {
	set := s.set
	for i := range set.lines {
		set.lines[i].refutes = false // there is no try to refute
	}
	set.judgeLines(ctx, true)
	if !set.HasKey() && set.Prove(ctx, 0).Soundness == stipulation.NoSolution {
		set.add(set.Span, diag.NoSolution, "%s promises set play, but %s has none", s.Text, s.Name)
	}
	for _, d := range set.found {
		d.Severity = diag.Warning
		s.found = append(s.found, d)
	}
}

func (s *Proof) add(span source.Span, code diag.Code, format string, args ...any) {
	d := diag.At(s.File, span, code, format, args...)
	if !slices.ContainsFunc(s.found, func(e diag.Diagnostic) bool { return e.String() == d.String() }) {
		s.found = append(s.found, d)
	}
}

// prove reports the one finding that explains most: a wrong diagram spoils every line.
func (s *Proof) prove(ctx context.Context) {
	met := slices.ContainsFunc(s.lines, func(l printedLine) bool { return l.try < 0 && s.Judge(l.moves).Fit == stipulation.Met })
	if met && s.Kind == stipulation.Progressive && s.Intended == 0 {
		s.judgeLines(ctx, met) // any mate will do
		return
	}
	verdict := s.Prove(ctx, s.Intended)
	s.Sound = verdict.Soundness == stipulation.Sound && verdict.Complete
	s.noteDuals(verdict)
	if verdict.Soundness == stipulation.NoSolution && s.HasKey() {
		s.report(verdict)
		return
	}
	if !s.HasKey() || !s.judgeKeys(verdict) {
		s.judgeLines(ctx, met)
	}
	if len(s.found) == 0 && verdict.Soundness == stipulation.Sound && verdict.Complete {
		s.judgeOpenings(verdict.Solutions, met)
	}
	if len(s.found) == 0 || verdict.Soundness != stipulation.NoSolution {
		s.report(verdict)
	}
}

func (s *Proof) report(v stipulation.Verdict) {
	wanted := max(s.Intended, 1)
	switch v.Soundness {
	case stipulation.NoSolution:
		s.add(s.Span, diag.NoSolution, "%s has no solution: %s cannot be achieved", s.Name, s.Text)
	case stipulation.TooFew:
		s.add(s.Span, diag.NoSolution, "%s is said to have %d solutions, but has only %s", s.Name, wanted, s.spellAll(v.Solutions))
	case stipulation.Short:
		s.add(s.Span, diag.ShortSolution, "%s has a short solution, in %d: %s", s.Name, v.ShorterMoves, s.spell(v.Shorter))
	case stipulation.Cooked:
		s.reportCooks(s.Distinct(v.Solutions))
	case stipulation.NotProved:
		if v.Refusal != "" {
			s.add(s.Span, diag.NotProved, "%s is not proved: %s", s.Name, v.Refusal)
			return
		}
		s.add(s.Span, diag.NotProved, "%s is not proved: the search did not end within its budget", s.Name)
		s.hint("`effort: 10` gives it ten times as much, and `boardpress solve` searches without one")
	}
}

func (s *Proof) reportCooks(all [][]rules.Move) {
	cooks := slices.DeleteFunc(slices.Clone(all), s.isPrinted)
	if len(cooks) == 0 || len(cooks) == len(all) {
		s.add(s.Span, diag.Cook, "%s has more than %s: %s", s.Name, solutions(max(s.Intended, 1)), s.spellAll(all))
		s.hint("if they are meant, say how many with `intended`")
	} else {
		s.add(s.Span, diag.Cook, "%s is cooked by %s", s.Name, s.spellAll(cooks))
	}
	// A puzzle in words need not be unique, and an author who prints every solution means them.
	if s.Intended == 0 && (s.Style == stipulation.Worded && s.Kind == stipulation.Direct || s.Style != stipulation.Bare && len(cooks) == 0) {
		s.found[len(s.found)-1].Severity = diag.Warning
	}
}

// noteDuals names the promotions that were not counted as solutions of their own.
func (s *Proof) noteDuals(v stipulation.Verdict) {
	if v.Soundness != stipulation.Sound || len(v.Solutions) <= max(s.Intended, 1) {
		return
	}
	for _, line := range v.Solutions {
		if usual, last := s.Usual(line), len(line)-1; !slices.Equal(usual, line) {
			s.add(s.Span, diag.Dual, "%s has a choice of promotion: %s mates as well as %s", s.Name, s.spellFrom(line, last), s.spellFrom(usual, last))
		}
	}
}

func (s *Proof) hint(text string) {
	last := &s.found[len(s.found)-1]
	last.Hints = append(last.Hints, text)
}

func solutions(n int) string {
	if n == 1 {
		return "one solution"
	}
	return fmt.Sprintf("%d solutions", n)
}

// isPrinted reports whether a solution or a key is among those printed as such.
func (s *Proof) isPrinted(solution []rules.Move) bool {
	return slices.ContainsFunc(s.lines, func(l printedLine) bool {
		return l.try != 0 && len(l.moves) >= len(solution) && slices.Equal(s.Usual(l.moves[:len(solution)]), solution)
	})
}

// judgeKeys reports each printed key that does not solve, and whether there was one.
func (s *Proof) judgeKeys(v stipulation.Verdict) (wrong bool) {
	if !v.Complete {
		return false
	}
	for _, l := range s.lines {
		isKey := func(key []rules.Move) bool { return len(key) > 0 && key[0] == l.moves[0] }
		if l.try != 0 && !slices.ContainsFunc(v.Solutions, isKey) && !isKey(v.Shorter) {
			s.add(l.spans[0], diag.WrongKey, "%s does not solve %s: the key is %s", l.labels[0], s.Text, s.spellAll(v.Solutions))
			wrong = true
		}
	}
	return wrong
}

// judgeOpenings holds to the solutions what cannot be judged by itself: a try,
// and a line without a key that stops short.
func (s *Proof) judgeOpenings(all [][]rules.Move, met bool) {
	for _, l := range s.lines {
		solves := slices.ContainsFunc(all, func(solution []rules.Move) bool {
			n := min(len(solution), len(l.moves))
			return slices.Equal(solution[:n], l.moves[:n])
		})
		switch {
		case l.try == 0 && l.doubted && solves && (s.HasKey() || s.Judge(l.moves).Fit == stipulation.Met):
			s.add(l.spans[0], diag.WrongKey, "%s is given as a try, but it solves %s", l.labels[0], s.Text)
			s.found[len(s.found)-1].Severity = diag.Warning // the question mark may be a real question
		case l.try < 0 && !solves && !met && !s.HasKey() && s.Kind != stipulation.Progressive:
			last := len(l.moves) - 1
			s.add(l.spans[last], diag.WrongKey, "%s does not lead to %s: the solution is %s", l.labels[last], s.Text, s.spellAll(all))
		}
	}
}

func (s *Proof) judgeLines(ctx context.Context, met bool) {
	const mostTries = 20
	var tried [][]rules.Move
	for _, l := range s.lines {
		if l.try >= 0 {
			line := l.moves[:min(l.try+2, len(l.moves))]
			if l.refutes && len(tried) < mostTries && !slices.ContainsFunc(tried, func(t []rules.Move) bool { return slices.Equal(t, line) }) {
				tried = append(tried, line)
				s.judgeRefutation(ctx, l, line)
			}
			continue
		}
		last := len(l.moves) - 1
		switch j := s.Judge(l.moves); {
		case j.Fit == stipulation.Missed:
			s.add(l.spans[j.At], diag.MissedStipulation, "%s %s", l.labels[j.At], j.Reason)
		case j.Fit == stipulation.Unfinished && !s.HasKey() && !s.Open && !met && last > 0:
			s.add(l.spans[last], diag.MissedStipulation, "the solution stops at %s, short of %s", l.labels[last], s.Text)
		}
	}
}

func (s *Proof) judgeRefutation(ctx context.Context, l printedLine, line []rules.Move) {
	answer, reply := s.Refutes(ctx, line)
	at := len(line) - 1
	switch {
	case answer == stipulation.Unknown:
		s.add(l.spans[at], diag.NotProved, "that %s refutes %s is not proved: the search did not end within its budget", l.labels[at], l.labels[l.try])
	case answer == stipulation.No && reply == rules.Move{}:
		s.add(l.spans[at], diag.WrongRefutation, "%s does not refute %s: it meets the stipulation", l.labels[at], l.labels[l.try])
	case answer == stipulation.No:
		s.add(l.spans[at], diag.WrongRefutation, "%s does not refute %s: %s still succeeds", l.labels[at], l.labels[l.try],
			s.spellFrom(append(slices.Clone(line), reply), len(line)))
	}
}

func (s *Proof) spellAll(lines [][]rules.Move) string {
	const most = 4
	var texts []string
	for _, line := range lines[:min(len(lines), most)] {
		texts = append(texts, s.spell(line))
	}
	if len(lines) > most {
		texts = append(texts, "others")
	}
	return strings.Join(texts, " and ")
}

func (s *Proof) spell(line []rules.Move) string { return s.spellFrom(line, 0) }

// spellFrom writes a line from one of its moves on, numbered as the solution is.
func (s *Proof) spellFrom(line []rules.Move, first int) string {
	var texts []string
	turn, positions := s.first, s.Before(line)
	for i, m := range line {
		text := s.dialect.ShortText(&positions[i], m)
		if s.dialect.Variant().Traits().Series {
			turn = s.dialect.TurnOf(&positions[i])
		}
		if i == first || !turn.Second && !turn.Inner {
			text = turn.Label(text)
		}
		turn = score.Following(turn)
		if s.PassesAfter(i) {
			turn = score.Following(turn)
		}
		texts = append(texts, text)
	}
	return strings.Join(texts[first:], " ")
}
