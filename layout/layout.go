// Package layout sets a checked document as the pages of a magazine, and
// writes those pages as PDF or SVG. The same document gives the same bytes.
package layout

import (
	"context"
	"fmt"
	"io"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/pagemap"
	"github.com/boardpress/boardpress/internal/style"
	"github.com/boardpress/boardpress/layout/internal/makeup"
	"github.com/boardpress/boardpress/layout/internal/pdf"
	"github.com/boardpress/boardpress/layout/internal/sourcemap"
	"github.com/boardpress/boardpress/layout/internal/svg"
	"github.com/boardpress/boardpress/notation"
)

// Options says how to set a document. The zero value gives pages for the printer.
type Options struct {
	// Draft highlights each error and warning where it stands, and lists the
	// messages at the foot of the page.
	Draft bool
	// Screen makes the same pages for reading on a screen. Their PDF has no crop
	// marks or bleed, and its pictures are reduced; none is too coarse.
	Screen bool
}

// Pages is a finished issue. It never changes, and is safe for concurrent use.
type Pages struct {
	made    *makeup.Made
	options Options
	sealedMap
}

type sealedMap = pagemap.Sealed

// Set lays out a document, whatever faults its report has. It returns the faults
// that show only in print, such as a character that no font has. There is always
// at least one page.
func Set(d *article.Document, o Options) (*Pages, []notation.Diagnostic) {
	pages, faults, _ := SetContext(context.Background(), d, o) // only a context can make it fail
	return pages, faults
}

// SetContext is like [Set], but gives up soon after ctx is done. Its only error is ctx.Err().
func SetContext(ctx context.Context, d *article.Document, o Options) (*Pages, []notation.Diagnostic, error) {
	return (&Pages{made: &makeup.Made{}, options: o}).Revise(ctx, d)
}

// Revise sets a later version of the document with the same options. For a draft it
// is quick enough to follow typing: it keeps the pages before the first change, and
// takes little care over those well after it. So they may differ from those of [Set].
// Its only error is ctx.Err().
func (p *Pages) Revise(ctx context.Context, d *article.Document) (*Pages, []notation.Diagnostic, error) {
	issue, o := style.Apply(doc.Open((*doc.Sealed)(d))), p.options
	made, err := p.made.Revise(ctx, issue, o.Draft)
	if err != nil {
		return nil, nil, err
	}
	faults := made.Faults
	if !o.Screen {
		faults = appendCoarsePictures(faults, issue, made.Document, o.Draft)
	}
	return &Pages{&made, o, pagemap.Seal(sourcemap.New(made.Document))}, faults, nil
}

// Len returns the number of pages, the cover included.
func (p *Pages) Len() int { return len(p.made.Document.Pages) }

// PDFOptions says how to write a PDF. The zero value gives one page to a sheet.
type PDFOptions struct {
	// Booklet puts two pages on each side of a sheet, in the order for folding,
	// with blank pages to make up a multiple of four.
	Booklet bool
}

// WritePDF writes the whole issue. Unless it is a booklet or a draft, the file
// conforms to PDF/UA-1, and one for the screen to PDF/A-2 as well.
func (p *Pages) WritePDF(w io.Writer, o PDFOptions) error {
	return pdf.Write(w, p.made.Document, pdf.Options{Booklet: o.Booklet, Screen: p.options.Screen, Draft: p.options.Draft})
}

// WriteSVG writes the page with an index from 0 as a picture that needs no font
// and holds no script. In a draft, each fault's mark has the attribute
// data-fault: its index in the document's diagnostics, followed by those of Set.
func (p *Pages) WriteSVG(w io.Writer, index int) error {
	if index < 0 || index >= p.Len() {
		return fmt.Errorf("no page has the index %d: there are %d", index, p.Len())
	}
	return svg.Write(w, p.made.Document, index)
}
