package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/cmd/boardpress/internal/report"
	"github.com/boardpress/boardpress/diagram"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/draw/raster"
	"github.com/boardpress/boardpress/internal/style/styled"
)

func exportCommand() *cobra.Command {
	var (
		e       exporter
		reading readingFlags
	)
	cmd := &cobra.Command{
		Use:   "export PATH -o DIR",
		Short: "Write diagrams as images, or games as PGN or animations",
		Long: `Write the diagrams or the games of an issue, an article or a PGN file.

  png, svg, pdf  A file for each diagram. For a PGN file, each game's marked
                 diagrams, or else its last position.
  pgn            A file for each article: its games, with their side lines and
                 notes. If -o ends in .pgn, all the games go into that file.
  gif            An animation of each game's main line.`,
		Example: `  boardpress export my-issue -o diagrams
  boardpress export games.pgn -o boards --format svg --style colour
  boardpress export game.pgn -o frames --every-move --last-move --size 480
  boardpress export my-issue -o games --format pgn
  boardpress export game.pgn -o animations --format gif --style colour --pace 1.5`,
		Args: needs("an issue, an article or a PGN file", 1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := e.settle(cmd); err != nil {
				return err
			}
			options, err := reading.options(cmd)
			if err != nil {
				return err
			}
			e.path, e.stderr = onDisk(args[0]), cmd.ErrOrStderr()
			e.bar = report.NewProgress(e.stderr, "Exporting")
			err = e.export(cmd.Context(), options)
			e.bar.Clear()
			if err != nil {
				return err
			}
			unit := cmp.Or(map[string]string{"pgn": "game", "gif": "animation"}[e.image.format], "diagram")
			if _, err := fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s to %s\n", report.Count(int(e.written.Load()), unit), e.dir); err != nil {
				return err
			}
			if e.faulty {
				return errFaults
			}
			return nil
		},
	}
	cmd.Flags().StringVarP(&e.dir, "output", "o", "", "the folder, `DIR`, to write to")
	cmd.Flags().StringVar(&e.image.format, "format", "", "the `FORMAT` to write: png (the default), svg, pdf, pgn or gif")
	cmd.Flags().IntVar(&e.image.width, "size", 0, "the image's exact width in `PIXELS` (default: 300 to the inch on paper; for gif, 56 to a square)")
	cmd.Flags().BoolVar(&e.everyMove, "every-move", false, "write each game's start, and the position after every move of its main line")
	cmd.Flags().Float64Var(&e.pace, "pace", 1, "for how many `SECONDS` an animation shows each move")
	offerChoices(cmd, "format", exportFormats()...)
	reading.addTo(cmd)
	e.look.register(cmd, lookKeys())
	return cmd
}

func exportFormats() []string { return append(imageFormats(), "pgn", "gif") }

// lookKeys leaves out those that belong to one position.
func lookKeys() []string {
	return slices.DeleteFunc(diagram.Keys(), func(key string) bool { return key == "arrows" || key == "marks" || key == "caption" })
}

// exporter writes files to a folder, on every core.
type exporter struct {
	path, dir string
	image     imageFlags
	look      lookFlags
	everyMove bool
	pace      float64 // in seconds
	guard     guard
	stderr    io.Writer

	bar           *report.Progress
	written, done atomic.Int64 // what the user counts, and boards
	total         int64        // the boards of a document; 0 for a stream
	faulty        bool
}

// settle checks the flags.
func (e *exporter) settle(cmd *cobra.Command) error {
	const quickest, slowest = 0.1, 60.0
	if e.image.format == "" && source.HasExtension(e.dir, ".pgn") {
		e.image.format = "pgn"
	}
	format := cmp.Or(strings.ToLower(e.image.format), "png")
	e.image.format = format
	widest, idle := diagram.MaxWidth, []string{"pace"}
	switch format {
	case "pgn":
		idle = append(lookKeys(), "pace", "size", "every-move")
	case "gif":
		widest, idle = raster.MaxAnimationWidth, nil
	}
	switch i := slices.IndexFunc(idle, cmd.Flags().Changed); {
	case e.dir == "":
		return errors.New("name the folder to write to, as in -o diagrams")
	case !slices.Contains(exportFormats(), format):
		return fmt.Errorf("--format must be png, svg, pdf, pgn or gif, not %q", format)
	case i >= 0:
		return fmt.Errorf("--%s does not go with --format %s", idle[i], format)
	case cmd.Flags().Changed("size") && (e.image.width < diagram.MinWidth || e.image.width > widest):
		return fmt.Errorf("--size must be from %d to %d pixels, not %d", diagram.MinWidth, widest, e.image.width)
	case !(quickest <= e.pace && e.pace <= slowest):
		return fmt.Errorf("--pace must be from %v to %v seconds, not %v", quickest, slowest, e.pace)
	}
	return e.look.apply(&diagram.Options{})
}

// namedBoard is a board with the name of its file, less the ending.
type namedBoard struct {
	name string
	styled.Board
}

func (e *exporter) export(ctx context.Context, o article.Options) error {
	if source.HoldsGames(o.Files, e.path) {
		e.guard = guarding(e.path)
		if e.image.format == "pgn" {
			return e.writeGamesAsPGN(ctx, o)
		}
		return e.drawGames(ctx, o)
	}
	document, err := article.LoadContext(ctx, e.path, o)
	if err != nil {
		return err
	}
	if err := e.report(document.Report().Diagnostics); err != nil {
		return err
	}
	e.guard = guarding(document.Files()...)
	switch checked := doc.Open((*doc.Sealed)(document)); e.image.format {
	case "pgn":
		return e.writeDocumentAsPGN(checked)
	case "gif":
		return e.animateDocument(ctx, checked)
	}
	issue := styledIssue(document)
	if err := e.checkPlaces(issue); err != nil {
		return err
	}
	return e.exportDocument(ctx, issue)
}

// note tells of something that the export leaves out or changes.
func (e *exporter) note(at source.Place, message string) {
	note := diag.AtPlace(at, "", "%s", message)
	note.Severity = diag.Note
	_ = e.report([]diag.Diagnostic{note}) // a closed stderr is no reason to stop
}

func (e *exporter) report(diagnostics []diag.Diagnostic) error {
	if len(diagnostics) == 0 {
		return nil
	}
	e.faulty = e.faulty || diag.Count(diagnostics, diag.Error) > 0
	e.bar.Clear()
	return report.Diagnostics(e.stderr, diagnostics)
}

// job writes one file.
type job func(context.Context) error

// run does each job that produce sends. Sending waits for a free core, so that
// jobs never pile up in memory.
func (e *exporter) run(ctx context.Context, produce func(send func(job) error) error) error {
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	err := produce(func(j job) error {
		workers.Go(func() error {
			defer e.written.Add(1)
			return j(ctx)
		})
		return ctx.Err()
	})
	if err := cmp.Or(workers.Wait(), err); err != nil {
		return err
	}
	return e.makeFolder()
}

// makeFolder is for an export that had nothing to write.
func (e *exporter) makeFolder() error {
	if e.isOneFile() {
		return nil
	}
	if err := os.MkdirAll(e.dir, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder to write to: %w", err)
	}
	return nil
}

// advance counts a board of a document as drawn.
func (e *exporter) advance() {
	if e.total > 0 {
		e.bar.Set(e.done.Add(1), e.total)
	}
}

func (e *exporter) pathOf(name string) string { return filepath.Join(e.dir, name+"."+e.image.format) }

func (e *exporter) drawing(b namedBoard) job {
	return func(context.Context) error {
		defer e.advance()
		if err := e.look.apply(&b.Options); err != nil {
			return err
		}
		drawing, err := b.Draw()
		if err != nil {
			return fmt.Errorf("cannot draw %s: %w", b.name, err)
		}
		return e.image.save(e.pathOf(b.name), drawing)
	}
}
