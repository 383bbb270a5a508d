package doc

import (
	"iter"
	"slices"
)

// Qualify gives one of an issue's ids as it is known throughout the publication.
func (issue *Issue) Qualify(id string) string {
	if issue.ID == "" {
		return id
	}
	return issue.ID + "/" + id
}

// InOrder yields every article and colophon in reading order, those of a
// volume's issues too, each with the issue that has it.
func (issue *Issue) InOrder() iter.Seq2[*Issue, *Article] {
	return func(yield func(*Issue, *Article) bool) {
		all := func(of *Issue, articles ...*Article) bool {
			return !slices.ContainsFunc(articles, func(a *Article) bool { return a != nil && !yield(of, a) })
		}
		more := all(issue, issue.Articles[:issue.IssuesAt]...)
		for _, bound := range issue.Issues {
			more = more && all(bound, bound.Articles...) && all(bound, bound.Colophon)
		}
		_ = more && all(issue, issue.Articles[issue.IssuesAt:]...) && all(issue, issue.Colophon)
	}
}
