package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing/fstest"

	"github.com/spf13/cobra"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/cmd/boardpress/internal/report"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/frontmatter"
	"github.com/boardpress/boardpress/internal/base/inifile"
	"github.com/boardpress/boardpress/internal/base/safefile"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/gamefile"
	"github.com/boardpress/boardpress/internal/manuscript"
	"github.com/boardpress/boardpress/internal/score/spelling"
)

func importCommand() *cobra.Command {
	var (
		im      importer
		reading readingFlags
	)
	cmd := &cobra.Command{
		Use:   "import FILE -o ARTICLE.md",
		Short: "Turn a contribution into Markdown, with its games as blocks",
		Long: `Turn a contribution into Markdown, with front matter, its games as blocks, and its
pictures saved beside it. No file is ever replaced.

FILE is a .docx, .odt, .html, .txt, .md, .pgn or .kif file. Slips in its moves are
kept, for check to report and --fix to mend.`,
		Example: `  boardpress import report.docx -o my-issue/report.md
  boardpress import partie.html -o my-issue/partie.md --letters de`,
		Args: needs("a file to import", 1, 1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			im.input, im.variant = onDisk(args[0]), reading.variant
			if im.options, err = reading.options(cmd); err != nil {
				return err
			}
			return im.run(cmd.Context(), cmd.OutOrStdout(), cmd.ErrOrStderr())
		},
	}
	reading.addTo(cmd)
	cmd.Flags().StringVarP(&im.output, "output", "o", "", "the Markdown `file` to write")
	return cmd
}

type importer struct {
	input, output string
	options       article.Options
	variant       string         // as --variant names it
	files         source.Overlay // what is to be written
	pictures      []string       // their paths
}

func (im *importer) run(ctx context.Context, stdout, stderr io.Writer) error {
	if err := im.checkPaths(); err != nil {
		return err
	}
	document, err := article.LoadContext(ctx, im.input, im.options)
	if err != nil {
		return err
	}
	issue := doc.Open((*doc.Sealed)(document))
	lost := lostInImport(issue)
	if err := report.Diagnostics(stderr, lost); err != nil {
		return err
	}
	if diag.Count(lost, diag.Error) > 0 || len(issue.Articles) == 0 {
		return errFaults
	}
	again, remark, err := im.convert(ctx, issue)
	if err == nil {
		err = im.save()
	}
	if err != nil {
		return err
	}
	if remark != "" {
		fmt.Fprintf(stderr, "%s: %s\n", report.Printable(im.output), remark)
	}
	var totals report.Totals
	totals.Add(again)
	_, err = fmt.Fprintf(stdout, "Wrote %s, with %s and %s: %s\n", report.Printable(im.output),
		report.Count(len(again.Games), "game"), report.Count(len(im.pictures), "picture"), totals)
	return err
}

// lostInImport is the faults of what will not be in the Markdown, which can be reported only now.
func lostInImport(issue *doc.Issue) []diag.Diagnostic {
	return slices.DeleteFunc(slices.Clone(issue.Report.Diagnostics), func(d diag.Diagnostic) bool {
		return !slices.Contains([]diag.Code{diag.UnprintedText, diag.UnknownEncoding, diag.NotText, diag.Limit}, d.Code)
	})
}

// convert makes the files, and checks them. Games become blocks unless they would then check otherwise.
func (im *importer) convert(ctx context.Context, issue *doc.Issue) (again diag.Report, remark string, err error) {
	if again, err = im.attempt(ctx, issue, false); err != nil || checksAlike(issue.Report, again) {
		return again, "", err
	}
	if again, err = im.attempt(ctx, issue, true); err != nil || checksAlike(issue.Report, again) {
		return again, "its games are left as they were typed, since as blocks they would check otherwise", err
	}
	return again, "it does not check just as its source does; compare them with `boardpress check --explain`", nil
}

func (im *importer) attempt(ctx context.Context, issue *doc.Issue, asTyped bool) (diag.Report, error) {
	im.files, im.pictures = source.Overlay{}, nil
	text, err := im.markdown(issue, asTyped)
	if err != nil {
		return diag.Report{}, err
	}
	im.files[filepath.Clean(im.output)] = []byte(text)
	document, err := article.LoadContext(ctx, im.output, article.Options{Cache: im.options.Cache, Files: im.files})
	if err != nil {
		return diag.Report{}, err
	}
	return document.Report(), nil
}

func (im *importer) checkPaths() error {
	info, err := os.Stat(im.input)
	switch _, absent := os.Lstat(im.output); {
	case err != nil:
		return cannotRead(im.input, err)
	case info.IsDir() || source.IsYAML(im.input):
		return fmt.Errorf("%s is not one article; import takes a file at a time", im.input)
	case !source.IsMarkdown(im.output):
		return errors.New("name the Markdown file to write, as in -o article.md")
	case absent == nil:
		return fmt.Errorf("%s is already there, so nothing was written; remove it, or choose another name", im.output)
	}
	return nil
}

func checksAlike(a, b diag.Report) bool {
	summary := func(r diag.Report) (games []string) {
		for _, g := range r.Games {
			games = append(games, fmt.Sprint(g.Variant, g.Status, g.Plies, g.FEN))
		}
		slices.Sort(games)
		return append(games, fmt.Sprint(r.Moves.Checked, diag.Count(r.Diagnostics, diag.Error)))
	}
	return slices.Equal(summary(a), summary(b))
}

// ownMarkup is what a checked document does not keep as it was typed: our blocks, and claims about moves.
var ownMarkup = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("(?i)(```|~~~)[ {.]*(game|moves|variation|diagram|pgn|problem|solutions|contents|crosstable)\\b|\\]\\{")
})

func (im *importer) markdown(issue *doc.Issue, asTyped bool) (string, error) {
	a := issue.Articles[0]
	letters, _ := spelling.ParseLanguage(im.options.Letters) // options has refused any other
	o := manuscript.Options{Variant: im.options.Variant, Letters: letters, AsTyped: asTyped, Address: im.addressOf}
	file, section, _ := inifile.Split(im.variant)
	if info, err := os.Stat(file); err == nil && !info.IsDir() {
		definition, _ := os.ReadFile(file) // it has just been read
		o.Front = fmt.Sprintf("variant: %q\n", inifile.Join(filepath.Base(file), section))
		if err := im.copy(filepath.Base(file), definition); err != nil {
			return "", err
		}
	}
	holdsGames := source.HoldsGames(im.options.Files, im.input)
	if !holdsGames && !source.IsMarkdown(im.input) {
		return manuscript.Write(a, o), nil
	}
	text, err := im.typed(a)
	if games, _ := gamefile.Games(a); source.IsKIF(text) && !asTyped {
		text = "" // in Western notation, which its editor can read
		for _, game := range games {
			text += game.PGN()
		}
	}
	if err != nil || holdsGames {
		return manuscript.WriteGames(a, text, o), err
	}
	if yaml, body, _ := frontmatter.Find(text); body > 0 {
		front := text[yaml.Start:yaml.End]
		if strings.Contains(strings.ToLower("\n"+front), "\nvariant:") {
			o.Front = ""
		}
		o.Front, text = front+o.Front, text[body:]
	}
	if !ownMarkup().MatchString(text) && !strings.Contains(o.Front, ".y") && !strings.Contains(o.Front, ".ini") {
		return manuscript.Write(a, o), nil
	}
	return manuscript.Keep(text, o), im.copyNamedFiles(issue.Files)
}

// typed returns the text of the input, in the encoding that it was checked in.
func (im *importer) typed(a *doc.Article) (string, error) {
	for _, block := range a.Blocks {
		if file := block.Where().File; file != nil && file.Name == a.File {
			return file.Text, nil
		}
	}
	raw, err := fs.ReadFile(im.options.Files, im.input)
	if err != nil {
		return "", err
	}
	file, err := source.Decode(im.input, raw)
	if err != nil {
		return "", err
	}
	return file.In(encodingOf(im.options)).Text, nil
}

// copyNamedFiles brings along what an article that is kept as it was typed has read from its own folder.
func (im *importer) copyNamedFiles(paths []string) error {
	for _, path := range paths {
		name, err := filepath.Rel(filepath.Dir(im.input), path)
		if err != nil || !filepath.IsLocal(name) || name == filepath.Base(im.input) || name == "issue.yaml" {
			continue
		}
		if content, err := os.ReadFile(path); err == nil {
			if err := im.copy(name, content); err != nil {
				return err
			}
		}
	}
	return nil
}

// copy puts a file beside the output, unless it is there. It fails if another has its name.
func (im *importer) copy(name string, content []byte) error {
	path := filepath.Join(filepath.Dir(im.output), name)
	if _, err := os.Lstat(path); err != nil && im.files[path] == nil {
		im.files[path] = content
	} else if !holds(im.files, path, content) {
		return fmt.Errorf("%s is already there, and the article needs another file of that name; write to another folder", path)
	}
	return nil
}

func holds(files source.Files, path string, content []byte) bool {
	if info, err := files.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() != int64(len(content)) {
		return false
	}
	there, err := fs.ReadFile(files, path)
	return err == nil && bytes.Equal(there, content)
}

// addressOf finds a place for a picture beside the output. One that is missing keeps its address.
func (im *importer) addressOf(p *doc.Picture) string {
	content, dir := p.Data, filepath.Dir(im.output)
	if p.Embedded != nil {
		content = p.Embedded
	}
	if content == nil {
		return p.Address
	}
	path := filepath.Join(dir, filepath.FromSlash(p.Address))
	if p.Embedded == nil && filepath.IsLocal(p.Address) && holds(im.files, path, content) {
		im.pictures = append(im.pictures, path)
		return p.Address
	}
	if i := slices.IndexFunc(im.pictures, func(path string) bool { return bytes.Equal(im.files[path], content) }); i >= 0 {
		return filepath.Base(im.pictures[i])
	}
	stem := strings.TrimSuffix(filepath.Base(im.output), filepath.Ext(im.output))
	for n := len(im.pictures) + 1; ; n++ {
		if name := fmt.Sprintf("%s-%d%s", stem, n, extensionOf(p.Address, content)); im.copy(name, content) == nil {
			im.pictures = append(im.pictures, filepath.Join(dir, name))
			return name
		}
	}
}

// extensionOf never gives one that would make a picture pass for an article or a program.
func extensionOf(name string, content []byte) string {
	if kind, known := strings.CutPrefix(http.DetectContentType(content), "image/"); known && !strings.Contains(kind, "-") {
		return "." + cmp.Or(map[string]string{"jpeg": "jpg"}[kind], kind)
	}
	if source.HasExtension(name, ".emf", ".wmf", ".svg", ".svm", ".tif", ".tiff", ".eps", ".pdf") {
		return strings.ToLower(filepath.Ext(name))
	}
	return ".bin"
}

// save writes all the files, or none.
func (im *importer) save() error {
	dir, files := filepath.Dir(im.output), fstest.MapFS{}
	for path, content := range im.files {
		name, err := filepath.Rel(dir, path)
		if err != nil {
			return err
		}
		files[filepath.ToSlash(name)] = &fstest.MapFile{Data: content}
	}
	return safefile.WriteNew(dir, files)
}
