package main

import (
	"context"
	"errors"
	"io"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/cmd/boardpress/internal/desk"
	"github.com/boardpress/boardpress/cmd/boardpress/internal/report"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/doc"
)

// deskTools lends the desk the work of import, build and export.
func deskTools() desk.Tools { return desk.Tools{Import: importForDesk, Set: setForDesk} }

func importForDesk(ctx context.Context, contribution *doc.Issue, o article.Options, output string) (made desk.Imported, err error) {
	made.Lost = lostInImport(contribution)
	if diag.Count(made.Lost, diag.Error) > 0 {
		return made, nil
	}
	im := importer{input: contribution.Articles[0].File, output: output, options: o}
	_, made.Remark, err = im.convert(ctx, contribution)
	made.Files = im.files
	return made, err
}

func setForDesk(ctx context.Context, document *article.Document, dir string, o desk.Output) ([]diag.Diagnostic, desk.Writer) {
	f := buildFlags{format: o.Format, profile: o.Profile, booklet: o.Booklet, draft: o.Draft}
	var made product
	switch o.Format {
	case "pdf":
		made = f.setPDF(ctx, document, dir)
	case "png":
		made.write = func(output string) (string, error) {
			diagrams := exporter{dir: output, image: imageFlags{format: o.Format}, stderr: io.Discard}
			err := diagrams.exportDocument(ctx, styledIssue(document))
			if err == nil && diagrams.written.Load() == 0 {
				err = errors.New("the issue has no diagrams")
			}
			return report.Count(int(diagrams.written.Load()), "diagram"), err
		}
	default:
		made = f.setForScreens(ctx, document, nil)
	}
	return made.faults, made.write
}
