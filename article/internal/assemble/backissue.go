package assemble

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/article/internal/check"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/doc"
)

// takeFromBackIssues fills the Solutions blocks that name a back issue.
func (a *assembly) takeFromBackIssues(ctx context.Context, earlier *assembly) {
	for _, article := range a.articles {
		for _, block := range article.Agenda {
			solutions, ok := block.(*doc.Solutions)
			if !ok || solutions.BackIssue.Text == "" {
				continue
			}
			from := solutions.BackIssue
			id := strings.ToLower(from.Text)
			if _, listed := a.Issue.BackIssues[id]; !listed {
				fault := reportIn(article, from.Span, diag.UnknownID, "back-issues in issue.yaml has no %q", from.Text)
				if a.alone {
					fault.Severity = diag.Warning
				}
				diag.Offer(fault, article.Source, from.Span, slices.Sorted(maps.Keys(a.Issue.BackIssues)))
			} else if back := a.openBackIssue(ctx, id, earlier); back != nil {
				a.takeUnprinted(back, solutions, article)
			}
		}
	}
}

// takeUnprinted gives a block the solutions that a back issue did not print, unless an earlier block has them.
func (a *assembly) takeUnprinted(back *assembly, block *doc.Solutions, article *check.Article) {
	if a.taken[back] {
		return
	}
	a.taken[back] = true
	for _, p := range back.unprinted {
		listing := *p.Listing
		listing.BackIssue = back.issue
		if back.volume != nil {
			listing.ID, listing.SolutionID = back.problemID(p.Listing), a.solutionID(p.Listing)
			p.SolutionID = cmp.Or(p.SolutionID, listing.SolutionID)
		} else {
			takeFaults(p, block, article)
		}
		a.issue.Solutions[block] = append(a.issue.Solutions[block], &listing)
	}
}

// takeFaults makes those in a solution count as its block's article's. The rest of its issue is past mending.
func takeFaults(p posed, block *doc.Solutions, article *check.Article) {
	start, endLine := p.Problem.Place(), p.Problem.EndLine()
	for _, fault := range allowing(p.article.Report.Diagnostics, p.article.Allow) {
		if fault.File == start.File && fault.Line >= start.Line && fault.Line <= endLine {
			diag.Append(&article.Report.Diagnostics, fault)
		}
	}
	for _, reference := range p.article.References {
		if reference.Page && reference.Solution == p.Problem {
			at := p.article.Source.Place(reference.ID.Span.Start)
			reportIn(article, block.BackIssue.Span, diag.UnknownID,
				"a solution refers to a page of its own issue, at %s:%d; here it names that issue instead", at.File, at.Line).Severity = diag.Warning
		}
	}
}

// openBackIssue checks a back issue once, unless it is in the same volume. It is nil after a fault.
func (a *assembly) openBackIssue(ctx context.Context, id string, earlier *assembly) *assembly {
	if back, opened := a.backIssues[id]; opened {
		return back
	}
	a.backIssues[id] = nil
	name, options := a.Issue.BackIssues[id], a.options
	options.Encoding, options.Explain = a.Encoding, false
	back, err := open(a.Folder.Anywhere(name.Text), options)
	if err == nil {
		back.place = back.identity()
		if bound := cmp.Or(a.volume, a).boundAs(back); bound.issue != nil {
			a.backIssues[id] = bound
			return bound
		}
		err = back.checkArticles(ctx, cmp.Or(earlier.backIssues[id], &assembly{}))
	}
	if back != nil {
		a.otherFiles = append(a.otherFiles, back.Folder.Paths()...)
	}
	if err != nil {
		a.reportAt(name.Span, diag.MissingFile, "cannot read this back issue: %v", err)
		return nil
	}
	// An article that could not be read may have held solutions.
	for _, fault := range back.faults {
		if fault.Code == diag.MissingFile || fault.Code == diag.BadYAML || fault.Code == diag.NotText {
			a.faults = append(a.faults, fault)
		}
	}
	back.issue.Settings = back.Issue.Settings
	if back.yaml == nil {
		back.issue.Title = stemOf(back)
	}
	back.placeSolutions()
	a.backIssues[id] = back
	return back
}
