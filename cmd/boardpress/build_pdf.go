package main

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/cmd/boardpress/internal/report"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/safefile"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/layout"
)

func (f *buildFlags) setPDF(ctx context.Context, document *article.Document, path string) product {
	place, warns := bookletPlace(document, path)
	pages, faults, err := layout.SetContext(ctx, document, layout.Options{Draft: f.draft, Screen: f.profile == "screen"})
	if err != nil {
		return givenUp(err)
	}
	if f.booklet && warns {
		faults = append(faults, addedPages(place, pages.Len())...)
	}
	return product{faults, func(output string) (string, error) {
		return report.Count(pages.Len(), "page"),
			safefile.Write(output, func(w io.Writer) error { return pages.WritePDF(w, layout.PDFOptions{Booklet: f.booklet}) })
	}}
}

// bookletPlace says where to warn of added pages, unless the issue allows them.
func bookletPlace(document *article.Document, path string) (place source.Place, warns bool) {
	issue := doc.Open((*doc.Sealed)(document))
	place.File = path
	if issue.Page.Count > 0 {
		place = issue.Page.CountPlace
	} else if settings := filepath.Join(path, "issue.yaml"); slices.Contains(issue.Files, settings) {
		place.File = settings
	}
	return place, !slices.ContainsFunc(issue.Articles, func(a *doc.Article) bool { return slices.Contains(a.Allow, diag.AddedPages) })
}

// addedPages warns of the blank pages that fill a booklet's last sheet.
func addedPages(place source.Place, pages int) []diag.Diagnostic {
	const toASheet = 4
	over := pages % toASheet
	if over == 0 {
		return nil
	}
	added := toASheet - over
	warning := diag.AtPlace(place, diag.AddedPages, "a booklet needs a multiple of four pages, and this has %d: it gains %s",
		pages, report.Count(added, "blank page"))
	warning.Hints = []string{fmt.Sprintf("page.count in issue.yaml fits the issue to a number, such as %d", pages+added)}
	return []diag.Diagnostic{warning}
}
