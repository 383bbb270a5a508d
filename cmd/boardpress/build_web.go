package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/cmd/boardpress/internal/report"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/safefile"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/web"
	"github.com/boardpress/boardpress/layout"
)

// setForScreens makes a site or a book. The one offers the PDF, and the other takes its cover from it.
func (f *buildFlags) setForScreens(ctx context.Context, document *article.Document, inputs guard) product {
	issue := doc.Open((*doc.Sealed)(document))
	// A draft's pages would quote its faults, and so perhaps a held solution.
	pages, faults, err := layout.SetContext(ctx, document, layout.Options{Screen: true})
	if err != nil {
		return givenUp(err)
	}
	options := web.Options{
		Draft:     f.draft,
		PDF:       func(w io.Writer) error { return pages.WritePDF(w, layout.PDFOptions{}) },
		FirstPage: func(w io.Writer) error { return pages.WriteSVG(w, 0) },
	}
	// What only paper suffers from matters little to a site, and not at all to a book.
	faults = slices.DeleteFunc(faults, func(d diag.Diagnostic) bool {
		return d.Severity == diag.Note || d.Severity == diag.Warning && f.format == "epub"
	})
	if f.format == "epub" {
		return product{faults, func(output string) (string, error) {
			return "an e-book", safefile.Write(output, func(w io.Writer) error { return web.Book(ctx, w, issue, options) })
		}}
	}
	return product{faults, func(output string) (string, error) {
		options.Folder = output
		files, err := web.Site(ctx, issue, options)
		if err != nil {
			return "", err
		}
		return "a site of " + report.Count(len(files), "file") + " (open index.html)", web.WriteFolder(output, files, inputs.holds)
	}}
}

// checkSiteFolder keeps a site from among an issue's articles, which would go to the web host with it.
func checkSiteFolder(dir, input string) error {
	folder, err := os.Stat(dir)
	if err != nil || !folder.IsDir() {
		return nil //nolint:nilerr // it will be made, or refused, when it is written
	}
	issue, _ := os.Stat(input)
	if os.SameFile(folder, issue) || len(guarding(filepath.Join(dir, "issue.yaml"), filepath.Join(dir, "issue.yml"))) > 0 {
		return fmt.Errorf("%s is an issue's own folder; give the site one to itself, such as %s", dir, filepath.Join(dir, "site"))
	}
	return nil
}
