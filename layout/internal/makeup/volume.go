package makeup

import (
	"slices"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/layout/internal/page"
)

// partsOf returns what is paginated apart: an issue whole, or a volume's
// front pages, each of its issues, and its back pages.
func partsOf(whole *styled.Issue) []styled.Issue {
	if len(whole.Issues) == 0 {
		return []styled.Issue{*whole}
	}
	front := *whole
	front.Page.Count, front.Articles, front.Adverts = 0, nil, nil
	back := front
	front.Colophon, back.Cover = nil, nil
	own := &front
	for _, a := range whole.Articles {
		if a.Issue != nil {
			own = &back
		} else {
			own.Articles = append(own.Articles, a)
		}
	}
	for _, advert := range whole.Adverts {
		if advert.Page == 0 {
			back.Adverts = append(back.Adverts, advert)
		} else {
			front.Adverts = append(front.Adverts, advert)
		}
	}
	parts := []styled.Issue{front}
	for _, issue := range whole.Issues {
		parts = append(parts, *issue)
	}
	return slices.DeleteFunc(append(parts, back), func(part styled.Issue) bool {
		return part.Cover == nil && part.Colophon == nil && len(part.Articles)+len(part.Adverts) == 0
	})
}

func (m *maker) isBound() bool { return m.issue.ID != "" }

// bind paints every maker's pages, with a blank one wherever the next would start on the left.
func (b *book) bind() []*canvas {
	var canvases []*canvas
	for _, m := range b.makers {
		if n := len(canvases); !isRecto(n) {
			last := canvases[n-1]
			canvases = append(canvases, &canvas{Page: &page.Page{Number: last.Number + 1}, maker: last.maker})
		}
		canvases = append(canvases, m.finish()...)
	}
	if setup := b.whole.Page; len(b.whole.Issues) > 0 && setup.Count > 0 && setup.Count != len(canvases) {
		b.faults = append(b.faults, diag.AtPlace(setup.CountPlace, diag.PageCount,
			"the volume has %d pages, not %d: only its issues can be fitted to a count", len(canvases), setup.Count))
	}
	return canvases
}

// openIssue bookmarks an issue of a volume, with its articles under it, and notes if its pages have new numbers.
func (m *maker) openIssue(canvases []*canvas) {
	for _, s := range canvases {
		for i := range s.bookmarks {
			s.bookmarks[i].Level++
		}
	}
	opening, issue := canvases[0], m.issue
	opening.Add(0, 0, nil, page.Anchor{ID: issue.ID})
	opening.bookmarks = slices.Insert(opening.bookmarks, 0, page.Bookmark{Title: issue.Name, Target: issue.ID})
	isAllowed := slices.ContainsFunc(issue.Articles, func(a *styled.Article) bool { return slices.Contains(a.Allow, diag.Rebound) })
	if issue.FirstPage != m.ownFirstPage && !isAllowed {
		m.warnings = append(m.warnings, diag.AtPlace(issue.FirstPagePlace, diag.Rebound, "in the volume this issue starts on page %d", issue.FirstPage))
	}
}
