package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/cmd/boardpress/internal/report"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/style/styled"
)

type buildFlags struct {
	readingFlags
	output, format, diagrams, profile string
	draft, booklet                    bool
}

func buildCommand() *cobra.Command {
	var f buildFlags
	cmd := &cobra.Command{
		Use:   "build PATH",
		Short: "Check an issue, and set it as a PDF, a website or an e-book",
		Long: `Check an issue, and set it as a PDF that can go to the printer, as a website
whose games can be played through, or as an e-book.

PATH is an issue's folder, or one .md, .pgn, .kif, .docx, .odt, .html or .txt file.
If it has errors, nothing is written and what was built before stays as it was,
unless you ask for --draft.`,
		Example: `  boardpress build my-issue
  boardpress build my-issue -o spring.pdf --diagrams pictures
  boardpress build my-issue --draft
  boardpress build my-issue --profile screen -o to-send.pdf
  boardpress build my-issue --booklet -o to-fold.pdf
  boardpress build my-issue --format html -o site
  boardpress build my-issue -o spring.epub`,
		Args: needs("a folder or a file to set", 1, 1),
		RunE: f.run,
	}
	f.addTo(cmd)
	cmd.Flags().StringVarP(&f.output, "output", "o", "", "the `file`, or a site's folder (default: PATH's name with .pdf, .epub or -site)")
	cmd.Flags().StringVar(&f.format, "format", "", "the `kind` to make: pdf, html or epub (default: epub if -o ends in .epub, or else pdf)")
	cmd.Flags().StringVar(&f.diagrams, "diagrams", "", "also write every diagram as PNG in this `folder`")
	cmd.Flags().BoolVar(&f.draft, "draft", false, "set the issue despite errors, with each fault marked on its page")
	cmd.Flags().BoolVar(&f.booklet, "booklet", false, "put two pages on each side of a sheet, in the order for folding")
	cmd.Flags().StringVar(&f.profile, "profile", "print", "the `copy` to make: print, or screen for a small one without marks or bleed")
	return cmd
}

func (f *buildFlags) run(cmd *cobra.Command, args []string) error {
	options, err := f.options(cmd)
	if err != nil {
		return err
	}
	if err := f.settle(cmd); err != nil {
		return err
	}
	// Nearly all that an issue allocates is kept to the end. Memory that is never
	// touched spares a small one every collection, and a fifth of its time.
	defer runtime.KeepAlive(make([]byte, 32<<20))
	useHugePages()
	watchHeap()
	const stages = 3
	stderr := cmd.ErrOrStderr()
	bar := report.NewProgress(stderr, "building")
	defer bar.Clear()
	document, err := article.LoadContext(cmd.Context(), args[0], options)
	if err != nil {
		return err
	}
	output, err := f.outputPath(args[0])
	if err != nil {
		return err
	}
	inputs := guarding(document.Files()...)
	diagrams := exporter{dir: f.diagrams, image: imageFlags{format: "png"}, guard: inputs, stderr: stderr}
	var issue *styled.Issue
	if f.format == "html" {
		err = checkSiteFolder(output, args[0])
	} else {
		err = inputs.allows(output, f.format)
	}
	if err == nil && f.diagrams != "" {
		issue = styledIssue(document)
		err = diagrams.checkPlaces(issue)
	}
	if err != nil {
		return err
	}
	bar.Set(1, stages)
	found := document.Report()
	var made product
	if f.draft || diag.Count(found.Diagnostics, diag.Error) == 0 {
		// Only a site or a book keeps the document, so for a PDF its memory is free for the pages.
		if f.format == "pdf" {
			made = f.setPDF(cmd.Context(), document, args[0])
		} else {
			made = f.setForScreens(cmd.Context(), document, inputs)
		}
		diag.Merge(&found, diag.Report{Diagnostics: made.faults})
	}
	bar.Clear()
	var totals report.Totals
	totals.Add(found)
	if err := report.Diagnostics(stderr, found.Diagnostics); err != nil {
		return err
	}
	if totals.Errors > 0 && !f.draft {
		fmt.Fprintf(stderr, "%s\nNothing was written. Mend the errors, or use --draft to see them on the page.\n", totals)
		return errFaults
	}
	bar.Set(2, stages)
	size, err := made.write(output)
	bar.Clear()
	if err == nil && f.diagrams != "" {
		err = diagrams.exportDocument(cmd.Context(), issue)
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(stderr, "%s: %s; %s\n", report.Printable(output), size, totals)
	if totals.Errors > 0 {
		return errFaults
	}
	return nil
}

// product is an issue that has been set, and not yet written.
type product struct {
	faults []diag.Diagnostic
	// write says how much it wrote: "12 pages".
	write func(output string) (size string, err error)
}

// givenUp is the product of a setting that was cancelled.
func givenUp(err error) product {
	return product{write: func(string) (string, error) { return "", err }}
}

// settle chooses the format, and refuses the flags that do not suit it.
func (f *buildFlags) settle(cmd *cobra.Command) error {
	isBookName := source.HasExtension(f.output, ".epub")
	if f.format == "" && isBookName {
		f.format = "epub"
	}
	switch f.format = cmp.Or(strings.ToLower(f.format), "pdf"); {
	case !slices.Contains([]string{"pdf", "html", "epub"}, f.format):
		return fmt.Errorf("--format takes pdf, html or epub, not %q", f.format)
	case f.format == "html" && (isBookName || source.HasExtension(f.output, ".pdf") || source.IsWebPage(f.output)):
		return fmt.Errorf("a site is a folder, and %s is a name for a file; write, say, -o site", f.output)
	case f.format == "pdf" && isBookName, f.format == "epub" && source.HasExtension(f.output, ".pdf"):
		return fmt.Errorf("%s is no name for --format %s; end it with .%[2]s", f.output, f.format)
	case f.format != "pdf" && f.booklet:
		return fmt.Errorf("--booklet is for a PDF, not for %s", f.format)
	case f.format != "pdf" && cmd.Flags().Changed("profile") && f.profile != "screen":
		return fmt.Errorf("--profile %s is for a PDF; %s is always for the screen", f.profile, f.format)
	case f.profile != "print" && f.profile != "screen":
		return fmt.Errorf("--profile takes print or screen, not %q", f.profile)
	case f.profile == "screen" && f.booklet:
		return errors.New("a booklet is for the printer: use either --booklet or --profile screen")
	}
	return nil
}

func (f *buildFlags) outputPath(input string) (string, error) {
	if f.output != "" {
		return f.output, nil
	}
	whole, err := filepath.Abs(input)
	if err != nil {
		return "", err
	}
	name := filepath.Base(whole)
	if info, err := os.Stat(input); err == nil && !info.IsDir() {
		name = strings.TrimSuffix(name, filepath.Ext(name))
	}
	if f.format == "html" {
		return name + "-site", nil
	}
	return name + "." + f.format, nil
}
