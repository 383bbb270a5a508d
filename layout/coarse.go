package layout

import (
	"fmt"
	"math"
	"slices"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/draw/picture"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/layout/internal/page"
)

// In pixels to the inch: below the first they show, and printers ask for the second.
const leastResolution, goodResolution = 150, 300

// pictureUse is a place that names a picture.
type pictureUse struct {
	*styled.Picture
	allowed bool // to be coarse
}

// pictureUses lists in order the uses of each file, by its first byte.
type pictureUses map[*byte][]pictureUse

func usesIn(issue *styled.Issue) pictureUses {
	uses := pictureUses{}
	allows := func(a *styled.Article) bool { return slices.Contains(a.Allow, diag.CoarsePicture) }
	addArticle := func(a *styled.Article) {
		if a != nil {
			uses.add(allows(a), a.Blocks...)
		}
	}
	for _, part := range append([]*styled.Issue{issue}, issue.Issues...) {
		// What issue.yaml allows, every article does.
		everywhere := !slices.ContainsFunc(part.Articles, func(a *styled.Article) bool { return !allows(a) })
		if part.Cover != nil {
			uses.add(everywhere, part.Cover.Picture, part.Cover.Logo)
		}
		for _, a := range part.Articles {
			if a.Issue == nil || a.Issue == part {
				addArticle(a)
			}
		}
		addArticle(part.Colophon)
		for _, advert := range part.Adverts {
			uses.add(everywhere, advert.Picture)
		}
	}
	return uses
}

func (u pictureUses) add(allowed bool, blocks ...styled.Block) {
	for _, block := range blocks {
		switch b := block.(type) {
		case *styled.Picture:
			if b != nil && len(b.Data) > 0 {
				u[&b.Data[0]] = append(u[&b.Data[0]], pictureUse{b, allowed})
			}
		case *styled.Quotation:
			u.add(allowed, b.Blocks...)
		case *styled.Box:
			u.add(allowed, b.Blocks...)
		case *styled.Wide:
			u.add(allowed, b.Blocks...)
		case *styled.List:
			u.add(allowed, slices.Concat(b.Items...)...)
		}
	}
}

// next returns the use that put an image on its page.
func (u pictureUses) next(image *page.Image) (use pictureUse, found bool) {
	file := &image.Data[0]
	if len(u[file]) == 0 {
		return use, false
	}
	use, u[file] = u[file][0], u[file][1:]
	return use, true
}

// appendCoarsePictures warns of each picture that has too few pixels for the
// size that it got, and in a draft marks it.
func appendCoarsePictures(faults []diag.Diagnostic, issue *styled.Issue, d *page.Document, draft bool) []diag.Diagnostic {
	uses := usesIn(issue)
	for _, pg := range d.Pages {
		for _, item := range pg.Items {
			image, ok := item.Content.(*page.Image)
			if !ok {
				continue
			}
			use, found := uses.next(image)
			if !found || use.allowed {
				continue
			}
			warning, coarse := coarseness(use.Picture, image, pg.Number)
			if !coarse {
				continue
			}
			if draft {
				index := len(issue.Report.Diagnostics) + len(faults)
				pg.Add(item.At.X, item.At.Y, nil, page.Fault{Width: image.Width, Height: image.Height, Index: index, Message: warning.Message, Warning: true})
			}
			faults = append(faults, warning)
		}
	}
	return faults
}

func coarseness(p *styled.Picture, image *page.Image, pageNumber int) (warning diag.Diagnostic, coarse bool) {
	const inch = 72
	read, err := picture.Read(image.Data)
	if err != nil || read.IsVector() {
		return warning, false
	}
	across, down := read.UprightSize()
	resolution := math.Round(float64(across) * inch / image.Width)
	if resolution >= leastResolution {
		return warning, false
	}
	needs := func(resolution float64) string {
		return fmt.Sprintf("%.0f by %.0f", math.Ceil(image.Width/inch*resolution), math.Ceil(image.Height/inch*resolution))
	}
	warning = diag.AtPlace(p.Place, diag.CoarsePicture,
		"this picture is too coarse to print: on page %d its %d by %d pixels make %.0f dpi, and it needs at least %s",
		pageNumber, across, down, resolution, needs(leastResolution))
	warning.Hints = []string{fmt.Sprintf("%s pixels would be sharp (%d dpi); or print it no wider than %.0f mm",
		needs(goodResolution), goodResolution, max(math.Floor(float64(across)*inch/leastResolution/shape.Millimetre), 1))}
	return warning, true
}
