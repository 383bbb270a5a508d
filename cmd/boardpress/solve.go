package main

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strconv"
	"syscall"
	"time"

	"github.com/spf13/cobra"
)

// mostSolutions is the default of --max. It bounds the memory of a loose stipulation.
const mostSolutions = 100_000

type solveFlags struct {
	variant, fen, men, stipulation, condition, time, format string
	max                                                     int
	full                                                    bool
}

func solveCommand() *cobra.Command {
	var flags solveFlags
	cmd := &cobra.Command{
		Use:   "solve [FILE]",
		Short: "Find every solution of a problem",
		Long: `Find every solution of a problem, in any variant and under fairy conditions.
FILE is in Popeye's input language; - is standard input. Without one, give the
problem by flags. The stipulations are:

  #2  =2  s#2  r#2     mate, stalemate, selfmate or reflexmate in that many moves
  h#2  h=2  hs#3       helpmate, helpstalemate, helpselfmate
  ser-#5  ser-h#5      series-movers
  series 7             a mate within the Progressive series of that number
  PG 4.0               a game of that length from the start to the position
  ending 3...Qd4#      a game that ends with that move; * leaves a part of it open

They may be written as in a magazine: "2#", "#2* C+", "Helpmate in two", "h#2 Circe".

Ctrl-C stops the search and prints what it has found.`,
		Example: `  boardpress solve originals.inp --full
  boardpress solve --fen "8/8/q7/8/1R4K1/k2N4/8/8 b" --stipulation "h#2"
  boardpress solve --setup "Kd4 v Ke8 v a7b7g7h7" --stipulation "ser-#4" --condition Circe
  boardpress solve --variant guardian --stipulation "ending 4 R*#"`,
		Args: needs("one file at most", 0, 1),
		RunE: flags.run,
	}
	addVariantFlag(cmd, &flags.variant, "the rules")
	cmd.Flags().StringVar(&flags.fen, "fen", "", "the position, as `FEN` (default: the variant's start)")
	cmd.Flags().StringVar(&flags.men, "setup", "", "the position, as a list of `MEN`: \"Kb6/Rh1 v Ka8\"")
	cmd.MarkFlagsMutuallyExclusive("fen", "setup")
	cmd.Flags().StringVar(&flags.stipulation, "stipulation", "", "what is asked: `S` is one of the forms above")
	cmd.Flags().StringVar(&flags.condition, "condition", "", "fairy conditions, by their `NAMES`: \"Circe, Madrasi\"")
	cmd.Flags().BoolVar(&flags.full, "full", false, "write the set play, tries, threats and variations too")
	cmd.Flags().IntVar(&flags.max, "max", mostSolutions, "stop at `N` solutions")
	cmd.Flags().StringVar(&flags.time, "time", "", "stop after the `duration`, such as 30s or 5m")
	cmd.Flags().StringVar(&flags.format, "format", "text", "`form` of the output: text or json")
	offerChoices(cmd, "format", "text", "json")
	return cmd
}

func (f *solveFlags) run(cmd *cobra.Command, args []string) error {
	limit, err := f.validate()
	if err != nil {
		return err
	}
	problems, err := f.problems(cmd, args)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	refused := 0
	for i, p := range problems {
		if ctx.Err() != nil {
			return fmt.Errorf("interrupted, with %d problems left", len(problems)-i)
		}
		s := solving{solveFlags: f, posedProblem: p, cmd: cmd, limit: limit}
		if len(problems) > 1 {
			s.number = i + 1
		}
		switch err := s.solve(ctx); {
		case err == nil:
		case p.place == "" || errors.Is(err, syscall.EPIPE):
			return err
		case len(problems) == 1:
			return fmt.Errorf("%s: %w", p.place, err)
		default:
			fmt.Fprintf(cmd.ErrOrStderr(), "boardpress: %s: %v\n", p.place, err)
			refused++
		}
	}
	if refused > 0 {
		return fmt.Errorf("%d of the %d problems could not be solved", refused, len(problems))
	}
	return nil
}

func (f *solveFlags) problems(cmd *cobra.Command, args []string) ([]posedProblem, error) {
	if len(args) == 0 {
		p, err := f.problemInFlags(cmd)
		return []posedProblem{p}, err
	}
	for _, name := range []string{"variant", "fen", "setup", "stipulation", "condition"} {
		if cmd.Flags().Changed(name) {
			return nil, fmt.Errorf("--%s does not go with a file, which gives the whole problem", name)
		}
	}
	return problemsInFile(args[0], cmd.InOrStdin())
}

// validate checks the flags that need no parser, and returns the time limit.
func (f *solveFlags) validate() (time.Duration, error) {
	switch {
	case f.format != "text" && f.format != "json":
		return 0, fmt.Errorf("--format is text or json, not %q", f.format)
	case f.max < 0:
		return 0, fmt.Errorf("--max is a number of solutions, or 0 for no limit, not %d", f.max)
	case f.time == "":
		return 0, nil
	}
	text := f.time
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	limit, err := time.ParseDuration(text)
	if err != nil || limit <= 0 {
		return 0, fmt.Errorf("--time is a duration such as 30s or 5m, not %q", f.time)
	}
	return limit, nil
}
