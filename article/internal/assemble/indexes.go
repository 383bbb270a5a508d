package assemble

import (
	"slices"
	"strconv"

	"github.com/boardpress/boardpress/article/internal/index"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/doc"
)

// fillIndexes gives each index block its entries.
func (a *assembly) fillIndexes() {
	for _, article := range a.articles {
		for _, block := range article.Agenda {
			if b, ok := block.(*doc.Index); ok {
				entries, notes := index.Make(b, a.issue, a.anchor)
				a.issue.Indexes[b] = entries
				article.Report.Diagnostics = append(article.Report.Diagnostics, notes...)
			}
		}
		if article.Unasked {
			article.Blocks = slices.DeleteFunc(article.Blocks, a.isNeedless)
		}
	}
	a.issue.Articles = slices.DeleteFunc(a.issue.Articles, func(article *doc.Article) bool { return article.Unasked && len(article.Blocks) == 0 })
}

// isNeedless is true of an index that nobody would ask for: an empty one, or one of a single variant.
func (a *assembly) isNeedless(block doc.Block) bool {
	b, ok := block.(*doc.Index)
	return ok && (len(a.issue.Indexes[b]) == 0 || b.Of == syntax.Variants && len(a.issue.Indexes[b]) == 1)
}

// anchor is an index.Anchor, for this issue and for those that it binds.
func (a *assembly) anchor(issue *doc.Issue, block doc.Block) string {
	for _, bound := range a.bound {
		if bound.issue == issue {
			return bound.anchor(issue, block)
		}
	}
	if problem, ok := block.(*doc.Problem); ok {
		return a.problemID(issue.Problems[problem])
	}
	if id := block.Where().ID; id != "" {
		return id
	}
	if issue.Anchors[block] == "" {
		issue.Anchors[block] = a.freshID("indexed-" + strconv.Itoa(len(issue.Anchors)+1))
	}
	return issue.Anchors[block]
}
