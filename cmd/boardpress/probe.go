package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/boardpress/boardpress/cmd/boardpress/internal/report"
	"github.com/boardpress/boardpress/internal/score/fairy"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/internal/score/stipulation"
	"github.com/boardpress/boardpress/rules"
)

type probeFlags struct {
	diagramPosition
	condition, format string
	reading           readingFlags
}

func probeCommand() *cobra.Command {
	var f probeFlags
	cmd := &cobra.Command{
		Use:   "probe",
		Short: "Give the result of an ending, and the best moves",
		Long: `Give the result of an ending with best play, how long the win takes, and the best moves.
It builds the endgame tables that it needs, and keeps them for the next time. They
take four men on a board of up to 12x12, and five on a small one.`,
		Example: `  boardpress probe --fen "8/8/8/8/2r5/8/2k5/K6Q w"
  boardpress probe --setup "Kb1/Rc1 v Kb3/Bd3" --board 6x6
  boardpress probe --setup "Ka1/Qb5 v Ke3/Gd4" --board 6x6 --condition Madrasi`,
		Args: needs("no argument", 0, 0),
		RunE: f.run,
	}
	addVariantFlag(cmd, &f.variant, "the rules")
	flags := cmd.Flags()
	flags.StringVar(&f.fen, "fen", "", "the position, as `FEN`")
	flags.StringVar(&f.men, "setup", "", "the position, as a list of `MEN`: \"Kb1/Rc1 v Kb3/Bd3\"")
	cmd.MarkFlagsMutuallyExclusive("fen", "setup")
	flags.StringVar(&f.size, "board", "", "the `SIZE` of the board for --setup, files first: 8x6")
	flags.StringVar(&f.turn, "turn", "", "the `SIDE` to move: white or black")
	flags.StringVar(&f.condition, "condition", "", "fairy conditions, by their `NAMES`: \"Madrasi\"")
	flags.StringVar(&f.format, "format", "text", "`form` of the output: text or json")
	offerChoices(cmd, "format", "text", "json")
	flags.BoolVar(&f.reading.noCache, "no-cache", false, "build the tables afresh, and keep none")
	return cmd
}

// probeAnswer is for the side to move, as JSON has it.
type probeAnswer struct {
	Result     string   `json:"result"`
	Mate       *int     `json:"mate,omitempty"`
	Conversion *int     `json:"conversion,omitempty"`
	Best       []string `json:"best"`
}

func (f *probeFlags) run(cmd *cobra.Command, _ []string) error {
	if f.format != "text" && f.format != "json" {
		return fmt.Errorf("--format is text or json, not %q", f.format)
	}
	pos, err := f.position(cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	probed, err := stipulation.Probe(cmd.Context(), &pos, rules.ProbeOptions{Cache: f.reading.cacheFolder()})
	if err != nil {
		return fmt.Errorf("not-proved: %w", err)
	}
	answer, dialect := probeAnswer{Result: "draw", Best: []string{}}, spelling.For(pos.Variant(), 0)
	for _, m := range probed.Best {
		answer.Best = append(answer.Best, dialect.ShortText(&pos, m))
	}
	if probed.Result != rules.Drawn {
		answer.Result, answer.Mate, answer.Conversion = "loss", &probed.Mate, &probed.Conversion
		if probed.Result == stipulation.WinFor(pos.Turn()) {
			answer.Result = "win"
		}
	}
	if f.format == "json" {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(answer)
	}
	_, err = fmt.Fprintln(cmd.OutOrStdout(), answer.inWords(&pos))
	return err
}

func (f *probeFlags) position(stderr io.Writer) (pos rules.Position, err error) {
	if f.fen == "" && f.men == "" {
		return pos, errors.New("probe needs a position: give --fen or --setup")
	}
	v, err := loadVariant(stderr, f.variant)
	if err != nil {
		return pos, err
	}
	conditions, err := fairy.ParseConditions(f.condition, nil)
	if err != nil {
		return pos, fmt.Errorf("--condition: %w", err)
	}
	draft, err := f.draft(v)
	if err != nil {
		return pos, err
	}
	setup, err := fairy.Recipe{Draft: draft, Conditions: conditions, Defender: rules.Black}.Setup()
	if err == nil && f.turn != "" {
		if setup.Turn, err = sideNamed(v, f.turn); err != nil {
			return pos, err
		}
	}
	if err == nil {
		pos, _, err = setup.Position()
	}
	if err != nil {
		return pos, fmt.Errorf("this position cannot be played: %w", err)
	}
	return pos, nil
}

// draft reads the men as a problem's are read, so that they may be fairy men.
func (f *probeFlags) draft(v *rules.Variant) (*rules.Setup, error) {
	if f.men != "" && v == rules.Chess() {
		empty, err := (&diagramPosition{size: f.size}).setup(v)
		if err != nil {
			return nil, err
		}
		if draft := fairy.ParseList(f.men, empty.Files, empty.Ranks); draft != nil {
			return draft, nil
		}
	}
	f.letters = "en"
	setup, err := f.setup(v)
	if err != nil {
		return nil, err
	}
	if draft, known := fairy.Draft(setup); known {
		return draft, nil
	}
	_, _, err = setup.Position()
	return nil, fmt.Errorf("this position cannot be played: %w", cmp.Or(err, errors.New("one of its men is not known")))
}

func (a probeAnswer) inWords(pos *rules.Position) string {
	mover, best := pos.Variant().SideName(pos.Turn()), "Best: "+strings.Join(a.Best, ", ")
	switch {
	case len(a.Best) == 0:
		return "The game is over: " + pos.Outcome().Reason + "."
	case a.Mate == nil:
		return fmt.Sprintf("%s to play draws.\n%s", mover, best)
	}
	verb := map[string]string{"win": "wins", "loss": "loses"}[a.Result]
	return fmt.Sprintf("%s to play %s: %d to mate, %d to conversion.\n%s", mover, verb, *a.Mate, *a.Conversion, best)
}

// withTableBar makes a command show its progress whenever it has to build endgame tables.
func withTableBar(cmd *cobra.Command) *cobra.Command {
	work := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if bar := report.NewProgress(cmd.ErrOrStderr(), "building endgame tables"); bar != nil {
			stipulation.WatchTables(func(done, total int) {
				if bar.Set(int64(done), int64(total)); done == total {
					bar.Clear()
				}
			})
		}
		return work(cmd, args)
	}
	return cmd
}
