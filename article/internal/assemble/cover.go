package assemble

import (
	"slices"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/doc"
)

func (a *assembly) makeCover() {
	logo := a.logo()
	if !a.Issue.HasCover {
		return
	}
	cover := &doc.Cover{Logo: logo}
	a.issue.Cover = cover
	if id := a.Issue.CoverDiagram; id.Text != "" {
		cover.Diagram = doc.FoldID(id.Text)
		if ids := a.diagramIDs(); !slices.Contains(ids, cover.Diagram) {
			diag.Offer(a.reportAt(id.Span, diag.UnknownID, "no diagram has the id %q", id.Text), a.yaml, id.Span, ids)
		}
	}
	if name := a.Issue.CoverImage; name.Text != "" {
		cover.Picture = a.namedPicture(name)
	}
	var articles []*doc.Article
	var ids []string
	for of, article := range a.issue.InOrder() {
		if article != of.Colophon && !article.Unasked {
			articles, ids = append(articles, article), append(ids, a.idOf(of, article.ID))
		}
	}
	for _, id := range a.Issue.Teasers {
		i := slices.Index(ids, doc.FoldID(id.Text))
		if i < 0 {
			i = slices.IndexFunc(articles, func(article *doc.Article) bool { return article.File == a.Folder.Anywhere(id.Text) })
		}
		if i >= 0 {
			cover.Teasers = append(cover.Teasers, articles[i])
		} else {
			diag.Offer(a.reportAt(id.Span, diag.UnknownID, "no article has the id %q", id.Text), a.yaml, id.Span, ids)
		}
	}
}

// idOf gives an id as this issue's own files would: with its issue's, if that is another.
func (a *assembly) idOf(of *doc.Issue, id string) string {
	if of == a.issue {
		return id
	}
	return of.Qualify(id)
}

func (a *assembly) makeAdverts() {
	for _, advert := range a.Issue.Adverts {
		picture := a.namedPicture(advert.Image)
		picture.Caption = doc.Plain(doc.Source{File: a.yaml, Span: advert.Description.Span}, advert.Description.Text)
		a.issue.Adverts = append(a.issue.Adverts, doc.Advert{Page: advert.Page, Picture: picture})
	}
}

// namedPicture reads one that issue.yaml names.
func (a *assembly) namedPicture(name syntax.Value) *doc.Picture {
	picture := &doc.Picture{}
	picture.Source = doc.Source{File: a.yaml, Span: name.Span}
	if err := a.Folder.ReadPicture(a.Folder.Anywhere(name.Text), picture); err != nil {
		a.reportFile(name, err)
	}
	return picture
}

func (a *assembly) diagramIDs() []string {
	var ids []string
	for _, article := range a.articles {
		for _, block := range article.Diagrams {
			if problem, ok := block.(*doc.Problem); ok {
				ids = append(ids, a.issue.Problems[problem].ID)
			} else {
				ids = append(ids, block.Where().ID)
			}
		}
	}
	for _, bound := range a.bound {
		for _, id := range bound.diagramIDs() {
			ids = append(ids, bound.issue.Qualify(id))
		}
	}
	return slices.DeleteFunc(ids, func(id string) bool { return id == "" })
}
