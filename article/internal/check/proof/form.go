package proof

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/stipulation"
	"github.com/boardpress/boardpress/internal/score/stipulation/soundness"
	"github.com/boardpress/boardpress/internal/score/twin"
	"github.com/boardpress/boardpress/rules"
)

// form is a problem's diagram or one of its twins.
type form struct {
	letter   byte
	name     string      // "the problem", "twin b)"
	span     source.Span // where its soundness is reported
	start    Start
	intended int
	swapped  bool  // the sides have changed roles
	duplex   *form // the same with the other side to start, or nil
	// At most one of asked and unsolvable is set.
	asked      *stipulation.Stipulation
	unsolvable *stipulation.Unsolvable
	// faulty says that a diagnostic already tells why it cannot be proved.
	faulty bool
	// posed is nil if there is nothing to prove. It and root are set by pose.
	posed *stipulation.Problem
	root  *score.Node
	// fromStart says that the play starts from the variant's array.
	fromStart bool
	// open says that the printed solution is broken, or leaves off with "etc".
	open bool
}

func (f *form) hasUnknownRules() bool { return f.unsolvable != nil && f.unsolvable.Unknown != "" }

// hasPlay reports whether a first move has been printed for it, or a line has been reported as broken.
func (f *form) hasPlay() bool { return f.open || f.posed == nil || !f.root.IsLeaf() }

// first returns who starts, and whether the stipulation settles that. "Mate in two" does not.
func (f *form) first(v *rules.Variant) (side rules.Side, ordered bool) {
	switch {
	case f.asked != nil && f.swapped:
		return f.asked.First(v).Other(), true
	case f.asked != nil:
		return f.asked.First(v), f.asked.Style != stipulation.Worded || f.asked.Kind != stipulation.Direct || f.asked.NamesSide
	case f.unsolvable != nil && f.unsolvable.Ordered:
		return f.unsolvable.First, true
	}
	return v.Traits().First, false
}

// contradictsTurn reports whether the stipulation names one side and the position the other.
func (f *form) contradictsTurn(v *rules.Variant) bool {
	return f.asked.NamesSide && !f.fromStart && f.start.Setup != nil && f.start.Setup.Turn != f.asked.First(v)
}

func (s *solution) readForms() (forms []*form) {
	stray := s.strayCondition()
	for i, written := range s.problem.Forms {
		f := s.formOf(written, stray)
		if i > 0 && forms[i-1].letter == f.letter {
			f.name, f.duplex, forms[i-1].duplex = "the duplex of "+f.name, forms[i-1], f
		}
		if f.asked != nil && written.End == 0 && f.duplex == nil {
			s.add(soundness.Contradictions(s.file, f.span, *f.asked, s.problem.Setup, s.around.Caption)...)
		}
		forms = append(forms, f)
	}
	return forms
}

func (s *solution) formOf(t twin.Form, stray string) *form {
	p := s.problem
	f := &form{letter: t.Letter, name: "the problem", span: p.Block, start: p.Start, intended: p.Intended, swapped: t.Swapped}
	f.start.Setup = t.Setup
	if t.Setup != nil {
		f.start.Variant = t.Setup.Variant
	}
	if p.Stipulation.Text != "" {
		f.span = p.Stipulation.Span
	}
	if t.End > 0 {
		f.name, f.span = fmt.Sprintf("twin %c)", t.Letter), join([]syntax.Value{p.Twins}).inFile(source.Span{Start: t.Start, End: t.End})
		f.span = cmp.Or(p.TwinSpans[t.Letter], f.span)
	}
	if t.Stipulation != "" {
		s.stipulate(f, t.Stipulation)
	}
	// A turn that the block gives is for the diagram's own stipulation.
	if usual, err := stipulation.Parse(p.Forms[0].Stipulation, nil); f.asked != nil && f.start.Setup != nil && (t.Swapped || t.End > 0) {
		f.start.TurnGiven = f.start.TurnGiven && !t.Swapped && (err != nil || usual.First(f.start.Variant) == f.asked.First(f.start.Variant))
	}
	switch {
	case t.Unplayed != nil:
		f.asked, f.unsolvable = nil, &stipulation.Unsolvable{Reason: t.Unplayed.Error(), Unknown: t.Unplayed.Error()}
	case f.hasUnknownRules():
	case stray != "":
		f.asked, f.unsolvable = nil, stipulation.UnknownWords(stray)
	case t.Err == nil || !s.variantOf(p.Start).HasRules():
	case errors.Is(t.Err, twin.ErrUnknown):
		d := diag.At(s.file, f.span, diag.NotProved, "%s is not checked: %v", f.name, t.Err)
		d.Hints = append(d.Hints, "write changes such as Ka1->b1, a1<->h8, -Pa2, +wRh1, a condition, or another stipulation")
		s.add(d)
		f.faulty = true
	default:
		s.addAt(f.span, diag.BadValue, "%s cannot be set up: %v", f.name, t.Err)
		f.faulty = true
	}
	return f
}

func (s *solution) stipulate(f *form, text string) {
	asked, err := stipulation.Parse(text, s.variantOf(f.start))
	switch {
	case err == nil:
		// A twin with a stipulation of its own has as many solutions as the diagram, unless it says.
		usual, _ := stipulation.Parse(s.problem.Forms[0].Stipulation, nil)
		asked.HasSetPlay = asked.HasSetPlay || s.problem.SetPlay
		f.asked, f.intended = &asked, cmp.Or(s.problem.Intended, asked.Solutions, usual.Solutions)
	case !errors.As(err, &f.unsolvable):
		s.addAt(f.span, diag.BadValue, "%v", err)
		f.faulty = true
	}
}

// strayCondition returns a condition that is named outside the stipulation, or "".
// One that a labelled twin names belongs to that twin, wherever else it is said.
func (s *solution) strayCondition() string {
	v, twins := s.variantOf(s.problem.Start), s.problem.Twins.Text
	named := s.around.Conditions(v)
	for _, passage := range s.problem.Solution {
		named = append(named, stipulation.Conditions(join(passage.Fragments).string, v)...)
	}
	unlabelled, labelled := twin.CutAtLabel(twins)
	if forms := s.problem.Forms; unlabelled != "" && forms[len(forms)-1].Err == nil && forms[len(forms)-1].End > 0 {
		unlabelled, labelled = "", twins // it has been understood
	}
	named = slices.DeleteFunc(named, func(name string) bool {
		return strings.EqualFold(name, "duplex") && slices.ContainsFunc(s.problem.Forms, func(f twin.Form) bool { return f.Swapped })
	})
	if len(stipulation.Conditions(labelled, v)) > 0 {
		named = slices.DeleteFunc(named, func(name string) bool {
			return name[0] == '[' || strings.Contains(strings.ToLower(labelled), strings.ToLower(name))
		})
	}
	return cmp.Or(append(named, stipulation.Conditions(unlabelled, v)...)...)
}

// noteUnproved gives a note to each form that no search will speak for. Twins
// that fail as the diagram does share its note.
func (s *solution) noteUnproved() {
	shared := ""
	for i, f := range s.forms {
		if f.posed != nil || f.faulty {
			continue
		}
		reason, hint := s.whyUnproved(f)
		if i == 0 {
			shared = reason
		} else if reason == shared {
			continue
		}
		d := diag.At(s.file, f.span, diag.NotProved, "%s is not proved: %s", f.name, reason)
		if hint != "" {
			d.Hints = append(d.Hints, hint)
		}
		s.add(d)
	}
}

func (s *solution) whyUnproved(f *form) (reason, hint string) {
	v := s.variantOf(f.start)
	switch {
	case !v.HasRules():
		return f.root.Unknown, ""
	case f.hasUnknownRules():
		return f.unsolvable.Reason, "its moves are not checked; name a condition with `condition`, or the rules of a variant with `variant`"
	case s.problem.Setup == nil:
		return "it has no position", "give it one with fen or setup"
	case f.root.Position == nil:
		return "its position cannot be played", ""
	case f.unsolvable != nil:
		return f.unsolvable.Reason, "its moves are only replayed"
	case f.asked == nil:
		return "it has no stipulation", "its moves are only replayed"
	}
	return fmt.Sprintf("its stipulation names %s, but %s is to move", v.SideName(f.asked.First(v)), v.SideName(f.start.Setup.Turn)), ""
}
