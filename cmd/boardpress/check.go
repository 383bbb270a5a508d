package main

import (
	"errors"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"github.com/boardpress/boardpress/cmd/boardpress/internal/report"
)

type checkFlags struct {
	readingFlags
	format                     string
	strict, explain, fix, diff bool
}

func checkCommand() *cobra.Command {
	var f checkFlags
	cmd := &cobra.Command{
		Use:   "check PATH...",
		Short: "Replay every move, and say where a score is wrong and how to mend it",
		Long: `Replay every move, in the notes too, and say where a score is wrong and how to mend it.

PATH is an issue's folder, a .md, .pgn, .kif, .docx, .odt or .html file, a .txt file
of prose or of bare moves, or - for standard input.
The exit status is 1 if there are errors.`,
		Example: `  boardpress check my-issue
  boardpress check --variant crazyhouse games.pgn
  boardpress check --explain article.md
  boardpress check --fix --diff article.md
  boardpress check --fix article.md`,
		Args: needs("a folder or a file to check", 1, math.MaxInt),
		RunE: f.run,
	}
	f.addTo(cmd)
	cmd.Flags().StringVar(&f.format, "format", string(report.Text), "`form` of the report: text, json or github")
	offerChoices(cmd, "format", string(report.Text), string(report.JSON), string(report.GitHub))
	cmd.Flags().BoolVar(&f.strict, "strict", false, "fail on warnings too")
	cmd.Flags().BoolVar(&f.explain, "explain", false, "show where each run of moves in prose was anchored, or why it was not checked")
	cmd.Flags().BoolVar(&f.fix, "fix", false, "make the repairs that are beyond doubt")
	cmd.Flags().BoolVar(&f.diff, "diff", false, "with --fix: show the edits, and write nothing")
	return cmd
}

func (f *checkFlags) run(cmd *cobra.Command, args []string) error {
	out, err := report.New(cmd.OutOrStdout(), report.Format(f.format))
	if err != nil {
		return err
	}
	options, err := f.options(cmd)
	if err != nil {
		return err
	}
	paths, err := findInputs(args)
	if err != nil {
		return err
	}
	c := checker{options: options, stdin: cmd.InOrStdin(), stderr: cmd.ErrOrStderr(), listsGames: report.Format(f.format) == report.JSON}
	refusals, err := f.mend(cmd, c, paths)
	if err != nil {
		return err
	}
	c.options.Explain = f.explain
	if err := c.checkAll(paths, out.Add); err != nil {
		return err
	}
	if err := out.Close(); err != nil {
		return err
	}
	if len(refusals) > 0 {
		return errors.Join(refusals...)
	}
	if out.Totals.Errors > 0 || f.strict && out.Totals.Warnings > 0 {
		return errFaults
	}
	return nil
}

// mend does what --fix and --diff ask. A file that it must refuse does not stop the others.
func (f *checkFlags) mend(cmd *cobra.Command, c checker, paths []string) (refusals []error, err error) {
	switch {
	case !f.fix && f.diff:
		return nil, errors.New("--diff goes with --fix, and shows what that would write")
	case !f.fix:
		return nil, nil
	case slices.Contains(paths, standardInput):
		return nil, errors.New("--fix needs a file to mend, not standard input")
	}
	changes := cmd.ErrOrStderr() // so that a program reading stdout sees only the report
	if report.Format(f.format) == report.Text {
		changes = cmd.OutOrStdout()
	}
	files, err := c.mend(paths, cmd.ErrOrStderr())
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		switch {
		case file.refusal != nil:
		case f.diff:
			file.refusal = file.printDiff(changes)
		default:
			file.refusal = file.save(changes)
		}
		if file.refusal != nil {
			refusals = append(refusals, file.refusal)
		}
	}
	return refusals, nil
}
