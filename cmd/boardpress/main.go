// Command boardpress checks the moves in chess and chess-variant articles, and
// sets them as a print-ready PDF. Run "boardpress help" for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/boardpress/boardpress/internal/base/safefile"
)

// The exit statuses.
const (
	statusOK        = 0
	statusFaults    = 1
	statusCannotRun = 2
)

// errFaults ends a command whose input has faults, once they have been
// reported. Any other error means that the command could not run.
var errFaults = errors.New("the input has errors")

func main() {
	os.Exit(run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := rootCommand()
	root.SetArgs(append([]string{}, args...)) // never nil, or cobra reads os.Args
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.ExecuteContext(ctx)
	switch {
	case err == nil:
		return statusOK
	case errors.Is(err, errFaults):
		return statusFaults
	case !errors.Is(err, syscall.EPIPE):
		fmt.Fprintln(stderr, "boardpress:", err)
	}
	return statusCannotRun
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "boardpress",
		Short: "Check the moves in chess articles, and set them as a magazine",
		Long: `boardpress checks the moves in chess and chess-variant articles, in the notes
too, draws the diagrams, and sets the issue as a PDF for the printer.`,
		Example: `  boardpress edit my-issue     write an issue in your browser
  boardpress serve my-issue    see the pages as you write in another editor
  boardpress build my-issue    make my-issue.pdf
  boardpress check games.pgn   find the slips in a file of games`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w\n\"%s --help\" lists the flags", err, cmd.CommandPath())
	})
	root.AddCommand(
		tidy(newCommand()),
		withTableBar(tidy(checkCommand())),
		tidy(importCommand()),
		withTableBar(tidy(exportCommand())),
		tidy(diagramCommand()),
		withTableBar(tidy(buildCommand())),
		editCommand(),
		serveCommand(),
		solveCommand(),
		withTableBar(probeCommand()),
		variantsCommand(),
		themesCommand(),
		perftCommand(),
	)
	return root
}

// tidy makes a command that writes files leave no part of one when it is interrupted.
func tidy(cmd *cobra.Command) *cobra.Command {
	work := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		defer safefile.TidyOnInterrupt()()
		return work(cmd, args)
	}
	return cmd
}

// version is the one that Go recorded from the clone's tag or commit.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "development"
}
