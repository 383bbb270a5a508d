package web

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/draw/picture"
	"github.com/boardpress/boardpress/internal/draw/picturesvg"
	"github.com/boardpress/boardpress/internal/style/styled"
)

// The widths of a picture's copies, in pixels, the largest first.
var (
	siteWidths = []int{1440, 960, 480}
	bookWidths = []int{1200}
)

// pictureSet has each picture once, however often it is shown.
type pictureSet struct {
	all     []*shownPicture
	byBlock map[*styled.Picture]*shownPicture
	bySum   map[[sha256.Size]byte]*shownPicture
}

type shownPicture struct {
	*styled.Picture
	stem   string
	copies []pictureCopy // the largest first
}

type pictureCopy struct {
	File
	width, height int
}

func (set *pictureSet) add(p *styled.Picture) {
	if set.bySum == nil {
		set.bySum, set.byBlock = map[[sha256.Size]byte]*shownPicture{}, map[*styled.Picture]*shownPicture{}
	}
	sum := sha256.Sum256(p.Data)
	if set.bySum[sum] == nil {
		// A name from the content never shows a reader the stale picture that a browser has kept.
		set.bySum[sum] = &shownPicture{Picture: p, stem: fmt.Sprintf("pictures/%x", sum[:6])}
		set.all = append(set.all, set.bySum[sum])
	}
	set.byBlock[p] = set.bySum[sum]
}

func (set *pictureSet) jobs(isBook bool, earlier *folder) (jobs []func() error) {
	widths := siteWidths
	if isBook {
		widths = bookWidths
	}
	for _, p := range set.all {
		jobs = append(jobs, func() (err error) {
			if p.copies, err = copiesOf(p.Data, p.stem, widths, earlier); err != nil {
				return fmt.Errorf("%s:%d: this picture cannot be shown: %w", p.Place.File, p.Place.Line, err)
			}
			return nil
		})
	}
	return jobs
}

// copiesOf never passes a contributor's file on: a drawing is painted anew, and a page becomes pixels.
func copiesOf(data []byte, stem string, widths []int, earlier *folder) ([]pictureCopy, error) {
	stored, err := picture.Read(data)
	if err != nil {
		return nil, err
	}
	if stored.Drawing != nil {
		width, height := widths[0], max(widths[0]*stored.Height/stored.Width, 1)
		drawing, err := picturesvg.File(data, width, height)
		return []pictureCopy{{File{stem + ".svg", drawing}, width, height}}, err
	}
	if copies := copiesAmong(earlier.intact(stem+"-"), stem, stored); copies != nil {
		return copies, nil
	}
	renditions, err := stored.Renditions(widths)
	var copies []pictureCopy
	for _, r := range renditions {
		copies = append(copies, pictureCopy{File{fmt.Sprintf("%s-%d%s", stem, r.Width, r.Extension), r.Data}, r.Width, r.Height})
	}
	return copies, err
}

// copiesAmong reads the sizes of a picture's earlier copies from their names.
func copiesAmong(files []File, stem string, stored *picture.Picture) (copies []pictureCopy) {
	for _, f := range files {
		var width int
		if _, err := fmt.Sscanf(f.Name, stem+"-%d.", &width); err != nil {
			return nil
		}
		copies = append(copies, pictureCopy{f, width, stored.HeightAt(width)})
	}
	slices.SortFunc(copies, func(a, b pictureCopy) int { return b.width - a.width })
	return copies
}

func (set *pictureSet) files() (files []File) {
	for _, p := range set.all {
		for _, c := range p.copies {
			files = append(files, c.File)
		}
	}
	return files
}

// measure is the width of a site's text in pixels, as site.css has it.
const measure = 672

func (w *writer) picture(p *styled.Picture) {
	const wrappedShare, least = 0.4, 0.2
	share := p.Share
	if p.Width > 0 { // it keeps its size beside the letters
		const emsToAMeasure = 35
		share = p.Width / w.issue.Text.Size / emsToAMeasure
	}
	share = min(max(cmp.Or(share, when(p.Wrap != doc.Neither, wrappedShare), 1), when(len(p.Caption) > 0, least)), 1)
	side := when(p.Wrap != doc.Neither && share <= 0.6, doc.SideNames[p.Wrap])
	w.put("<figure%s%s%s>", w.id(p), class("picture", when(side != "", "wrap-"+side)), attribute("style", when(share < 1, fmt.Sprintf("width:%.0f%%", 100*share))))
	w.image(p, w.words.picture, fmt.Sprintf("(min-width: %dpx) %.0fpx, %.0fvw", measure, share*measure, 100*share))
	w.pictureLines(p)
	w.put("</figure>\n")
	w.blocks(p.Beside)
}

func (w *writer) pictureLines(p *styled.Picture) {
	w.line("p", "credit", p.Credit)
	w.line("figcaption", "caption", p.Caption)
}

// image writes a picture alone. Its caption describes it, or else the given name.
func (w *writer) image(p *styled.Picture, name, sizes string) {
	switch {
	case p.Data == nil:
		w.put(`<div class="missing"></div>`)
		return
	case w.surveying:
		w.pictures.add(p)
		return
	}
	copies := w.pictures.byBlock[p].copies
	var choices []string
	for _, c := range copies {
		choices = append(choices, fmt.Sprintf("%s %dw", c.Name, c.width))
	}
	var more markup
	if len(copies) > 1 {
		more = attribute("srcset", strings.Join(choices, ", ")) + attribute("sizes", sizes)
	}
	w.pictureCount++
	more += attribute("loading", when(!w.isBook && w.pictureCount > 2, "lazy"))
	usual := copies[len(copies)/2]
	w.void(`img src="%s" width="%d" height="%d" alt="%s"%s`, usual.Name, usual.width, usual.height, joined(": ", name, p.Caption.String()), more)
}
