package assemble

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/article/internal/check"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/doc"
)

// posed is a problem, and the article that it stands in.
type posed struct {
	*doc.Listing
	article *check.Article
}

// placeSolutions numbers the problems in reading order, and gives each solution
// that is printed apart to its block. Those that are left are unprinted.
func (a *assembly) placeSolutions() {
	last := map[string]string{} // the latest number of each sequence
	for _, article := range a.articles {
		for _, block := range article.Agenda {
			switch b := block.(type) {
			case *doc.Problem:
				listing := &doc.Listing{Problem: b, Language: article.Language, ID: b.ID, Number: cmp.Or(b.Number, next(last[b.Sequence]))}
				a.issue.Problems[b], last[b.Sequence] = listing, listing.Number
				if len(b.Solution) > 0 && b.When != doc.Here {
					a.unprinted = append(a.unprinted, posed{listing, article})
				}
			case *doc.Solutions:
				if b.BackIssue.Text == "" {
					a.gather(b, article)
				}
			}
		}
	}
}

// gather gives a block the solutions that are due. Each and its problem get ids, to give each other's page.
func (a *assembly) gather(block *doc.Solutions, in *check.Article) {
	var waiting []posed
	for _, p := range a.unprinted {
		if p.Problem.When == doc.Held || block.OfSheet && p.article != in {
			waiting = append(waiting, p)
			continue
		}
		a.problemID(p.Listing)
		p.SolutionID = a.solutionID(p.Listing)
		a.issue.Solutions[block] = append(a.issue.Solutions[block], p.Listing)
	}
	a.unprinted = waiting
}

// problemID returns a problem's id, which it makes if there is none.
func (a *assembly) problemID(p *doc.Listing) string {
	if p.ID == "" {
		p.ID = a.freshID("problem-" + idOfNumber(p))
	}
	return p.ID
}

// solutionID makes an id for a solution that this issue prints.
func (a *assembly) solutionID(p *doc.Listing) string {
	return a.issue.Qualify(a.freshID("solution-" + idOfNumber(p)))
}

func idOfNumber(p *doc.Listing) string { return strings.Trim(strings.ToLower(p.Number), "# ") }

func (a *assembly) reportUnprinted() {
	for _, p := range a.unprinted {
		if p.Problem.When != doc.Held && p.SolutionID == "" {
			fault := diag.AtPlace(p.Problem.Place(), diag.UnprintedSolution, "the solution of problem %s is not printed: no solutions block follows it", p.Number)
			diag.Append(&p.article.Report.Diagnostics, fault).Hints = []string{"add one, or give the problem solution: here or solution: held"}
		}
	}
}

// next counts on from a problem's number: #215 gives #216, and 7b gives 8.
func next(number string) string {
	end := strings.LastIndexAny(number, "0123456789") + 1
	prefix := strings.TrimRight(number[:end], "0123456789")
	digits := number[len(prefix):end]
	n, _ := strconv.Atoi(digits)
	following := strconv.Itoa(n + 1)
	return prefix + strings.Repeat("0", max(len(digits)-len(following), 0)) + following
}
