package main

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/boardpress/boardpress/diagram"
	"github.com/boardpress/boardpress/fonts"
	"github.com/boardpress/boardpress/internal/base/safefile"
)

func diagramCommand() *cobra.Command {
	var (
		position diagramPosition
		look     lookFlags
		image    imageFlags
		output   string
	)
	cmd := &cobra.Command{
		Use:   "diagram -o FILE",
		Short: "Draw one position as PNG, SVG or PDF",
		Long: `Draw one position: the variant's start, or the one given, after any moves.
The ending of the file's name chooses the format.`,
		Example: `  boardpress diagram --moves "1 e4 e5 2 Nf3" --last-move -o board.png
  boardpress diagram --variant xiangqi --style colour --size 1200 -o start.png
  boardpress diagram --setup "Kb1/Rc1 v Kb3/Bd3" --board 6x6 --arrows c1-c6 -o ending.svg`,
		Args: needs("", 0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if output == "" {
				return errors.New("name the file to write, as in -o board.png")
			}
			if err := image.settle(cmd, output); err != nil {
				return err
			}
			board, err := position.board(cmd.ErrOrStderr())
			if err != nil {
				return err
			}
			if err := look.apply(&board.Options); err != nil {
				return err
			}
			drawing, err := board.Draw()
			if err != nil {
				return asFlagError(err)
			}
			warnOfMissingCharacters(cmd.ErrOrStderr(), board.Options.Caption)
			if output == "-" {
				return image.encode(cmd.OutOrStdout(), drawing)
			}
			return image.save(output, drawing)
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "the `FILE` to write, or - for standard output")
	position.register(cmd)
	image.register(cmd)
	look.register(cmd, diagram.Keys())
	return cmd
}

func warnOfMissingCharacters(w io.Writer, caption string) {
	if caption == "" {
		return
	}
	for _, g := range fonts.Text(fonts.Italic).Shape(strings.Join(strings.Fields(caption), " "), 0) {
		if g.Missing {
			fmt.Fprintf(w, "boardpress: warning: no font has %q, which is in the caption\n", g.Text)
			return
		}
	}
}

// lookFlags are the keys of a diagram block that were given as flags, in order.
type lookFlags []lookFlag

type lookFlag struct{ key, value string }

func (l *lookFlags) register(cmd *cobra.Command, keys []string) {
	// A usage with no `VALUE` is that of a switch.
	usages := map[string]string{
		"style":       "the `STYLE` of the squares: hatched (the default), grey or colour",
		"light":       "the `COLOUR` of the light squares, as ivory or #f0d9b5",
		"dark":        "the `COLOUR` of the dark squares",
		"square":      "the `LENGTH` of a square on paper (default 6mm)",
		"flip":        "put Black at the bottom",
		"view":        "show what one `SIDE` sees: white, black or both",
		"crop":        "show only these `SQUARES`, as a5-h8",
		"coordinates": "name the files and ranks, as shogi does unless --coordinates=false",
		"to-move":     "show whose move it is; --to-move=false leaves the sign out",
		"count":       "give the number of men, as (5+3)",
		"discs":       "the `KIND` of men in Xiangqi, Janggi and shogi: chinese or kanji (the default), or western",
		"ranks":       "the `LABELS` of shogi's ranks: kanji, letters or digits",
		"last-move":   "highlight the last move",
		"arrows":      "a `LIST` of arrows, as \"e2-e4, red g8-f6\"",
		"marks":       "a `LIST` of marks, as \"circle e4, cross d8, highlight f7\"",
		"caption":     "`TEXT` to print below the board",
	}
	for _, key := range keys {
		note := func(value string) error {
			*l = append(*l, lookFlag{key, value})
			return nil
		}
		if strings.Contains(usages[key], "`") {
			cmd.Flags().Func(key, usages[key], note)
		} else {
			cmd.Flags().BoolFunc(key, usages[key], note)
		}
	}
	offerChoices(cmd, "style", "hatched", "grey", "colour")
	offerChoices(cmd, "view", "white", "black", "both")
	offerChoices(cmd, "discs", "chinese", "kanji", "western")
	offerChoices(cmd, "ranks", "kanji", "letters", "digits")
}

func (l *lookFlags) apply(o *diagram.Options) error {
	for _, flag := range *l {
		if err := o.Set(flag.key, flag.value); err != nil {
			return asFlagError(err)
		}
	}
	return nil
}

// asFlagError names an option as the flag that set it.
func asFlagError(err error) error {
	if _, ok := errors.AsType[*diagram.OptionError](err); ok {
		return fmt.Errorf("--%w", err)
	}
	return err
}

// imageFlags say what kind of file a drawing becomes.
type imageFlags struct {
	format string
	width  int
}

func imageFormats() []string { return []string{"png", "svg", "pdf"} }

func (f *imageFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.format, "format", "", "the `FORMAT` to write: png, svg or pdf")
	cmd.Flags().IntVar(&f.width, "size", 0, "the image's exact width in `PIXELS` (default: 300 to the inch on paper)")
	offerChoices(cmd, "format", imageFormats()...)
}

// settle checks the flags. With no --format it takes the ending of the file's
// name, or PNG if there is no file.
func (f *imageFlags) settle(cmd *cobra.Command, file string) error {
	f.format = strings.ToLower(f.format)
	switch {
	case f.format != "":
		if !slices.Contains(imageFormats(), f.format) {
			return fmt.Errorf("--format must be png, svg or pdf, not %q", f.format)
		}
	case file == "" || file == "-":
		f.format = "png"
	default:
		f.format = strings.ToLower(strings.TrimPrefix(filepath.Ext(file), "."))
		if !slices.Contains(imageFormats(), f.format) {
			return fmt.Errorf("cannot tell the format of %q: end its name with .png, .svg or .pdf", file)
		}
	}
	if cmd.Flags().Changed("size") && (f.width < diagram.MinWidth || f.width > diagram.MaxWidth) {
		return fmt.Errorf("--size must be from %d to %d pixels, not %d", diagram.MinWidth, diagram.MaxWidth, f.width)
	}
	return nil
}

func (f *imageFlags) encode(w io.Writer, d *diagram.Drawing) error {
	switch f.format {
	case "svg":
		return d.WriteSVG(w, f.width)
	case "pdf":
		return d.WritePDF(w, f.width)
	}
	return d.WritePNG(w, f.width)
}

func (f *imageFlags) save(path string, d *diagram.Drawing) error {
	if err := checkReplaceable(path, f.format); err != nil {
		return err
	}
	return safefile.Write(path, func(w io.Writer) error { return f.encode(w, d) })
}
