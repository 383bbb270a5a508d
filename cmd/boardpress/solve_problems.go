package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score/fairy"
	"github.com/boardpress/boardpress/internal/score/popeye"
	"github.com/boardpress/boardpress/internal/score/twin"
	"github.com/boardpress/boardpress/rules"
)

// posedProblem is a problem that solve has been given.
type posedProblem struct {
	twin.Source
	heading   string // whose it is
	place     string // where its faults are reported
	turnGiven bool
	fault     error
	wants     phases
}

// phases says what is written besides the solutions.
type phases struct{ variations, tries, set bool }

// mostInput is far beyond any file of problems.
const mostInput = 16 << 20

// problemsInFile reads Popeye's input language.
func problemsInFile(name string, stdin io.Reader) ([]posedProblem, error) {
	in := stdin
	if name == "-" {
		name = "standard input"
	} else {
		opened, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer func() { _ = opened.Close() }() // it is only read
		in = opened
	}
	raw, err := io.ReadAll(io.LimitReader(in, mostInput+1))
	if err != nil {
		return nil, err
	}
	if len(raw) > mostInput {
		return nil, fmt.Errorf("%s is over %d MB, which is too long for a file of problems", name, mostInput>>20)
	}
	file, err := source.Decode(name, raw)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	var problems []posedProblem
	read, _ := popeye.Read(file.Text)
	for _, p := range read {
		posed := posedProblem{
			Source:  p.Source(),
			heading: popeye.Join(append(p.Author, p.Origin...), ", ").Text,
			wants:   phases{p.Variations, p.Tries, p.SetPlay},
		}
		at := p.Span
		if p.Fault != nil {
			posed.fault, at = p.Fault, p.Fault.Span
		}
		place := file.Place(at.Start)
		posed.place = fmt.Sprintf("%s:%d:%d", place.File, place.Line, place.Column)
		problems = append(problems, posed)
	}
	return problems, nil
}

func (f *solveFlags) problemInFlags(cmd *cobra.Command) (posedProblem, error) {
	p := posedProblem{Source: twin.Source{Stipulation: f.stipulation, Condition: f.condition}, turnGiven: len(strings.Fields(f.fen)) > 1}
	v, err := loadVariant(cmd.ErrOrStderr(), f.variant)
	switch {
	case err != nil:
		return p, err
	case !v.HasRules():
		return p, fmt.Errorf("%s has no rules to solve by", v.Name())
	case strings.TrimSpace(f.stipulation) == "":
		return p, errors.New(`solve needs a file, or a stipulation in quotes: --stipulation "#2"`)
	}
	if draft, fault := popeye.ParseList(f.men, 0, 0); draft != nil && v == rules.Chess() {
		if fault != nil {
			return p, fmt.Errorf("--setup: %w", fault)
		}
		p.Draft = draft
		return p, nil
	}
	setup := new(v.Start()).Setup()
	if f.fen == "" && f.men == "" {
		p.turnGiven = true
	} else if setup, err = (&diagramPosition{fen: f.fen, men: f.men}).setup(v); err != nil {
		return p, err
	}
	draft, known := fairy.Draft(setup)
	p.Draft, p.IsPlain = draft, !known
	return p, nil
}
