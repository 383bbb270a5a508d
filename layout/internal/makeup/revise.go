package makeup

import (
	"context"
	"reflect"
	"slices"

	"github.com/boardpress/boardpress/internal/style/styled"
)

// Revise lays out a later version of a draft quickly: it sets only the articles that
// have changed, and takes care only over the pages near the first change. If it
// has nothing to build on, it does as Make does.
func (made Made) Revise(ctx context.Context, issue *styled.Issue, draft bool) (Made, error) {
	earlier := made.book
	if earlier == nil || !slices.EqualFunc(earlier.makers, partsOf(issue), (*maker).hasPagesOf) {
		return Make(ctx, issue, draft)
	}
	made.revision.Lock()
	defer made.revision.Unlock()
	b := newBook(issue, draft, slices.Clip(earlier.setters))
	b.revising, b.pageOf = true, earlier.pageOf
	for i, m := range b.makers {
		m.earlier = earlier.makers[i]
		m.layout, m.effort = m.earlier.layout, m.earlier.effort
	}
	return b.make(ctx, made.revision)
}

// hasPagesOf reports whether another issue has the same type, on the same pages.
func (m *maker) hasPagesOf(o styled.Issue) bool {
	own := m.issue
	return m.pages > 0 && m.ownFirstPage == o.FirstPage && (own.Cover == nil) == (o.Cover == nil) && own.Language == o.Language && own.Page == o.Page &&
		reflect.DeepEqual(own.Text, o.Text) && reflect.DeepEqual(own.Theme, o.Theme) && reflect.DeepEqual(own.Adverts, o.Adverts)
}

// takeOverParts fills the parts of each unchanged article from the earlier version, and returns the others.
func (m *maker) takeOverParts() (unset []*part) {
	if m.earlier == nil {
		return m.parts
	}
	earlier := map[string][]*part{}
	for _, p := range m.earlier.parts {
		earlier[p.article.ID] = append(earlier[p.article.ID], p)
	}
	m.earlier = nil // or each version would keep all those before it
	for rest := m.parts; len(rest) > 0; {
		a := rest[0].article
		parts, old := rest[:1+len(a.Blocks)], earlier[a.ID]
		rest = rest[len(parts):]
		if !isUnchanged(a, old) {
			unset = append(unset, parts...)
			continue
		}
		for i, p := range parts {
			*p = *old[i]
			if p.article = a; len(p.References) > 0 {
				unset = append(unset, p)
			}
		}
	}
	return unset
}

// isUnchanged passes over the blocks that give page numbers. Those are always set
// again, and the contents would lead the comparison through every other article.
func isUnchanged(a *styled.Article, old []*part) bool {
	if len(old) != 1+len(a.Blocks) {
		return false
	}
	head := func(a *styled.Article) styled.Article {
		return styled.Article{Title: a.Title, Subtitle: a.Subtitle, Author: a.Author, Language: a.Language, Columns: a.Columns}
	}
	return reflect.DeepEqual(head(a), head(old[0].article)) && !slices.ContainsFunc(old[1:], func(p *part) bool {
		now, then := a.Blocks[p.block], p.content()
		return reflect.TypeOf(now) != reflect.TypeOf(then) || len(p.References) == 0 && !reflect.DeepEqual(now, then)
	})
}
