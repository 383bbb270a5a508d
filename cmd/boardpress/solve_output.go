package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/boardpress/boardpress/cmd/boardpress/internal/report"
	"github.com/boardpress/boardpress/internal/score/fairy"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/internal/score/stipulation"
	"github.com/boardpress/boardpress/internal/score/twin"
	"github.com/boardpress/boardpress/rules"
)

// solving is the work on one problem.
type solving struct {
	*solveFlags
	posedProblem
	cmd    *cobra.Command
	limit  time.Duration // for each form, or 0
	number int           // within its file, or 0 if it is alone
}

// answer is what has been found for one form, as JSON has it.
type answer struct {
	Problem   int            `json:"problem,omitempty"`
	Twin      string         `json:"twin,omitempty"`
	Duplex    bool           `json:"duplex,omitempty"`
	Complete  bool           `json:"complete"`
	Solutions []solutionLine `json:"solutions"`
	Text      string         `json:"text,omitempty"`
}

type solutionLine struct {
	Moves   []string `json:"moves"`
	Squares []string `json:"squares"`
}

// solve answers every form that it can, and returns the first fault.
func (s *solving) solve(ctx context.Context) error {
	if s.fault != nil {
		return s.fault
	}
	if s.number > 0 && s.format == "text" {
		heading := strings.TrimSpace(fmt.Sprintf("Problem %d. %s", s.number, s.heading))
		fmt.Fprintln(s.cmd.OutOrStdout(), strings.Repeat("\n", min(s.number-1, 1))+heading)
	}
	var first error
	_, forms := s.Forms()
	for i := range forms {
		found := answer{Problem: s.number, Duplex: forms[i].Swapped && s.Duplex, Solutions: []solutionLine{}}
		if s.Twins != "" {
			found.Twin = string(forms[i].Letter)
		}
		if err := s.solveForm(ctx, &forms[i], found); err != nil && found.Twin != "" {
			first = cmp.Or(first, fmt.Errorf("twin %s): %w", found.Twin, err))
		} else {
			first = cmp.Or(first, err)
		}
	}
	return first
}

func (s *solving) pose(form *twin.Form) (*stipulation.Problem, error) {
	if err := cmp.Or(form.Unplayed, form.Err); err != nil {
		return nil, err
	}
	asked, err := stipulation.Parse(form.Stipulation, form.Setup.Variant)
	switch {
	case err != nil && s.place == "":
		return nil, fmt.Errorf("--stipulation %q: %w", s.Stipulation, err)
	case err != nil:
		return nil, fmt.Errorf("%s is %w", form.Stipulation, err)
	case !s.turnGiven || form.Swapped:
		form.Setup.Turn = form.Turn(asked)
	}
	position, defects, err := form.Setup.Position()
	if err != nil {
		return nil, fmt.Errorf("this position cannot be played: %w", err)
	}
	for _, defect := range defects {
		if defect.Kind != rules.OppositeCheck && s.place == "" { // the solver refuses the one, and Popeye allows all
			fmt.Fprintln(s.cmd.ErrOrStderr(), "boardpress: warning:", defect.Message)
		}
	}
	return asked.Pose(&position)
}

func (s *solving) solveForm(ctx context.Context, form *twin.Form, found answer) error {
	problem, err := s.pose(form)
	if err != nil {
		return err
	}
	if s.limit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, s.limit)
		defer cancel()
	}
	bar := report.NewProgress(s.cmd.ErrOrStderr(), "solving")
	solutions, err := problem.Solve(ctx, rules.SolveOptions{Max: s.max, Progress: func(done, total int) { bar.Set(int64(done), int64(total)) }})
	bar.Clear()
	if err != nil {
		return err
	}
	summary := s.summary(len(solutions.Lines), solutions.Complete, ctx.Err())
	v := problem.Start.Variant()
	dialect := spelling.For(v, 0)
	w := &stipulation.Writer{Problem: problem, Spell: func(pos *rules.Position, m rules.Move) string {
		text := dialect.ShortText(pos, m)
		if s.PopeyeLetters && v == rules.Chess() {
			return strings.ReplaceAll(text, "N", "S")
		}
		return text
	}}
	if s.format == "text" {
		return printAnswer(s.cmd.OutOrStdout(), found, append(s.write(ctx, w, solutions.Lines), summary))
	}
	found.Complete = solutions.Complete
	for _, line := range solutions.Lines {
		var spelt solutionLine
		for i, pos := range problem.Before(line)[:len(line)] {
			spelt.Moves, spelt.Squares = append(spelt.Moves, w.Spell(&pos, line[i])), append(spelt.Squares, fairy.Squares(v, line[i]))
		}
		found.Solutions = append(found.Solutions, spelt)
	}
	if s.full {
		found.Text = strings.Join(s.write(ctx, w, solutions.Lines), "\n")
	}
	return json.NewEncoder(s.cmd.OutOrStdout()).Encode(found)
}

// write gives the solutions, and whatever else is wanted and can be found in time.
func (s *solving) write(ctx context.Context, w *stipulation.Writer, solutions [][]rules.Move) (lines []string) {
	var plain []string
	for _, line := range solutions {
		plain = append(plain, w.Line(line))
	}
	wants := s.wants
	if s.full {
		wants = phases{true, true, wants.set || w.HasSetPlay || w.HasKey()}
	}
	if wants == (phases{}) {
		return plain
	}
	if wants.set {
		if set := w.Set(ctx); set != "" {
			lines = append(lines, "Set: "+set)
		}
	}
	if wants.tries && w.HasVariations() {
		lines = append(lines, w.Tries(ctx)...)
	}
	for i, line := range solutions {
		if wants.variations && w.HasVariations() {
			lines = append(lines, w.Key(ctx, line[0]))
		} else {
			lines = append(lines, plain[i])
		}
	}
	if ctx.Err() != nil {
		return append(plain, "The search stopped before the other play was written.")
	}
	return lines
}

// summary claims no more than the search has shown.
func (f *solveFlags) summary(count int, complete bool, stopped error) string {
	found := fmt.Sprintf("%d solutions", count)
	if count < 2 {
		found = [...]string{"No solution", "1 solution"}[count]
	}
	switch {
	case complete && count == 1:
		return found + ". It is unique."
	case complete:
		return found + ". The search is complete."
	case count > 0 && count == f.max:
		return fmt.Sprintf("%s so far. The search stopped at --max %d.", found, f.max)
	case errors.Is(stopped, context.DeadlineExceeded):
		return fmt.Sprintf("%s so far. The search stopped at --time %s.", found, f.time)
	}
	return found + " so far. The search was interrupted."
}

func printAnswer(w io.Writer, found answer, lines []string) error {
	if found.Duplex {
		lines[0] = "Duplex: " + lines[0]
	} else if found.Twin != "" {
		lines[0] = found.Twin + ") " + lines[0]
	}
	_, err := fmt.Fprintln(w, strings.Join(lines, "\n"))
	return err
}
