package preview

import (
	"cmp"
	"slices"

	"github.com/boardpress/boardpress/cmd/boardpress/internal/report"
	"github.com/boardpress/boardpress/internal/base/diag"
)

// state is what the browser is told of a moment.
type state struct {
	Edition string `json:"edition"` // it changes whenever anything else does
	Title   string `json:"title"`
	Summary string `json:"summary"`
	Trouble string `json:"trouble"` // why the rest is of an earlier text

	Revision int        `json:"revision"` // of the faults; 0 before the first check
	Proving  int        `json:"proving"`
	Errors   int        `json:"errors"`
	Warnings int        `json:"warnings"`
	Notes    int        `json:"notes"`
	Moves    diag.Moves `json:"moves"`
	Draft    bool       `json:"draft"`
	Faults   []Fault    `json:"faults"`
	Omitted  int        `json:"omitted"`

	Layout        string  `json:"layout"` // it changes whenever the pages may have
	PagesRevision int     `json:"pagesRevision"`
	Rough         bool    `json:"rough"` // the pages were set in haste, and will be again
	Pages         int     `json:"pages"`
	FirstPage     int     `json:"firstPage"` // the number that it prints
	Width         float64 `json:"width"`     // in points
	Aspect        float64 `json:"aspect"`
}

func (live *Issue) stateAt(m *moment) state {
	s := state{Edition: live.idOf(m), Faults: []Fault{}}
	if err := cmp.Or(m.trouble, m.pagesTrouble); err != nil {
		s.Trouble = err.Error()
	}
	e := m.edition
	if e == nil {
		return s
	}
	s.Revision, s.Proving, s.Moves = e.Revision, e.Proving, e.Document.Report().Moves
	faults := e.faults
	if p := m.pages; p != nil {
		issue := p.edition.Issue()
		s.Layout, s.PagesRevision, s.Pages, s.FirstPage = p.id, p.edition.Revision, p.Len(), issue.FirstPage
		s.Width, s.Aspect, s.Rough = issue.Page.Width, issue.Page.Width/issue.Page.Height, p.rough
		s.Summary = report.Count(s.Pages, "page") + "; "
		faults = slices.Concat(faults, live.broughtUp(p.listed, e))
	}
	count := map[diag.Severity]int{}
	for _, f := range faults {
		count[f.Severity]++
	}
	s.Errors, s.Warnings, s.Notes = count[diag.Error], count[diag.Warning], count[diag.Note]
	s.Faults = gravest(faults, count)
	s.Title, s.Draft, s.Omitted = e.title(), s.Errors > 0, len(faults)-len(s.Faults)
	s.Summary += report.Totals{Errors: s.Errors, Warnings: s.Warnings, Notes: s.Notes, Moves: s.Moves}.String()
	if s.Proving > 0 {
		s.Summary += "; " + report.Count(s.Proving, "problem") + " still to prove"
	}
	return s
}

func (e *Edition) title() string {
	issue := e.Issue()
	if issue.Loose && len(issue.Articles) == 1 {
		return e.Styled().Title
	}
	return issue.Title
}
