package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/boardpress/boardpress/cmd/boardpress/internal/report"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/inifile"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/rules"
)

func variantsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "variants [V]",
		Short: "List the built-in variants, or show the rules and definition of one",
		Long: `List the built-in variants, or show one: its rules in words, then its definition.

The words are YAML comments, so the whole output is a variant file to save and change.

For Fairy-Stockfish's FILE.ini it lists the sections, and says which can be played.
FILE.ini#NAME shows one of them, or a game that the engine has built in.`,
		Example: `  boardpress variants
  boardpress variants "Lao Tzu Chess"
  boardpress variants shatranj > my-game.yaml
  boardpress variants variants.ini#orda`,
		Args:              needs("a variant", 0, 1),
		ValidArgsFunction: completeVariants,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return listVariants(cmd.OutOrStdout())
			}
			if path, section, isINI := inifile.Split(args[0]); isINI && section == "" {
				return listSections(cmd.OutOrStdout(), onDisk(path))
			}
			v, err := loadVariant(cmd.ErrOrStderr(), args[0])
			if errors.Is(err, errBadDefinition) {
				return errFaults
			}
			if err == nil {
				_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s\n%s", asComments(v.Describe()), v.Definition())
			}
			return err
		},
	}
}

func listVariants(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, v := range rules.Listings() {
		name := v.Name
		if caveat := v.Caveat(); caveat != "" {
			name += ". " + caveat
		}
		fmt.Fprintf(table, "%s\t%s\n", v.ID, name)
	}
	return table.Flush()
}

// listSections says which of the games in a variants.ini can be played, and why the others cannot.
func listSections(w io.Writer, path string) error {
	raw, err := os.ReadFile(path)
	if err != nil {
		return cannotRead(path, err)
	}
	file, err := source.Decode(path, raw)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	sections, playable := inifile.Parse(file.Text), 0
	for _, section := range sections {
		v, faults := rules.ReadDefinition(inifile.Join(path, section.Name.Text), raw)
		verdict := "no"
		if v != nil {
			verdict, playable = "yes", playable+1
		}
		if i := slices.IndexFunc(faults, func(d rules.Diagnostic) bool { return v != nil || d.Severity == diag.Error }); i >= 0 {
			verdict += fmt.Sprintf("; line %d: %s", faults[i].Line, report.Printable(faults[i].Message))
		}
		fmt.Fprintf(table, "%s\t%s\n", report.Printable(section.Name.Text), verdict)
	}
	fmt.Fprintf(table, "%d of %d can be played. Name one as %s#NAME.\n", playable, len(sections), report.Printable(path))
	return table.Flush()
}

// asComments wraps paragraphs, one to a line, as YAML comments.
func asComments(paragraphs string) string {
	const measure = 80
	var out strings.Builder
	for paragraph := range strings.Lines(paragraphs) {
		line := "#"
		for _, word := range strings.Fields(report.Printable(paragraph)) {
			if utf8.RuneCountInString(line+word) >= measure {
				out.WriteString(line + "\n")
				line = "#  "
			}
			line += " " + word
		}
		out.WriteString(line + "\n")
	}
	return out.String()
}
