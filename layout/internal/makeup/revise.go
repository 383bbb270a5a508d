package makeup

import (
	"context"
	"reflect"
	"slices"

	"github.com/boardpress/boardpress/internal/style/styled"
)

// Revise lays out a later version of a draft quickly: it sets only the blocks that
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
	return m.layout.Pages > 0 && m.ownFirstPage == o.FirstPage && (own.Cover == nil) == (o.Cover == nil) && own.Language == o.Language && own.Page == o.Page &&
		reflect.DeepEqual(own.Text, o.Text) && reflect.DeepEqual(own.Theme, o.Theme) && reflect.DeepEqual(own.Adverts, o.Adverts)
}

// takeOverParts fills each part from the earlier version, if neither it nor a
// neighbour has changed, and returns the others.
func (m *maker) takeOverParts() (unset []*part) {
	if m.earlier == nil {
		return m.parts
	}
	type key struct {
		article string
		block   int
	}
	earlier := make(map[key]*part, len(m.earlier.parts))
	for _, p := range m.earlier.parts {
		earlier[key{p.article.ID, p.block}] = p
	}
	m.earlier = nil // or each version would keep all those before it
	twins := make([]*part, len(m.parts))
	for i, p := range m.parts {
		title := earlier[key{p.article.ID, titleBlock}]
		if title == nil || title.article.Language != p.article.Language || title.article.Columns != p.article.Columns {
			continue
		}
		p.setting.Tag = title.setting.Tag
		if old := earlier[key{p.article.ID, p.block}]; old != nil && p.saysTheSameAs(old) {
			twins[i] = old
		}
	}
	for i, p := range m.parts {
		if slices.Contains(twins[max(i-1, 0):min(i+2, len(twins))], nil) || len(twins[i].References) > 0 {
			unset = append(unset, p)
			continue
		}
		a := p.article
		*p = *twins[i]
		p.article = a
	}
	return unset
}

// saysTheSameAs does not look into a block that gives page numbers. That is always
// set again, and the contents would lead the comparison through every other article.
func (p *part) saysTheSameAs(old *part) bool {
	now, then := p.article, old.article
	switch {
	case p.block == titleBlock:
		return reflect.DeepEqual([]styled.Text{now.Title, now.Subtitle, now.Author}, []styled.Text{then.Title, then.Subtitle, then.Author})
	case len(old.References) > 0:
		return reflect.TypeOf(p.content()) == reflect.TypeOf(old.content())
	}
	return reflect.DeepEqual(p.content(), old.content())
}
